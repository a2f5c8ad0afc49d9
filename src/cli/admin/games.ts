import { fitsSearch, type Search, searchMatches } from "../../match/kinds/lists.ts";
import { readMatches, type Stored } from "../../match/kinds/matches.ts";
import { STATES, type State, stateOf } from "../../match/model/match.ts";
import type { Table } from "../../store/database.ts";
import { UnreadableItem } from "../../store/format.ts";
import { isoDate } from "../../system/time.ts";
import { jsonLine } from "../json.ts";
import { publicJson, resultOf } from "./facts.ts";
import { type AdminOptions, withTarget } from "./target.ts";
import { print, progress, titleOf } from "./terminal.ts";

const PAGE = 100;

export function games(options: AdminOptions & { player?: string; state?: State }): Promise<void> {
  const { player, json } = options;
  const states = options.state ? [options.state] : player ? STATES : (["live"] as const);
  async function* lines(table: Table): AsyncGenerator<string> {
    let isEmpty = true;
    for (const state of states) {
      for await (const stored of search(table, { state, player })) {
        isEmpty = false;
        yield json ? jsonLine(publicJson(stored)) : `${gameLine(stored)}\n`;
      }
    }
    if (isEmpty) console.error(`No games found (${states.join(", ")}).`);
  }
  return withTarget(options, ({ table }) => print(lines(table)));
}

async function* search(table: Table, wanted: Search): AsyncGenerator<Stored> {
  const report = progress();
  let searched = 0;
  let cursor: string | undefined;
  do {
    const page = await searchMatches(table, wanted, PAGE, cursor);
    const ids = page.map(({ match }) => match);
    for (const stored of await readMatches(table, ids)) {
      if (stored instanceof UnreadableItem) console.error(`Left out: ${stored.message}.`);
      else if (stored && fitsSearch(stored.match, wanted)) yield stored;
    }
    searched += page.length;
    report(`Searched ${searched} games`);
    cursor = page[PAGE - 1]?.cursor;
  } while (cursor);
}

export function gameLine({ match }: Stored): string {
  const { id, terms, changedAt } = match;
  const ending = match.kind === "started" ? match.ending : null;
  const time = isoDate(ending?.at ?? changedAt);
  const columns = [id, stateOf(match).padEnd(9), terms.mode.padEnd(8), time, titleOf(match)];
  return columns.join("  ") + (ending ? `: ${resultOf(ending)}` : "");
}
