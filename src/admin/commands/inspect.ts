import { privately } from "../../discord/answer.ts";
import { bold, details, lines, literal, mention, timestamp } from "../../discord/markup.ts";
import { jsonFile } from "../../discord/message.ts";
import { game, optional, yesOrNo } from "../../discord/options.ts";
import { perSeat, SEATS } from "../../game/frame.ts";
import { absentUntil } from "../../match/model/absence.ts";
import { publicFactsOf } from "../../match/model/facts.ts";
import type { Ledger } from "../../match/model/ledger.ts";
import { gameOf, isRevealed, type StartedMatch } from "../../match/model/match.ts";
import { addressed, cardOf } from "../../match/screens/card.ts";
import { resultLine } from "../../match/screens/ending.ts";
import { footer, nameOf, plainName } from "../../match/screens/names.ts";
import { bothFaces } from "../../match/screens/pictures.ts";
import { fullRecordOf } from "../../match/screens/records.ts";
import { command, type Reply } from "../../player/command.ts";
import type { Request } from "../../player/request.ts";
import { UnreadableItem } from "../../store/format.ts";
import { isRefused } from "../../system/refusal.ts";
import type { Words } from "../../words/en.ts";
import { lookAtFaces, type Owed, owedTo } from "../actions/games.ts";
import { type AuditEntry, readAudit } from "../kinds.ts";
import { completeInScope, isOperator, namedInScope } from "./access.ts";

/** A message holds no more. The record's file has them all. */
const MOVES_SHOWN = 8;
const AUDITS_SHOWN = 3;

export const inspect = command({
  name: "downfall-admin inspect",
  options: { game, faces: optional(yesOrNo) },
  run: (request, { faces = true }) => look(request, faces),
  complete: { game: completeInScope("live", "over") },
  controls: { "admin-inspect": (request) => look(request, true) },
});

async function look(request: Request, withFaces: boolean): Promise<Reply> {
  const { table, words, player, now } = request;
  const stored = namedInScope(request);
  if (isRefused(stored)) return stored;
  const { match, ledger } = stored;
  if (match.kind === "challenge") return privately(cardOf(stored, now, words).content);
  const summary = publicFacts(words, match, ledger);
  if (!isOperator(request)) return privately(summary);

  const earlier = await readAudit(table, match.id, AUDITS_SHOWN);
  const { lastError } = ledger;
  const content = lines(
    summary,
    ...SEATS.map((seat) => {
      const until = absentUntil(match, seat, now);
      return (
        until !== undefined &&
        words.admin.away(bold(plainName(words, match, seat)), timestamp(until, "f"))
      );
    }),
    owedLine(words, owedTo(stored)),
    lastError && words.admin.lastError(literal(lastError.cause), timestamp(lastError.at)),
    ...earlier.map((entry) => auditLine(request, entry)),
  );
  if (!withFaces) return privately(content);
  const bar = await lookAtFaces(request, match, { by: player.id, at: now });
  if (bar) return privately(lines(content, words.admin.ownGame));
  const names = perSeat((seat) => plainName(words, match, seat));
  return privately({
    content: lines(content, !isRevealed(match) && `-# ${words.admin.recorded}`),
    files: [bothFaces(words, gameOf(match), names), jsonFile(match.id, fullRecordOf(match))],
  });
}

function auditLine({ words, telemetry }: Request, entry: AuditEntry | UnreadableItem): string {
  if (entry instanceof UnreadableItem) {
    telemetry.failure("An item is unreadable", entry);
    return "";
  }
  const { action, by, at } = entry;
  // An AWS identity ends with its user's name, so that is the end to keep.
  const who = /^\d+$/.test(by) ? mention(by) : literal(by.slice(-100));
  return `-# ${words.admin.audit[action](who, timestamp(at))}`;
}

function publicFacts(words: Words, match: StartedMatch, ledger: Ledger): string {
  const facts = publicFactsOf(match, ledger);
  const { moves, toMove, deadline, ending } = facts;
  const played = moves.map((move, n) =>
    details(`${n + 1}. \`${move}\``, timestamp(match.playedAt[n] ?? 0, "f")),
  );
  return lines(
    details(...SEATS.map((seat) => `${words.seats[seat]} ${addressed(words, facts, seat)}`)),
    ending && resultLine(words, facts, ending),
    toMove &&
      details(
        words.admin.toMove(nameOf(words, facts, toMove)),
        deadline !== null && words.board.due(timestamp(deadline)),
      ),
    footer(words, facts, "front", words.admin.started(timestamp(match.startedAt))),
    played.length > 0 && words.admin.lastMoves,
    ...played.slice(-MOVES_SHOWN),
  );
}

export function owedLine({ admin }: Words, { debts, since }: Owed): string {
  const named = debts.map((debt) => admin.debts[debt]);
  return debts.length > 0 ? admin.owed(named, timestamp(since)) : admin.nothingOwed;
}
