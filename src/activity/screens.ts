import { lines } from "../discord/markup.ts";
import type { Message } from "../discord/message.ts";
import { drawChart } from "../picture/chart.ts";
import { isoDay } from "../system/time.ts";
import type { Words } from "../words/en.ts";
import { type Activity, percentLostOnTime, type Week } from "./model.ts";

/** The picture has no words, so the message is its key, and gives each row's figures in order. */
export function activityScreen(words: Words, { server, weeks }: Activity): Message {
  const say = words.activity;
  const each = (figure: (week: Week) => number | string): string => weeks.map(figure).join(" · ");
  const rows = [
    ["🟦", say.players({ figures: each(({ players }) => players) })],
    ["⬜", say.cameBack({ figures: each(({ cameBack }) => cameBack) })],
    ["🟨", say.games({ figures: each(({ games }) => games) })],
    [
      "🟥",
      say.lostOnTime({ figures: each((week) => (week.games ? percentLostOnTime(week) : "–")) }),
    ],
    ["🟩", say.puzzles({ figures: each(({ puzzles }) => puzzles) })],
  ];
  const description = [
    say.chart({ mondays: each(({ start }) => isoDay(start)) }),
    ...rows.map(([, text]) => `${text}.`),
  ].join(" ");
  return {
    content: lines(
      server ? say.inServer : say.everywhere,
      ...rows.map((row) => row.join(" ")),
      say.note,
    ),
    files: [{ name: "activity.png", bytes: chartOf(weeks), description }],
  };
}

function chartOf(weeks: readonly Week[]): Uint8Array {
  const columns = weeks.map(({ start }) => new Date(start).getUTCDate());
  return drawChart(columns, [
    { colours: ["blue", "white"], bars: weeks.map((week) => [week.players, week.cameBack]) },
    { colours: ["yellow", "red"], bars: weeks.map((week) => [week.games, week.lostOnTime]) },
    { colours: ["green", "green"], bars: weeks.map((week) => [week.puzzles, 0]) },
  ]);
}
