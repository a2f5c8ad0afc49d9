import { dayAt } from "../player/model/puzzles.ts";
import type { Caller } from "../player/request.ts";
import { listSolvers, ownSolves } from "../puzzle/kinds.ts";
import { query, type Table } from "../store/database.ts";
import { idsOf, itemsOf } from "../store/kind.ts";
import { WEEKS_KEPT } from "../system/limits.ts";
import { type Refused, refuse } from "../system/refusal.ts";
import { isoDay } from "../system/time.ts";
import { countFinished, listPlayers, listStillPlaying, playedKind, type Span } from "./kinds.ts";
import { type Activity, startOfWeek, type Week, weekAt } from "./model.ts";

/** For the server that the asker manages, or else, for an operator, the whole bot. */
export async function readActivity(
  asker: Pick<Caller, "table" | "isOperator" | "manages" | "act">,
): Promise<Activity | Refused<"not-admin">> {
  const { table, isOperator, manages: server, act } = asker;
  if (!server && !isOperator) return refuse("not-admin");
  const oldest = weekAt(act.at) - WEEKS_KEPT + 1;
  const weeks: Week[] = [];
  const playing = await listStillPlaying(table, server);
  // The oldest week is read only to tell who came back in the next.
  let before = await readWeek(table, { week: oldest, server }, playing.get(oldest));
  for (let week = oldest + 1; week <= weekAt(act.at); week++) {
    const found = await readWeek(table, { week, server }, playing.get(week));
    const cameBack = [...found.players].filter((player) => before.players.has(player)).length;
    weeks.push({ ...found, start: startOfWeek(week), players: found.players.size, cameBack });
    before = found;
  }
  return { kind: "activity", server, weeks };
}

interface Found extends Pick<Week, "games" | "lostOnTime" | "puzzles"> {
  readonly players: ReadonlySet<string>;
}

async function readWeek(table: Table, span: Span, playing: Iterable<string> = []): Promise<Found> {
  const monday = dayAt(startOfWeek(span.week));
  const days = Array.from({ length: 7 }, (_, n) => monday + n);
  const [finished, players, ...solvers] = await Promise.all([
    countFinished(table, span),
    listPlayers(table, span),
    ...days.map((day) => listSolvers(table, span.server, day)),
  ]);
  const solves = solvers.flat();
  return {
    ...finished,
    players: new Set([...players, ...playing, ...solves]),
    puzzles: solves.length,
  };
}

/** The rows that count this player, for `my-data`. */
export async function ownActivity({ table, player }: Caller): Promise<object> {
  const played: object[] = [];
  for await (const row of query(table, itemsOf(playedKind, player.id))) {
    played.push({ week: isoDay(startOfWeek(Number(row.rank))), server: idsOf(row)[1] || null });
  }
  return { played, solved: await ownSolves(table, player.id) };
}
