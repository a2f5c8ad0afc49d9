import { randomBytes } from "node:crypto";
import { ApplicationIntegrationType } from "discord-api-types/v10";
import type { Clock } from "../../system/clock.ts";
import { Keys } from "./keys.ts";
import type { Account, Application, Message, Place, Role } from "./model.ts";

const DISCORD_EPOCH = 1_420_070_400_000;

/** All that outlives a restart, as JSON. It holds the keys, and no file's bytes. */
export interface Saved {
  readonly secret: string;
  readonly lastId: string;
  readonly application: Application;
  readonly accounts: readonly Account[];
  readonly places: readonly Place[];
  readonly roles?: readonly Role[];
  readonly messages: readonly Message[];
}

export interface WorldOptions {
  /** The app's name. */
  readonly name?: string;
  /** Keys and tokens derive from it. Random by default. */
  readonly secret?: string;
  /** What `save()` gave, to carry on from. */
  readonly saved?: Saved;
  /** Told of each message sent, edited or deleted, before the bot is. */
  readonly onChange?: (message: Message) => void;
}

/** The users, channels and messages, with none of the rules. */
export class World {
  readonly clock: Clock;
  readonly keys: Keys;
  readonly application: Application;
  readonly accounts = new Map<string, Account>();
  readonly places = new Map<string, Place>();
  readonly roles = new Map<string, Role>();
  readonly messages = new Map<string, Message>();
  readonly notifications = new Map<string, Message[]>();
  /** Recent messages by nonce, oldest first. Deleting a message does not free its nonce. */
  readonly nonces = new Map<string, Message>();
  /** What each user last picked from each of a message's menus. An edit makes a new message. */
  readonly picks = new WeakMap<Message, Map<string, string>>();
  readonly #timelines = new Map<string, string[]>();
  readonly #secret: string;
  readonly #onChange: WorldOptions["onChange"];
  #lastId: bigint;

  constructor(clock: Clock, { name = "App", secret, saved, onChange }: WorldOptions) {
    this.clock = clock;
    this.#secret = saved?.secret ?? secret ?? randomBytes(32).toString("hex");
    this.#lastId = BigInt(saved?.lastId ?? 0);
    this.keys = new Keys(this.#secret);
    this.application = saved?.application ?? this.#newApplication(name);
    for (const account of saved?.accounts ?? []) this.accounts.set(account.id, account);
    for (const place of saved?.places ?? []) this.places.set(place.id, place);
    for (const role of saved?.roles ?? []) this.roles.set(role.id, role);
    for (const message of saved?.messages ?? []) {
      this.put(withoutBytes(message));
      if (message.nonce !== undefined) this.nonces.set(message.nonce, message);
    }
    this.#onChange = onChange;
  }

  #newApplication(name: string): Application {
    const id = this.addAccount({ name, bot: true }).id;
    const ownerId = this.addAccount({ name: "Owner" }).id;
    const settings = {
      integration_types_config: { [ApplicationIntegrationType.GuildInstall]: {} },
    };
    return { id, name, ownerId, botToken: this.newBotToken(id), commands: [], settings };
  }

  /** A snowflake: the clock's time, then a counter. */
  nextId(): string {
    const floor = BigInt(Math.floor(this.clock.now()) - DISCORD_EPOCH) << 22n;
    this.#lastId = floor > this.#lastId ? floor : this.#lastId + 1n;
    return String(this.#lastId);
  }

  newBotToken(applicationId: string): string {
    const id = Buffer.from(applicationId).toString("base64url");
    return `${id}.local.${this.keys.token(this.nextId())}`;
  }

  addAccount(details: Partial<Account> & { readonly name: string }): Account {
    const defaults = { id: this.nextId(), bot: false, permissions: "0", locale: "en-US" };
    const account = { ...defaults, ...details, dmId: this.nextId() };
    const { id, dmId, name } = account;
    this.accounts.set(id, account);
    this.places.set(dmId, { id: dmId, kind: "dm", name, recipient: id });
    return account;
  }

  account(id: string): Account {
    return found(this.accounts.get(id), `user ${id}`);
  }

  place(id: string): Place {
    return found(this.places.get(id), `channel ${id}`);
  }

  /** `@everyone` needs no making. Undefined for a role that is deleted, or another server's. */
  role(guildId: string | undefined, id: string): Role | undefined {
    const role =
      id === guildId
        ? { id, guildId, name: "@everyone", mentionable: false, members: [...this.accounts.keys()] }
        : this.roles.get(id);
    return role?.guildId === guildId ? role : undefined;
  }

  put(message: Message): Message {
    if (!this.messages.has(message.id)) append(this.#timelines, message.channelId, message.id);
    this.messages.set(message.id, message);
    this.#onChange?.(message);
    return message;
  }

  remove(message: Message): void {
    if (!this.messages.delete(message.id)) return;
    const timeline = this.#timelines.get(message.channelId);
    timeline?.splice(timeline.lastIndexOf(message.id), 1);
    this.#onChange?.(message);
  }

  notify(userId: string, message: Message): void {
    append(this.notifications, userId, message);
  }

  /** A channel's latest messages that the viewer can see, newest first. */
  latest(channelId: string, viewerId: string, limit: number): Message[] {
    const timeline = this.#timelines.get(channelId) ?? [];
    const seen: Message[] = [];
    for (let index = timeline.length - 1; index >= 0 && seen.length < limit; index--) {
      const message = this.messages.get(timeline[index] ?? "");
      if (message && (message.onlyFor ?? viewerId) === viewerId) seen.push(message);
    }
    return seen;
  }

  save(): Saved {
    return {
      secret: this.#secret,
      lastId: String(this.#lastId),
      application: this.application,
      accounts: [...this.accounts.values()],
      places: [...this.places.values()],
      roles: [...this.roles.values()],
      messages: [...this.messages.values()].map(withoutBytes),
    };
  }
}

function withoutBytes(message: Message): Message {
  const attachments = message.attachments.map((it) => ({ ...it, bytes: new Uint8Array() }));
  return { ...message, attachments };
}

/** A user asked for something that their Discord app would not let them do. */
export class Impossible extends Error {}

export function found<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Impossible(`There is no ${what}.`);
  return value;
}

function append<T>(lists: Map<string, T[]>, key: string, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
