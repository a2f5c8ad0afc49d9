import type { Admin } from "../../admin/actions/access.ts";
import { searchGames } from "../../admin/actions/games.ts";
import type { MatchFacts } from "../../match/model/facts.ts";
import { STATES, type State } from "../../match/model/match.ts";
import type { Page } from "../../system/page.ts";
import { isoDate } from "../../system/time.ts";
import { jsonLine } from "../json.ts";
import { publicJson, resultOf } from "./facts.ts";
import { granted, operatorAt } from "./service.ts";
import { type AdminOptions, withTarget } from "./target.ts";
import { print, progress, titleOf } from "./terminal.ts";

const PAGE = 100;

export function games(options: AdminOptions & { player?: string; state?: State }): Promise<void> {
  const { player, json } = options;
  const states = options.state ? [options.state] : player ? STATES : (["live"] as const);
  async function* lines(admin: Admin): AsyncGenerator<string> {
    let isEmpty = true;
    for (const state of states) {
      for await (const facts of search(admin, { state, player })) {
        isEmpty = false;
        yield json ? jsonLine(publicJson(facts)) : `${gameLine(facts)}\n`;
      }
    }
    if (isEmpty) console.error(`No games found (${states.join(", ")}).`);
  }
  return withTarget(options, (target) => print(lines(operatorAt(target))));
}

async function* search(
  admin: Admin,
  wanted: { state: State; player?: string },
): AsyncGenerator<MatchFacts> {
  const report = progress();
  let found = 0;
  let cursor: string | undefined;
  do {
    const page: Page<MatchFacts> = granted(await searchGames(admin, { ...wanted, cursor }, PAGE));
    yield* page.items;
    found += page.items.length;
    report(`Found ${found} games`);
    cursor = page.next;
  } while (cursor);
}

export function gameLine(facts: MatchFacts): string {
  const { id, state, terms, changedAt } = facts;
  const ending = facts.kind === "game" ? facts.ending : null;
  const time = isoDate(ending?.at ?? changedAt);
  const columns = [id, state.padEnd(9), terms.mode.padEnd(8), time, titleOf(facts)];
  return columns.join("  ") + (ending ? `: ${resultOf(ending)}` : "");
}
