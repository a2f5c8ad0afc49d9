import type { Caller } from "../../player/request.ts";
import { setUpDailyPost } from "../../puzzle/actions.ts";
import type { DailyPost } from "../../puzzle/model/post.ts";
import { isServed } from "../../server/actions.ts";
import { changeServer } from "../../server/kinds.ts";
import { LOBBY_REST, type Server } from "../../server/model.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import { scopeOf } from "./access.ts";

export type Wanted = Partial<Pick<Server, "channel" | "lacks" | "role" | "results">> & {
  readonly puzzle?: boolean;
};

export interface Setup {
  readonly server: Server;
  readonly post: DailyPost;
}

/** What is left out stays, and null clears. Whatever is set again is no longer taken for lost. */
export async function setUpServer(
  caller: Caller,
  { channel, lacks, role, results, puzzle }: Wanted,
): Promise<Setup | Refused<"not-admin" | "setup-in-server" | "role-everyone" | "not-served">> {
  const scope = scopeOf(caller);
  if (isRefused(scope)) return scope;
  const id = caller.here.server;
  if (!id) return refuse("setup-in-server");
  if (role === id) return refuse("role-everyone");
  if (puzzle && !(await isServed(caller, id))) return refuse("not-served");
  const server = await changeServer(caller.table, id, (known) => {
    if ([channel, role, results].every((value) => value === undefined)) return known;
    return {
      ...known,
      ...(channel !== undefined && { channel, lacks, retryAt: caller.act.at + LOBBY_REST }),
      ...(role !== undefined && { role }),
      results: results ?? known.results,
      lost: {
        channel: known.lost.channel && channel === undefined,
        role: known.lost.role && role === undefined,
      },
    };
  });
  const post = await setUpDailyPost(caller, id, { isOn: puzzle, hasMoved: channel !== undefined });
  return { server, post };
}
