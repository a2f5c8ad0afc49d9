import { setMaxListeners } from "node:events";
import {
  RESTJSONErrorCodes as Code,
  InteractionResponseType as Response,
} from "discord-api-types/v10";
import { type Answer, privately } from "../discord/answer.ts";
import { hasCode } from "../discord/http.ts";
import { type Interaction, isPing, readInteraction } from "../discord/interaction.ts";
import { EPHEMERAL, payloadOf } from "../discord/message.ts";
import { type Replier, sendCallback, sendCallbackForId } from "../discord/replies.ts";
import { type HttpEvent, type HttpResult, json, readJson } from "../discord/request.ts";
import { createVerifier } from "../discord/signature.ts";
import { wordsOfLocale } from "../words/languages.ts";
import { afterRedraw, defersInPlace, isPrivatePick } from "./deferred.ts";
import { type Bot, complete, decide, handlerFor } from "./router.ts";

export interface Endpoint extends Bot, Replier {
  readonly publicKey: string;
  /** Starts the deferred handler in an invocation of its own, and does not wait for it. */
  readonly handOff: (interaction: Interaction) => Promise<void>;
}

/** Discord waits 3 s from the time in an interaction's id. Each of these leaves time for the next. */
const DECIDE_BY = 1800;
const UPLOAD_BY = 2200;
const ANSWER_BY = 2800;
/** A request that arrives later than all of those may yet be in time. */
const SHORTEST_HAND_OFF = 150;

/** The interaction has expired, or has been answered already. */
const UNANSWERABLE = [Code.UnknownInteraction, Code.InteractionHasAlreadyBeenAcknowledged];

/** The function URL's handler: it verifies, decides, and answers within Discord's three seconds. */
export function createEndpoint(endpoint: Endpoint): (event: HttpEvent) => Promise<HttpResult> {
  const verify = createVerifier(endpoint.publicKey);
  return async (event) => {
    const { clock } = endpoint;
    // Not by a clock that requests can set, or old ones could be replayed to walk it back.
    const now = clock.setting?.uncorrected() ?? clock.now();
    const signed = await readJson(event, (request) => verify(request, now));
    if (signed.kind === "refused") return refuse(endpoint, signed.result);
    if (isPing(signed.body)) return json({ type: Response.Pong });
    const interaction = readInteraction(signed.body);
    if (!interaction) {
      const message = "The body is not an interaction that we know.";
      return refuse(endpoint, json({ message }, 400));
    }
    clock.setting?.hear(interaction.sentAt);

    if (interaction.kind === "autocomplete") {
      // Autocomplete cannot be deferred, so it has the longer budget and then offers nothing.
      const choices = await attempt(endpoint, interaction, ANSWER_BY, complete);
      return json({
        type: Response.ApplicationCommandAutocompleteResult,
        data: { choices: choices ?? [] },
      });
    }
    if ((await handlerFor(interaction))?.slow) return defer(endpoint, interaction);
    const answer = await attempt(endpoint, interaction, DECIDE_BY, decide);
    // A new message and an edit of the menu are two answers, and only one can be the first.
    if (answer?.kind === "private" && isPrivatePick(interaction))
      return defer(endpoint, interaction, answer);
    const result = answer && (await send(endpoint, interaction, answer));
    if (result) return result;
    endpoint.telemetry.measure("Deferrals", 1);
    return defer(endpoint, interaction, answer);
  };
}

/** Anyone can earn a 401 or a 413. A 400 was signed by Discord, so our reading of it is at fault. */
function refuse({ telemetry }: Endpoint, result: HttpResult): HttpResult {
  const report = result.statusCode === 400 ? "failure" : "setback";
  telemetry[report]("A request was refused", new Error(`status ${result.statusCode}`));
  return result;
}

function timeLeft({ clock }: Endpoint, { sentAt }: Interaction, budget: number): number {
  return Math.min(budget, sentAt + budget - clock.now());
}

/** Throws if the work takes longer than that. */
async function within<T>({ clock }: Endpoint, duration: number, work: Promise<T>): Promise<T> {
  let cancel = (): void => {};
  const late = new Promise<never>((_, reject) => {
    cancel = clock.after(duration, () => reject(new Error("It took too long.")));
  });
  return Promise.race([work, late]).finally(cancel);
}

