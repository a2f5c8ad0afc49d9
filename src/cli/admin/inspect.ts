import { lookAtFaces } from "../../admin/actions/games.ts";
import { type AuditEntry, readAudit } from "../../admin/kinds.ts";
import { plain } from "../../discord/markup.ts";
import { SEATS, type Seat } from "../../game/frame.ts";
import { writePosition } from "../../game/record.ts";
import type { Stored } from "../../match/kinds/matches.ts";
import { absentUntil } from "../../match/model/absence.ts";
import { debtsOf } from "../../match/model/debts.ts";
import { publicFactsOf } from "../../match/model/facts.ts";
import {
  type Ending,
  gameOf,
  isRevealed,
  type StartedMatch,
  stateOf,
} from "../../match/model/match.ts";
import { UnreadableItem } from "../../store/format.ts";
import { isoDate } from "../../system/time.ts";
import { jsonLine } from "../json.ts";
import { faceLines } from "../replay.ts";
import { publicJson, resultOf } from "./facts.ts";
import { findGame, gameId, serviceOn } from "./service.ts";
import { type AdminOptions, withTarget } from "./target.ts";
import { print, titleOf } from "./terminal.ts";

interface Report extends Stored {
  readonly audits: readonly AuditEntry[];
  /** The match, if its faces may be shown. */
  readonly open: StartedMatch | undefined;
}

const MOST_AUDITS = 1000;

export async function inspect(
  given: string,
  options: AdminOptions & { reveal?: boolean },
): Promise<void> {
  const id = gameId(given);
  await withTarget(options, async ({ table, caller }) => {
    const stored = await findGame(table, id);
    const { match } = stored;
    const started = match.kind === "started" ? match : undefined;
    const isSecret = started && !isRevealed(started);
    const look = isSecret && options.reveal && { by: await caller(), at: Date.now() };
    const isHidden = look ? await lookAtFaces(serviceOn(table), started, look) : isSecret;
    const audits: AuditEntry[] = [];
    for (const entry of await readAudit(table, id, MOST_AUDITS)) {
      if (entry instanceof UnreadableItem) console.error(`Left out: ${entry.message}.`);
      else audits.push(entry);
    }
    const report = { ...stored, audits, open: isHidden ? undefined : started };
    await print([options.json ? jsonLine(asJson(report)) : `${asLines(report).join("\n")}\n`]);
  });
}

/** With its faces, this is also a record that `downfall replay` reads. */
function asJson({ match, ledger, audits, open }: Report): object {
  const { lastError } = ledger;
  return {
    ...publicJson({ match, ledger }),
    ...(match.kind === "started" && { awayUntil: Object.fromEntries(absences(match)) }),
    owed: debtsOf(match, ledger),
    lastError: lastError && { ...lastError, at: isoDate(lastError.at) },
    audit: audits.map((entry) => ({ ...entry, at: isoDate(entry.at) })),
    ...(open && { ...open.record, position: writePosition(gameOf(open)) }),
  };
}

function asLines({ match, ledger, audits, open }: Report): string[] {
  const { mode, hours, rated } = match.terms;
  const { lastError } = ledger;
  const clock = hours === undefined ? "no clock" : `${hours} h a move`;
  const hidden = "The faces are hidden. --reveal shows them, and records that you looked.";
  const verbs = { look: "Looked at", end: "Stopped" };
  return [
    `${match.id}, ${stateOf(match)}: ${titleOf(match)}`,
    `Started ${isoDate(match.startedAt)}: ${mode}, ${clock}, ${rated ? "rated" : "unrated"}`,
    ...(match.kind === "started" ? course({ match, ledger }) : []),
    ...(open ? faces(open) : match.kind === "started" ? [hidden] : []),
    `Owed: ${debtsOf(match, ledger).join(", ") || "nothing"}`,
    ...(lastError
      ? [`Last delivery error, ${isoDate(lastError.at)}: ${plain(lastError.cause)}`]
      : []),
    ...audits.map(({ action, by, at }) => `${verbs[action]} by ${plain(by)}, ${isoDate(at)}`),
  ];
}

function course({ match, ledger }: Stored<StartedMatch>): string[] {
  const { moves, toMove, deadline, ending } = publicFactsOf(match, ledger);
  const played = moves.map((move, n) => {
    const time = isoDate(match.playedAt[n] ?? 0);
    return `${`${n + 1}.`.padStart(5)} ${move.padEnd(5)} ${time}`;
  });
  const due = deadline === null ? "" : `, by ${isoDate(deadline)}`;
  const away = absences(match).map(([seat, until]) => `The ${seat} is away until ${until}.`);
  return [...played, ending ? endingLine(ending) : `The ${toMove} is to move${due}.`, ...away];
}

/** Until when each seat is away, if it is. */
function absences(match: StartedMatch): [Seat, string][] {
  return SEATS.flatMap((seat) => {
    const until = absentUntil(match, seat, Date.now());
    return until === undefined ? [] : [[seat, isoDate(until)]];
  });
}

function endingLine(ending: Ending): string {
  const { at, reason, note } = ending;
  return `Ended ${isoDate(at)}, ${reason}: ${resultOf(ending)}.${note ? ` Reason: ${plain(note)}` : ""}`;
}

function faces(match: StartedMatch): string[] {
  return SEATS.flatMap((seat) => [
    `The ${seat} face`,
    `  offsets ${match.record.offsets[seat].join(" ")}`,
    ...faceLines(gameOf(match).faces[seat]),
  ]);
}
