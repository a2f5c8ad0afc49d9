// What players do, through the messages that they can see.

import { customId } from "../../src/discord/controls.ts";
import type { PerSeat } from "../../src/game/frame.ts";
import { writeMove } from "../../src/game/move.ts";
import type { Level, Mode } from "../../src/game/rules.ts";
import { viewOf } from "../../src/game/view.ts";
import { readMatch } from "../../src/match/kinds/matches.ts";
import { gameOf, type StartedMatch, toMove } from "../../src/match/model/match.ts";
import { buttonsOf, type Message, type User } from "../../src/playground/stand-in/stand-in.ts";
import type { Table } from "../../src/store/database.ts";
import { chooseMove } from "../../src/strategy/computer.ts";
import type { Draft, Rig } from "./rig.ts";

export interface Pairing extends PerSeat<User> {
  readonly id: string;
}

export function isGreen({ style }: { style: number }): boolean {
  return style === 3;
}

function gameIdOf(message: Message): string {
  return String(buttonsOf(message)[0]?.custom_id?.split(":")[1]);
}

/** Two new users, one of whom challenges the other to a game. */
export async function startGame(
  { discord, send }: Pick<Rig, "discord" | "send">,
  mode: Mode = "classic",
): Promise<Pairing> {
  const [front, back] = [discord.addUser("Player one"), discord.addUser("Player two")];
  const terms = { opponent: back, mode, first: "me" };
  const { message } = await send(front.draft.run("downfall challenge", terms));
  await send(back.draft.press(message, isGreen));
  return { id: gameIdOf(message), front, back };
}

export async function readStarted(table: Table, id: string): Promise<StartedMatch> {
  const match = (await readMatch(table, id))?.match;
  if (match?.kind !== "started") throw new Error(`Game ${id} has not begun.`);
  return match;
}

export function dmBoards(user: User, id: string): Message[] {
  return user.sees(user.dm).filter((message) => !message.onlyFor && gameIdOf(message) === id);
}

/** The pick that previews the computer's choice, on the DM board of the player to move. */
export function nextPick(
  game: Pairing,
  match: StartedMatch,
  level: Level,
): { user: User; pick: () => Draft } | undefined {
  const seat = toMove(match);
  if (!seat) return undefined;
  const user = game[seat];
  const move = writeMove(chooseMove(viewOf(gameOf(match), seat), level, 1));
  const [board] = dmBoards(user, game.id);
  // Forged, because the computer may want a stop that is only in a wheel's own menu.
  return {
    user,
    pick: () => user.draft.forge(board, customId("preview", match, "stops"), [move]),
  };
}
