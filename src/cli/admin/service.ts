/** What the terminal needs to call the same service as Discord's commands do. */
import { randomInt, randomUUID } from "node:crypto";
import { plain } from "../../discord/markup.ts";
import { readMatch, type Stored } from "../../match/kinds/matches.ts";
import { isMatchId } from "../../match/model/id.ts";
import type { Table } from "../../store/database.ts";
import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import { causeOf } from "../errors.ts";

export function serviceOn(table: Table): Service {
  const report = (what: string, error: unknown): void =>
    console.error(`${what}: ${causeOf(error)}`);
  return {
    table,
    random: randomInt,
    telemetry: { failure: report, setback: report, measure() {} },
  };
}

export function newAct(): Required<Act> {
  return { id: randomUUID(), at: Date.now() };
}

export function gameId(given: string): string {
  const id = given.trim().toLowerCase();
  if (isMatchId(id)) return id;
  throw new Error(`"${plain(given)}" is not a game id: 8 letters and digits.`);
}

export async function findGame(table: Table, id: string): Promise<Stored> {
  const stored = await readMatch(table, id);
  if (!stored) throw new Error(`There is no game ${id} in the table ${table.name}.`);
  return stored;
}
