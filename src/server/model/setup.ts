/** A server's setup, and how its lobby is faring. */
import * as z from "zod/mini";
import { type Place, placeSchema } from "../../player/model/person.ts";
import { DAY, HOUR, WEEK } from "../../system/time.ts";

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
  /** The role that may create events, beside the managers. With none, anyone may. */
  organisers: z.nullish(z.string()),
  /** Of its public posts. With none, they have the one that Discord gives it. */
  locale: z.nullish(z.string()),
  /** What Discord has refused since it was set up. */
  lost: z.object({ channel: z.boolean(), role: z.boolean() }),
  /** When a lobby in which the bot could not post is given another try. */
  retryAt: z.number(),
  /** The channels in which someone has lately joined a queue, and when. */
  queues: z.array(z.object({ channel: z.string(), at: z.number() })),
});

export type Server = z.infer<typeof serverSchema>;

export function newServer(id: string): Server {
  const lost = { channel: false, role: false };
  return {
    id,
    channel: null,
    role: null,
    calledAt: 0,
    results: true,
    lost,
    retryAt: 0,
    queues: [],
  };
}

/** How long a lobby that refuses the bot is left alone. */
export const LOBBY_REST = HOUR;

/** The lobby, unless there is none or it is out of use. */
export function lobbyInUse({ channel, lacks, lost, retryAt }: Server, now: number): string | null {
  return (lost.channel || lacks?.mutes) && now < retryAt ? null : channel;
}

export function withLobbyLost(server: Server, now: number, isDeleted: boolean): Server {
  const retryAt = isDeleted ? Number.MAX_SAFE_INTEGER : now + LOBBY_REST;
  return { ...server, lost: { ...server.lost, channel: true }, retryAt };
}

export function withLobbyWorking(server: Server): Server {
  const { lost, lacks } = server;
  if (!lost.channel && !lacks?.mutes) return server;
  return { ...server, lost: { ...lost, channel: false }, lacks: lacks?.mutes ? undefined : lacks };
}

/** Where a lobby's challenge goes: to the lobby, unless the bot cannot post there. */
export function lobbyPlace(server: Server, here: Place, now: number): Place {
  const channel = lobbyInUse(server, now);
  if (!channel || channel === here.channel || !here.canPost) return here;
  return { ...here, channel, lacks: withLobbyWorking(server).lacks };
}

/** Gives back the same server if its role is not to be notified of a challenge in that lobby now. */
export function withRoleCalled(server: Server, lobby: string, now: number): Server {
  const { role, lost, calledAt } = server;
  const isLobby = (lobbyInUse(server, now) ?? lobby) === lobby;
  const isDue = role && !lost.role && isLobby && now >= calledAt + HOUR;
  return isDue ? { ...server, calledAt: now } : server;
}

const MOST_QUEUES = 25;

/** Remembers a queue for as long as a challenge can wait in it, in case the lobby moves. */
export function withQueue(server: Server, channel: string, at: number): Server {
  const { queues } = server;
  if (queues.some((one) => one.channel === channel && one.at > at - DAY)) return server;
  const others = queues.filter((one) => one.channel !== channel && one.at > at - WEEK - DAY);
  return { ...server, queues: [...others, { channel, at }].slice(-MOST_QUEUES) };
}

export function withRoleLost(server: Server, role: string): Server {
  return server.role === role ? { ...server, lost: { ...server.lost, role: true } } : server;
}
