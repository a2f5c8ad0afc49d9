// A step of a replay must cost no more than a turn. Both are timed until their picture is uploaded.
import assert from "node:assert/strict";
import { stepId } from "../src/coach/screens/controls.ts";
import { perSeat } from "../src/game/frame.ts";
import { createMatch, matchKey } from "../src/match/kinds/matches.ts";
import { interleave, printTable, type Scale, type Verdict, verdict } from "./figures.ts";
import { type Confirm, matchAfter, openPreview } from "./rig/positions.ts";
import { type Rig, withRig } from "./rig/rig.ts";

const POSITIONS = [2, 9, 16, 23, 30, 37, 44].map((moves, seed) => ({ moves, seed: seed + 1 }));

export function steps(scale: Scale): Promise<Verdict[]> {
  const rounds = scale({ quick: 3, usual: 210, full: 630 });
  return withRig("timing", async (rig) => {
    const [turns, presses]: Confirm[][] = [[], []];
    for (const position of POSITIONS) {
      turns.push(await openPreview(rig, position));
      presses.push(await openReplay(rig, position));
    }
    const times = await interleave(rounds, {
      turn: (round) => turns[round % turns.length](),
      step: (round) => presses[round % presses.length](),
    });
    printTable(`A warm turn, and the step that replays it, ms (${rounds} each)`, times);
    const ratio = times.step.median / times.turn.median;
    return [verdict("a step of a replay ÷ a turn", ratio, "at most 1×")];
  });
}

/** Plays the same game to its end, and steps to the turn that follows the position. */
async function openReplay(rig: Rig, { moves, seed }: (typeof POSITIONS)[number]): Promise<Confirm> {
  const players = perSeat((seat) => rig.discord.addUser(seat));
  const match = matchAfter(rig, players, { moves: Number.POSITIVE_INFINITY, seed });
  await createMatch(rig.table, match);
  await rig.wake(matchKey(match.id));
  const { draft } = players.front;
  const { message } = await rig.send(draft.run("downfall board", { game: match.id }));
  const id = stepId(match, { face: "front", moves: moves + 1 }, "forward");
  return async () => {
    const press = draft.forge(message, id);
    const time = await rig.untilUpload(() => rig.send(press));
    assert.equal(rig.discord.message(message.id)?.attachments[0].filename, "step.png");
    return time;
  };
}
