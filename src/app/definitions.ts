import type { RESTPutAPIApplicationCommandsJSONBody } from "discord-api-types/v10";
import {
  ApplicationCommandOptionType,
  InteractionContextType as Context,
  ApplicationIntegrationType as Install,
  PermissionFlagsBits,
} from "discord-api-types/v10";
import type { Option } from "../discord/options.ts";
import type { Command, OptionName } from "../player/handlers.ts";
import type { Words } from "../words/en.ts";
import { LANGUAGES, wordsIn } from "../words/languages.ts";
import { COMMANDS } from "./commands.ts";

const MANAGE_SERVER = String(PermissionFlagsBits.ManageGuild);

/** What is registered with Discord. */
export function commandDefinitions(): RESTPutAPIApplicationCommandsJSONBody {
  const group = (name: keyof Words["groups"]): object => ({
    ...named((words) => words.groups[name]),
    integration_types: [Install.GuildInstall, Install.UserInstall],
    contexts: [Context.Guild, Context.BotDM, Context.PrivateChannel],
    options: COMMANDS.filter((command) => command.name.startsWith(`${name} `)).map(subcommand),
  });
  // The permission only hides the command. The handler decides who may use it.
  const admin = { ...group("downfall-admin"), default_member_permissions: MANAGE_SERVER };
  return [
    group("downfall"),
    admin,
    group("downfall-event"),
  ] as RESTPutAPIApplicationCommandsJSONBody;
}

function subcommand({ name, options }: Command): object {
  const entries = Object.entries(options) as [OptionName, Option][];
  return {
    type: ApplicationCommandOptionType.Subcommand,
    ...named((words) => words.commands[name]),
    options: entries.map(([option, { definition, choices, description }]) => ({
      ...definition,
      ...named((words) => words.options[option]),
      ...(description && localised("description", description)),
      choices: choices?.map(({ value, label }) => ({ value, ...localised("name", label) })),
    })),
  };
}

function named(entry: (words: Words) => { name: string; description: string }): object {
  return {
    ...localised("name", (words) => entry(words).name),
    ...localised("description", (words) => entry(words).description),
  };
}

function localised(field: string, text: (words: Words) => string): object {
  const translations = Object.entries(LANGUAGES)
    .filter(([code]) => code !== "en")
    .flatMap(([code, { locales }]) => locales.map((locale) => [locale, text(wordsIn(code))]));
  return {
    [field]: text(wordsIn("en")),
    [`${field}_localizations`]: Object.fromEntries(translations),
  };
}
