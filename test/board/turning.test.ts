import { describe, expect, it } from "vitest";
import { angleOf, type Drag, dragTo, notchOf } from "../../src/board/page/model/drag.ts";
import { viewAfter } from "../../src/board/page/model/history.ts";
import { pauseBeforeNews } from "../../src/board/page/model/news.ts";
import { firstMove, planned } from "../../src/board/page/model/plan.ts";
import { NO_REACH, nextStop, reachOf } from "../../src/board/page/model/turn.ts";
import { rewind } from "../../src/game/record.ts";
import { preview, viewOf } from "../../src/game/view.ts";
import { towards } from "../../src/picture/layout.ts";
import { after } from "../game/games.ts";
import { lessonGame } from "./positions.ts";

const AXLE = { x: 0, y: 0 };

function held(reach = { least: -72, most: 72 }): Drag {
  return { finger: towards(AXLE, 0, 70), pulled: 0, reach };
}

/** Takes the finger from one notch to another, a quarter of a notch at a time. */
function dragged(drag: Drag, from: number, to: number, distance = 70) {
  const steps = Math.ceil(4 * Math.abs(to - from));
  return Array.from({ length: steps }, (_, step) => from + ((to - from) * (step + 1)) / steps)
    .map((notch) => towards(AXLE, notch, distance))
    .reduce(dragTo, drag);
}

describe("a drag", () => {
  it.each([7, -7, 50, -50])("counts %i notches, near the axle or far outside the wheel", (n) => {
    expect(notchOf(dragged(held(), 0, n))).toBe(n);
    expect(notchOf(dragged(held(), 0, n, 400))).toBe(n);
  });

  it("comes back to nothing", () => {
    expect(notchOf(dragged(dragged(held(), 0, 30), 30, -0.2))).toBe(0);
  });

  it("turns nothing when the finger crosses the axle", () => {
    const across = [{ x: 2, y: -4 }, { x: 1, y: 5 }, towards(AXLE, 12, 70)].reduce(dragTo, held());
    expect(across.pulled).toBe(0);
  });

  it("only gives on a locked wheel", () => {
    const drag = dragged(held(NO_REACH), 0, 20);
    expect(notchOf(drag)).toBe(0);
    expect(angleOf(drag)).toBeGreaterThan(0.2);
    expect(angleOf(drag)).toBeLessThan(0.5);
  });

  it("starts back soon, however far it was pulled past the end", () => {
    const past = dragged(held({ least: -72, most: 5 }), 0, 20);
    expect(notchOf(past)).toBe(5);
    expect(notchOf(dragged(past, 20, 17.5))).toBe(4);
  });

  it("always shows the notch that would be played, and never jumps", () => {
    const drags = Array.from({ length: 601 }, (_, at) => ({ ...held(), pulled: at / 100 - 3.003 }));
    drags.forEach((drag, at) => {
      expect(Math.abs(angleOf(drag) - notchOf(drag))).toBeLessThan(0.5);
      expect(Math.abs(angleOf(drag) - angleOf(drags[at - 1] ?? drag))).toBeLessThan(0.03);
    });
  });
});

describe("a wheel's reach", () => {
  it("is nothing if it is locked, and three revolutions if it is free", () => {
    const view = viewOf(lessonGame("locked"), "front");
    expect(reachOf(view, 4)).toEqual({ least: 0, most: 0 });
    expect(reachOf(view, 1)).toEqual({ least: -72, most: 72 });
  });

  it("ends on the notch that ends the game", () => {
    const game = lessonGame("win");
    const { least, most } = reachOf(viewOf(game, "front"), 5);
    for (const notches of [least, most]) {
      expect(after(game, { wheel: 5, notches }).result).not.toBeNull();
      expect(after(game, { wheel: 5, notches: notches - Math.sign(notches) }).result).toBeNull();
    }
  });

  it("is gone through stop by stop, past no fall", () => {
    const view = viewOf(lessonGame("load"), "front");
    const [fall] = preview(view, { wheel: 1, notches: 24 }).falls;
    const stop = nextStop(view, { wheel: 1, notches: 0 }, 1);
    expect(stop).toBe(fall?.after);
    expect(nextStop(view, { wheel: 1, notches: stop }, -1)).toBe(0);
  });
});

describe("a plan", () => {
  const own = { wheel: 1, notches: 20 } as const;

  it.each(["front", "back"] as const)("leaves the %s face as the real turns would", (seat) => {
    const start = lessonGame("load");
    const game = seat === "front" ? start : after(start, { wheel: 3, notches: 1 });
    const real = viewOf(after(after(game, own), { wheel: 2, notches: 9 }), seat);
    // The opponent's clockwise is this face's anticlockwise.
    expect(planned(viewOf(game, seat), [own, { wheel: 2, notches: -9 }])).toEqual(real);
  });

  it("locks the player's wheel to the opponent, and nothing after a skipped turn", () => {
    const view = viewOf(lessonGame("load"), "front");
    expect(planned(view, [own]).bars[1]).toBe("wheel-locked");
    const again = planned(view, [own, "skipped"]);
    expect(again.toMove).toBe("front");
    expect(Object.values(again.bars).filter(Boolean)).toEqual([]);
  });

  it("has a first turn to play only if the player is to move", () => {
    const game = lessonGame("load");
    expect(firstMove(viewOf(game, "front"), [own, "skipped"])).toEqual(own);
    expect(firstMove(viewOf(game, "back"), [own])).toBeUndefined();
  });
});

it("looks back at each position as it was", () => {
  const game = lessonGame("win");
  for (let count = 0; count < game.turns.length; count++) {
    const { face, rotation, turns } = viewOf(rewind(game, count), "back");
    expect(viewAfter(viewOf(game, "back"), count)).toMatchObject({ face, rotation, turns });
  }
});

it("asks for news each second after a move, and ever less often", () => {
  const pauses = [0, 1, 3, 10, 60].map((minutes) => pauseBeforeNews(60_000 * minutes, false));
  expect(pauses).toEqual([1000, 1000, 3000, 10_000, 60_000]);
  expect(pauseBeforeNews(0, true)).toBe(20_000);
});
