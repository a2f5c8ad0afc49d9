import type { Server } from "../match/server.ts";
import { changeServer } from "../store/servers.ts";
import type { Service } from "./service.ts";

export type Setup = Partial<Pick<Server, "channel" | "lacks" | "role" | "results">>;

/** What is left out stays, and null clears. Whatever is set again is no longer taken for lost. */
export function setUpServer({ table }: Service, id: string, setup: Setup): Promise<Server> {
  const { channel, lacks, role, results } = setup;
  return changeServer(table, id, (server) => {
    if ([channel, role, results].every((value) => value === undefined)) return server;
    return {
      ...server,
      ...(channel !== undefined && { channel, lacks }),
      ...(role !== undefined && { role }),
      results: results ?? server.results,
      lost: {
        channel: server.lost.channel && channel === undefined,
        role: server.lost.role && role === undefined,
      },
    };
  });
}

/** Notes that Discord has refused a channel or a role, if it is the one that is set up. */
export async function noteLoss(
  { table }: Service,
  id: string,
  what: keyof Server["lost"],
  which: string,
): Promise<void> {
  await changeServer(table, id, (server) => {
    if (server[what] !== which || server.lost[what]) return server;
    return { ...server, lost: { ...server.lost, [what]: true } };
  });
}
