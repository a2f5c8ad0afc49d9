// Plays classic games in DMs, two picks a turn, and counts what the functions do for them.

import { matchKey } from "../../src/match/kinds/matches.ts";
import type { Outcome } from "../../src/playground/stand-in/stand-in.ts";
import type { Work } from "../bill.ts";
import { sum } from "../figures.ts";
import { isGreen, nextPick, readStarted, startGame } from "./players.ts";
import type { Draft, Rig } from "./rig.ts";
import { bundleOf, type FunctionName } from "./stack.ts";

/** One invocation, in a warm process. */
export interface TalliedCall extends Work {
  readonly by: FunctionName;
  readonly botTokenCalls: number;
  readonly tableCallsBeforeUpload: number;
}

export interface Tally {
  readonly entries: readonly TalliedCall[];
  readonly previews: readonly TalliedCall[];
  readonly confirmations: readonly TalliedCall[];
  readonly storedBytes: number;
}

/** Counts all that happens until `work` ends as one invocation of a function. */
export async function counted(
  rig: Rig,
  by: FunctionName,
  work: Promise<unknown>,
): Promise<TalliedCall> {
  const { discord, meter } = rig;
  let tableCallsBeforeUpload = 0;
  discord.intercept = (_, proceed) => {
    tableCallsBeforeUpload ||= meter.usage.length;
    return proceed();
  };
  await work;
  const [usage, calls] = [meter.usage.splice(0), discord.calls.splice(0)];
  return {
    by,
    megabytes: bundleOf(by).megabytes,
    invocations: 1,
    coldStarts: 0,
    cpu: rig[by].cpu.at(-1) ?? 0,
    tableCalls: usage.length,
    tableCallsBeforeUpload,
    readUnits: sum(usage.map((it) => it.readUnits)),
    writeUnits: sum(usage.map((it) => it.writeUnits)),
    discordCalls: calls.filter(({ path }) => path).length,
    botTokenCalls: calls.filter(({ withBotToken }) => withBotToken).length,
    bytesSent: sum(
      calls.flatMap(({ payload = "", files }) => [
        JSON.stringify(payload).length,
        ...files.map(({ size }) => size),
      ]),
    ),
  };
}

/** From the challenge to the result and one replay. Each stream record gets its own invocation. */
export async function tallyGame(rig: Rig, mostTurns: number): Promise<Tally> {
  const [entries, previews, confirmations]: TalliedCall[][] = [[], [], []];
  async function send(
    draft: Draft,
    kind: TalliedCall[] = [],
    by: FunctionName = "interactions",
  ): Promise<Outcome> {
    const answering = rig.send(draft);
    const entry = await counted(rig, by, answering);
    for (const list of [entries, kind]) list.push(entry);
    for (let key = rig.meter.stream.shift(); key; key = rig.meter.stream.shift()) {
      entries.push(await counted(rig, "worker", rig.wake(key)));
    }
    return answering;
  }

  const game = await startGame({ ...rig, send: (draft) => send(draft) });
  for (;;) {
    const next = nextPick(game, await readStarted(rig.table, game.id), "easy");
    if (!next || confirmations.length === mostTurns) break;
    const { message } = await send(next.pick(), previews);
    await send(next.user.draft.press(message, isGreen), confirmations);
  }
  await send(game.front.draft.run("downfall replay"), [], "deferred");
  return {
    entries,
    previews,
    confirmations,
    storedBytes: await rig.meter.sizeAt(matchKey(game.id)),
  };
}
