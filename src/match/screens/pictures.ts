/** Pictures as attachments, with alt text that gives the position. */
import { clip } from "../../discord/markup.ts";
import type { File } from "../../discord/message.ts";
import { forbids } from "../../game/bars.ts";
import { type Counter, pocketNotch } from "../../game/face.ts";
import { type PerSeat, perSeat, SEATS, type Seat, WHEELS, wrap } from "../../game/frame.ts";
import type { Game } from "../../game/game.ts";
import { type Move, mirrored } from "../../game/move.ts";
import { preview, type View, viewOf } from "../../game/view.ts";
import {
  animateGame,
  animateTurns,
  drawBoard,
  drawBoth,
  drawPreview,
} from "../../picture/pictures.ts";
import type { Danger } from "../../strategy/danger.ts";
import { waitOn } from "../../strategy/stops.ts";
import type { Words } from "../../words/en.ts";
import { counterName, dangerNames, fallPhrases, stopPhrases } from "./phrases.ts";

const LONGEST_ALT_TEXT = 1024;

/** The player's face, with its last `turns` turns animated, and a ring on any `danger` given. */
export function facePicture(words: Words, view: View, turns = 0, danger?: Danger): File {
  const description = faceText(words, words.picture.own, view, danger);
  const signs = { ringed: danger?.early };
  if (turns === 0) return { name: "board.png", bytes: drawBoard(view, signs), description };
  return { name: "board.gif", bytes: animateTurns(view, turns, signs), description };
}

export function previewPicture(words: Words, view: View, move: Move, danger?: Danger): File {
  const { face, rotation, falls } = preview(view, move);
  const title = [words.picture.preview, ...fallPhrases(words, falls, "drop")].join(" ");
  return {
    name: "preview.png",
    bytes: drawPreview(view, move, { ringed: danger?.early }),
    description: faceText(words, title, { ...view, face, rotation }, danger),
  };
}

/** A `film` is of the whole game, and a `finish` of its last few turns. */
export type Rendering = "still" | "film" | "finish";
const FINISH = 3;

/** Only for a game that is over, an operator, or a lesson. */
export function bothFaces(
  words: Words,
  game: Game,
  names: PerSeat<string>,
  as: Rendering = "still",
  winner: Seat | null = game.result?.winner ?? null,
): File {
  const { front, back } = perSeat((seat) => viewOf(game, seat));
  const description = altText(
    ...SEATS.flatMap((seat) => [
      words.picture.of({ name: names[seat] }),
      ...(seat === winner ? [words.picture.crowned] : []),
      position(words, viewOf(game, seat), false),
    ]),
  );
  if (as === "still")
    return { name: "faces.png", bytes: drawBoth(front, back, { winner }), description };
  const last = as === "finish" ? FINISH : undefined;
  return { name: "replay.gif", bytes: animateGame(front, back, { winner }, last), description };
}

export function faceText(
  words: Words,
  title: string,
  view: View,
  danger: Danger | undefined,
): string {
  const ring = danger ? [words.danger.ringed(dangerNames(words, danger))] : [];
  const locks = WHEELS.filter((wheel) => forbids(view.bars[wheel])).map((wheel) =>
    words.picture.locked({ wheel }),
  );
  return altText(title, ...ring, position(words, view, true), ...locks, words.picture.notches);
}

function altText(...parts: string[]): string {
  return clip(parts.join(" "), LONGEST_ALT_TEXT);
}

function position(
  words: Words,
  { seat, face, rotation }: Pick<View, "seat" | "face" | "rotation">,
  withNotches: boolean,
): string {
  const { picture } = words;
  const names = (row: readonly (Counter | null)[]): string[] =>
    row.flatMap((counter) => (counter ? counterName(words, counter) : []));
  const holding = (items: readonly string[]): { counters: string; count: number } => ({
    counters: items.join(", "),
    count: items.length,
  });
  const wheels = WHEELS.map((wheel) => {
    if (!withNotches) return picture.wheel({ wheel, ...holding(names(face.wheels[wheel])) });
    const pockets = face.wheels[wheel]
      .map((counter, pocket) => ({
        name: counter ? counterName(words, counter) : picture.emptyPocket,
        notch: wrap(mirrored(pocketNotch(face, rotation, wheel, pocket), seat)),
      }))
      .sort((a, b) => a.notch - b.notch);
    const placed = pockets.map(({ name, notch }) => picture.at({ counter: name, notch }));
    return picture.wheel({ wheel, ...holding(placed) });
  });
  const waiting = WHEELS.flatMap((wheel) => {
    const waits = withNotches && waitOn(face, rotation, wheel);
    return waits ? stopPhrases(words, { falls: [], waits }) : [];
  });
  return [
    picture.chutes(holding(names(face.chutes.flat()))),
    ...wheels,
    picture.tray(holding(names(face.tray))),
    ...waiting,
  ].join(" ");
}
