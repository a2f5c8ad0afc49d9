import { writeFile } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import type { Face, Fall } from "../game/face.ts";
import { otherSeat, SEATS } from "../game/frame.ts";
import type { Game, Turn, TurnRefusal } from "../game/game.ts";
import { writeMove } from "../game/move.ts";
import { type Replay, writeFace, writePosition } from "../game/record.ts";
import { MODES, RULES, type Rules } from "../game/rules.ts";
import { viewOf } from "../game/view.ts";
import { tellFinale } from "../match/screens/ending.ts";
import { finaleOf } from "../strategy/finale.ts";
import { storyOf } from "../strategy/story.ts";
import { en } from "../words/en.ts";
import { answerRecords, complain } from "./records.ts";
import { nameOf } from "./text.ts";

type Sound = Exclude<Replay, { kind: "invalid" }>;

/** Prints each record of a file as JSON or as a readable account, and draws the first if asked. */
export async function replayFile(
  file: string,
  { json, gif }: { json?: boolean; gif?: string },
): Promise<void> {
  let first: Game | undefined;
  let count = 0;
  await answerRecords(file, { eager: false }, (replay, where) => {
    if (replay.kind === "invalid") return undefined;
    first ??= replay.game;
    count++;
    if (json) return JSON.stringify(outcome(replay));
    return `${count > 1 ? "\n" : ""}${account(replay, where).join("\n")}`;
  });
  if (!first && !process.exitCode) complain(`There is no record in ${nameOf(file)}.`);
  if (!first || gif === undefined) return;
  if (count > 1) console.error(`Drawing the first of ${count} records.`);
  await draw(first, gif);
}

async function draw(game: Game, file: string): Promise<void> {
  const { animateGame } = await import("../picture/pictures.ts");
  await writeFile(file, animateGame(viewOf(game, "front"), viewOf(game, "back"))).catch(
    (error: Error) => complain(`Cannot write ${file}: ${error.message}`),
  );
}

function outcome(replay: Sound): object {
  if (replay.kind === "played") return writePosition(replay.game);
  return { refused: replay.code, move: replay.move };
}

const REFUSALS: Readonly<Record<TurnRefusal, string>> = {
  "wheel-locked": "the opponent has just turned that wheel",
  "repeat-limit": "its player has turned that wheel too often running",
  "game-over": "the game is over",
};

function account(replay: Sound, where: string): string[] {
  const { game } = replay;
  const moves = game.turns.length;
  const finale = finaleOf(game);
  return [
    `${where.charAt(0).toUpperCase()}${where.slice(1)}: ${modeOf(game.rules)} rules, ${moves} ${moves === 1 ? "move" : "moves"}`,
    ...game.turns.map(tellTurn),
    ...SEATS.flatMap((seat) => [`The ${seat} face`, ...faceLines(game.faces[seat])]),
    tellResult(game),
    ...(finale ? [tellFinale(en, finale, (seat) => en.seats[seat])] : []),
    ...(game.result ? tellStory(game) : []),
    ...(replay.kind === "refused"
      ? [`Move ${replay.move} is refused (${replay.code}): ${REFUSALS[replay.code]}.`]
      : []),
  ];
}

function modeOf(rules: Rules): string {
  return MODES.find((mode) => isDeepStrictEqual(RULES[mode], rules)) ?? "custom";
}

function tellTurn({ seat, move, falls }: Turn, index: number): string {
  const tell = ({ counter, opening: { to } }: Fall): string =>
    `${counter.colour}${counter.number} to ${to.kind === "tray" ? "the tray" : `wheel ${to.wheel}`}`;
  const fell = [seat, otherSeat(seat)].flatMap((side) => falls[side].map(tell)).join(", ");
  const number = `${index + 1}.`.padStart(5);
  return `${number} ${seat.padEnd(5)} ${writeMove(move).padEnd(5)} ${fell}`.trimEnd();
}

function tellResult({ result, toMove }: Game): string {
  if (!result) return `The ${toMove} is to move.`;
  const { winner, reason } = result;
  const why = {
    finished: winner ? "all its counters are home in order" : "both finished on the same notch",
    "out-of-order": `${winner ? `the ${otherSeat(winner)}` : "each face"} landed a counter out of order`,
    "turn-limit": `${winner ? "its tray is fuller" : "the trays are equal"} at the turn limit`,
  }[reason];
  return `${winner ? `The ${winner} wins` : "A draw"}: ${why}.`;
}

const DECIDED = {
  "spoiled-own-order": "it spoiled its own order",
  "spoiled-other-order": "it spoiled the other's order",
} as const;

function tellStory(game: Game): string[] {
  const { helped, hurt, decisive } = storyOf(game);
  const lines = SEATS.map(
    (seat) =>
      `Of the ${seat}'s turns, ${helped[seat]} helped the ${otherSeat(seat)} and ${hurt[seat]} hurt it.`,
  );
  if (!decisive) return lines;
  const { move, seat, kind } = decisive;
  return [...lines, `Move ${move}, by the ${seat}, decided the game: ${DECIDED[kind]}.`];
}

/** A face as three indented lines, with `--` for an empty pocket. */
export function faceLines(face: Face): string[] {
  const { chutes, wheels, tray } = writeFace(face);
  const tell = (rows: readonly (typeof tray)[]): string =>
    rows.map((row) => `[${row.map((counter) => counter ?? "--").join(" ")}]`).join(" ");
  return [`  chutes  ${tell(chutes)}`, `  wheels  ${tell(wheels)}`, `  tray    ${tell([tray])}`];
}
