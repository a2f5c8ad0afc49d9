import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import * as z from "zod/mini";
import type { Clock } from "../system/clock.ts";
import { SECOND } from "../system/time.ts";
import { type Api, type Call, callDiscord, DiscordError } from "./http.ts";
import type { Interaction } from "./interaction.ts";
import { EPHEMERAL, type File, type Message, payloadOf } from "./message.ts";

/** These routes take the interaction's own token, and do not count towards the bot's rate limit. */
export interface Replier extends Api {
  readonly clock: Clock;
}

/** What it takes to add to an interaction's answer. */
type Replied = Pick<Interaction, "applicationId" | "token" | "sentAt">;

const withId = z.object({ id: z.string() });
const withResponse = z.object({ interaction: z.object({ response_message_id: z.string() }) });

interface Callback {
  readonly body: object;
  readonly files: readonly File[];
  readonly timeout: number;
}

/** Discord takes one first answer, however often it is sent. */
const CALLBACK = { method: "POST", mayRepeat: true } as const;

/** The first answer, when it has files and so cannot go in the HTTP response. */
export async function sendCallback(api: Api, to: Interaction, answer: Callback): Promise<void> {
  await callDiscord(api, { ...CALLBACK, path: callbackOf(to), ...answer });
}

/** The same, for an answer that must be found again. Gives the id of its message. */
export async function sendCallbackForId(
  api: Api,
  to: Interaction,
  answer: Callback,
): Promise<string | undefined> {
  const path = `${callbackOf(to)}?with_response=true`;
  const response = await callDiscord(api, { ...CALLBACK, path, ...answer });
  return withResponse.safeParse(response).data?.interaction.response_message_id;
}

function callbackOf({ id, token }: Interaction): string {
  return `/interactions/${id}/${encodeURIComponent(token)}/callback`;
}

/** Gives the id of the message that it changed, which the first answer has fixed. */
export async function editReply(
  api: Replier,
  to: Interaction,
  message: Message,
): Promise<string | undefined> {
  const path = `${webhookOf(to)}/messages/@original`;
  const call: Call = { method: "PATCH", path, body: payloadOf(message), files: message.files };
  return withId.safeParse(await persist(api, to, call)).data?.id;
}

/** Picking a menu's last pick again sends nothing, until its message is edited. This changes no part. */
export async function resetMenus(api: Replier, to: Interaction): Promise<void> {
  const path = `${webhookOf(to)}/messages/@original`;
  await persist(api, to, { method: "PATCH", path, body: { allowed_mentions: { parse: [] } } });
}

/** Gives the id of the new message. It has no nonce, so a public one that may have arrived is not sent again. */
export async function followUp(
  api: Replier,
  to: Replied,
  message: Message,
  flags: number,
): Promise<string | undefined> {
  const body = { ...payloadOf(message), flags };
  const call: Call = { method: "POST", path: webhookOf(to), body, files: message.files };
  const mayRepeat = (flags & EPHEMERAL) !== 0;
  return withId.safeParse(await persist(api, to, call, mayRepeat)).data?.id;
}

function webhookOf({ applicationId, token }: Replied): string {
  return `/webhooks/${applicationId}/${encodeURIComponent(token)}`;
}

const WAITS = [250, 500, 1000, 2000, 4000];
/** A first answer arrives within three seconds or never, and by this time all of Discord knows. */
const HEARD_BY = 5 * SECOND;
/** The function that sends a deferred reply lives for a minute. */
const GIVE_UP_AT = 50 * SECOND;

/** Tries again after what may pass, for as long as the token can be alive. */
async function persist(
  api: Replier,
  { sentAt }: Replied,
  call: Call,
  mayRepeat = true,
): Promise<unknown> {
  const start = api.clock.now();
  for (let tries = 0; ; tries++) {
    try {
      return await callDiscord(api, call);
    } catch (error) {
      const least = WAITS[tries];
      if (least === undefined || !(error instanceof DiscordError)) throw error;
      const now = api.clock.now();
      const isEarly = error.code === Code.UnknownWebhook && now < sentAt + HEARD_BY;
      const wait = Math.max(least, error.limit?.wait ?? 0);
      const mayPass = isEarly || error.limit || (error.uncertain && mayRepeat);
      if (!mayPass || now + wait > start + GIVE_UP_AT) throw error;
      await api.clock.sleep(wait);
    }
  }
}
