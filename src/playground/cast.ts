// Who is in the playground, and what each of them sees.
import { PermissionFlagsBits } from "discord-api-types/v10";
import type { Channel, Named, Screen, ShownMessage, Starter } from "./protocol.ts";
import { LOADING, SILENT } from "./stand-in/message-form.ts";
import type { Message, Place, StandIn, User } from "./stand-in/stand-in.ts";
import { moderatorsStarters, playersStarters } from "./starters.ts";

export interface SavedCast {
  /** Its first channel. */
  readonly server: string;
  readonly one: string;
  readonly two: string;
  /** Looks on, and has Manage Server. */
  readonly moderator: string;
  /** A second channel, and a role that all three have, for a manager to set up. */
  readonly club?: string;
  readonly role?: string;
  /** A role that only the first player has. */
  readonly organisers?: string;
}

export type Cast = Required<SavedCast>;

/** Makes whatever a saved chat lacks. */
export function castOf(discord: StandIn, saved: SavedCast = addPeople(discord)): Cast {
  const server = discord.place(saved.server);
  const members = [{ id: saved.one }, { id: saved.two }, { id: saved.moderator }];
  return {
    ...saved,
    club: saved.club ?? discord.addChannel(server, "club").id,
    role: saved.role ?? discord.addRole(server, "Players", { members }).id,
    organisers:
      saved.organisers ??
      discord.addRole(server, "Organisers", { members: [{ id: saved.one }] }).id,
  };
}

function addPeople(discord: StandIn): SavedCast {
  return {
    server: discord.addServer({ name: "games" }).id,
    one: discord.addUser("Player One").id,
    two: discord.addUser("Player Two").id,
    moderator: discord.addUser("Moderator", { permissions: PermissionFlagsBits.ManageGuild }).id,
  };
}

export function channelsOf(discord: StandIn, cast: Cast): readonly [Place, Place] {
  return [discord.place(cast.server), discord.place(cast.club)];
}

/** With `@everyone`, which has its server's id. */
export function rolesOf(discord: StandIn, cast: Cast): Named[] {
  const server = discord.place(cast.server);
  const everyone = server.guildId ? [{ id: server.guildId, name: "everyone" }] : [];
  return [...discord.rolesOf(server).map(({ id, name }) => ({ id, name })), ...everyone];
}

/** The users whom the page shows. */
export function peopleOf(discord: StandIn, cast: Cast): readonly [User, User, User] {
  return [discord.user(cast.one), discord.user(cast.two), discord.user(cast.moderator)];
}

export function screensOf(
  discord: StandIn,
  cast: Cast,
  { hasMembers, isOperator }: { hasMembers: boolean; isOperator: boolean },
): Screen[] {
  const [server, club] = channelsOf(discord, cast);
  const [one, two, moderator] = peopleOf(discord, cast);
  const screen = (user: User, initial: string, starters: readonly Starter[]): Screen => ({
    id: user.id,
    name: user.name,
    initial,
    locale: user.locale,
    dmsOpen: !user.dmsClosed,
    nickname: discord.nicknameOf(server, user),
    starters,
    server: channelOf(user, server, server.name),
    otherChannels: [channelOf(user, club, club.name)],
    dm: channelOf(user, user.dm, discord.application.name),
  });
  return [
    screen(one, "1", playersStarters(one, two, [server, club], hasMembers)),
    screen(two, "2", playersStarters(two, one, [server, club], hasMembers)),
    { ...screen(moderator, "M", moderatorsStarters(moderator, two, isOperator)), isOperator },
  ];
}

function channelOf(user: User, place: Place, name: string): Channel {
  const messages = user.sees(place).map(show);
  return {
    id: place.id,
    name,
    isDm: place.kind === "dm",
    commands: user.commands(place),
    messages,
  };
}

function show({ attachments, ...message }: Message): ShownMessage {
  return {
    ...message,
    thinking: Boolean(message.flags & LOADING),
    silent: Boolean(message.flags & SILENT),
    files: attachments.map(({ id, filename, description, size }) => ({
      url: `/files/${id}/${encodeURIComponent(filename)}`,
      filename,
      description,
      size,
      isPicture: /\.(png|gif)$/.test(filename),
    })),
  };
}
