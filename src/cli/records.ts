import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import * as z from "zod/mini";
import { type Replay, readRecord } from "../game/record.ts";
import { startsArchive } from "./admin/archive.ts";
import { causeOf } from "./errors.ts";
import { type Found, LONGEST_VALUE, valuesIn } from "./json.ts";
import { BadFile, nameOf, textOf } from "./text.ts";

/** In characters. The longest game of any mode, pretty-printed, takes about 5,000. */
const LARGEST_RECORD = 1_000_000;
/** A file with no sign of a record in this many values is read no further. */
const MOST_STRAYS = 1000;
/** True of a record even when it is broken, so that it gets its own cause. */
const LIKE_A_RECORD = /^\{\s*"format"|"(offsets|moves)"\s*:/;

const myDataSchema = z.object({ player: z.object({}), games: z.array(z.unknown()) });

interface Reading {
  /** For a message: "line 3", or "game 1yrdanvc". */
  readonly where: string;
  readonly replay: Replay;
  /** Set if it is not even a broken record. */
  readonly isStray?: boolean;
}

/** Says what went wrong, and makes the command end with a failure once it has done the rest. */
export function complain(problem: string): void {
  // A message may quote a file, whose control characters must not reach the terminal.
  console.error(problem.replace(/[\p{Cc}\p{Cf}]/gu, " "));
  process.exitCode = 1;
}

/**
 * Replays each record of a file (`-` is standard input) as it arrives, and prints the answer. Of
 * an export or a `my-data.json`, the records are its finished games.
 */
export async function answerRecords(
  file: string,
  { eager }: { eager: boolean },
  answer: (replay: Replay, where: string) => string | undefined,
): Promise<void> {
  async function* answers(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
    const values = valuesIn(textOf(bytes, { fatal: false }), { eager });
    for await (const { replay, where } of reported(readingsOf(values), nameOf(file))) {
      const said = answer(replay, where);
      if (said !== undefined) yield `${said}\n`;
    }
  }
  try {
    const bytes = file === "-" ? process.stdin : createReadStream(file);
    await pipeline(answers(bytes), process.stdout, { end: false });
  } catch (error) {
    const { code, syscall } = Object(error);
    if (!syscall && !(error instanceof BadFile)) throw error;
    // A reader that has seen enough, such as `head`, closes the pipe: that is no failure.
    if (code === "EPIPE") return;
    const failed = syscall === "write" ? "write the answer" : `read ${nameOf(file)}`;
    complain(`Cannot ${failed}: ${causeOf(error)}.`);
  }
}

/** Complains of each bad record, but only once of a file that is something else altogether. */
async function* reported(readings: AsyncIterable<Reading>, name: string): AsyncGenerator<Reading> {
  const held: string[] = [];
  let hasRecord = false;
  for await (const reading of readings) {
    const { where, replay, isStray } = reading;
    if (replay.kind === "invalid") held.push(`${where}: ${replay.cause}`);
    hasRecord ||= !isStray;
    if (hasRecord) for (const problem of held.splice(0)) complain(problem);
    yield reading;
    if (held.length === MOST_STRAYS) break;
  }
  if (held[0]) complain(`${held[0]}. Is ${name} game records, an export or a my-data.json?`);
}

async function* readingsOf(values: AsyncGenerator<Found>): AsyncGenerator<Reading> {
  for await (const found of values) {
    const value = parse(found.text);
    if (startsArchive(value)) {
      // It loads the AWS SDK, which a plain record should not wait for.
      const { gamesInArchive } = await import("./admin/archived-games.ts");
      yield* atLeastOne(gamesInArchive(found, values));
      continue;
    }
    const myData = myDataSchema.safeParse(value).data;
    if (myData) yield* atLeastOne(finishedAmong(myData.games));
    else yield readingOf(found, value);
  }
}

/** Only a finished game has both faces' offsets there. */
function finishedAmong(games: readonly unknown[]): Reading[] {
  return games
    .filter((game) => "offsets" in Object(game))
    .map((game) => ({ where: `game ${plainId(Object(game).id)}`, replay: readRecord(game) }));
}

function plainId(id: unknown): string {
  return typeof id === "string" && /^\w{1,20}$/.test(id) ? id : "with no id";
}

async function* atLeastOne(games: AsyncIterable<Reading> | Reading[]): AsyncGenerator<Reading> {
  let isEmpty = true;
  for await (const game of games) {
    isEmpty = false;
    yield game;
  }
  if (isEmpty) complain("The file holds no finished game, and live games are left out.");
}

function readingOf({ line, position, text }: Found, value: unknown): Reading {
  const where = position > 1 ? `line ${line}, record ${position}` : `line ${line}`;
  const isStray = !LIKE_A_RECORD.test(text);
  const invalid = (cause: string): Reading => ({
    where,
    replay: { kind: "invalid", cause },
    isStray,
  });
  if (value instanceof SyntaxError) return invalid(`not JSON: ${value.message}`);
  if (isStray) return invalid("not a record, which has format, rules, offsets and moves");
  if (text.length > LARGEST_RECORD) {
    return invalid(`a record may have ${LARGEST_RECORD} characters at most`);
  }
  return { where, replay: readRecord(value) };
}

/** What is not JSON gives its error. */
function parse(text: string): unknown {
  try {
    return text.length > LONGEST_VALUE ? undefined : JSON.parse(text);
  } catch (error) {
    return error;
  }
}
