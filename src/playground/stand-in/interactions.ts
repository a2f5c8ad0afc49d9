// Interactions on their way out: built, signed, delivered, and their answers judged.
import {
  InteractionContextType as Context,
  ApplicationIntegrationType as Install,
  InteractionResponseType,
  InteractionType,
} from "discord-api-types/v10";
import { appPermissions } from "./access.ts";
import type { Call } from "./calls.ts";
import { Exchange } from "./exchange.ts";
import type { Account, Choice, Message, Place } from "./model.ts";
import { Refusal } from "./refusal.ts";
import { type Json, wireChannel, wireMember, wireMessage, wireUser } from "./wire.ts";
import { found, type World } from "./world.ts";

/** How interactions reach the bot: `fetch`, or anything shaped like it. */
export type Deliver = (
  url: string,
  request: { method: "POST"; headers: Record<string, string>; body: string },
) => Promise<Response>;

/** A signed interaction. Its three seconds run from the moment that it is built. */
export interface Interaction {
  readonly id: string;
  readonly token: string;
  readonly body: string;
  readonly headers: Record<string, string>;
}

/** What came of an interaction. It stays current, so it shows a deferred reply once that lands. */
export interface Outcome {
  readonly interaction: Interaction;
  /** Of the HTTP response; 0 if none came. */
  readonly status: number;
  /** Of the first answer: 4 a message, 5 and 6 deferrals, 7 an update, 8 choices. */
  readonly type: number | undefined;
  /** What it sent or edited and did not delete, as it left them. */
  readonly messages: readonly Message[];
  /** The last of `messages`. Throws, with the failure, if there is none. */
  readonly message: Message;
  /** Whether `message` is for its user's eyes only. */
  readonly ephemeral: boolean;
  readonly choices: readonly Choice[];
  /** Why Discord would show "This interaction failed", if it would. */
  readonly failure: string | undefined;
}

export interface Act {
  readonly account: Account;
  readonly place: Place;
  readonly type: number;
  readonly data: Json;
  readonly command?: string;
  readonly message?: Message;
}

export const CONTEXTS = { server: Context.Guild, dm: Context.BotDM, group: Context.PrivateChannel };
export const FILE_LIMIT = 10 * 1024 * 1024;

export class Interactions {
  readonly #world: World;
  readonly #deliver: Deliver;
  readonly #log: (call: Call) => void;
  /** By token, oldest first. */
  readonly #exchanges = new Map<string, Exchange>();

  constructor(world: World, deliver: Deliver, log: (call: Call) => void) {
    this.#world = world;
    this.#deliver = deliver;
    this.#log = log;
  }

  exchange(token: string): Exchange | undefined {
    const exchange = this.#exchanges.get(token);
    return exchange?.expired ? undefined : exchange;
  }

  build({ account, place, type, data, command, message }: Act): Interaction {
    const world = this.#world;
    for (const [token, exchange] of this.#exchanges) {
      if (!exchange.expired) break;
      this.#exchanges.delete(token);
    }
    const id = world.nextId();
    const token = world.keys.token(id);
    // A control belongs to whoever's installation sent its message.
    const owners: Record<string, string> = place.installedBy
      ? { [Install.UserInstall]: message?.origin?.owners[Install.UserInstall] ?? account.id }
      : { [Install.GuildInstall]: place.guildId ?? "0" };
    const origin = { id, type, userId: account.id, owners, command };
    this.#exchanges.set(token, new Exchange(world, place, origin, message?.id));

    const user = wireUser(account);
    const body = JSON.stringify({
      id,
      token,
      type,
      version: 1,
      application_id: world.application.id,
      data,
      message: message && wireMessage(world, message),
      channel_id: place.id,
      channel: wireChannel(world, place),
      context: CONTEXTS[place.kind],
      authorizing_integration_owners: owners,
      app_permissions: String(appPermissions(world, place)),
      attachment_size_limit: FILE_LIMIT,
      entitlements: [],
      locale: account.locale,
      ...(place.guildId === undefined
        ? { user }
        : {
            member: { ...wireMember(world, account, place), user },
            guild_id: place.guildId,
            guild_locale: place.locale,
            guild: { id: place.guildId, locale: place.locale, features: [] },
          }),
    });
    return { id, token, body, headers: world.keys.sign(body, world.clock.now()) };
  }

  async send(interaction: Interaction): Promise<Outcome> {
    const { interactions_endpoint_url } = this.#world.application.settings;
    const url = found(interactions_endpoint_url ?? undefined, "endpoint: connect the app first");
    const exchange = found(this.#exchanges.get(interaction.token), "such interaction any more");
    const reply = await this.#post(url, interaction.body, interaction.headers);
    const failure = this.#judge(exchange, reply);
    const written = (): Message[] => [...exchange.written.values()];
    return {
      interaction,
      failure,
      status: reply.status,
      type: exchange.type,
      choices: exchange.choices,
      get messages() {
        return written();
      },
      get message() {
        return found(written().at(-1), `message (${failure ?? `answer ${exchange.type}`})`);
      },
      get ephemeral() {
        return written().at(-1)?.onlyFor !== undefined;
      },
    };
  }

  /** Whether an endpoint answers a PING, and refuses one that is badly signed. */
  async verify(url: string): Promise<boolean> {
    const { application, keys, clock } = this.#world;
    const id = this.#world.nextId();
    const ping = {
      id,
      type: InteractionType.Ping,
      version: 1,
      application_id: application.id,
      token: keys.token(id),
    };
    const body = JSON.stringify(ping);
    const good = await this.#post(url, body, keys.sign(body, clock.now()));
    const bad = await this.#post(url, body, keys.sign(`${body} `, clock.now()));
    return (
      good.status === 200 &&
      Object(good.json).type === InteractionResponseType.Pong &&
      bad.status === 401
    );
  }

  async #post(url: string, body: string, headers: Record<string, string>): Promise<Reply> {
    try {
      const response = await this.#deliver(url, { method: "POST", headers, body });
      const { status } = response;
      const text = await response.text();
      const isJson = response.headers.get("content-type")?.startsWith("application/json");
      const payload: unknown = status === 200 && isJson ? JSON.parse(text) : undefined;
      if (payload !== undefined) {
        this.#log({
          route: "HTTP answer",
          path: "",
          withBotToken: false,
          payload,
          files: [],
          status,
        });
      }
      return { status, text, json: payload };
    } catch (error) {
      return { status: 0, text: String(error) };
    }
  }

  #judge(exchange: Exchange, { status, text, json }: Reply): string | undefined {
    if (status === 202 && text === "") {
      return exchange.type === undefined ? (exchange.refusal ?? "202 with no callback") : undefined;
    }
    if (status !== 200) return `HTTP ${status} ${text}`.trim();
    if (json === undefined) return "The answer is not application/json";
    try {
      exchange.answer(json, new Map());
      return undefined;
    } catch (error) {
      if (error instanceof Refusal) return exchange.refusal;
      throw error;
    }
  }
}

interface Reply {
  readonly status: number;
  readonly text: string;
  readonly json?: unknown;
}
