/** What the page says of a face and of a turn. All of it follows from the player's own view. */
import { forbids } from "../../game/bars.ts";
import { type Counter, type Fall, pocketNotch } from "../../game/face.ts";
import { type PerSeat, WHEELS, type Wheel, wrap } from "../../game/frame.ts";
import { type Move, mirrored } from "../../game/move.ts";
import { preview, type SeenTurn, type View } from "../../game/view.ts";
import { isSame } from "../../picture/pose.ts";
import { type Danger, dangerOf, disorderIn } from "../../strategy/danger.ts";
import { barOnOpponent, hasException } from "../../strategy/last-wheel.ts";
import { asStop, type Stop } from "../../strategy/stops.ts";
import type { TurnSoFar } from "./model/turn.ts";
import type { Words } from "./words.ts";

export interface Line {
  readonly text: string;
  readonly tone?: "strong" | "quiet" | "good" | "warning" | "danger";
}

/** Whatever is false is left out. */
export type Lines = readonly (Line | false | undefined)[];

/** A position as its reader has asked to see it. */
export interface Outlook {
  readonly view: View;
  readonly warnings: boolean;
  /** Nobody plays the other face, so nothing is said of an opponent. */
  readonly alone?: boolean;
}

function nameOf(words: Words, { colour, number }: Counter): string {
  return words.counter({ colour, number });
}

export function dangerNames(words: Words, { early, due }: Danger): { early: string; due: string } {
  return { early: nameOf(words, early), due: nameOf(words, due) };
}

function partsOf({ wheel, notches }: Move): { wheel: Wheel; n: number; way: string } {
  return { wheel, n: Math.abs(notches), way: notches > 0 ? "clockwise" : "anticlockwise" };
}

/** Where each counter that falls comes to rest. */
function fallsText(words: Words, falls: readonly Fall[], isPast: boolean): string {
  const { drops, dropped, lands, landed } = words.fall;
  return falls
    .filter((fall) => fall === falls.findLast(({ counter }) => isSame(counter, fall.counter)))
    .map(({ counter, opening: { to } }) => {
      const name = nameOf(words, counter);
      if (to.kind === "tray") return (isPast ? landed : lands)({ counter: name });
      return (isPast ? dropped : drops)({ counter: name, wheel: to.wheel });
    })
    .join(" ");
}

function waitText(words: Words, { waits }: Stop): string {
  if (!waits) return "";
  const { counter, opening } = waits;
  const { from, to } = opening;
  if (counter && to.kind === "wheel") {
    return words.fall.waits({ counter: nameOf(words, counter), wheel: to.wheel });
  }
  return !counter && from.kind === "wheel" ? words.fall.pocketWaits({ wheel: from.wheel }) : "";
}

/** A turn that has been played, as it looked on this face. The reader has no name, but "you". */
export function playedText(
  words: Words,
  { seat }: View,
  turn: SeenTurn,
  names: Partial<PerSeat<string>>,
): string {
  const parts = partsOf({ wheel: turn.move.wheel, notches: mirrored(turn.notches, seat) });
  const name = names[turn.seat];
  const how =
    name === undefined ? words.game.youTurned(parts) : words.game.theyTurned({ ...parts, name });
  return `${how} ${fallsText(words, turn.falls, true)}`.trimEnd();
}

/** What bears on the choice of a turn, before a wheel is touched. */
export function standingLines(words: Words, { view, warnings, alone }: Outlook): Lines {
  const danger = warnings && !view.result && dangerOf(view.face, view.rotation);
  return [
    danger && { text: words.danger.now(dangerNames(words, danger)), tone: "warning" },
    !alone && hasException(view) && { text: words.bars.isFree },
    view.penalised && { text: words.bars.penalised, tone: "warning" },
  ];
}

/** What the turn so far does, or why its wheel does not turn. Undefined if there is nothing to say. */
export function turnLines(
  words: Words,
  outlook: Outlook,
  turn: TurnSoFar | undefined,
): Lines | undefined {
  if (!turn) return undefined;
  const { view } = outlook;
  const lock = lockText(words, view, turn.wheel);
  if (lock) return [{ text: lock, tone: "warning" }];
  if (turn.notches === 0) return undefined;
  const stop = asStop(view, turn);
  const events = `${fallsText(words, stop.falls, false)} ${waitText(words, stop)}`.trim();
  const warnings = forecast(words, outlook, stop).filter(Boolean);
  // A phone has room for about four lines, and the gauge beside the wheel also shows the turn.
  const title: Line = { text: words.wheel.turn(partsOf(turn)), tone: "strong" };
  return [
    ...(warnings.length > 0 ? warnings : [title]),
    !stop.fate && (events ? { text: events } : { text: words.fall.nothingFalls, tone: "quiet" }),
  ];
}

