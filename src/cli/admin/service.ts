/** What the terminal needs to call the same actions as Discord's commands do. */

import { randomInt, randomUUID } from "node:crypto";
import type { Admin } from "../../admin/actions/access.ts";
import type { Medium } from "../../admin/screens/status.ts";
import { refusalLine } from "../../discord/answer.ts";
import { plain } from "../../discord/markup.ts";
import { isMatchId } from "../../match/model/id.ts";
import type { Table } from "../../store/database.ts";
import { UnreadableItem } from "../../store/format.ts";
import type { Service } from "../../store/service.ts";
import { isRefused } from "../../system/refusal.ts";
import { isoDate } from "../../system/time.ts";
import { en, type Refusal } from "../../words/en.ts";
import { causeOf } from "../errors.ts";
import type { Target } from "./target.ts";

export function serviceAt(table: Table): Service {
  const report = (what: string, error: unknown): void =>
    console.error(
      error instanceof UnreadableItem
        ? `Left out: ${error.message}.`
        : `${what}: ${causeOf(error)}`,
    );
  return {
    table,
    random: randomInt,
    telemetry: { failure: report, setback: report, measure() {} },
  };
}

/** Whoever can reach the table from a terminal is an operator. */
export function operatorAt({ table, caller }: Target): Admin {
  return {
    ...serviceAt(table),
    isOperator: true,
    manages: undefined,
    act: { id: randomUUID(), at: Date.now() },
    identify: caller,
  };
}

export function gameId(given: string): string {
  const id = given.trim().toLowerCase();
  if (isMatchId(id)) return id;
  throw new Error(`"${plain(given)}" is not a game id: 8 letters and digits.`);
}

/** A refusal ends the command. `game` says which one was looked for, and where. */
export function granted<T extends object | undefined>(outcome: T | Refusal, game = ""): T {
  if (!isRefused(outcome)) return outcome;
  throw new Error(
    outcome.code === "not-found"
      ? `There is no game ${game}.`
      : refusalLine(en, outcome as Refusal),
  );
}

export const AT_A_TERMINAL: Medium = {
  room: Number.POSITIVE_INFINITY,
  user: String,
  date: isoDate,
  ago: isoDate,
  entry: (id, text) => `${id}  ${text}`,
  list: (items) => items.join(", "),
};
