import * as z from "zod/mini";
import { MINE, NONE, STAGE_SETTINGS } from "./stage.ts";

const IDS = /^[\s,]*(\d{1,20}([\s,]+|$))*$/;
const ID_LIST = "Discord ids, which are all digits, with commas between them";
const ADDRESS = "an address that starts with http:// or https://";

const matching = (pattern: RegExp, meaning: string): z.ZodMiniType<string> =>
  z.string().check(z.regex(pattern, meaning));
const address = z
  .url({ protocol: /^https?$/, error: ADDRESS })
  .check(z.regex(/^[^\s"']+$/, ADDRESS));

/** Each message completes "NAME must be …". */
const SHAPES: Readonly<Record<string, z.ZodMiniType<string>>> = {
  DISCORD_BOT_TOKEN: matching(
    /^[\w.-]+$/,
    "the token alone, from the app's Bot page: letters, digits, dots, _ and -",
  ),
  DISCORD_API_URL: address,
  DOWNFALL_URL: address.check(
    z.regex(
      /^\w+:\/\/[^/?#]{1,200}\/?$/,
      "an address without a path, such as https://games.example.org",
    ),
  ),
  DOWNFALL_OPERATORS: matching(IDS, ID_LIST),
  DOWNFALL_SERVERS: matching(
    RegExp(`^(${MINE}|${NONE})$|${IDS.source}`),
    `${ID_LIST}, or ${MINE}, or ${NONE}`,
  ),
  DOWNFALL_CONTACT: matching(STAGE_SETTINGS.Contact.pattern, STAGE_SETTINGS.Contact.meaning),
  DOWNFALL_TABLE: matching(
    /^[\w.-]{3,255}$/,
    "a table's name: 3 to 255 letters, digits, dots, _ and -",
  ),
  AWS_ENDPOINT_URL_DYNAMODB: address,
  AWS_REGION: matching(/^[\w-]+$/, "a region, such as us-east-1"),
};

/** A refusal never shows the value: a secret may have been put under any name. */
export function optional(name: string): string | undefined {
  const value = process.env[name]?.trim();
  if (!value) return undefined;
  // A contact is prose, and may well end in a quotation mark.
  if (isQuoted(value) && name !== "DOWNFALL_CONTACT") {
    throw new Error(`${name} has quotes around it, as a .env file can leave them. Take them off.`);
  }
  const [issue] = SHAPES[name]?.safeParse(value).error?.issues ?? [];
  if (issue) throw new Error(`${name} must be ${issue.message}.`);
  return value;
}

export function isQuoted(value: string): boolean {
  return /^["'`‘“]|["'`’”]$/.test(value);
}

/** A setting that the program cannot run without. */
export function required(name: string): string {
  const value = optional(name);
  if (!value) throw new Error(`${name} is not set.`);
  return value;
}

/** Refuses at start-up a setting that would otherwise fail only when it is first used. */
export function checkSettings(): void {
  for (const name of Object.keys(SHAPES)) optional(name);
}

export function operatorsSetting(): string[] {
  return listed(optional("DOWNFALL_OPERATORS"));
}

/** Server ids, or `[MINE]`. With none, play may start anywhere. */
export function serversSetting(): string[] {
  return listed(optional("DOWNFALL_SERVERS")).filter((server) => server !== NONE);
}

export function contactSetting(contact = optional("DOWNFALL_CONTACT")): string | undefined {
  return contact === NONE ? undefined : contact;
}

function listed(value = ""): string[] {
  return value.split(/[\s,]+/).filter(Boolean);
}
