import { button, buttons } from "../discord/components.ts";
import { control, field } from "../discord/controls.ts";
import { bold, details, lines, mention } from "../discord/markup.ts";
import type { Message } from "../discord/message.ts";
import { LEVELS } from "../game/rules.ts";
import { FIND_GAME } from "../match/screens/controls.ts";
import type { Tally } from "../player/model/player.ts";
import { isProvisional } from "../player/model/rating.ts";
import type { Words } from "../words/en.ts";
import type { Period, Placing, Ranking, Stats } from "./actions.ts";

const period = field<Period>((word) => (word === "month" ? "month" : "all"));
export const LEADERBOARD = control("leaderboard", { period });
export const SHARE_LEADERBOARD = control("share-leaderboard", { period });
export const SHARE_STATS = control("share-stats", {
  player: field((word) => (/^\d{1,20}$/.test(word) ? word : undefined)),
});

function tallyLine(words: Words, { wins, losses, draws }: Tally): string {
  return words.stats.tally({ wins, losses, draws });
}

export function leaderboardText(words: Words, { period, best, own }: Ranking): string {
  const say = words.leaderboard;
  if (best.length === 0) return say.nobody[period];
  const isUnsure = ({ rating }: Placing): boolean => period === "all" && isProvisional(rating);
  const pointsOf = ({ tally }: Placing): number => tally.wins + tally.draws / 2;
  const figure = (placing: Placing): string => {
    const { rating } = placing;
    if (period === "month") return say.points({ points: pointsOf(placing) });
    return `${Math.round(rating.rating)}${isUnsure(placing) ? "?" : ""}`;
  };
  // Discord would take the lines for a list, and number shared places 1, 2, 3.
  const unlisted = best.some(({ place }, n) => place !== n + 1) ? "\u200b" : "";
  const line = (placing: Placing): string =>
    details(
      `${unlisted}${placing.place}. ${bold(placing.name)}`,
      figure(placing),
      tallyLine(words, placing.tally),
    );
  const ownLine = (placing: Placing): string =>
    period === "month"
      ? say.own.month({ place: placing.place, points: pointsOf(placing) })
      : say.own.all({ place: placing.place, rating: figure(placing) });
  return lines(
    say.title[period],
    ...best.map(line),
    own && ownLine(own),
    `-# ${say.record[period]}`,
    best.some(isUnsure) && `-# ${say.provisional}`,
  );
}

export function leaderboardScreen(words: Words, ranking: Ranking): Message {
  const other = ranking.period === "all" ? "month" : "all";
  return {
    content: leaderboardText(words, ranking),
    rows: buttons(
      button(LEADERBOARD.id({ period: other }), words.leaderboard.periods[other]),
      ranking.best.length > 0
        ? button(SHARE_LEADERBOARD.id(ranking), words.share.button)
        : button(FIND_GAME.id({}), words.lobby.play, { style: "blue" }),
    ),
  };
}

export function recordText(words: Words, stats: Stats): string {
  const { rating, tally, levels, eventsWon } = stats;
  const { solved, madePar, bestStreak, streak } = stats.puzzles;
  const againstLevels = LEVELS.map((level) => {
    const record = levels[level];
    return (
      record &&
      words.solo.record({
        computer: words.computer({ level: words.levels[level] }),
        tally: tallyLine(words, record),
      })
    );
  });
  return lines(
    rating
      ? words.stats.rating({
          rating: Math.round(rating.rating),
          provisional: isProvisional(rating),
        })
      : words.stats.unrated,
    words.stats.record({ tally: tallyLine(words, tally) }),
    ...againstLevels,
    solved > 0 && words.puzzle.stats({ streak, best: bestStreak, madePar, solved }),
    eventsWon > 0 && `🏆 ${words.event.won({ events: eventsWon })}`,
  );
}

export function statsScreen(
  words: Words,
  stats: Stats,
  { name, mayShare }: { name: string | undefined; mayShare: boolean },
): Message {
  return {
    content: lines(
      name ? bold(name) : mention(stats.id),
      recordText(words, stats),
      stats.versus && words.stats.versus({ tally: tallyLine(words, stats.versus) }),
    ),
    rows: buttons(mayShare && button(SHARE_STATS.id({ player: stats.id }), words.share.button)),
  };
}
