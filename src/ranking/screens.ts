import { bold, details, lines } from "../discord/markup.ts";
import { LEVELS } from "../game/rules.ts";
import { type Player, ratingOf, type Tally } from "../player/model/player.ts";
import { isProvisional } from "../player/model/rating.ts";
import type { Words } from "../words/en.ts";
import type { Period, Ranking, Standing } from "./actions.ts";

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

/** A player's record against each level that they have played. */
export function levelLines(words: Words, { levels }: Player): string[] {
  return LEVELS.flatMap((level) => {
    const tally = levels[level];
    if (!tally) return [];
    const record = words.stats.tally(tally.wins, tally.losses, tally.draws);
    return words.solo.record(words.computer(words.levels[level]), record);
  });
}
