import { isDeepStrictEqual } from "node:util";
import { ApplicationCommandType } from "discord-api-types/v10";
import * as z from "zod/mini";
import { commandDefinitions } from "../../app/definitions.ts";
import type { Rest } from "../../discord/rest.ts";

/** A field that was not sent comes back as null, as empty or not at all. */
const orElse = <T>(schema: z.ZodMiniType<T>, absent: T) =>
  z.pipe(
    z.nullish(schema),
    z.transform((value) => value ?? absent),
  );

const translations = orElse(z.record(z.string(), z.string()), {});
const kinds = z.pipe(
  orElse(z.array(z.number()), []),
  z.transform((all) => new Set(all)),
);
const bound = orElse<number | null>(z.number(), null);
const named = { name: z.string(), name_localizations: translations };
const described = { ...named, description: z.string(), description_localizations: translations };

/** What a user meets of a command. Discord adds ids, versions and defaults of its own. */
const optionSchema: z.ZodMiniType = z.object({
  ...described,
  type: z.number(),
  required: orElse(z.boolean(), false),
  autocomplete: orElse(z.boolean(), false),
  min_value: bound,
  max_value: bound,
  min_length: bound,
  max_length: bound,
  channel_types: kinds,
  choices: orElse(z.array(z.object({ ...named, value: z.unknown() })), []),
  options: orElse(z.array(z.lazy(() => optionSchema)), []),
});

const commandsSchema = z.array(
  z.object({
    ...described,
    type: orElse<number>(z.number(), ApplicationCommandType.ChatInput),
    default_member_permissions: orElse(z.string(), ""),
    integration_types: kinds,
    contexts: kinds,
    options: orElse(z.array(optionSchema), []),
  }),
);

/** The commands that Discord lacks, has in another form, or has and should not. */
export async function staleCommands(rest: Rest, applicationId: string): Promise<string[]> {
  const path = `/applications/${applicationId}/commands?with_localizations=true`;
  const theirs = commandsSchema
    .parse(await rest({ method: "GET", path }))
    .filter(({ type }) => type !== ApplicationCommandType.PrimaryEntryPoint);
  const ours = commandsSchema.parse(commandDefinitions());
  const isIn = (all: readonly object[], one: object): boolean =>
    all.some((other) => isDeepStrictEqual(one, other));
  const stale = [...ours, ...theirs].filter((one) => !(isIn(ours, one) && isIn(theirs, one)));
  return [...new Set(stale.map(({ name }) => `/${name}`))];
}
