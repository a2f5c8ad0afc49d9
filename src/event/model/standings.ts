import { type Career, careersOf, type Meeting, sum } from "./careers.ts";
import type { Event, Format } from "./event.ts";
import { bracketOf, isKnockedOut } from "./knockout.ts";

export interface Standing extends Career {
  /** From 1. Players who are level share it, and the places after it are skipped. */
  readonly rank: number;
  /** Sonneborn-Berger, Buchholz, or the rounds of a knockout that they have come through. */
  readonly tiebreak: number;
}

interface Merit {
  readonly career: Career;
  readonly tiebreak: number;
  /** What decides the order: the first figure, then the next. More is better. */
  readonly figures: readonly number[];
}

/** The opponents' points, each weighed by what that game is worth. A bye adds nothing. */
function opposition(own: Career, all: readonly Career[], worth: (game: Meeting) => number): number {
  return sum(own.meetings.map((game) => worth(game) * (all[game.opponent]?.points ?? 0)));
}

const MERITS: Readonly<Record<Format, (event: Event, careers: readonly Career[]) => Merit[]>> = {
  "round-robin"(_, careers) {
    const breaks = careers.map((career) => opposition(career, careers, ({ points }) => points));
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

  swiss: (_, careers) =>
    careers.map((career) => {
      const tiebreak = opposition(career, careers, () => 1);
      return { career, tiebreak, figures: [career.points, tiebreak] };
    }),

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

/** Best first, and by index among those who are level. */
export function standingsOf(event: Event): Standing[] {
  const merits = MERITS[event.format](event, careersOf(event)).sort(byMerit);
  return merits.map((merit) => ({
    ...merit.career,
    tiebreak: merit.tiebreak,
    rank: 1 + merits.findIndex((other) => byMerit(other, merit) === 0),
  }));
}

/** The first three places of an event that was played out, with all who share them. */
export function podiumOf(event: Event): Standing[] {
  const { stage } = event;
  const isDecided = stage.kind === "over" && ["played", "no-pairing"].includes(stage.reason);
  return isDecided ? standingsOf(event).filter(({ rank }) => rank <= 3) : [];
}
