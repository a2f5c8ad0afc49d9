export interface Rules {
  readonly colours: number;
  readonly perColour: number;
  readonly loading: "ordered" | "reversed";
  readonly lockedWheel: "refuse" | "penalty";
  /** How many of a player's turns running may use one wheel; 0 for any number. */
  readonly repeatLimit: number;
  readonly turnLimit: number;
}

export const MODES = ["classic", "short", "quick", "reversed", "manual"] as const;
export type Mode = (typeof MODES)[number];

/** How well the computer plays. */
export const LEVELS = ["beginner", "easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

const classic: Rules = {
  colours: 2,
  perColour: 5,
  loading: "ordered",
  lockedWheel: "refuse",
  repeatLimit: 3,
  turnLimit: 200,
};

export const RULES: Readonly<Record<Mode, Rules>> = {
  classic,
  short: { ...classic, colours: 1 },
  quick: { ...classic, colours: 1, perColour: 3, turnLimit: 100 },
  reversed: { ...classic, loading: "reversed", turnLimit: 300 },
  manual: { ...classic, lockedWheel: "penalty", repeatLimit: 0 },
};
