// Who is in the playground, and what each of them sees.
import { PermissionFlagsBits } from "discord-api-types/v10";
import type { Channel, Screen, ShownMessage, Starter } from "./protocol.ts";
import { LOADING, SILENT } from "./stand-in/message-form.ts";
import type { Message, Place, StandIn, User } from "./stand-in/stand-in.ts";
import { moderatorsStarters, playersStarters } from "./starters.ts";

export interface Cast {
  readonly server: string;
  readonly one: string;
  readonly two: string;
  /** Looks on, has Manage Server, and is the bot's operator. */
  readonly moderator: string;
}

export function addCast(discord: StandIn): Cast {
  return {
    server: discord.addServer({ name: "games" }).id,
    one: discord.addUser("Player One").id,
    two: discord.addUser("Player Two").id,
    moderator: discord.addUser("Moderator", { permissions: PermissionFlagsBits.ManageGuild }).id,
  };
}

/** The users whom the page shows. */
export function peopleOf(discord: StandIn, cast: Cast): readonly [User, User, User] {
  return [discord.user(cast.one), discord.user(cast.two), discord.user(cast.moderator)];
}

export function screensOf(discord: StandIn, cast: Cast): Screen[] {
  const server = discord.place(cast.server);
  const [one, two, moderator] = peopleOf(discord, cast);
  const screen = (user: User, initial: string, starters: readonly Starter[]): Screen => ({
    id: user.id,
    name: user.name,
    initial,
    locale: user.locale,
    dmsOpen: !user.dmsClosed,
    starters,
    server: channelOf(user, server, server.name),
    otherChannels: [],
    dm: channelOf(user, user.dm, discord.application.name),
  });
  return [
    screen(one, "1", playersStarters(one, two)),
    screen(two, "2", playersStarters(two, one)),
    screen(moderator, "M", moderatorsStarters(moderator)),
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
