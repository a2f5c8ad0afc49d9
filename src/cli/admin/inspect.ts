import { inspectGame, type OperatorsReport } from "../../admin/actions/games.ts";
import { plain } from "../../discord/markup.ts";
import { SEATS } from "../../game/frame.ts";
import { writePosition } from "../../game/record.ts";
import type { MatchFacts, PublicFacts } from "../../match/model/facts.ts";
import { type Ending, gameOf } from "../../match/model/match.ts";
import { isoDate } from "../../system/time.ts";
import { jsonLine } from "../json.ts";
import { faceLines } from "../replay.ts";
import { publicJson, resultOf } from "./facts.ts";
import { gameId, granted, operatorAt } from "./service.ts";
import { type AdminOptions, withTarget } from "./target.ts";
import { print, titleOf } from "./terminal.ts";

const MOST_AUDITS = 1000;

export async function inspect(
  given: string,
  options: AdminOptions & { reveal?: boolean },
): Promise<void> {
  const id = gameId(given);
  await withTarget(options, async (target) => {
    const wanted = { faces: options.reveal ?? false, audits: MOST_AUDITS };
    const found = await inspectGame(operatorAt(target), id, wanted);
    const { facts, forOperator } = granted(found, `${id} in the table ${target.table.name}`);
    if (!forOperator) throw new Error("The report lacks the part that is for an operator.");
    const { look, audits } = forOperator;
    const report = { ...forOperator, audits: look ? [look, ...audits] : audits };
    await print([
      options.json ? jsonLine(asJson(facts, report)) : `${asLines(facts, report).join("\n")}\n`,
    ]);
  });
}

/** With its faces, this is also a record that `downfall replay` reads. */
function asJson(facts: MatchFacts, report: OperatorsReport): object {
  const { absences, owed, lastError, audits, record } = report;
  const awayUntil = Object.fromEntries(absences.map(([seat, until]) => [seat, isoDate(until)]));
  return {
    ...publicJson(facts),
    ...(facts.kind === "game" && { awayUntil }),
    owed: owed.debts,
    lastError: lastError && { ...lastError, at: isoDate(lastError.at) },
    audit: audits.map((entry) => ({ ...entry, at: isoDate(entry.at) })),
    ...(record && { ...record, position: writePosition(gameOf({ id: facts.id, record })) }),
  };
}

function asLines(facts: MatchFacts, report: OperatorsReport): string[] {
  const { mode, hours, rated } = facts.terms;
  const { owed, lastError, audits } = report;
  const clock = hours === undefined ? "no clock" : `${hours} h a move`;
  const verbs = { look: "Looked at", end: "Stopped" };
  return [
    `${facts.id}, ${facts.state}: ${titleOf(facts)}`,
    `Started ${isoDate(facts.startedAt)}: ${mode}, ${clock}, ${rated ? "rated" : "unrated"}`,
    ...(facts.kind === "game" ? [...course(facts, report), ...faces(facts, report)] : []),
    `Owed: ${owed.debts.join(", ") || "nothing"}`,
    ...(lastError
      ? [`Last delivery error, ${isoDate(lastError.at)}: ${plain(lastError.cause)}`]
      : []),
    ...audits.map(({ action, by, at }) => `${verbs[action]} by ${plain(by)}, ${isoDate(at)}`),
  ];
}

function course(facts: PublicFacts, { absences }: OperatorsReport): string[] {
  const { moves, playedAt, toMove, deadline, ending } = facts;
  const played = moves.map(
    (move, n) => `${`${n + 1}.`.padStart(5)} ${move.padEnd(5)} ${isoDate(playedAt[n] ?? 0)}`,
  );
  const due = deadline === null ? "" : `, by ${isoDate(deadline)}`;
  const away = absences.map(([seat, until]) => `The ${seat} is away until ${isoDate(until)}.`);
  return [...played, ending ? endingLine(ending) : `The ${toMove} is to move${due}.`, ...away];
}

function faces({ id }: PublicFacts, { record }: OperatorsReport): string[] {
  if (!record) return ["The faces are hidden. --reveal shows them, and records that you looked."];
  return SEATS.flatMap((seat) => [
    `The ${seat} face`,
    `  offsets ${record.offsets[seat].join(" ")}`,
    ...faceLines(gameOf({ id, record }).faces[seat]),
  ]);
}

function endingLine(ending: Ending): string {
  const { at, reason, note } = ending;
  return `Ended ${isoDate(at)}, ${reason}: ${resultOf(ending)}.${note ? ` Reason: ${plain(note)}` : ""}`;
}
