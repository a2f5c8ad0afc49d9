// From `deploy`'s options to what the stack is given.
import {
  checkForm,
  ENOUGH_MEMORY,
  NONE,
  STAGE_LIMITS,
  STAGE_SETTINGS,
} from "../../system/stage.ts";
import type { DeployedStage, Limits, Settings } from "./stage.ts";

/** Each option, as Commander names it, and what it sets. */
const SETTINGS = {
  operators: "Operators",
  servers: "Servers",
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
      `At ${Memory} MB most cold turns will be deferred: players see "thinking…" first. ` +
        "The SlowAnswers alarm allows for that. Lift the cap with --memory none.",
    Budget !== NONE &&
      `The budget of $${Budget} a month counts all spending in this AWS account, not only the ` +
        "bot's, before credits and refunds. It sends mail, and stops nothing.",
  ].filter((caution) => caution !== false);
}
