// Bytes and time for stills and animated turns, beside resvg-js on the same art, and omggif.
import { GifWriter } from "omggif";
import { rewind } from "../src/game/record.ts";
import { type View, viewOf } from "../src/game/view.ts";
import { framesOf } from "../src/picture/frames.ts";
import { filmTurns } from "../src/picture/motion.ts";
import { animateTurns, drawBoard } from "../src/picture/pictures.ts";
import { CLEAR, palette } from "../src/picture/sprites.ts";
import { GAME_NAMES, gameNamed } from "../test/picture/games.ts";
import { printTable, type Scale, type Spread, spread, type Verdict, verdict } from "./figures.ts";
import { animateWithResvg, drawWithResvg } from "./svg-board.ts";

interface Cost {
  readonly bytes: Spread;
  readonly milliseconds: Spread;
}

interface Comparison {
  readonly positions: number;
  readonly ours: Cost;
  readonly peer: Cost;
  /** The peer's median time over ours. */
  readonly speedUp: number;
}

interface PictureFigures {
  readonly still: Comparison;
  readonly turn: Comparison;
  readonly writer: Comparison;
}

type Draw = (view: View) => Uint8Array;

const WARM_UPS = 3;
/** A frame stays on the screen under the next. */
const KEEP = 1;

const omggifBytes = new Uint8Array(1_000_000);

export async function pictures(scale: Scale): Promise<Verdict[]> {
  const { still, turn, writer } = measurePictures(
    scale({ quick: 2, usual: 100, full: 200 }),
    scale({ quick: 1, usual: 15, full: 50 }),
  );
  print("A still", "resvg-js", still);
  print("An animated turn", "resvg-js and gifenc", turn);
  print("An animated turn, painted by us and written by each", "omggif", writer);
  return [
    verdict("a still: resvg-js ÷ ours", still.speedUp, "at least 5×"),
    verdict("an animated turn: resvg-js and gifenc ÷ ours", turn.speedUp, "at least 40×"),
    verdict("an animated turn: with omggif ÷ with our writer", writer.speedUp, "at least 1.5×"),
    verdict("a still, median", still.ours.bytes.median / 1000, "at most 70 kB"),
    verdict("an animated turn, median", turn.ours.bytes.median / 1000, "at most 110 kB"),
  ];
}

function measurePictures(stills: number, turns: number): PictureFigures {
  return {
    still: compare(positions(stills), drawBoard, drawWithResvg),
    turn: compare(positions(turns), animateTurn, (view) => animateWithResvg(view, 1)),
    writer: compare(positions(turns), animateTurn, animateWithOmggif),
  };
}

function animateTurn(view: View): Uint8Array {
  return animateTurns(view, 1);
}

/** Our own frames, each the rectangle that changed, so that only the writer differs. */
function animateWithOmggif(view: View): Uint8Array {
  const tones = Buffer.from(palette());
  const colours = Array.from({ length: 256 }, (_, index) => tones.readUIntBE(3 * index, 3));
  let gif: GifWriter | undefined;
  for (const { left, top, width, height, pixels, lasts } of framesOf(filmTurns(view, 1))) {
    gif ??= new GifWriter(omggifBytes, width, height, { palette: colours, loop: 0 });
    const options = { delay: lasts / 10, transparent: CLEAR, disposal: KEEP };
    gif.addFrame(left, top, width, height, pixels, options);
  }
  return omggifBytes.slice(0, gif?.end());
}

/** What the player to move sees, at even steps through the classic games of the test vectors. */
function positions(count: number): View[] {
  const all = GAME_NAMES.filter((name) => name.endsWith("(classic)"))
    .map((name) => gameNamed(name))
    .flatMap((game) => game.turns.map((_, index) => ({ game, moves: index + 1 })));
  return Array.from({ length: count }, (_, step) => {
    const { game, moves } = all[Math.floor((step * all.length) / count)];
    const position = rewind(game, moves);
    return viewOf(position, position.toMove ?? "front");
  });
}

/** The two take turns on each position, so a busy machine slows both alike. */
function compare(views: readonly View[], drawOurs: Draw, drawPeer: Draw): Comparison {
  const samples = [...views.slice(0, WARM_UPS), ...views]
    .map((view) => ({ ours: sample(drawOurs, view), peer: sample(drawPeer, view) }))
    .slice(-views.length);
  const cost = (side: "ours" | "peer"): Cost => ({
    bytes: spread(samples.map((pair) => pair[side].bytes)),
    milliseconds: spread(samples.map((pair) => pair[side].milliseconds)),
  });
  const [ours, peer] = [cost("ours"), cost("peer")];
  const speedUp = peer.milliseconds.median / ours.milliseconds.median;
  return { positions: views.length, ours, peer, speedUp };
}

function sample(draw: Draw, view: View): { bytes: number; milliseconds: number } {
  const start = performance.now();
  const bytes = draw(view).length;
  return { bytes, milliseconds: performance.now() - start };
}

function print(name: string, rival: string, { positions, ours, peer }: Comparison): void {
  const row = ({ bytes, milliseconds }: Cost): object => ({
    "median ms": milliseconds.median,
    "p99 ms": milliseconds.p99,
    "median kB": bytes.median / 1000,
    "p99 kB": bytes.p99 / 1000,
  });
  printTable(`${name} (${positions} positions)`, { downfall: row(ours), [rival]: row(peer) });
}
