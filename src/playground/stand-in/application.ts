// The app's own settings and commands.
import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  EntryPointCommandHandlerType,
  InteractionContextType,
  OAuth2Scopes,
} from "discord-api-types/v10";
import * as z from "zod/mini";
import { commandsForm } from "./command-form.ts";
import type { Interactions } from "./interactions.ts";
import { snowflake } from "./message-form.ts";
import type { Command } from "./model.ts";
import { invalid, parseForm, Refusal } from "./refusal.ts";
import type { World } from "./world.ts";

/** Discord's list of codes leaves this one out. */
const ENTRY_POINT_LEFT_OUT = 50240;

const installParams = z.object({
  scopes: z.array(z.enum([OAuth2Scopes.Bot, OAuth2Scopes.ApplicationsCommands])),
  permissions: z.union([snowflake, z.int()]),
});

const settingsForm = z.partial(
  z.object({
    description: z.string().check(z.maxLength(400)),
    interactions_endpoint_url: z.nullable(z.url()),
    install_params: installParams,
    integration_types_config: z.partialRecord(
      z.enum(["0", "1"]),
      z.object({ oauth2_install_params: z.optional(installParams) }),
    ),
  }),
);

export async function configure(
  world: World,
  interactions: Interactions,
  payload: unknown,
): Promise<void> {
  const settings = parseForm(settingsForm, payload);
  const url = settings.interactions_endpoint_url;
  if (url && !(await interactions.verify(url))) {
    throw invalid("the interactions_endpoint_url could not be verified");
  }
  world.application.settings = { ...world.application.settings, ...settings };
}

export function register(world: World, payload: unknown): readonly Command[] {
  const { application } = world;
  const commands = parseForm(commandsForm, payload);
  for (const type of commands.flatMap((command) => command.integration_types)) {
    if (!application.settings.integration_types_config?.[type]) {
      throw invalid(`integration type ${type} is not in integration_types_config`);
    }
  }
  if (application.commands.some(isEntryPoint) && !commands.some(isEntryPoint)) {
    throw new Refusal(ENTRY_POINT_LEFT_OUT, "a bulk update cannot remove the Entry Point command");
  }
  application.commands = commands.map((command) => ({
    ...command,
    id: application.commands.find((old) => old.name === command.name)?.id ?? world.nextId(),
    application_id: application.id,
  }));
  return application.commands;
}

function isEntryPoint({ type }: Pick<Command, "type">): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

export function enableActivities(world: World): void {
  const launch = {
    id: world.nextId(),
    type: ApplicationCommandType.PrimaryEntryPoint,
    name: "launch",
    name_localizations: { fr: "lancer" },
    description: "Launch an activity",
    handler: EntryPointCommandHandlerType.DiscordLaunchActivity,
    integration_types: [ApplicationIntegrationType.GuildInstall],
    contexts: [InteractionContextType.Guild],
  };
  world.application.commands = [...world.application.commands, launch];
}

/** Translations are left out, unless they are asked for. */
export function listCommands({ application }: World, query: URLSearchParams): unknown {
  if (query.get("with_localizations") === "true") return application.commands;
  return JSON.parse(JSON.stringify(application.commands), (key, value) =>
    key.endsWith("_localizations") ? undefined : value,
  );
}
