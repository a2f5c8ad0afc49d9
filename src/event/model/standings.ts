import { type Career, careersOf, sum } from "./careers.ts";
import { type Event, type Format, isDecided, isIn, isRemoved, latestRound } from "./event.ts";
import { bracketOf, isKnockedOut } from "./knockout.ts";

export interface Standing extends Career {
  /** From 1, for those who take a place. Players who are level share it, and the next is skipped. */
  readonly rank: number | undefined;
  /** Sonneborn-Berger, Buchholz, or the rounds of a knockout that they have come through. */
  readonly tiebreak: number;
}

interface Merit {
  readonly career: Career;
  readonly tiebreak: number;
  /** What decides the order: the first figure, then the next. More is better. */
  readonly figures: readonly number[];
}

function sonnebornBerger({ meetings }: Career, all: readonly Career[]): number {
  return sum(meetings.map(({ opponent, points }) => points * (all[opponent]?.points ?? 0)));
}

/**
 * The opponents' points, by FIDE's rule of 2023 for rounds that were not played. Each of a player's
 * own counts as an opponent with their own score.
 */
function buchholz(own: Career, scores: readonly number[], rounds: number): number {
  const played = own.meetings.filter(({ isWalkover }) => !isWalkover);
  const unplayed = rounds - played.length;
  return sum(played.map(({ opponent }) => scores[opponent] ?? 0)) + unplayed * own.points;
}

/** To their opponents, a player has drawn each round after the last that they were there for. */
function scoreForOpponents({ meetings, byes, points }: Career, rounds: number): number {
  const attended = meetings.filter((game) => !game.isWalkover || game.points > 0);
  const last = Math.max(0, ...byes, ...attended.map(({ round }) => round));
  return points + (rounds - last) / 2;
}

function oldBuchholz({ meetings }: Career, all: readonly Career[]): number {
  return sum(meetings.map(({ opponent }) => all[opponent]?.points ?? 0));
}

function hasOldScoring({ stage }: Event): boolean {
  return stage.kind === "over" && stage.hasOldScoring === true;
}

const MERITS: Readonly<Record<Format, (event: Event, careers: readonly Career[]) => Merit[]>> = {
  "round-robin"(_, careers) {
    const breaks = careers.map((career) => sonnebornBerger(career, careers));
    return careers.map((career) => {
      const tiebreak = breaks[career.index] ?? 0;
      const ownGames = career.meetings.filter(
        ({ opponent }) =>
          careers[opponent]?.points === career.points && breaks[opponent] === tiebreak,
      );
      const amongEquals = sum(ownGames.map(({ points }) => points));
      return { career, tiebreak, figures: [career.points, tiebreak, amongEquals] };
    });
  },

  swiss(event, careers) {
    const rounds = latestRound(event);
    const scores = careers.map((career) => scoreForOpponents(career, rounds));
    return careers.map((career) => {
      const tiebreak = hasOldScoring(event)
        ? oldBuchholz(career, careers)
        : buchholz(career, scores, rounds);
      return { career, tiebreak, figures: [career.points, tiebreak] };
    });
  },

  knockout(event, careers) {
    const bracket = bracketOf(event);
    return careers.map((career) => {
      const tiebreak = bracket.filter(({ through }) => through === career.index).length;
      return {
        career,
        tiebreak,
        figures: [tiebreak, Number(!isKnockedOut(bracket, career.index))],
      };
    });
  },
};

function byMerit(one: Merit, other: Merit): number {
  return other.figures.map((figure, n) => figure - (one.figures[n] ?? 0)).find(Boolean) ?? 0;
}

/** Not someone who was removed, nor someone who has not played and no longer can. */
function takesPlace(event: Event, { index, meetings }: Career): boolean {
  if (hasOldScoring(event)) return true;
  if (isRemoved(event, index)) return false;
  return meetings.some(({ hasPlayed }) => hasPlayed) || (isIn(event, index) && !isDecided(event));
}

/** Best first, and by index among those who are level. Those who take no place come last. */
export function standingsOf(event: Event): Standing[] {
  const merits = MERITS[event.format](event, careersOf(event)).sort(byMerit);
  const placed = merits.filter(({ career }) => takesPlace(event, career));
  // Whoever lost in a knockout has lost, so nobody moves up into a place that is left empty.
  const rivals = event.format === "knockout" ? merits : placed;
  const rankOf = (merit: Merit): number =>
    1 + rivals.findIndex((other) => byMerit(other, merit) === 0);
  return [...new Set([...placed, ...merits])].map((merit, n) => ({
    ...merit.career,
    tiebreak: merit.tiebreak,
    rank: n < placed.length ? rankOf(merit) : undefined,
  }));
}

/** The first three places of an event that was played out, with all who share them. */
export function podiumOf(event: Event): (Standing & { readonly rank: number })[] {
  if (!isDecided(event)) return [];
  return standingsOf(event).flatMap(({ rank, ...rest }) =>
    rank && rank <= 3 ? { ...rest, rank } : [],
  );
}
