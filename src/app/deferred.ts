import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import { type Answer, privately } from "../discord/answer.ts";
import { mayHaveArrived } from "../discord/errors.ts";
import { hasCode } from "../discord/http.ts";
import type { Interaction } from "../discord/interaction.ts";
import { EPHEMERAL } from "../discord/message.ts";
import { editReply, followUp, type Replier, resetMenus } from "../discord/replies.ts";
import { MINUTE } from "../system/time.ts";
import { wordsOfLocale } from "../words/languages.ts";
import { type Bot, decide, handlerFor } from "./router.ts";

type Parts = Bot & Replier;

const WAITS = [500, 2000];

/** Whether the deferred reply is the private message that was pressed, rather than a new one. */
export async function defersInPlace(interaction: Interaction): Promise<boolean> {
  const { message } = interaction;
  if (!message || message.seen === "publicly") return false;
  return isPrivatePick(interaction) || !(await handlerFor(interaction))?.slow;
}

/** Whatever else its answer is, it must edit the menu's own message. */
export function isPrivatePick({ message, picked }: Interaction): boolean {
  return picked !== undefined && message?.seen !== "publicly";
}

/** Handles an interaction that was deferred, from the start: what was saved is not saved again. */
export function createDeferred(parts: Parts): (interaction: Interaction) => Promise<void> {
  return async (interaction) => {
    const answer = await decidePatiently(parts, interaction);
    await send(parts, interaction, answer).catch((error: unknown) => {
      parts.telemetry.failure("A deferred reply was lost", error, { interaction: interaction.id });
    });
    await answer.afterwards?.();
  };
}

async function decidePatiently(parts: Parts, interaction: Interaction): Promise<Answer> {
  const failed = privately(wordsOfLocale(interaction.locale).refusals.failed);
  // By now its player has given up on it, and may well have done something else instead.
  if (parts.clock.now() > interaction.sentAt + MINUTE) return failed;
  for (let tries = 0; ; tries++) {
    try {
      return await decide(parts, interaction);
    } catch (error) {
      const wait = WAITS[tries];
      if (wait === undefined) {
        parts.telemetry.failure("An interaction failed", error, { interaction: interaction.id });
        return failed;
      }
      await parts.clock.sleep(wait);
    }
  }
}

async function send(parts: Parts, interaction: Interaction, answer: Answer): Promise<void> {
  const { message } = answer;
  const isInPlace = await defersInPlace(interaction);
  if (answer.kind === "public") {
    // The first follow-up would take the deferral's privacy, so the deferral is closed first.
    if (!isInPlace) await editReply(parts, interaction, { content: answer.receipt });
    await publish(parts, interaction, answer);
    return;
  }
  if (!isInPlace) {
    await editReply(parts, interaction, message);
    return;
  }
  if (answer.kind === "private") {
    if (isPrivatePick(interaction)) {
      await resetMenus(parts, interaction).catch((error: unknown) =>
        parts.telemetry.setback("A menu was not reset", error, { interaction: interaction.id }),
      );
    }
    await followUp(parts, interaction, message, EPHEMERAL);
    return;
  }
  try {
    const edited = await editReply(parts, interaction, message);
    // The first answer may have been a new message after all. The pressed board is then unchanged.
    if (edited === interaction.message?.id) await afterRedraw(parts, interaction, answer);
  } catch (error) {
    if (!hasCode(error, Code.UnknownMessage)) throw error;
    // The worker has replaced that board meanwhile.
    await followUp(parts, interaction, message, EPHEMERAL);
  }
}

async function publish(
  parts: Parts,
  interaction: Interaction,
  { message, onPosted, onUnconfirmed }: Extract<Answer, { kind: "public" }>,
): Promise<void> {
  try {
    const id = await followUp(parts, interaction, message, 0);
    if (id) await onPosted?.(id);
  } catch (error) {
    if (!mayHaveArrived(error)) throw error;
    await onUnconfirmed?.();
    const content = wordsOfLocale(interaction.locale).permissions.unconfirmed;
    await followUp(parts, interaction, { content }, EPHEMERAL);
  }
}

/** Follows an answer that has replaced a message. It never throws, as the answer is given. */
export async function afterRedraw(
  parts: Parts,
  interaction: Interaction,
  answer: Answer,
): Promise<void> {
  if (answer.kind !== "in-place") return;
  const subject = { interaction: interaction.id };
  await answer
    .onReplaced?.((message) => editReply(parts, interaction, message))
    .catch((error) =>
      parts.telemetry.setback("A redrawn board could not be checked", error, subject),
    );
}
