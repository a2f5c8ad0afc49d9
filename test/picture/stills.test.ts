import { expect, test } from "vitest";
import { COLOURS } from "../../src/game/face.ts";
import { perWheel, SEATS, WHEELS } from "../../src/game/frame.ts";
import { newGame } from "../../src/game/game.ts";
import { MODES, RULES } from "../../src/game/rules.ts";
import { viewOf } from "../../src/game/view.ts";
import { catalogue } from "../../src/picture/art/catalogue.ts";
import {
  CREST,
  centreOf,
  gaugeOf,
  HEIGHT,
  inChute,
  inPocket,
  inTray,
  WIDTH,
} from "../../src/picture/layout.ts";
import { drawBoard, drawBoth, drawPreview } from "../../src/picture/pictures.ts";
import { boardScene, previewScene } from "../../src/picture/scene.ts";
import { SCALES, sprite } from "../../src/picture/sprites.ts";
import { after, GAME_NAMES, gameNamed } from "./games.ts";
import { differences, patch, readPng } from "./pixels.ts";

const OFFSETS = {
  front: { 1: 0, 2: 1, 3: 0, 4: 1, 5: 0 },
  back: { 1: 12, 2: 5, 3: 6, 4: 3, 5: 8 },
};
const start = (mode = "classic") => newGame(RULES[mode], OFFSETS);
const board = (game, seat) => readPng(drawBoard(viewOf(game, seat)));
const named = (scene, kind) => scene.filter((mark) => mark.sprite?.startsWith(kind));

/** The middle of each counter, as it looks in its chute at the start. */
const looks = SEATS.flatMap((seat) => {
  const image = board(start(), seat);
  return COLOURS[seat].flatMap((colour, chute) =>
    [1, 2, 3, 4, 5].map((number) => ({
      name: `${colour}${number}`,
      look: patch(image, inChute(seat, chute, number - 1), 14),
    })),
  );
});

function counterAt(image, point) {
  return looks.find(({ look }) => differences(patch(image, point, 14), look) === 0)?.name;
}

test.each([
  ["classic", "R1 R2 R3 R4 R5", "Y1 Y2 Y3 Y4 Y5"],
  ["manual", "R1 R2 R3 R4 R5", "Y1 Y2 Y3 Y4 Y5"],
  ["reversed", "R5 R4 R3 R2 R1", "Y5 Y4 Y3 Y2 Y1"],
  ["short", "R1 R2 R3 R4 R5", ""],
  ["quick", "R1 R2 R3", ""],
])("a %s game starts with its counters in the chutes", (mode, ...chutes) => {
  const image = board(start(mode), "front");
  const read = (chute) =>
    [0, 1, 2, 3, 4].map((at) => counterAt(image, inChute("front", chute, at)));
  expect([0, 1].map((chute) => read(chute).join(" ").trim())).toEqual(chutes);
});

test("the back sees the frame mirrored, and a counter where its pocket went", () => {
  // The back's pocket goes from notch 12 past its first chute, at 20, to notch 2.
  const game = after(start(), { wheel: 1, notches: 14 });
  const { x, y } = inPocket("front", 1, 2);
  expect(x).toBeGreaterThan(WIDTH / 2);
  expect(counterAt(board(game, "back"), { x: WIDTH - x, y })).toBe("G1");
  expect(counterAt(board(game, "front"), inPocket("front", 1, 14))).toBe("Y1");
});

test.each(SEATS)("the %s tray reads from the left in landing order", (seat) => {
  const game = gameNamed("draw-finished 2 (classic)");
  const image = board(game, seat);
  const landed = game.faces[seat].tray.map(({ colour, number }) => `${colour}${number}`);
  expect(landed).toHaveLength(10);
  expect(landed.map((_, place) => counterAt(image, inTray(place, 10)))).toEqual(landed);
});

test("each player reads the last turn in their own direction", () => {
  const game = after(start(), { wheel: 3, notches: 17 });
  const gauge = (seat) =>
    ["gauge", "digit"].flatMap((kind) => named(boardScene(viewOf(game, seat)), kind));
  expect(gauge("front").map((mark) => mark.sprite)).toEqual([
    "gauge:clockwise",
    "digit:1",
    "digit:7",
  ]);
  expect(gauge("back")[0]).toEqual({ sprite: "gauge:anticlockwise", at: gaugeOf("back", 3) });
});

test("a barred wheel has a padlock, a costly one a warning, and only for the player to move", () => {
  const signs = (mode, seat) => {
    const scene = boardScene(viewOf(after(start(mode), { wheel: 2, notches: 1 }), seat));
    return [...named(scene, "padlock"), ...named(scene, "warning")];
  };
  expect(signs("classic", "back")).toEqual([{ sprite: "padlock", at: centreOf("back", 2) }]);
  expect(signs("manual", "back")).toEqual([{ sprite: "warning", at: centreOf("back", 2) }]);
  expect(signs("classic", "front")).toEqual([]);
});

test("a fallen counter is ringed until its player has seen it and the game has moved on", () => {
  const rings = (game, seat) => named(boardScene(viewOf(game, seat)), "halo").map(({ at }) => at);
  const first = after(start(), { wheel: 1, notches: 14 });
  expect(rings(first, "front")).toEqual([inPocket("front", 1, 14)]);
  expect(rings(first, "back")).toEqual([inPocket("back", 1, 2)]);
  const second = after(first, { wheel: 5, notches: 1 });
  expect(SEATS.flatMap((seat) => rings(second, seat))).toEqual([]);
});

