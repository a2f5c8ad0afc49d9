/** What a server's managers have set up. */
import * as z from "zod/mini";
import { type Place, placeSchema } from "../player/model/person.ts";
import { HOUR } from "../system/time.ts";

export const serverSchema = z.object({
  id: z.string(),
  /** The lobby. */
  channel: z.nullable(z.string()),
  /** What the bot lacked there, when we last saw. */
  lacks: placeSchema.shape.lacks,
  /** Who is notified of open challenges, and when they last were. */
  role: z.nullable(z.string()),
  calledAt: z.number(),
  results: z.boolean(),
  /** What Discord has refused since it was set up. */
  lost: z.object({ channel: z.boolean(), role: z.boolean() }),
});

export type Server = z.infer<typeof serverSchema>;

export function newServer(id: string): Server {
  const lost = { channel: false, role: false };
  return { id, channel: null, role: null, calledAt: 0, results: true, lost };
}

/** Where a lobby's challenge goes: to the lobby, unless the bot cannot post there. */
export function lobbyPlace({ channel, lacks, lost }: Server, here: Place): Place {
  if (!channel || channel === here.channel) return here;
  const isUsable = here.canPost && !lost.channel && !lacks?.mutes;
  return isUsable ? { ...here, channel, lacks } : here;
}

/** Gives back the same server if its role is not to be notified of a challenge in that lobby now. */
export function withRoleCalled(server: Server, lobby: string, now: number): Server {
  const { role, lost, channel, calledAt } = server;
  const isLobby = !channel || lost.channel || channel === lobby;
  const isDue = role && !lost.role && isLobby && now >= calledAt + HOUR;
  return isDue ? { ...server, calledAt: now } : server;
}
