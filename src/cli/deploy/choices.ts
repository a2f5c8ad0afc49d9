// From `deploy`'s options to what the stack is given.
import type { Application } from "../../discord/application.ts";
import {
  checkForm,
  ENOUGH_MEMORY,
  MINE,
  NONE,
  STAGE_LIMITS,
  STAGE_SETTINGS,
} from "../../system/stage.ts";
import type { DeployedStage, Limits, Settings } from "./stage.ts";

/** Each option, as Commander names it, and what it sets. */
const SETTINGS = {
  operators: "Operators",
  servers: "Servers",
  contact: "Contact",
  email: "AlarmEmail",
  dashboard: "Dashboard",
  reservedConcurrency: "ReservedConcurrency",
} as const;
const LIMITS = { memory: "Memory", budget: "Budget" } as const;
const FORMS = { ...STAGE_SETTINGS, ...STAGE_LIMITS };

export type StageOptions = Partial<Record<keyof typeof SETTINGS | keyof typeof LIMITS, string>>;

export interface Choices {
  readonly settings: Settings;
  readonly limits: Limits;
}

export function readChoices(options: StageOptions): Choices {
  const read = (names: Record<string, keyof typeof FORMS>): Record<string, string> =>
    Object.fromEntries(
      Object.entries(names).flatMap(([option, name]) => {
        const value = options[option as keyof StageOptions];
        const flag = `--${option.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
        return value === undefined ? [] : [[name, checkForm(flag, FORMS[name], value)]];
      }),
    );
  return { settings: read(SETTINGS), limits: read(LIMITS) };
}

/** Those given, and a first value for any that the stage lacks. CloudFormation keeps the rest. */
export function settingsToGive(
  given: Settings,
  deployed: DeployedStage | undefined,
  { publicKey, owners }: Pick<Application, "publicKey" | "owners">,
): Settings {
  // A stage from before there was such a setting is open to all, and stays so.
  if (deployed) return deployed.settings.Servers ? { ...given } : { Servers: NONE, ...given };
  const first = { PublicKey: publicKey, Operators: owners.join(",") || NONE, Servers: MINE };
  const settings = { ...first, ...given };
  if (settings.Servers === MINE && settings.Operators === NONE) {
    throw new Error(
      "Nobody could play: a new stage opens only where an operator has used the bot. " +
        "Give --operators with your user id, or --servers.",
    );
  }
  return settings;
}

export function whoMayPlay({ Servers = NONE }: Settings): string {
  if (Servers === NONE) {
    return `Anyone who installs the app can play, at your expense. --servers ${MINE} closes it to strangers.`;
  }
  const where =
    Servers === MINE
      ? "in a server once an operator has used the bot there, and in DMs for operators and for those who have played in such a server"
      : `only in the servers ${Servers}, and in DMs for those who have played in one of them`;
  return `It is closed to strangers: play starts ${where}. --servers ${NONE} opens it to all.`;
}

/** The limits that the stage will have: those given, and for the rest those that it has. */
export function limitsAfter(given: Choices, deployed: DeployedStage | undefined): Required<Limits> {
  const { Memory = NONE, Budget = NONE } = { ...deployed?.outputs, ...given.limits };
  const { AlarmEmail = NONE } = { ...deployed?.settings, ...given.settings };
  if (Budget !== NONE && AlarmEmail === NONE) {
    throw new Error("A budget needs an address to write to. Give --email, or --budget none.");
  }
  return { Memory, Budget };
}

/** What an operator could wrongly expect of these limits. */
export function cautionsOn({ Memory, Budget }: Required<Limits>): string[] {
  return [
    Number(Memory) < ENOUGH_MEMORY &&
      `At ${Memory} MB a turn that meets a cold start will be deferred: its player sees ` +
        '"thinking…" first. The functions are kept awake, so few should. ' +
        "The SlowAnswers alarm allows for that. Lift the cap with --memory none.",
    Budget !== NONE &&
      `The budget of $${Budget} a month counts all spending in this AWS account, not only the ` +
        "bot's, before credits and refunds. It sends mail, and stops nothing.",
  ].filter((caution) => caution !== false);
}
