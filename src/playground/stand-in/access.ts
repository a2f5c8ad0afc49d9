// Who may do what in a channel: the bot, and the users.
import { PermissionFlagsBits as Can, RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import type { Account, Place } from "./model.ts";
import { Refusal } from "./refusal.ts";
import type { World } from "./world.ts";

export type Permission = keyof typeof Can;

export function bitsOf(...permissions: Permission[]): bigint {
  return permissions.reduce((bits, name) => bits | Can[name], 0n);
}

/** All that an answer to an interaction can use. */
const WITHOUT_BOT = bitsOf("EmbedLinks", "AttachFiles", "MentionEveryone");
const INSTALLED = bitsOf(
  "ViewChannel",
  "SendMessages",
  "SendMessagesInThreads",
  "EmbedLinks",
  "AttachFiles",
  "ReadMessageHistory",
);

function channelOf(world: World, place: Place): Place {
  return world.place(place.thread?.parentId ?? place.id);
}

export function appPermissions(world: World, place: Place): bigint {
  if (place.kind !== "server" || place.installedBy || place.lost) return WITHOUT_BOT;
  return BigInt(channelOf(world, place).botPermissions ?? INSTALLED);
}

export function memberPermissions({ permissions }: Account, place: Place): bigint {
  return BigInt(permissions) | (place.onlyEphemeral ? 0n : Can.UseExternalApps);
}

export function botCan(world: World, place: Place, permission: Permission): boolean {
  return place.kind === "dm" || (appPermissions(world, place) & Can[permission]) !== 0n;
}

/** The channel, if the bot token can reach it. */
export function reach(world: World, id: string | undefined): Place {
  const place = world.places.get(id ?? "");
  if (!place || place.deleted) throw new Refusal(Code.UnknownChannel);
  if (place.lost) throw new Refusal(place.lost);
  if (!botCan(world, place, "ViewChannel") || place.hasBotIn === false)
    throw new Refusal(Code.MissingAccess);
  return place;
}

export function demand(world: World, place: Place, permission: Permission): void {
  if (!botCan(world, place, permission)) throw new Refusal(Code.MissingPermissions, permission);
}

export function demandUnlocked(world: World, place: Place): void {
  if (place.thread?.locked && !botCan(world, place, "ManageThreads")) {
    throw new Refusal(Code.ThreadLocked);
  }
}

/** Why a DM to this user would be refused, if it would. */
export function dmErrorOf(world: World, { bot, dmError }: Account): number | undefined {
  if (bot || dmError) return dmError ?? Code.CannotSendMessagesToThisUser;
  let inServers = false;
  for (const { kind, installedBy } of world.places.values()) {
    if (kind === "server" && !installedBy) return undefined;
    inServers ||= kind === "server";
  }
  return inServers ? Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds : undefined;
}

export function canSee(world: World, userId: string, place: Place): boolean {
  const { recipient = userId, members } = channelOf(world, place);
  const isMember = members?.includes(userId) ?? true;
  return recipient === userId && isMember && !world.place(place.id).deleted;
}