/** Undefined if the work failed or ran past its budget. Its calls to the table then stop. */
async function attempt<T>(
  endpoint: Endpoint,
  interaction: Interaction,
  budget: number,
  work: (bot: Bot, interaction: Interaction) => Promise<T>,
): Promise<T | undefined> {
  const left = timeLeft(endpoint, interaction, budget);
  if (left <= 0) return undefined;
  const abandon = new AbortController();
  // Each call to the table listens, and a list may make many at once.
  setMaxListeners(0, abandon.signal);
  const abandoned = new Promise<undefined>((resolve) => {
    abandon.signal.addEventListener("abort", () => resolve(undefined));
  });
  const cancel = endpoint.clock.after(left, () => abandon.abort());
  try {
    const table = { ...endpoint.table, signal: abandon.signal };
    const done = await Promise.race([abandoned, work({ ...endpoint, table }, interaction)]);
    return timeLeft(endpoint, interaction, budget) > 0 ? done : undefined;
  } catch (error) {
    endpoint.telemetry.setback("A first attempt failed", error, { interaction: interaction.id });
    return undefined;
  } finally {
    cancel();
  }
}

function responseTo({ kind, message }: Answer): object {
  const type =
    kind === "card" || kind === "in-place"
      ? Response.UpdateMessage
      : Response.ChannelMessageWithSource;
  return {
    type,
    data: { ...payloadOf(message), flags: kind === "private" ? EPHEMERAL : undefined },
  };
}

/**
 * Text goes in the HTTP response. A picture, or a message whose id is wanted, goes by callback.
 * Undefined if an upload failed.
 */
async function send(
  endpoint: Endpoint,
  interaction: Interaction,
  answer: Answer,
): Promise<HttpResult | undefined> {
  const { files = [] } = answer.message;
  const body = responseTo(answer);
  const onPosted = answer.kind === "public" && answer.onPosted;
  if (files.length === 0 && !onPosted) return json(body);
  try {
    const timeout = Math.max(1, timeLeft(endpoint, interaction, UPLOAD_BY));
    const callback = onPosted ? sendCallbackForId : sendCallback;
    const id = await within<unknown>(
      endpoint,
      timeout,
      callback(endpoint, interaction, { body, files, timeout }),
    );
    if (onPosted && typeof id === "string") await onPosted(id);
    await afterRedraw(endpoint, interaction, answer);
    await answer.afterwards?.();
  } catch (error) {
    endpoint.telemetry.setback("An upload failed", error, { interaction: interaction.id });
    // Discord takes one answer only, so text that did land is not shown twice.
    if (files.length === 0) return json(body);
    const isFinal = hasCode(error, ...UNANSWERABLE);
    // A card's upload may have landed. The reply would then be the public card: never edit that.
    if (!isFinal && answer.kind !== "card") return undefined;
  }
  return { statusCode: 202 };
}

/** `decided` is an answer whose picture could not be sent in time. */
async function defer(
  endpoint: Endpoint,
  interaction: Interaction,
  decided?: Answer,
): Promise<HttpResult> {
  try {
    const left = Math.max(SHORTEST_HAND_OFF, timeLeft(endpoint, interaction, ANSWER_BY));
    await within(endpoint, left, endpoint.handOff({ ...interaction, wasAnswered: !!decided }));
  } catch (error) {
    endpoint.telemetry.failure("A hand-off failed", error, { interaction: interaction.id });
    // What was saved is told as saved, if only in words.
    if (decided)
      return json(responseTo({ ...decided, message: { ...decided.message, files: [] } }));
    return json(responseTo(privately(wordsOfLocale(interaction.locale).refusals.failed)));
  }
  // The first answer fixes who can see the reply, so a deferral is private whatever follows it.
  if (await defersInPlace(interaction)) return json({ type: Response.DeferredMessageUpdate });
  return json({ type: Response.DeferredChannelMessageWithSource, data: { flags: EPHEMERAL } });
}
