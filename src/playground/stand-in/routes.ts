// What each route of the API does, once the caller is known.
import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import * as z from "zod/mini";
import { botCan, demand, demandUnlocked, dmErrorOf, reach } from "./access.ts";
import { configure, listCommands, register } from "./application.ts";
import type { Exchange } from "./exchange.ts";
import type { Interactions } from "./interactions.ts";
import { EPHEMERAL, LOADING, type MessageForm, messageForm, snowflake } from "./message-form.ts";
import {
  blankMessage,
  editMessage,
  existingMessage,
  sendMessage,
  type Uploads,
} from "./messages.ts";
import type { Message, Place } from "./model.ts";
import { invalid, parseForm, Refusal } from "./refusal.ts";
import { wireApplication, wireChannel, wireGuild, wireMember, wireMessage } from "./wire.ts";
import type { World } from "./world.ts";

/** How long `enforce_nonce` remembers, in milliseconds. */
const NONCE_LIFE = 120_000;

export interface Services {
  readonly world: World;
  readonly interactions: Interactions;
}

interface Visit extends Services {
  readonly params: Readonly<Record<string, string | undefined>>;
  readonly query: URLSearchParams;
  readonly payload: unknown;
  readonly uploads: Uploads;
}

/** Each gives the response's JSON, or nothing for a 204. */
export const ROUTES: Readonly<Record<string, (visit: Visit) => unknown>> = {
  "POST /interactions/{interaction}/{token}/callback": callback,
  "POST /webhooks/{application}/{token}": (it) =>
    wireMessage(it.world, webhook(it).followUp(it.payload, it.uploads)),
  "GET /webhooks/{application}/{token}/messages/{message}": (it) =>
    wireMessage(it.world, webhook(it).read(it.params.message ?? "")),
  "PATCH /webhooks/{application}/{token}/messages/{message}": (it) =>
    wireMessage(it.world, webhook(it).edit(it.params.message ?? "", it.payload, it.uploads)),

  "POST /users/@me/channels": openDm,
  "GET /channels/{channel}/messages": listMessages,
  "POST /channels/{channel}/messages": (it) => wireMessage(it.world, post(it)),
  "PATCH /channels/{channel}/messages/{message}": (it) => wireMessage(it.world, edit(it)),
  "DELETE /channels/{channel}/messages/{message}": remove,
  "GET /guilds/{guild}": (it) => wireGuild(it.world, guild(it)),
  "GET /guilds/{guild}/members/{user}": member,

  "GET /gateway": () => ({ url: "ws://127.0.0.1:9" }),

  "GET /applications/@me": (it) => wireApplication(it.world),
  "PATCH /applications/@me": async (it) => {
    await configure(it.world, it.interactions, it.payload);
    return wireApplication(it.world);
  },
  "GET /applications/{application}/commands": (it) => listCommands(own(it), it.query),
  "PUT /applications/{application}/commands": (it) => register(own(it), it.payload),
};

function callback({ world, interactions, params, query, payload, uploads }: Visit): unknown {
  const exchange = interactions.exchange(params.token ?? "");
  if (!exchange || exchange.origin.id !== params.interaction)
    throw new Refusal(Code.UnknownInteraction);
  const message = exchange.answer(payload, uploads);
  if (query.get("with_response") !== "true") return undefined;
  const { id, type } = exchange.origin;
  if (!message) return { interaction: { id, type } };
  const loading = Boolean(message.flags & LOADING);
  return {
    interaction: {
      id,
      type,
      response_message_id: message.id,
      response_message_loading: loading,
      response_message_ephemeral: message.onlyFor !== undefined,
    },
    resource: { type: exchange.type, message: loading ? undefined : wireMessage(world, message) },
  };
}

function webhook({ world, interactions, params }: Visit): Exchange {
  if (params.application !== world.application.id) throw new Refusal(Code.UnknownWebhook);
  const exchange = interactions.exchange(params.token ?? "");
  if (!exchange) throw new Refusal(Code.InvalidWebhookToken);
  return exchange;
}

function openDm({ world, payload }: Visit): unknown {
  const { recipient_id } = parseForm(z.object({ recipient_id: snowflake }), payload);
  const account = world.accounts.get(recipient_id);
  if (!account) throw new Refusal(Code.InvalidRecipients);
  if (account.dmError === Code.OpeningDirectMessagesTooFast) throw new Refusal(account.dmError);
  return wireChannel(world, world.place(account.dmId));
}

