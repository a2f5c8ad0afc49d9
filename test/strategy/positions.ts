import { readRecord } from "../../src/game/record.ts";
import { RULES } from "../../src/game/rules.ts";
import { after } from "../game/games.ts";

export const played = (start, ...moves) =>
  moves.reduce((game, text) => after(game, { wheel: +text[0], notches: +text.slice(1) }), start);

const quick = (front, back, moves) => ({
  format: 1,
  rules: RULES.quick,
  offsets: { front, back },
  moves: moves.split(" "),
});

/** The front's last turn would finish, but the back finishes on the way. */
export const FORESTALLED = quick(
  [11, 7, 11, 3, 16],
  [6, 3, 6, 5, 0],
  "1+23 3+2 2+21 1+19 4-11 2-22 5+4 4+12 5+8 1+48 2+4 1-24 2+14 5-2 4-12 2-6 1+19 5+29 2+18 4-18 5+11",
);

/** The back wins on wheel 5, just after the front has turned it. */
export const EXCEPTED = quick(
  [13, 3, 10, 5, 0],
  [23, 7, 9, 1, 10],
  "1+21 4-1 2+19 1+10 4+16 2+20 1+34 2+8 1+24 4+8 2+18 5-13 4+8 2-24 5+2 3-11 5+8 4-22 5+10 5+21",
);

export const gameFrom = (record) => readRecord(record).game;
