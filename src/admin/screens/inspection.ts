import { details, lines, literal, mention, timestamp } from "../../discord/markup.ts";
import { jsonFile, type Message } from "../../discord/message.ts";
import { perSeat, SEATS } from "../../game/frame.ts";
import type { PublicFacts } from "../../match/model/facts.ts";
import { gameOf } from "../../match/model/match.ts";
import { addressed, cardOf } from "../../match/screens/card.ts";
import { resultLine } from "../../match/screens/ending.ts";
import { footer, nameOf, plainName } from "../../match/screens/names.ts";
import { bothFaces } from "../../match/screens/pictures.ts";
import { fullRecordOf } from "../../match/screens/records.ts";
import type { Reader } from "../../player/request.ts";
import type { Words } from "../../words/en.ts";
import type { GameReport, OperatorsReport } from "../actions/games.ts";
import { owedLine } from "./status.ts";

/** A message holds no more. The record's file has them all. */
const MOVES_SHOWN = 8;

export function inspectionScreen(
  { facts, forOperator }: GameReport,
  { words, now }: Reader,
  withFaces: boolean,
): Message {
  if (facts.kind === "challenge") return { content: cardOf(facts, now, words).content };
  if (!forOperator) return { content: course(words, facts) };
  const { absences, owed, lastError, audits, record, look } = forOperator;
  const content = lines(
    course(words, facts),
    ...absences.map(([seat, until]) =>
      words.admin.away({ name: nameOf(words, facts, seat), until: timestamp(until, "f") }),
    ),
    owedLine(words, owed),
    lastError &&
      words.admin.lastError({ cause: literal(lastError.cause), when: timestamp(lastError.at) }),
    ...audits.map((entry) => auditLine(words, entry)),
  );
  if (!withFaces) return { content };
  if (!record) return { content: lines(content, words.admin.ownGame) };
  const names = perSeat((seat) => plainName(words, facts, seat));
  return {
    content: lines(content, look && `-# ${words.admin.recorded}`),
    files: [
      bothFaces(words, gameOf({ id: facts.id, record }), names),
      jsonFile(facts.id, fullRecordOf(facts, record)),
    ],
  };
}

function auditLine(words: Words, { action, by, at }: OperatorsReport["audits"][number]): string {
  // An AWS identity ends with its user's name, so that is the end to keep.
  const who = /^\d+$/.test(by) ? mention(by) : literal(by.slice(-100));
  return `-# ${words.admin.audit[action]({ by: who, when: timestamp(at) })}`;
}

function course(words: Words, facts: PublicFacts): string {
  const { moves, playedAt, toMove, deadline, ending } = facts;
  const played = moves.map((move, n) =>
    details(`${n + 1}. \`${move}\``, timestamp(playedAt[n] ?? 0, "f")),
  );
  return lines(
    details(...SEATS.map((seat) => `${words.seats[seat]} ${addressed(words, facts, seat)}`)),
    ending && resultLine(words, facts, ending),
    toMove &&
      details(
        words.admin.toMove({ name: nameOf(words, facts, toMove) }),
        deadline !== null && words.board.due({ when: timestamp(deadline) }),
      ),
    footer(words, facts, "front", words.admin.started({ when: timestamp(facts.startedAt) })),
    played.length > 0 && words.admin.lastMoves,
    ...played.slice(-MOVES_SHOWN),
  );
}
