// A slash command as a user's Discord app sends it, after the checks that the app makes.
import {
  ApplicationCommandType,
  ComponentType,
  ApplicationIntegrationType as Install,
  ApplicationCommandOptionType as Option,
} from "discord-api-types/v10";
import { appPermissions, canSee, memberPermissions } from "./access.ts";
import { isBranch } from "./command-form.ts";
import { CONTEXTS } from "./interactions.ts";
import type { Picker } from "./message-form.ts";
import type { Account, Command, CommandOption, Place } from "./model.ts";
import { channelTypeOf, type Json, wireChannel, wireMember, wireRole, wireUser } from "./wire.ts";
import { found, Impossible, type World } from "./world.ts";

/** Options by name. Give a user, a channel or a role as itself or as its id. */
export type Values = Readonly<
  Record<string, string | number | boolean | { readonly id: string } | undefined>
>;

interface Actor {
  readonly account: Account;
  readonly place: Place;
}

interface Given {
  readonly type: number;
  readonly value: unknown;
}

/** Permissions do not come into it, since a server can override them. */
export function commandsIn(world: World, account: Account, place: Place): Command[] {
  if (place.installedBy && !place.installedBy.includes(account.id)) return [];
  return world.application.commands.filter(
    (command) =>
      command.type === ApplicationCommandType.ChatInput &&
      command.contexts.includes(CONTEXTS[place.kind]) &&
      command.integration_types.includes(
        place.installedBy ? Install.UserInstall : Install.GuildInstall,
      ),
  );
}

export function slashData(
  world: World,
  actor: Actor,
  line: string,
  values: Values,
  focused?: string,
): Json {
  const { account, place } = actor;
  const [name, ...words] = line.replace(/^\//, "").split(" ");
  const available = commandsIn(world, account, place);
  const command = found(
    available.find((it) => it.name === name),
    `command /${name} for ${account.name} in this place`,
  );
  const path: CommandOption[] = [];
  for (const word of words) path.push(child(path.at(-1) ?? command, word));
  const leaf = path.at(-1) ?? command;
  for (const option of leaf.options ?? []) {
    const needed = isBranch(option) || (option.required && focused === undefined);
    if (needed && values[option.name] === undefined) {
      throw new Impossible(`/${line} needs ${option.name}.`);
    }
  }
  if (focused !== undefined && !child(leaf, focused).autocomplete) {
    throw new Impossible(`${focused} has no autocomplete.`);
  }

  const given = Object.entries(values).flatMap(([name, raw]) => {
    if (raw === undefined) return [];
    const option = child(leaf, name);
    const { type } = option;
    const value = typeof raw === "object" ? raw.id : raw;
    if (name === focused) return [{ name, type, value: String(value), focused: true }];
    if (focused === undefined && !fits(option, value)) {
      throw new Impossible(`${name} ${demandOf(option)}.`);
    }
    if (type === Option.Channel && !isListed(world, actor, option, String(value))) {
      throw new Impossible(`${name} cannot be that channel.`);
    }
    return [{ name, type, value }];
  });
  const options = path.reduceRight<Json[]>(
    (inner, { name, type }) => [{ name, type, options: inner }],
    given,
  );
  const resolved = focused ? {} : resolve(world, actor, given);
  return {
    id: command.id,
    name,
    type: command.type,
    ...(options.length > 0 && { options }),
    ...(Object.keys(resolved).length > 0 && { resolved }),
  };
}

/** A pick from a menu of channels or roles, which is checked and resolved as an option is. */
export function pickerData(world: World, actor: Actor, picker: Picker, id: string): Json {
  const isChannel = picker.type === ComponentType.ChannelSelect;
  if (isChannel && !isListed(world, actor, picker, id)) {
    throw new Impossible("That channel is not in the menu.");
  }
  const type = isChannel ? Option.Channel : Option.Role;
  return { component_type: picker.type, resolved: resolve(world, actor, [{ type, value: id }]) };
}

function child(parent: CommandOption, name: string): CommandOption {
  const option = parent.options?.find((it) => it.name === name);
  return found(option, `${name} in ${parent.name}`);
}

function fits(option: CommandOption, value: string | number | boolean): boolean {
  const within = (size: number, least = -Infinity, most = Infinity): boolean =>
    size >= least && size <= most;
  if (option.choices) return option.choices.some((choice) => choice.value === value);
  if (option.type === Option.Boolean) return typeof value === "boolean";
  if (option.type !== Option.Integer && option.type !== Option.Number) {
    const { min_length = 1, max_length = 6000 } = option;
    return typeof value === "string" && within(value.length, min_length, max_length);
  }
  const isNumber = option.type === Option.Integer ? Number.isSafeInteger : Number.isFinite;
  return isNumber(value) && within(Number(value), option.min_value, option.max_value);
}

function demandOf({ type, choices, min_value, max_value, max_length }: CommandOption): string {
  if (choices) return "must be one of its choices";
  if (max_length !== undefined) return `must have 1 to ${max_length} characters`;
  if (min_value === undefined || max_value === undefined) return "cannot have that value";
  return `must be a ${type === Option.Integer ? "whole " : ""}number from ${min_value} to ${max_value}`;
}

/** What Discord says of the users, channels and roles that options name. */
function resolve(world: World, { account, place }: Actor, given: readonly Given[]): Json {
  const each = (name: string, type: Option, wire: (id: string) => Json): Json | undefined => {
    const ids = given.filter((it) => it.type === type).map((it) => String(it.value));
    if (ids.length === 0) return undefined;
    return { [name]: Object.fromEntries(ids.map((id) => [id, wire(id)])) };
  };
  const member = (id: string): Json => wireMember(world, world.account(id), place);
  const channel = (id: string): Json => ({
    ...wireChannel(world, world.place(id)),
    permissions: String(memberPermissions(account, place)),
    app_permissions: String(appPermissions(world, world.place(id))),
  });
  const role = (id: string): Json => wireRole(found(world.role(place.guildId, id), "such role"));
  return {
    ...each("users", Option.User, (id) => wireUser(world.account(id))),
    ...(place.guildId && each("members", Option.User, member)),
    ...each("channels", Option.Channel, channel),
    ...each("roles", Option.Role, role),
  };
}

/** A user's app lists only the channels of this server that they can see. */
function isListed(
  world: World,
  { account, place }: Actor,
  option: Pick<CommandOption, "channel_types">,
  id: string,
): boolean {
  const channel = world.place(id);
  const isOfType = option.channel_types?.includes(channelTypeOf(channel)) ?? true;
  return isOfType && channel.guildId === place.guildId && canSee(world, account.id, channel);
}
