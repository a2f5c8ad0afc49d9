// What the stack and the command line must agree on: a stage's names and settings.

export const DEFAULT_STAGE = "prod";

export type StageOutput = "TableName" | "InteractionsUrl" | "PageUrl" | "TokenParameter";

/** What the schedule sends to the functions that it keeps awake. */
export const REHEARSE = { rehearse: true };

/** Stands for an empty setting, since a shell makes an empty value awkward to pass. */
export const NONE = "none";

/** In place of server ids: the servers where an operator has used the bot. */
export const MINE = "mine";

export type StageSetting =
  | "PublicKey"
  | "Operators"
  | "Servers"
  | "Contact"
  | "AlarmEmail"
  | "Dashboard"
  | "ReservedConcurrency";

export type StageLimit = "Memory" | "Budget";

export interface Form {
  readonly pattern: RegExp;
  readonly meaning: string;
  readonly initial?: string;
  /** The value that stands for nothing, if it is not `NONE`. */
  readonly off?: string;
}

/** The stack's parameters. CloudFormation remembers them, so a deployment need not repeat them. */
export const STAGE_SETTINGS: Readonly<Record<StageSetting, Form>> = {
  PublicKey: {
    pattern: /^(?!0{64})[0-9a-f]{64}$/,
    meaning: "the Discord app's public key, as 64 hex digits in lower case",
  },
  Operators: {
    pattern: /^(none|[0-9]{1,20}(,[0-9]{1,20})*)$/,
    meaning: "Discord user ids separated by commas, or none",
    initial: NONE,
  },
  Servers: {
    pattern: /^(mine|none|[0-9]{1,20}(,[0-9]{1,20})*)$/,
    meaning:
      "Discord server ids separated by commas, mine for those where an operator has used the bot, " +
      "or none to allow every server",
    initial: MINE,
  },
  Contact: {
    pattern: /^(?!\s*$)[^\r\n]{1,200}$/,
    meaning: "how players can reach you, as one line of up to 200 characters, or none",
    initial: NONE,
  },
  AlarmEmail: {
    pattern: /^(none|[^@ ]+@[^@ ]+[.][^@ ]+)$/,
    meaning: "an e-mail address for alarms, or none",
    initial: NONE,
  },
  Dashboard: { pattern: /^(on|off)$/, meaning: "on or off", initial: "off", off: "off" },
  ReservedConcurrency: {
    pattern: /^(none|[1-9][0-9]{0,4})$/,
    meaning: "how many requests may run at once (1 or more), or none",
    initial: NONE,
  },
};

/**
 * These shape the template, so they are CDK context: CloudFormation cannot compare numbers, and
 * some regions do not know a budget's type. The stack gives them back as outputs, to be remembered.
 */
export const STAGE_LIMITS: Readonly<Record<StageLimit, Form>> = {
  Memory: {
    pattern: /^(none|51[2-9]|5[2-9][0-9]|[6-9][0-9]{2}|[1-9][0-9]{3,4})$/,
    meaning: "a whole number of megabytes (512 or more), or none",
  },
  Budget: {
    pattern: /^(none|[1-9][0-9]{0,5}([.][0-9]{1,2})?)$/,
    meaning: "US dollars a month (1 or more, as in 5 or 7.50), or none",
  },
};

/** With less memory than this, in megabytes, a turn that meets a cold start is deferred. */
export const ENOUGH_MEMORY = 1024;

export function checkForm(name: string, { pattern, meaning }: Form, value: string): string {
  if (pattern.test(value)) return value;
  throw new Error(`${name} must be ${meaning}, not "${value}".`);
}

/** The stack's alarms, each with what to do when it goes off. */
export const ALARM_CURES = {
  Errors:
    "Read the functions' logs, which name the cause and the item. " +
    "For throttling, raise the reserved concurrency or the account's quota.",
  SlowAnswers:
    "Look for `A first attempt failed` in the log of interactions, and at DynamoDB's latency. " +
    "If the memory is capped, raise --memory.",
  NoticesOwed:
    "`downfall admin status` lists the games, and `inspect` gives the last error. " +
    "The alarm clears 75 minutes after the last late notice.",
  SweepStopped: "Check that the worker's schedule is enabled, and read its log.",
} as const;

export type AlarmName = keyof typeof ALARM_CURES;

export function checkStageName(stage: string): void {
  if (!/^[a-z][a-z0-9-]{0,19}$/.test(stage)) {
    throw new Error(
      `"${stage}" cannot name a stage. Use a letter, then up to 19 more letters, digits or hyphens, all in lower case.`,
    );
  }
}

export function stackName(stage: string): string {
  checkStageName(stage);
  return `Downfall-${stage}`;
}

export function tokenParameter(stage: string): string {
  return `/downfall/${stage}/bot-token`;
}
