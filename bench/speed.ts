// A confirmed turn, from a new process or a warm one, until the mover's picture is uploaded.
import { viewOf } from "../src/game/view.ts";
import { gameOf } from "../src/match/model/match.ts";
import { drawBoard } from "../src/picture/pictures.ts";
import { REHEARSE } from "../src/system/stage.ts";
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
import type { Bundle, Lambda } from "./rig/lambda.ts";
import { type Confirm, matchAfter, openSteps, type Steps } from "./rig/positions.ts";
import { type Rig, withRig } from "./rig/rig.ts";
import { bundleOf } from "./rig/stack.ts";
import { bundleRivals } from "./rivals/bundles.ts";

type Entrant = "downfall" | "floor" | "peer";

/** Turns from the start to the end of a usual game. */
const POSITIONS = [2, 9, 16, 23, 30, 37, 44].map((moves, seed) => ({ moves, seed: seed + 1 }));

/**
 * How often a function has been woken. An hour brings sixty, but Lambda may just have replaced it.
 * The rivals cannot rehearse, so they are woken by real turns.
 */
const WAKINGS = 3;

export function speed(scale: Scale): Promise<Verdict[]> {
  const colds = scale({ quick: 1, usual: 35, full: 105 });
  const warms = scale({ quick: 3, usual: 350, full: 1050 });
  return withRig("timing", async (rig) => {
    const [steps, solos]: Steps[][] = [[], []];
    for (const position of POSITIONS) {
      steps.push(await openSteps(rig, position));
      solos.push(await openSteps(rig, position, "hard"));
    }
    const rivals = await bundleRivals(usualPicture(rig));
    const bundles = { downfall: bundleOf("interactions"), ...rivals };
    const bytes = mapValues(bundles, (): number[] => []);

    async function turn(name: Entrant, round: number, lambda: () => Lambda): Promise<number> {
      const time = await at(steps, round).confirm(lambda);
      const files = rig.discord.calls.splice(0).flatMap((call) => call.files);
      bytes[name].push(files[files.length - 1].size);
      return time;
    }

    const ours = (step: (round: number) => Confirm) => (round: number) =>
      fromCold(rig, bundles.downfall, step(round));
    const { preview, autocomplete, hard, ...cold } = await interleave(colds, {
      ...mapValues(
        bundles,
        (bundle, name) => (round: number) =>
          fromCold(rig, bundle, (lambda) => turn(name, round, lambda)),
      ),
      preview: ours((round) => at(steps, round).preview),
      autocomplete: ours((round) => at(steps, round).complete),
      hard: ours((round) => at(solos, round).confirm),
    });
    const awake = await interleave(
      colds,
      mapValues(bundles, (bundle, name) => async (round: number) => {
        const lambda = rig.start(bundle);
        for (let n = 1; n <= WAKINGS; n++) {
          await (name === "downfall"
            ? lambda.invoke(REHEARSE)
            : turn(name, round + n, () => lambda));
        }
        return turn(name, round, () => lambda).finally(lambda.stop);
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
    printTable(`The first turn in a process that was kept awake, ms (${colds} each)`, rows(awake));
    printTable(`A warm turn, the same span, ms (${warms} each)`, rows(warm));
    printTable("Other answers from a new process, ms", {
      preview,
      autocomplete,
      "against hard": hard,
    });
    const coldRatio = ({ median }: Spread): number => median / cold.floor.median;
    return [
      verdict("awake: ours ÷ a cold floor", coldRatio(awake.downfall), "at most 0.25×"),
      verdict(
        "awake: ours ÷ the floor",
        awake.downfall.median / awake.floor.median,
        "at most 1.8×",
      ),
      verdict("awake: ours ÷ the peer", awake.downfall.median / awake.peer.median, "at most 0.4×"),
      verdict("cold: ours ÷ the floor", coldRatio(cold.downfall), "at most 1.39×"),
      verdict("cold: a preview ÷ the floor", coldRatio(preview), "at most 1.39×"),
      verdict("cold: autocomplete ÷ the floor", coldRatio(autocomplete), "at most 1.25×"),
      verdict("cold: a turn against hard, animated ÷ the floor", coldRatio(hard), "at most 3×"),
      verdict("cold: the peer ÷ ours", cold.peer.median / cold.downfall.median, "over 1×"),
      verdict("warm: ours ÷ the floor", warm.downfall.median / warm.floor.median, "at most 1.7×"),
      verdict("warm: the peer ÷ ours", warm.peer.median / warm.downfall.median, "at least 2×"),
    ];
  });
}

function at(all: readonly Steps[], round: number): Steps {
  return all[round % all.length];
}

async function fromCold(
  rig: Rig,
  bundle: Bundle,
  step: (lambda: () => Lambda) => Promise<number>,
): Promise<number> {
  let lambda: Lambda | undefined;
  const time = await step(() => (lambda = rig.start(bundle)));
  await lambda?.stop();
  return time;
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
