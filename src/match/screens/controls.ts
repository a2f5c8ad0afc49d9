/** The controls on a match's messages. Some lead into other features, which answer them. */
import {
  type Control,
  type CustomId,
  choiceField,
  control,
  type Fields,
  field,
  flagField,
  type ValuesOf,
  wordField,
} from "../../discord/controls.ts";
import { WHEELS, type Wheel } from "../../game/frame.ts";
import { type Move, readMove, shorten, writeMove } from "../../game/move.ts";

export const ACCEPT = control("accept", {}, { picks: "game" });
export const DECLINE = control("decline");
export const WITHDRAW = control("withdraw");

/** My board, on a public message of some kind. */
export const MY_BOARD = control("board", { from: wordField });
export const OPEN = control("open", {}, { picks: "game" });
export const BACK = control("back");
/** A board's own button has no cursor, and opens a new message: the board must stay a board. */
export const MOVES = control("moves", { cursor: wordField });
export const NEXT_GAME = control("next");
export const GAMES = control("games", { cursor: wordField });
export const HISTORY = control("history", { cursor: wordField });
export const COME_BACK = control("come-back");

export const OFFER_DRAW = control("draw");
export const ACCEPT_DRAW = control("accept-draw");
export const DECLINE_DRAW = control("decline-draw");
export const RESIGN = control("resign");
export const CONFIRM_RESIGN = control("confirm-resign", { onlyToCallOff: flagField("early") });
export const KEEP_PLAYING = control("keep-playing");
export const REMATCH = control("rematch");
export const DECLINE_REMATCH = control("decline-rematch");
export const FIRST_GAME = control("first-game");
export const NEXT_LEVEL = control("next-level");
export const SHARE_GAME = control("share");

export const HINT = control("hint");
export const TAKE_BACK = control("take-back");
/** `isResult` marks a result's post, by which the worker can find it again. */
export const REPLAY = control("replay", { isResult: flagField("result") }, { picks: "game" });
export const WATCH = control("watch", { isRefresh: flagField("again") }, { picks: "game" });
export const FIND_GAME = control("find-game");
export const HELP = control("help", { topic: wordField });
/** Only the table's own buttons have a cursor, and turn it in place: a board must stay a board. */
export const STANDINGS = control(
  "event-standings",
  { event: wordField, cursor: wordField },
  { separator: "/" },
);

const moveField = field((word) => {
  const reading = readMove(word);
  return reading.kind === "move" ? shorten(reading.move) : undefined;
}, writeMove);

/** The steps by which a turn is picked. `At` is what names the position. */
export interface TurnControls<At> {
  readonly wheel: Control<At & { readonly wheel: Wheel }>;
  readonly preview: Control<At & { readonly move: Move }>;
  readonly play: Control<At & { readonly move: Move }>;
}

export function turnControls<F extends Fields>(prefix: string, at: F): TurnControls<ValuesOf<F>> {
  return {
    wheel: control(`${prefix}wheel`, { ...at, wheel: choiceField(WHEELS) }),
    preview: control(`${prefix}preview`, { ...at, move: moveField }, { picks: "move" }),
    play: control(`${prefix}play`, { ...at, move: moveField }),
  } as TurnControls<ValuesOf<F>>;
}

export const GAME_TURN = turnControls("", {});

/** The ids of those steps, in one position. */
export interface TurnLinks {
  wheel(wheel: Wheel): string;
  stops(key: string): string;
  preview(move: Move): string;
  play(move: Move): string;
  /** To the position itself. */
  readonly back: string;
}

export function turnLinks<At>(
  { wheel, preview, play }: TurnControls<At>,
  at: At & { readonly on?: CustomId["match"] },
  back: string,
): TurnLinks {
  return {
    wheel: (which) => wheel.id({ ...at, wheel: which }),
    stops: (key) => preview.menuId(at as Partial<At & { move: Move }>, key),
    preview: (move) => preview.id({ ...at, move }),
    play: (move) => play.id({ ...at, move }),
    back,
  };
}
