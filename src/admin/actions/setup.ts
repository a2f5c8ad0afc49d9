import type { Caller } from "../../player/request.ts";
import { setUpDailyPost } from "../../puzzle/actions.ts";
import type { DailyPost } from "../../puzzle/model/post.ts";
import { isServed } from "../../server/actions.ts";
import { changeServer } from "../../server/kinds.ts";
import { LOBBY_REST, type Server } from "../../server/model/setup.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import { type ManagingRefusal, managedServer } from "./access.ts";
import { bansIn, type ListedBan } from "./bans.ts";

export type Wanted = Partial<
  Pick<Server, "channel" | "lacks" | "role" | "results" | "organisers" | "locale">
> & {
  readonly puzzle?: boolean;
};

export interface Setup {
  readonly server: Server;
  readonly post: DailyPost;
  readonly bans: readonly ListedBan[];
}

/** What is left out stays, and null clears. Whatever is set again is no longer taken for lost. */
export async function setUpServer(
  caller: Caller,
  { channel, lacks, role, results, organisers, locale, puzzle }: Wanted,
  discordsLocale: string,
): Promise<Setup | Refused<ManagingRefusal | "role-everyone" | "not-served">> {
  const id = managedServer(caller);
  if (isRefused(id)) return id;
  if (role === id) return refuse("role-everyone");
  if (puzzle && !(await isServed(caller, id))) return refuse("not-served");
  const server = await changeServer(caller.table, id, (known) => {
    if ([channel, role, results, organisers, locale].every((value) => value === undefined))
      return known;
    return {
      ...known,
      ...(channel !== undefined && { channel, lacks, retryAt: caller.act.at + LOBBY_REST }),
      ...(role !== undefined && { role }),
      // The role of everyone has the server's id.
      ...(organisers !== undefined && { organisers: organisers === id ? null : organisers }),
      ...(locale !== undefined && { locale }),
      results: results ?? known.results,
      lost: {
        channel: known.lost.channel && channel === undefined,
        role: known.lost.role && role === undefined,
      },
    };
  });
  const post = await setUpDailyPost(caller, id, {
    isOn: puzzle,
    hasMoved: channel !== undefined,
    locale: discordsLocale,
  });
  return { server, post, bans: await bansIn(caller, id) };
}
