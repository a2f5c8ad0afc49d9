import { rotate, spin } from "../../src/game/face.ts";
import { WHEELS } from "../../src/game/frame.ts";
import { LONGEST_TURN } from "../../src/game/move.ts";

/**
 * Whether any `turns` turns finish: breadth first, on the real engine, with every notch of every
 * wheel. It leaves out only what it has already met, so it shares no reasoning with the solver.
 */
export function finishesPlainly({ face, rotation }, turns) {
  let level = [{ face, rotation, last: 0 }];
  for (let left = turns; left > 0; left--) {
    const next = new Map();
    for (const from of level) {
      for (const wheel of WHEELS.filter((wheel) => wheel !== from.last)) {
        // The tray is under wheel 5, so the last turn is there, and may as well be the longest.
        if (left === 1) {
          if (wheel === 5 && [1, -1].some((way) => finishes(from, way))) return true;
          continue;
        }
        for (const way of [1, -1]) {
          let { face, rotation } = from;
          let counters = JSON.stringify(face);
          for (let notch = 0; notch < LONGEST_TURN; notch++) {
            const spun = spin(face, rotation, wheel, way);
            if (spun.fate === "finished") return true;
            if (spun.fate) break;
            if (spun.face !== face) counters = JSON.stringify(spun.face);
            face = spun.face;
            rotation = rotate(rotation, wheel, way);
            next.set(`${wheel} ${Object.values(rotation)} ${counters}`, {
              face,
              rotation,
              last: wheel,
            });
          }
        }
      }
    }
    level = [...next.values()];
  }
  return false;
}

function finishes({ face, rotation }, way) {
  return spin(face, rotation, 5, way * LONGEST_TURN).fate === "finished";
}