/** For a screen reader: what happens at this very notch, and what stopping here would mean. */
export function notchText(words: Words, outlook: Outlook, turn: TurnSoFar): string {
  const stop = asStop(outlook.view, turn);
  const falls = stop.falls.filter(({ after }) => after === Math.abs(turn.notches));
  const warnings = forecast(words, outlook, stop).map((line) => (line ? line.text : ""));
  return [fallsText(words, falls, false), waitText(words, stop), ...warnings].join(" ").trim();
}

function forecast(words: Words, { view, warnings, alone }: Outlook, stop: Stop): Lines {
  const { move, fate, danger } = stop;
  const say = words.danger;
  if (fate === "finished") {
    return [
      { text: say.finishes, tone: "good" },
      !alone && { text: say.mayBeFirst, tone: "quiet" },
    ];
  }
  const disorder = fate && disorderIn(preview(view, move).face);
  if (disorder) {
    return [
      { text: (alone ? say.endsTry : say.loses)(dangerNames(words, disorder)), tone: "danger" },
    ];
  }
  const isOwn = view.toMove === view.seat;
  const bar = isOwn && danger && barOnOpponent(view, move);
  const isCured = !danger && dangerOf(view.face, view.rotation) !== undefined;
  return [
    isOwn && view.bars[move.wheel] === "penalty" && { text: words.bars.penalty, tone: "warning" },
    warnings && danger && { text: say.left(dangerNames(words, danger)), tone: "warning" },
    warnings && bar && { text: bar === "penalty" ? say.costly : say.locked, tone: "quiet" },
    warnings && isCured && { text: say.cured, tone: "good" },
  ];
}

function lockText(words: Words, view: View, wheel: Wheel): string | undefined {
  const { bars, rules, seat, toMove, turns } = view;
  const bar = bars[wheel];
  if (!forbids(bar)) return undefined;
  if (toMove !== seat) return words.bars.locked({ wheel });
  if (bar === "repeat-limit") return words.bars.repeatLimit({ wheel, n: rules.repeatLimit });
  return words.bars[turns.at(-1)?.seat === seat ? "locked" : "lockedByOpponent"]({ wheel });
}

/** A wheel's value, read aloud. */
export function valueText(words: Words, view: View, turn: TurnSoFar): string {
  if (turn.notches !== 0) return words.wheel.notches(partsOf(turn));
  return lockText(words, view, turn.wheel) ?? words.wheel.unturned;
}

export function pocketsText(words: Words, view: View, wheel: Wheel, turn?: TurnSoFar): string {
  const { face, rotation } = turn ? preview(view, turn) : view;
  const pockets = face.wheels[wheel].map((counter, pocket) => {
    const notch = wrap(mirrored(pocketNotch(face, rotation, wheel, pocket), view.seat));
    if (!counter) return words.wheel.emptyPocket({ notch });
    return words.wheel.holds({ counter: nameOf(words, counter), notch });
  });
  return pockets.join(" ");
}

/** Where every counter is. */
export function faceText(words: Words, view: View, turn?: TurnSoFar): string {
  const { chutes, wheels, tray } = (turn ? preview(view, turn) : view).face;
  const say = words.face;
  const listed = (row: readonly (Counter | null)[]): string =>
    row.flatMap((counter) => (counter ? nameOf(words, counter) : [])).join(", ");
  const [waiting, landed] = [listed(chutes.flat()), listed(tray)];
  return [
    waiting ? say.chutes({ counters: waiting }) : say.chutesEmpty,
    ...WHEELS.flatMap((wheel) => {
      const counters = listed(wheels[wheel]);
      return counters ? say.wheel({ wheel, counters }) : [];
    }),
    landed ? say.tray({ counters: landed }) : say.trayEmpty,
    say.notches,
  ].join(" ");
}
