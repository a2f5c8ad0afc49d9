import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import { appPermissions, bitsOf, type Permission } from "./access.ts";
import type { Message, Place, Role } from "./model.ts";
import { found, type World } from "./world.ts";

type Users = readonly { readonly id: string }[];

interface ServerOptions {
  readonly name?: string;
  readonly locale?: string;
  /** Leaves the bot out: only these users have the commands, and the bot token has no access. */
  readonly installedBy?: Users;
  /** Members lack Use External Apps: while the bot is absent, every answer is made ephemeral. */
  readonly onlyEphemeral?: boolean;
}

const idsOf = (users: Users): string[] => users.map((user) => user.id);

/** What a server's moderators can do. Any of a server's channels stands for the server. */
export class Servers {
  protected readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  /** A server with one channel, which is the place. */
  addServer({ name = "general", locale = "en-US", ...rest }: ServerOptions = {}): Place {
    const installedBy = rest.installedBy && idsOf(rest.installedBy);
    const guildId = this.world.nextId();
    return this.#add({ ...rest, kind: "server", name, locale, guildId, installedBy });
  }

  /** A group DM. No bot can be in one, so only `installedBy` have the commands. */
  addGroup({ installedBy }: { installedBy: Users }): Place {
    return this.#add({ kind: "group", name: "group", installedBy: idsOf(installedBy) });
  }

  /** With `members` it is private, to them and the bot. */
  addChannel(
    server: Place,
    name: string,
    { members, isVoice }: { members?: Users; isVoice?: boolean } = {},
  ): Place {
    return this.#add({
      ...this.#serverOf(server),
      name,
      isVoice,
      members: members && idsOf(members),
    });
  }

  addThread(parent: Place, name = "thread"): Place {
    const thread = { parentId: parent.id, archived: false, locked: false };
    return this.#add({ ...this.#serverOf(parent), name, thread });
  }

  /** The bot is not in it until `addBotTo`, whatever its permissions say. */
  addPrivateThread(parent: Place): Place {
    return Object.assign(this.addThread(parent), { hasBotIn: false });
  }

  addBotTo(thread: Place): void {
    this.place(thread.id).hasBotIn = true;
  }

  /** AutoMod refuses the bot's own messages that hold this word. */
  blockWord(server: Place, word: string): void {
    for (const place of this.#channelsOf(server)) place.blockedWord = word;
  }

  /** A post reopens it, unless it is locked. Until then nobody can use the app there. */
  archiveThread(thread: Place, { locked = false } = {}): void {
    Object.assign(found(this.place(thread.id).thread, "such thread"), { archived: true, locked });
  }

  reopenThread(thread: Place, { locked = false } = {}): void {
    Object.assign(found(this.place(thread.id).thread, "such thread"), { archived: false, locked });
  }

  /** Its threads and messages go with it. */
  deleteChannel({ id }: Place): void {
    for (const place of this.world.places.values()) {
      if (place.id === id || place.thread?.parentId === id) place.deleted = true;
    }
    for (const message of this.world.messages.values()) {
      if (this.place(message.channelId).deleted) this.deleteMessage(message);
    }
  }

  /** Or as a user would, who dismisses an ephemeral message. */
  deleteMessage(message: Message): void {
    this.world.remove(message);
  }

  addRole(
    { guildId }: Place,
    name: string,
    { members = [], mentionable = true }: { members?: Users; mentionable?: boolean } = {},
  ): Role {
    const details = { name, mentionable, members: idsOf(members) };
    const role = { ...details, id: this.world.nextId(), guildId: found(guildId, "such server") };
    this.world.roles.set(role.id, role);
    return role;
  }

  rolesOf({ guildId }: Place): Role[] {
    return [...this.world.roles.values()].filter((role) => role.guildId === guildId);
  }

  deleteRole({ id }: Role): void {
    this.world.roles.delete(id);
  }

  /** In every server. */
  setPermissions(user: Users[number], permissions: bigint): void {
    this.world.account(user.id).permissions = String(permissions);
  }

  setNickname({ guildId }: Place, user: Users[number], nickname: string | undefined): void {
    const account = this.world.account(user.id);
    account.nicknames = { ...account.nicknames, [found(guildId, "such server")]: nickname };
  }

  nicknameOf({ guildId = "" }: Place, user: Users[number]): string | undefined {
    return this.world.account(user.id).nicknames?.[guildId];
  }

  setLocale(server: Place, locale: string): void {
    for (const place of this.#channelsOf(server)) place.locale = locale;
  }

  /** Takes permissions from the bot in a channel and its threads: `deny(place, "AttachFiles")`. */
  deny(channel: Place, ...permissions: Permission[]): void {
    this.#permit(channel, (held) => held & ~bitsOf(...permissions));
  }

  allow(channel: Place, ...permissions: Permission[]): void {
    this.#permit(channel, (held) => held | bitsOf(...permissions));
  }

  /** Its channels then refuse the bot, and once it is in no server, so does every DM. */
  removeBot(server: Place, { installedBy = [] }: { installedBy?: Users } = {}): void {
    for (const place of this.#channelsOf(server)) place.installedBy = idsOf(installedBy);
  }

  inviteBot(server: Place): void {
    for (const place of this.#channelsOf(server)) place.installedBy = undefined;
  }

  /** The bot token gets this error there, until `regainChannel`. Interactions still work. */
  loseChannel(place: Place, code: number = Code.MissingAccess): void {
    this.place(place.id).lost = code;
  }

  regainChannel(place: Place): void {
    this.place(place.id).lost = undefined;
  }

  place(id: string): Place {
    return this.world.place(id);
  }

  #permit({ id, thread }: Place, change: (held: bigint) => bigint): void {
    const channel = this.place(thread?.parentId ?? id);
    channel.botPermissions = String(change(appPermissions(this.world, channel)));
  }

  #channelsOf({ guildId }: Place): Place[] {
    return [...this.world.places.values()].filter((it) => guildId && it.guildId === guildId);
  }

  #serverOf({ id }: Place): Omit<Place, "id" | "name"> {
    const { kind, guildId, locale, installedBy, onlyEphemeral } = this.place(id);
    return { kind, guildId: found(guildId, "such server"), locale, installedBy, onlyEphemeral };
  }

  #add(details: Omit<Place, "id">): Place {
    const place = { ...details, id: this.world.nextId() };
    this.world.places.set(place.id, place);
    return place;
  }
}
