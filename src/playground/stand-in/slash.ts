// A slash command as a user's Discord app sends it, after the checks that the app makes.
import { CONTEXTS } from "./interactions.ts";
import type { Account, Command, CommandOption, Place } from "./model.ts";
import { type Json, wireMember, wireUser } from "./wire.ts";
import { found, Impossible, type World } from "./world.ts";

/** Options by name. Give a user as themselves or as their id. */
export type Values = Readonly<
  Record<string, string | number | boolean | { readonly id: string } | undefined>
>;

const STRING = 3;
const INTEGER = 4;
const BOOLEAN = 5;
const USER = 6;

/** Permissions do not come into it, since a server can override them. */
export function commandsIn(world: World, account: Account, place: Place): Command[] {
  if (place.installedBy && !place.installedBy.includes(account.id)) return [];
  return world.application.commands.filter(
    (command) =>
      command.contexts.includes(CONTEXTS[place.kind]) &&
      command.integration_types.includes(place.installedBy ? 1 : 0),
  );
}

export function slashData(
  world: World,
  { account, place }: { readonly account: Account; readonly place: Place },
  line: string,
  values: Values,
  focused?: string,
): Json {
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
    const needed = option.type < STRING || (option.required && focused === undefined);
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
    return [{ name, type, value }];
  });
  const options = path.reduceRight<Json[]>(
    (inner, { name, type }) => [{ name, type, options: inner }],
    given,
  );
  const userIds = given.filter((it) => it.type === USER).map((it) => String(it.value));
  return {
    id: command.id,
    name,
    type: 1,
    ...(options.length > 0 && { options }),
    ...(userIds.length > 0 && !focused && { resolved: resolve(world, place, userIds) }),
  };
}

function child(parent: CommandOption, name: string): CommandOption {
  const option = parent.options?.find((it) => it.name === name);
  return found(option, `${name} in ${parent.name}`);
}

function fits(option: CommandOption, value: string | number | boolean): boolean {
  const within = (size: number, least = -Infinity, most = Infinity): boolean =>
    size >= least && size <= most;
  if (option.choices) return option.choices.some((choice) => choice.value === value);
  if (option.type === BOOLEAN) return typeof value === "boolean";
  if (option.type === STRING || option.type === USER) {
    const { min_length = 1, max_length = 6000 } = option;
    return typeof value === "string" && within(value.length, min_length, max_length);
  }
  const isNumber = option.type === INTEGER ? Number.isSafeInteger : Number.isFinite;
  return isNumber(value) && within(Number(value), option.min_value, option.max_value);
}

function demandOf({ type, choices, min_value, max_value, max_length }: CommandOption): string {
  if (choices) return "must be one of its choices";
  if (max_length !== undefined) return `must have 1 to ${max_length} characters`;
  if (min_value === undefined || max_value === undefined) return "cannot have that value";
  return `must be a ${type === INTEGER ? "whole " : ""}number from ${min_value} to ${max_value}`;
}

function resolve(world: World, place: Place, ids: readonly string[]): Json {
  const each = (wire: (account: Account) => Json): Json =>
    Object.fromEntries(ids.map((id) => [id, wire(world.account(id))]));
  return { users: each(wireUser), ...(place.guildId && { members: each(wireMember) }) };
}
