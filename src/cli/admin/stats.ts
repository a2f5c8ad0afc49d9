import { readActivity } from "../../activity/actions.ts";
import { percentLostOnTime, type Week } from "../../activity/model.ts";
import { isoDay } from "../../system/time.ts";
import { jsonLine } from "../json.ts";
import { granted, operatorAt } from "./service.ts";
import { type AdminOptions, withTarget } from "./target.ts";
import { print } from "./terminal.ts";

const COLUMNS: Readonly<Record<string, (week: Week) => string | number>> = {
  "week from ": ({ start }) => isoDay(start),
  players: ({ players }) => players,
  "came back": ({ cameBack }) => cameBack,
  "games finished": ({ games }) => games,
  "lost on time": (week) => (week.games > 0 ? `${percentLostOnTime(week)}%` : "-"),
  "puzzles solved": ({ puzzles }) => puzzles,
};

export function stats(options: AdminOptions): Promise<void> {
  return withTarget(options, async (target) => {
    const { weeks } = granted(await readActivity(operatorAt(target)));
    const json = weeks.map(({ start, ...figures }) => ({ week: isoDay(start), ...figures }));
    await print(options.json ? json.map((week) => jsonLine(week)) : asTable(weeks));
  });
}

function asTable(weeks: readonly Week[]): string[] {
  const cellsOf = (week: Week): string[] =>
    Object.entries(COLUMNS).map(([title, cell]) => String(cell(week)).padStart(title.length));
  return [Object.keys(COLUMNS), ...weeks.map(cellsOf)].map((cells) => `${cells.join("  ")}\n`);
}