/** Any of its channels stands for it. */
function guild({ world, params }: Visit): Place {
  const place = [...world.places.values()].find(({ guildId }) => guildId === params.guild);
  if (!place) throw new Refusal(Code.UnknownGuild);
  return place;
}

function member(visit: Visit): unknown {
  const { world, params } = visit;
  const place = guild(visit);
  const account = world.accounts.get(params.user ?? "");
  if (!account) throw new Refusal(Code.UnknownMember);
  return wireMember(world, account, place);
}

function listMessages({ world, params, query }: Visit): unknown {
  const place = reach(world, params.channel);
  if (place.isVoice && !botCan(world, place, "Connect")) throw new Refusal(Code.MissingAccess);
  const limit = parseForm(z.int().check(z.gte(1), z.lte(100)), Number(query.get("limit") ?? 50));
  if (!botCan(world, place, "ReadMessageHistory")) return [];
  const after = parseForm(z.nullable(snowflake), query.get("after"));
  const messages = world
    .latest(place.id, world.application.id, after ? Infinity : limit)
    .filter(({ id }) => BigInt(id) > BigInt(after ?? 0))
    .slice(-limit);
  return messages.map((message) => wireMessage(world, message));
}

function post({ world, params, payload, uploads }: Visit): Message {
  const place = reach(world, params.channel);
  demand(world, place, place.thread ? "SendMessagesInThreads" : "SendMessages");
  if (uploads.size > 0) demand(world, place, "AttachFiles");
  demandUnlocked(world, place);
  const form = parseForm(messageForm, payload);
  // Discord would send it for all to see, which is worse than a refusal.
  if ((form.flags ?? 0) & EPHEMERAL) throw invalid("only a reply can be ephemeral");
  if (place.blockedWord && form.content?.includes(place.blockedWord))
    throw new Refusal(Code.MessageWasBlockedByAutomaticModeration);
  const recipient = world.accounts.get(place.recipient ?? "");
  const dmError = recipient && dmErrorOf(world, recipient);
  if (dmError) throw new Refusal(dmError);
  const replyTo = repliedTo(world, place, form);

  for (const [nonce, { sentAt }] of world.nonces) {
    if (world.clock.now() - sentAt < NONCE_LIFE) break;
    world.nonces.delete(nonce);
  }
  const nonce = form.nonce?.toString();
  const earlier = nonce === undefined ? undefined : world.nonces.get(nonce);
  if (earlier && form.enforce_nonce) return world.messages.get(earlier.id) ?? earlier;

  const blank = { ...blankMessage(world, place, form.flags ?? 0), nonce, replyTo };
  const message = sendMessage(world, blank, form, uploads);
  if (nonce !== undefined && !earlier) world.nonces.set(nonce, message);
  return message;
}

function repliedTo(world: World, place: Place, form: MessageForm): string | undefined {
  const reference = form.message_reference;
  if (!reference) return undefined;
  if (!botCan(world, place, "ReadMessageHistory")) {
    throw new Refusal(Code.CannotReplyWithoutPermissionToReadMessageHistory);
  }
  const target = world.messages.get(reference.message_id);
  if (target?.channelId === place.id && !target.onlyFor) return target.id;
  if (reference.fail_if_not_exists) throw invalid("message_reference names no message");
  return undefined;
}

/** To the bot token, an ephemeral message does not exist. */
function posted(visit: Visit): Message {
  const place = reach(visit.world, visit.params.channel);
  const message = existingMessage(visit.world, visit.params.message);
  if (message.channelId !== place.id || message.onlyFor) throw new Refusal(Code.UnknownMessage);
  return message;
}

function edit(visit: Visit): Message {
  const { world, payload, uploads } = visit;
  const { id, channelId } = posted(visit);
  if (uploads.size > 0) demand(world, world.place(channelId), "AttachFiles");
  return editMessage(world, id, parseForm(messageForm, payload), uploads);
}

function remove(visit: Visit): void {
  const message = posted(visit);
  const place = visit.world.place(message.channelId);
  if (place.thread?.archived) demandUnlocked(visit.world, place);
  visit.world.remove(message);
}

function own({ world, params }: Visit): World {
  if (params.application !== world.application.id)
    throw new Refusal(Code.NotAuthorizedToPerformThisActionOnThisApplication);
  return world;
}
