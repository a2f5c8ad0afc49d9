// What each route of the API does, once the caller is known.
import * as z from "zod/mini";
import { commandsForm } from "./command-form.ts";
import type { Exchange } from "./exchange.ts";
import type { Interactions } from "./interactions.ts";
import { EPHEMERAL, LOADING, messageForm, snowflake } from "./message-form.ts";
import {
  blankMessage,
  editMessage,
  existingMessage,
  sendMessage,
  type Uploads,
} from "./messages.ts";
import type { Command, Message, Place } from "./model.ts";
import { parseForm, Refusal } from "./refusal.ts";
import { wireApplication, wireChannel, wireMessage } from "./wire.ts";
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
  "DELETE /webhooks/{application}/{token}/messages/{message}": (it) =>
    webhook(it).delete(it.params.message ?? ""),

  "POST /users/@me/channels": openDm,
  "GET /channels/{channel}/messages": listMessages,
  "POST /channels/{channel}/messages": (it) => wireMessage(it.world, post(it)),
  "GET /channels/{channel}/messages/{message}": (it) => wireMessage(it.world, posted(it)),
  "PATCH /channels/{channel}/messages/{message}": (it) => wireMessage(it.world, edit(it)),
  "DELETE /channels/{channel}/messages/{message}": (it) => it.world.remove(posted(it)),

  "GET /applications/@me": (it) => wireApplication(it.world),
  "PATCH /applications/@me": configure,
  "GET /applications/{application}/commands": (it) => own(it).application.commands,
  "PUT /applications/{application}/commands": (it) => register(own(it), it.payload),
};

function callback({ world, interactions, params, query, payload, uploads }: Visit): unknown {
  const exchange = interactions.exchange(params.token ?? "");
  if (!exchange || exchange.origin.id !== params.interaction) throw new Refusal(10062);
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
  if (params.application !== world.application.id) throw new Refusal(10015);
  const exchange = interactions.exchange(params.token ?? "");
  if (!exchange) throw new Refusal(50027);
  return exchange;
}

function openDm({ world, payload }: Visit): unknown {
  const { recipient_id } = parseForm(z.object({ recipient_id: snowflake }), payload);
  const account = world.accounts.get(recipient_id);
  if (!account) throw new Refusal(50033);
  return wireChannel(world, world.place(account.dmId));
}

function channel({ world, params }: Visit): Place {
  const place = world.places.get(params.channel ?? "");
  if (!place) throw new Refusal(10003);
  if (place.lost) throw new Refusal(place.lost);
  if (place.installedBy) throw new Refusal(50001);
  return place;
}

function listMessages(visit: Visit): unknown {
  const { world, query } = visit;
  const limit = parseForm(z.int().check(z.gte(1), z.lte(100)), Number(query.get("limit") ?? 50));
  const messages = world.latest(channel(visit).id, world.application.id, limit);
  return messages.map((message) => wireMessage(world, message));
}

function post(visit: Visit): Message {
  const { world, payload, uploads } = visit;
  const place = channel(visit);
  const form = parseForm(messageForm, payload);
  // Discord would send it for all to see, which is worse than a refusal.
  if ((form.flags ?? 0) & EPHEMERAL) throw new Refusal(50035, "only a reply can be ephemeral");
  const recipient = world.accounts.get(place.recipient ?? "");
  if (recipient?.bot || recipient?.dmError) throw new Refusal(recipient.dmError ?? 50007);

  for (const [nonce, { sentAt }] of world.nonces) {
    if (world.clock.now() - sentAt < NONCE_LIFE) break;
    world.nonces.delete(nonce);
  }
  const nonce = form.nonce?.toString();
  const earlier = nonce === undefined ? undefined : world.nonces.get(nonce);
  if (earlier && form.enforce_nonce) return world.messages.get(earlier.id) ?? earlier;

  const blank = { ...blankMessage(world, place, form.flags ?? 0), nonce };
  const message = sendMessage(world, blank, form, uploads);
  if (nonce !== undefined && !earlier) world.nonces.set(nonce, message);
  return message;
}

/** To the bot token, an ephemeral message does not exist. */
function posted(visit: Visit): Message {
  const place = channel(visit);
  const message = existingMessage(visit.world, visit.params.message);
  if (message.channelId !== place.id || message.onlyFor) throw new Refusal(10008);
  return message;
}

function edit(visit: Visit): Message {
  const { world, payload, uploads } = visit;
  const { id } = posted(visit);
  return editMessage(world, id, parseForm(messageForm, payload), uploads);
}

const installParams = z.object({
  scopes: z.array(z.enum(["bot", "applications.commands"])),
  permissions: z.union([snowflake, z.int()]),
});

const settingsForm = z.partial(
  z.object({
    description: z.string().check(z.maxLength(400)),
    interactions_endpoint_url: z.nullable(z.url()),
    install_params: installParams,
    integration_types_config: z.partialRecord(
      z.enum(["0", "1"]),
      z.object({ oauth2_install_params: z.optional(installParams) }),
    ),
  }),
);

async function configure({ world, interactions, payload }: Visit): Promise<unknown> {
  const settings = parseForm(settingsForm, payload);
  const url = settings.interactions_endpoint_url;
  if (url && !(await interactions.verify(url))) {
    throw new Refusal(50035, "the interactions_endpoint_url could not be verified");
  }
  world.application.settings = { ...world.application.settings, ...settings };
  return wireApplication(world);
}

function own({ world, params }: Visit): World {
  if (params.application !== world.application.id) throw new Refusal(20012);
  return world;
}

export function register(world: World, payload: unknown): readonly Command[] {
  const { application } = world;
  const commands = parseForm(commandsForm, payload);
  for (const type of commands.flatMap((command) => command.integration_types)) {
    if (!application.settings.integration_types_config?.[type]) {
      throw new Refusal(50035, `integration type ${type} is not in integration_types_config`);
    }
  }
  application.commands = commands.map((command) => ({
    ...command,
    id: application.commands.find((old) => old.name === command.name)?.id ?? world.nextId(),
    application_id: application.id,
  }));
  return application.commands;
}
