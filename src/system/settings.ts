interface Shape {
  readonly fits: (value: string) => boolean;
  readonly meaning: string;
}

const IDS: Shape = {
  fits: (value) => listed(value).every((id) => /^\d{1,20}$/.test(id)),
  meaning: "Discord ids, which are all digits, with commas between them",
};
const ADDRESS: Shape = {
  fits: (value) => /^https?:\/\/[^\s"']+$/i.test(value) && URL.canParse(value),
  meaning: "an address that starts with http:// or https://",
};

const SHAPES: Readonly<Record<string, Shape>> = {
  DISCORD_BOT_TOKEN: {
    fits: (value) => /^[\w.-]+$/.test(value),
    meaning: "the token alone, from the app's Bot page: letters, digits, dots, _ and -",
  },
  DISCORD_API_URL: ADDRESS,
  DOWNFALL_OPERATORS: IDS,
  DOWNFALL_SERVERS: IDS,
  DOWNFALL_TABLE: {
    fits: (value) => /^[\w.-]{3,255}$/.test(value),
    meaning: "a table's name: 3 to 255 letters, digits, dots, _ and -",
  },
  AWS_ENDPOINT_URL_DYNAMODB: ADDRESS,
  AWS_REGION: { fits: (value) => /^[\w-]+$/.test(value), meaning: "a region, such as us-east-1" },
};

/** A refusal never shows the value: a secret may have been put under any name. */
export function optional(name: string): string | undefined {
  const value = process.env[name]?.trim();
  if (!value) return undefined;
  if (isQuoted(value)) {
    throw new Error(`${name} has quotes around it, as a .env file can leave them. Take them off.`);
  }
  const shape = SHAPES[name];
  if (shape && !shape.fits(value)) throw new Error(`${name} must be ${shape.meaning}.`);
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

export function serversSetting(): string[] {
  return listed(optional("DOWNFALL_SERVERS"));
}

function listed(value = ""): string[] {
  return value.split(/[\s,]+/).filter(Boolean);
}
