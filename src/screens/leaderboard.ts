import { details, lines } from "../discord/markup.ts";
import { ratingOf, type Tally } from "../match/player.ts";
import { isProvisional } from "../match/rating.ts";
import type { Period, Ranking, Standing } from "../service/ranking.ts";
import { bold } from "./names.ts";
import type { Words } from "./words/en.ts";

export function tallyLine(words: Words, { wins, losses, draws }: Tally): string {
  return words.stats.tally(wins, losses, draws);
}

export function leaderboardText(
  words: Words,
  { best, own }: Ranking,
  period: Period,
  now: number,
): string {
  const say = words.leaderboard;
  if (best.length === 0) return say.nobody[period];
  const isUnsure = ({ player }: Standing): boolean =>
    period === "all" && isProvisional(ratingOf(player, now));
  const figure = (standing: Standing): string => {
    const { player, tally } = standing;
    if (period === "month") return say.points(tally.wins + tally.draws / 2);
    return `${Math.round(player.rating.rating)}${isUnsure(standing) ? "?" : ""}`;
  };
  const line = (standing: Standing): string =>
    details(
      `${standing.place}. ${bold(standing.player.name)}`,
      figure(standing),
      tallyLine(words, standing.tally),
    );
  return lines(
    say.title[period],
    ...best.map(line),
    own && say.own(own.place, figure(own)),
    `-# ${say.record[period]}`,
    best.some(isUnsure) && `-# ${say.provisional}`,
  );
}
