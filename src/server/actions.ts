import type { Service } from "../store/service.ts";
import { changeServer } from "./kinds.ts";
import type { Server } from "./model.ts";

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
