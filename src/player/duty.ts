import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import { openDm, postMessage } from "../discord/channels.ts";
import { DiscordError, hasCode } from "../discord/http.ts";
import { EPHEMERAL } from "../discord/message.ts";
import { nonceOf } from "../discord/posts.ts";
import { followUp } from "../discord/replies.ts";
import type { Duty, Failure, Worker } from "../store/duty.ts";
import { removeLeased } from "../store/lease.ts";
import type { Service } from "../store/service.ts";
import { MINUTE } from "../system/time.ts";
import { wordsOfPlayer } from "../words/languages.ts";
import { changeKnownPlayer, keepDmChannel, readPlayer } from "./kinds/players.ts";
import { leasableOrder, type TestDmOrder } from "./kinds/test-dms.ts";
import type { Player, TestOutcome } from "./model/player.ts";
import { testDmReport } from "./screens/delivery.ts";

const TOKEN_LIFE = 15 * MINUTE;

type Step = "send" | "tell" | "drop";
type Done = { readonly kind: "done"; readonly player: Player };

interface Test {
  readonly order: TestDmOrder;
  readonly player: Player;
  readonly taken: readonly Step[];
  readonly failure?: Failure;
}

/** Tries a test DM once, since a refusal is the answer that was wanted, and says how it went. */
export const testDmDuty: Duty<TestDmOrder, Test, Step, Done> = {
  item: leasableOrder,

  async load({ table, lease: { stored: order } }) {
    return { order, player: await readPlayer(table, order.user), taken: [] };
  },

  plan({ order, player: { testDm, erasing }, taken, failure }, now) {
    if (failure) return [];
    const isWanted = testDm?.id === order.id && !erasing;
    const owed: Record<Step, boolean> = {
      send: isWanted && !testDm.outcome,
      tell: isWanted && now < order.replyTo.sentAt + TOKEN_LIFE,
      drop: true,
    };
    return (["send", "tell", "drop"] as const).filter(
      (step) => owed[step] && !taken.includes(step),
    );
  },

  async perform(worker, test, step) {
    const { order, player } = test;
    if (step === "send") {
      return { kind: "done", player: await recordTestDm(worker, order, await send(worker, test)) };
    }
    await (step === "tell" ? tell(worker, test) : removeLeased(worker.table, worker.lease));
    return { kind: "done", player };
  },

  record: (test, step, outcome) =>
    outcome.kind === "failed"
      ? { ...test, failure: outcome }
      : { ...test, player: outcome.player, taken: [...test.taken, step] },

  part: ({ failure }, now) =>
    failure && { errors: [failure.error], due: { queue: "owed", at: now } },
};

async function send(worker: Worker, test: Test): Promise<TestOutcome> {
  const { order, player } = test;
  try {
    const channel = player.dmChannel ?? (await openDm(worker.rest, player.id));
    if (!player.dmChannel) await keepDmChannel(worker, player.id, channel);
    const content = wordsOfPlayer(player, order.locale).testDm.message;
    await postMessage(
      worker.rest,
      channel,
      { content },
      { nonce: nonceOf(order.id), silent: false },
    );
    return "delivered";
  } catch (error) {
    if (!(error instanceof DiscordError)) throw error;
    const isStale = player.dmChannel && hasCode(error, Code.UnknownChannel);
    if (isStale) return send(worker, { ...test, player: { ...player, dmChannel: null } });
    return { status: error.status, code: error.code };
  }
}

/** If this is lost, `/downfall settings` still shows the outcome. */
async function tell(worker: Worker, { order, player }: Test): Promise<void> {
  const content = testDmReport(wordsOfPlayer(player, order.locale), player);
  await followUp(worker, order.replyTo, { content }, EPHEMERAL).catch((error: unknown) =>
    worker.telemetry.setback("A test DM's outcome was not told", error, { interaction: order.id }),
  );
}

function recordTestDm(
  { table }: Service,
  { id, user }: TestDmOrder,
  outcome: TestOutcome,
): Promise<Player> {
  return changeKnownPlayer(table, user, (player) => {
    const { testDm } = player;
    return testDm?.id === id && !testDm.outcome
      ? { ...player, testDm: { ...testDm, outcome } }
      : player;
  });
}
