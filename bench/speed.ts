// A confirmed turn, from a new process or a warm one, until the mover's picture is uploaded.
import { viewOf } from "../src/game/view.ts";
import { gameOf } from "../src/match/match.ts";
import { drawBoard } from "../src/picture/pictures.ts";
import {
  interleave,
  mapValues,
  printTable,
  type Scale,
  type Spread,
  spread,
  type Verdict,
  verdict,
} from "./figures.ts";
import type { Lambda } from "./rig/lambda.ts";
import { type Confirm, matchAfter, openPreview } from "./rig/positions.ts";
import { type Rig, withRig } from "./rig/rig.ts";
import { bundleOf } from "./rig/stack.ts";
import { bundleRivals } from "./rivals/bundles.ts";

type Entrant = "downfall" | "floor" | "peer";

/** Turns from the start to the end of a usual game. */
const POSITIONS = [2, 9, 16, 23, 30, 37, 44].map((moves, seed) => ({ moves, seed: seed + 1 }));

export function speed(scale: Scale): Promise<Verdict[]> {
  const colds = scale({ quick: 1, usual: 35, full: 105 });
  const warms = scale({ quick: 3, usual: 350, full: 1050 });
  return withRig("timing", async (rig) => {
    const confirms: Confirm[] = [];
    for (const position of POSITIONS) confirms.push(await openPreview(rig, position));
    const rivals = await bundleRivals(usualPicture(rig));
    const bundles = { downfall: bundleOf("interactions"), ...rivals };
    const bytes = mapValues(bundles, (): number[] => []);

    async function turn(name: Entrant, round: number, lambda: () => Lambda): Promise<number> {
      const time = await confirms[round % confirms.length](lambda);
      const files = rig.discord.calls.splice(0).flatMap((call) => call.files);
      bytes[name].push(files[files.length - 1].size);
      return time;
    }

    const cold = await interleave(
      colds,
      mapValues(bundles, (bundle, name) => async (round: number) => {
        let lambda: Lambda | undefined;
        const time = await turn(name, round, () => (lambda = rig.start(bundle)));
        await lambda?.stop();
        return time;
      }),
    );
    const lambdas = mapValues(bundles, (bundle) => rig.start(bundle));
    const warm = await interleave(
      warms,
      mapValues(lambdas, (lambda, name) => (round: number) => turn(name, round, () => lambda)),
    );

    const rows = (times: Record<Entrant, Spread>): Record<Entrant, object> =>
      mapValues(times, (time, name) => ({
        ...time,
        "÷ floor": time.median / times.floor.median,
        "picture, kB": spread(bytes[name]).median / 1000,
      }));
    printTable(`A new process to the mover's picture, ms (${colds} each)`, rows(cold));
    printTable(`A warm turn, the same span, ms (${warms} each)`, rows(warm));
    return [
      verdict("cold: ours ÷ the floor", cold.downfall.median / cold.floor.median, "at most 1.5×"),
      verdict("cold: the peer ÷ ours", cold.peer.median / cold.downfall.median, "over 1×"),
      verdict("warm: ours ÷ the floor", warm.downfall.median / warm.floor.median, "at most 2×"),
      verdict("warm: the peer ÷ ours", warm.peer.median / warm.downfall.median, "at least 2×"),
    ];
  });
}

/** Of the movers' boards after these turns, the one of median size. */
function usualPicture(rig: Rig): Uint8Array {
  const nobody = { id: "0", name: "" };
  const pictures = POSITIONS.map(({ moves, seed }) => {
    const game = gameOf(
      matchAfter(rig, { front: nobody, back: nobody }, { moves: moves + 1, seed }),
    );
    return drawBoard(viewOf(game, game.turns[moves].seat));
  });
  return pictures.sort((a, b) => a.length - b.length)[Math.floor(pictures.length / 2)];
}
