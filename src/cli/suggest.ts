import { writeMove } from "../game/move.ts";
import type { Level } from "../game/rules.ts";
import { viewOf } from "../game/view.ts";
import { chooseMove } from "../strategy/computer.ts";
import { answerRecords, complain } from "./records.ts";

/**
 * Answers each record of standard input with the computer's move. A record that has none
 * gets a word in its place, so that a program waiting for the answer is not left hanging.
 */
export async function suggest({ level, seed = 0 }: { level: Level; seed?: number }): Promise<void> {
  await answerRecords("-", { eager: true }, (replay, where) => {
    if (replay.kind === "invalid") return "invalid";
    if (replay.kind === "refused") {
      complain(`${where}: the rules refuse move ${replay.move}: ${replay.code}`);
      return replay.code;
    }
    const { game } = replay;
    if (game.toMove) return writeMove(chooseMove(viewOf(game, game.toMove), level, seed));
    complain(`${where}: the game is over, so nobody is to move`);
    return "game-over";
  });
}
