// Who is in the playground, and what each of them sees.
import { PermissionFlagsBits } from "discord-api-types/v10";
import type { Channel, Screen, ShownMessage, Starter } from "./protocol.ts";
import { LOADING, SILENT } from "./stand-in/message-form.ts";
import type { Message, Place, StandIn, User } from "./stand-in/stand-in.ts";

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

export function screensOf(discord: StandIn, cast: Cast): Screen[] {
  const server = discord.place(cast.server);
  const [one, two] = [discord.user(cast.one), discord.user(cast.two)];
  const screen = (user: User, initial: string, starters: readonly Starter[]): Screen => ({
    id: user.id,
    name: user.name,
    initial,
    locale: user.locale,
    dmsOpen: !user.dmsClosed,
    starters,
    server: channelOf(user, server, server.name),
    dm: channelOf(user, user.dm, discord.application.name),
  });
  return [
    screen(one, "1", startersAgainst(two)),
    screen(two, "2", startersAgainst(one)),
    screen(discord.user(cast.moderator), "M", OPERATOR_STARTERS),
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

function startersAgainst(opponent: User): Starter[] {
  return [
    {
      emoji: "⚔️",
      title: `Challenge ${opponent.name}`,
      hint: "A quick game, with you on both sides",
      command: "downfall challenge",
      values: { opponent: opponent.id, mode: "quick" },
    },
    {
      emoji: "🤖",
      title: "Play the computer",
      hint: "It starts at once, and never peeks",
      command: "downfall solo",
      values: {},
    },
    {
      emoji: "🎓",
      title: "Learn to play",
      hint: "A few short steps, by doing",
      command: "downfall tutorial",
      values: {},
    },
  ];
}

const OPERATOR_STARTERS: readonly Starter[] = [
  {
    emoji: "🗂️",
    title: "List the games",
    hint: "As the bot's operator",
    command: "downfall-admin games",
    values: {},
  },
  {
    emoji: "🩺",
    title: "Check on the bot",
    hint: "What it still has to send",
    command: "downfall-admin status",
    values: {},
  },
];