test("a preview shows the counter where it would be, and is not taken for a board", () => {
  const move = { wheel: 1, notches: 14 };
  const image = readPng(drawPreview(viewOf(start(), "front"), move));
  expect(counterAt(image, inPocket("front", 1, 14))).toBe("Y1");
  const changed = differences(image, board(after(start(), move), "front"), 60);
  expect(changed / (image.width * image.height)).toBeGreaterThan(0.4);
});

test("a preview's beads lead from the chute to the pocket, the way the wheel turns", () => {
  const scene = previewScene(viewOf(start(), "front"), { wheel: 1, notches: 14 });
  expect(named(scene, "ghost")).toEqual([{ sprite: "ghost:Y", at: inChute("front", 1, 0) }]);
  const beads = named(scene, "bead:Y").map(({ at }) => at);
  const gap = (to) => Math.min(...beads.map(({ x, y }) => Math.hypot(x - to.x, y - to.y)));
  for (const notch of [4, 8, 12]) expect(gap(inPocket("front", 1, notch))).toBeLessThan(10);
  expect(gap(inPocket("front", 1, 20))).toBeGreaterThan(50);
});

test("a preview of a turn that loses by order raises the alarm and crosses the counter", () => {
  const name = "out-of-order-on-losers-move 1 (reversed)";
  const { seat, move } = gameNamed(name).turns[50];
  const view = viewOf(gameNamed(name, 50), seat);
  const signs = (scene) => ["alarm", "cross", "eye"].filter((kind) => named(scene, kind).length);
  expect(signs(previewScene(view, move))).toEqual(["alarm", "cross"]);
  expect(signs(previewScene(view, { wheel: 1, notches: 1 }))).toEqual(["eye"]);
});

test("the winner's face alone wears the crown", () => {
  const game = gameNamed("finished-on-winners-move 1 (quick)");
  const crowns = SEATS.filter((seat) => named(boardScene(viewOf(game, seat)), "crown").length);
  expect(crowns).toEqual([game.result.winner]);
  const both = readPng(drawBoth(viewOf(game, "front"), viewOf(game, "back")));
  const isGold = (x) => patch(both, { x, y: CREST.y }, 2).data[1] > 180;
  expect([CREST.x, WIDTH + CREST.x].map(isGold)).toEqual(SEATS.map((s) => s === crowns[0]));
});

test("a picture depends on its view alone, and is not spoilt by the next", () => {
  const view = viewOf(gameNamed("unfinished 4 (classic)"), "front");
  const first = drawBoard(view);
  const copy = Buffer.from(first);
  drawBoth(view, view);
  drawPreview(view, { wheel: 5, notches: 72 });
  expect([first, drawBoard(view)].map((bytes) => copy.equals(bytes))).toEqual([true, true]);
});

test.each(MODES)("stills of a %s game are at most 70 kB, with the longest turns too", (mode) => {
  const name = GAME_NAMES.find((candidate) => candidate.endsWith(`(${mode})`));
  const [front, back] = SEATS.map((seat) => viewOf(gameNamed(name, 20), seat));
  const stills = [
    drawBoard(front),
    drawBoard(back),
    drawBoth(front, back),
    ...[4, 5].map((wheel) => drawPreview(back, { wheel, notches: -72 })),
  ];
  expect(Math.max(...stills.map(({ length }) => length))).toBeLessThanOrEqual(70_000);
});

test("no arc leaves the picture, wherever it starts", () => {
  const points = WHEELS.flatMap((wheel) =>
    [0, 6, 12, 18].flatMap((from) => {
      const view = { ...viewOf(start(), "back"), rotation: perWheel(() => from) };
      return previewScene(view, { wheel, notches: 72 }).flatMap((mark) => mark.line ?? []);
    }),
  );
  expect(points.length).toBeGreaterThan(1000);
  const margin = ({ x, y }) => Math.min(x, y, WIDTH - x, HEIGHT - y);
  expect(Math.min(...points.map(margin))).toBeGreaterThan(30);
});

test("every sprite is in the sheet at both sizes, and none is blank", () => {
  const blank = [...catalogue().keys()].filter((name) =>
    Object.keys(SCALES).some((faces) => sprite(name, faces).runs.length === 0),
  );
  expect(blank).toEqual([]);
});

test("the four colours differ in outline, so they need no hue", () => {
  const outline = (colour) => {
    const { runs, edges } = sprite(`counter:${colour}:1`, 1);
    const covered = new Set(edges.filter((_, at) => at % 2 === 0));
    for (const { place, pixels } of runs) for (const x of pixels.keys()) covered.add(place + x);
    return covered;
  };
  const outlines = ["R", "Y", "G", "B"].map(outline);
  const beyond = (one, other) => [...one].filter((pixel) => !other.has(pixel)).length;
  for (const [index, one] of outlines.entries()) {
    for (const other of outlines.slice(index + 1)) {
      expect(beyond(one, other) + beyond(other, one)).toBeGreaterThan(50);
    }
  }
});

test("a ring goes round the counter that is named, wherever a preview takes it", () => {
  const view = viewOf(start(), "front");
  const ringed = { colour: "R", number: 1 };
  const move = { wheel: 1, notches: -8 };
  for (const scene of [boardScene(view, { ringed }), previewScene(view, move, { ringed })]) {
    expect(named(scene, "danger").map(({ at }) => at)).toEqual([named(scene, "counter:R:1")[0].at]);
  }
  expect(drawBoard(view, { ringed })).not.toEqual(drawBoard(view));
});

test("a winner whom the frame did not decide is crowned when named", () => {
  const crowns = SEATS.map(
    (seat) => named(boardScene(viewOf(start(), seat), { winner: "back" }), "crown").length,
  );
  expect(crowns).toEqual([0, 1]);
});
