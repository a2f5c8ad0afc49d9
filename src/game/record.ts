import * as z from "zod/mini";
import type { Counter, Face } from "./face.ts";
import { LEGAL_OFFSETS, perSeat, perWheel, SEATS, WHEELS } from "./frame.ts";
import { type Game, newGame, type Offsets, play, type TurnRefusal } from "./game.ts";
import { type Move, type MoveFault, readMove } from "./move.ts";
import type { Rules } from "./rules.ts";

const MOST_MOVES = 10_000;

function whole(least: number, most: number): z.ZodMiniInt {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.int(error).check(z.gte(least, error), z.lte(most, error));
}

const FIVE = "must list five offsets, one for each wheel";
const faceOffsets = z.array(whole(0, 23), FIVE).check(z.length(WHEELS.length, FIVE));

export const recordSchema = z.object(
  {
    format: z.literal(1, {
      error: ({ input }) => {
        if (typeof input === "number") return `${input} is unknown: this version reads 1`;
        return input === "1" ? "must be the number 1, with no quotes" : "must be 1";
      },
    }),
    rules: z.object(
      {
        colours: whole(1, 2),
        perColour: whole(1, 5),
        loading: z.enum(["ordered", "reversed"], 'must be "ordered" or "reversed"'),
        lockedWheel: z.enum(["refuse", "penalty"], 'must be "refuse" or "penalty"'),
        repeatLimit: whole(0, MOST_MOVES),
        turnLimit: whole(1, MOST_MOVES),
      },
      "must be an object",
    ),
    offsets: z.object({ front: faceOffsets, back: faceOffsets }, "must have a front and a back"),
    moves: z
      .array(z.string('must be text, such as "2+7"'), "must be a list")
      .check(z.maxLength(MOST_MOVES, `must be ${MOST_MOVES} at most`)),
  },
  "must be a JSON object with format, rules, offsets and moves",
);

/** A game as JSON. Every position follows from it. */
export type GameRecord = z.infer<typeof recordSchema>;

export type Replay =
  | { readonly kind: "played"; readonly game: Game }
  /** A sound record with a move, counted from 1, that the rules refuse; `game` stops before it. */
  | {
      readonly kind: "refused";
      readonly code: TurnRefusal;
      readonly move: number;
      readonly game: Game;
    }
  /** `cause` may quote an offset, so it is for the record's holder and never for a log. */
  | { readonly kind: "invalid"; readonly cause: string };

const MOVE_FAULTS: Readonly<Record<MoveFault, string>> = {
  "not-a-move": "is not a move such as 2+7 or 2-7",
  "no-such-wheel": "names no wheel: they are 1 to 5",
  "no-notches": "turns no notches: a turn is at least one",
  "too-many-notches": "turns more notches than can be counted exactly",
};

export function newRecord(rules: Rules, offsets: Offsets): GameRecord {
  const listed = perSeat((seat) => WHEELS.map((wheel) => offsets[seat][wheel]));
  return { format: 1, rules, offsets: listed, moves: [] };
}

/** Checks anything that claims to be a record, and replays it. */
export function readRecord(value: unknown): Replay {
  const parsed = recordSchema.safeParse(value);
  if (parsed.success) return replay(parsed.data);
  const [issue] = parsed.error.issues;
  return { kind: "invalid", cause: `${issue?.path.join(".") || "a record"} ${issue?.message}` };
}

export function replay(record: GameRecord): Replay {
  const offsets = perSeat((seat) => perWheel((wheel) => record.offsets[seat][wheel - 1] ?? -1));
  const cause = offsetFault(offsets);
  if (cause) return { kind: "invalid", cause };

  // Every move is read first, so that a refused one cannot hide a fault further on.
  const moves: Move[] = [];
  for (const [index, text] of record.moves.entries()) {
    const reading = readMove(text);
    if (reading.kind === "refused") {
      const quoted = JSON.stringify(text.slice(0, 40));
      return {
        kind: "invalid",
        cause: `move ${index + 1}, ${quoted}, ${MOVE_FAULTS[reading.code]}`,
      };
    }
    moves.push(reading.move);
  }

  let game = newGame(record.rules, offsets);
  for (const [index, move] of moves.entries()) {
    const played = play(game, move);
    if (played.kind === "refused") return { ...played, move: index + 1, game };
    game = played.game;
  }
  return { kind: "played", game };
}

/** The game as it stood after its first `moves` moves. */
export function rewind(game: Game, moves: number): Game {
  const start = newGame(
    game.rules,
    perSeat((seat) => game.faces[seat].offsets),
  );
  return game.turns.slice(0, moves).reduce((position, { move }) => {
    const played = play(position, move);
    return played.kind === "played" ? played.game : position;
  }, start);
}

function offsetFault(offsets: Offsets): string | undefined {
  for (const wheel of WHEELS) {
    const legal = LEGAL_OFFSETS[wheel];
    const seat = SEATS.find((candidate) => !legal.includes(offsets[candidate][wheel]));
    if (seat) {
      return `the ${seat} offset ${offsets[seat][wheel]} is illegal on wheel ${wheel}, which allows ${legal.join(", ")}`;
    }
    if (offsets.front[wheel] === offsets.back[wheel]) {
      return `both faces have offset ${offsets.front[wheel]} on wheel ${wheel}, and they must differ`;
    }
  }
  return undefined;
}

type Row = readonly (string | null)[];

/** A face as JSON, with counters written `R1`. */
export function writeFace(face: Face): { chutes: Row[]; wheels: Row[]; tray: Row } {
  const row = (counters: readonly (Counter | null)[]): Row =>
    counters.map((counter) => counter && `${counter.colour}${counter.number}`);
  return {
    chutes: face.chutes.map(row),
    wheels: WHEELS.map((wheel) => row(face.wheels[wheel])),
    tray: row(face.tray),
  };
}

/** A position as JSON, the way `downfall replay --json` prints it. */
export function writePosition(game: Game): object {
  return {
    turns: game.turns.length,
    toMove: game.toMove,
    rotation: WHEELS.map((wheel) => game.rotation[wheel]),
    ...perSeat((seat) => writeFace(game.faces[seat])),
    result: game.result,
  };
}
