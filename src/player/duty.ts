import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import {
  answersSince,
  deleteMessage,
  isChannelClosed,
  isLasting,
  openDm,
  postMessage,
} from "../discord/channels.ts";
import { DiscordError, hasCode } from "../discord/http.ts";
import { EPHEMERAL } from "../discord/message.ts";
import { nextTryAt, nonceOf } from "../discord/posts.ts";
import { followUp } from "../discord/replies.ts";
import type { Rest } from "../discord/rest.ts";
import { remove, type Table } from "../store/database.ts";
import { dueAttributes } from "../store/due.ts";
import type { Finish, Forget, Leaseholder, Worker } from "../store/duty.ts";
import { create } from "../store/items.ts";
import { ownerOf } from "../store/kind.ts";
import { removeLeased } from "../store/lease.ts";
import { MINUTE } from "../system/time.ts";
import { wordsOfPlayer } from "../words/languages.ts";
import { type Litter, litterKind, type Unwanted } from "./kinds/litter.ts";
import { changeKnownPlayer, keepDmChannel, readPlayer } from "./kinds/players.ts";
import { readShares, TIME_TO_POST } from "./kinds/shares.ts";
import type { TestDmOrder } from "./kinds/test-dms.ts";
import type { Player, TestOutcome } from "./model/player.ts";
import { testDmReport } from "./screens/delivery.ts";

const TOKEN_LIFE = 15 * MINUTE;

/** Tries a test DM once, since a refusal is the answer that was wanted, and says how it went. */
export async function testDmDuty(worker: Leaseholder<TestDmOrder>): Promise<"removed"> {
  const { table, lease, clock } = worker;
  const order = lease.stored;
  let player = await readPlayer(table, order.user);
  if (player.testDm?.id === order.id && !player.erasing) {
    if (!player.testDm.outcome) {
      player = await saveOutcome(table, order, await send(worker, order, player));
    }
    if (clock.now() < order.replyTo.sentAt + TOKEN_LIFE) await tell(worker, order, player);
  }
  await removeLeased(table, lease);
  return "removed";
}

async function send(worker: Worker, order: TestDmOrder, player: Player): Promise<TestOutcome> {
  const { table, rest } = worker;
  try {
    const channel = player.dmChannel ?? (await openDm(rest, player.id));
    if (!player.dmChannel) await keepDmChannel(table, player.id, channel);
    const content = wordsOfPlayer(player, order.locale).testDm.message;
    await postMessage(rest, channel, { content }, { nonce: nonceOf(order.id), silent: false });
    return "delivered";
  } catch (error) {
    if (!(error instanceof DiscordError)) throw error;
    const isStale = player.dmChannel && hasCode(error, Code.UnknownChannel);
    if (isStale) return send(worker, order, { ...player, dmChannel: null });
    return { status: error.status, code: error.code };
  }
}

function saveOutcome(table: Table, order: TestDmOrder, outcome: TestOutcome): Promise<Player> {
  return changeKnownPlayer(table, order.user, (player) => {
    const { testDm } = player;
    const isAwaited = testDm?.id === order.id && !testDm.outcome;
    return isAwaited ? { ...player, testDm: { ...testDm, outcome } } : player;
  });
}

/** If this is lost, `/downfall settings` still shows the outcome. */
async function tell(worker: Worker, order: TestDmOrder, player: Player): Promise<void> {
  const content = testDmReport(wordsOfPlayer(player, order.locale), player);
  await followUp(worker, order.replyTo, { content }, EPHEMERAL).catch((error: unknown) =>
    worker.telemetry.setback("A test DM's outcome was not told", error, { interaction: order.id }),
  );
}

const SHARES_A_STEP = 10;

export const deleteSharedPosts: Forget<Player> = async (worker, { id, shared }) => {
  const { table, clock } = worker;
  for (const posted of shared) {
    await discard(worker, posted);
    await changeKnownPlayer(table, id, (player) => ({
      ...player,
      shared: player.shared.filter(({ message }) => message !== posted.message),
    }));
  }
  let deleted = 0;
  let isWaiting = false;
  for await (const { key, channel, tries } of readShares(table, id)) {
    if (tries.some(({ message, at }) => !message && clock.now() < at + TIME_TO_POST)) {
      isWaiting = true;
      continue;
    }
    for (const { act, at, message } of tries)
      await discard(worker, message ? { channel, message } : { channel, act, at });
    await remove(table, key);
    if (++deleted === SHARES_A_STEP) return "more";
  }
  return isWaiting ? "waiting" : "through";
};

/** Deletes a message, now or once its channel opens again. It throws only for a passing failure. */
export async function discard({ table, rest, clock }: Worker, unwanted: Unwanted): Promise<void> {
  try {
    await deleteUnwanted(rest, unwanted);
  } catch (error) {
    if (!isLasting(error)) throw error;
    if (!isChannelClosed(error)) return;
    const address = litterKind.at("message" in unwanted ? unwanted.message : unwanted.act);
    const now = clock.now();
    const due = dueAttributes(address.key, { queue: "timer", at: now + MINUTE });
    await create(table, address, { unwanted, refusedSince: now }, due);
  }
}

export async function litterDuty(worker: Leaseholder<Litter>): Promise<Finish | "removed"> {
  const { table, rest, lease, clock } = worker;
  try {
    await deleteUnwanted(rest, lease.stored.unwanted);
  } catch (error) {
    const mayPass = isChannelClosed(error) || !isLasting(error);
    const at = nextTryAt(lease.stored.refusedSince, clock.now());
    if (mayPass && at)
      return { due: { queue: "timer", at }, errors: isLasting(error) ? [] : [error] };
  }
  await removeLeased(table, lease);
  return "removed";
}

/** A post whose id we never heard is looked for in its channel. */
async function deleteUnwanted(rest: Rest, unwanted: Unwanted): Promise<void> {
  if ("message" in unwanted) return deleteMessage(rest, unwanted);
  for (const { answers, posted } of await answersSince(rest, unwanted.channel, unwanted.at)) {
    if (answers === unwanted.act) await deleteMessage(rest, posted);
  }
}

/** It is tried once. If Discord refuses, the first notice asks again. */
export async function openDmDuty({
  table,
  rest,
  lease,
  telemetry,
}: Leaseholder): Promise<"removed"> {
  const { id, dmChannel, erasing } = await readPlayer(table, ownerOf(lease.key));
  try {
    if (!dmChannel && !erasing) await keepDmChannel(table, id, await openDm(rest, id));
  } catch (error) {
    if (!(error instanceof DiscordError)) throw error;
    telemetry.setback("A DM channel could not be opened", error, { item: lease.key.pk });
  }
  await removeLeased(table, lease);
  return "removed";
}
