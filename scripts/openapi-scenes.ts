// Ways of bringing the bot's controls to light. A control that none shows fails the check.

import { LESSONS } from "../src/coach/model/lessons.ts";
import { customId, readCustomId } from "../src/discord/controls.ts";
import { writeMove } from "../src/game/move.ts";
import { viewOf } from "../src/game/view.ts";
import { readMatch } from "../src/match/kinds/matches.ts";
import { gameOf, toMove } from "../src/match/model/match.ts";
import { changePlayer } from "../src/player/kinds/players.ts";
import type { CommandEntry } from "../src/playground/page/slash.ts";
import type { Values } from "../src/playground/stand-in/slash.ts";
import {
  buttonsOf,
  type Message,
  menusOf,
  type Outcome,
  type Place,
  type User,
} from "../src/playground/stand-in/stand-in.ts";
import type { Table } from "../src/store/database.ts";
import { chooseMove } from "../src/strategy/computer.ts";
import { solveToday } from "../test/support/puzzling.ts";

/** Two players and an operator, in a server of their own. */
export interface Party {
  readonly server: Place;
  readonly thread: Place;
  readonly role: { readonly id: string };
  readonly one: User;
  readonly two: User;
  readonly operator: User;
  readonly check: (outcome: Promise<Outcome>) => Promise<Outcome>;
  readonly table: Table;
  /** Lets time pass until nothing is due, or for two weeks. */
  readonly waitOut: () => Promise<void>;
}

/** `explore` uses each new kind of control in sight, and those that follow from it. */
export type Scene = (party: Party, explore: () => Promise<void>) => Promise<void>;

const isGreen = ({ style }: { style: number }): boolean => style === 3;
const isRed = ({ style }: { style: number }): boolean => style === 4;

function isControl(name: string): (button: { custom_id?: string }) => boolean {
  return ({ custom_id = "" }) => readCustomId(custom_id)?.name === name;
}

function shows(message: Message, name: string): boolean {
  return buttonsOf(message).some(isControl(name));
}

async function challenge({ one, two, server, check }: Party): Promise<void> {
  await check(one.run("downfall challenge", { opponent: two, mode: "quick", first: "me" }, server));
}

async function startGame(party: Party): Promise<void> {
  const { two, server, check } = party;
  await challenge(party);
  const [card] = two.sees(server).slice(-1);
  if (card) await check(two.press(card, isGreen));
}

async function playOneMove({ one, two, server, check }: Party): Promise<void> {
  await check(one.run("downfall turn", { move: "1+30" }, server));
  await check(two.run("downfall turn", { move: "2-30" }, server));
}

/** Gives the final board, if there was a game to resign. */
async function resign({ two, server, check }: Party): Promise<Message | undefined> {
  const { messages } = await check(two.run("downfall resign", {}, server));
  const question = messages.find((message) => buttonsOf(message).some(isRed));
  return question && (await check(two.press(question, isRed))).message;
}

async function holdEvent({ one, two, server, check }: Party): Promise<void> {
  const design = { name: "Cup", format: "round-robin" };
  const { message } = await check(one.run("downfall-event create", design, server));
  for (const user of [one, two]) await check(user.press(message, isGreen));
}

async function run(party: Party, { command, fields }: CommandEntry): Promise<void> {
  const { one, two, operator, server, check } = party;
  const user = command.startsWith("downfall-admin") ? operator : one;
  const values: Record<string, Values[string]> = {};
  for (const { option } of fields) {
    const asked = option.autocomplete && user.autocomplete(command, { [option.name]: "" }, server);
    const choices = asked ? (await check(asked)).choices : option.choices;
    const samples: Values = { 3: "words", 4: option.min_value || 1, 5: true, 6: two };
    values[option.name] =
      choices?.[0]?.value ?? (option.required ? samples[option.type] : undefined);
  }
  await check(user.run(command, values, server));
}

/** A command, in a live game and after it. */
export function commandScene(entry: CommandEntry): Scene {
  return async (party, explore) => {
    await startGame(party);
    await playOneMove(party);
    if (entry.command.startsWith("downfall-event")) await holdEvent(party);
    await run(party, entry);
    await explore();
    await resign(party);
    await run(party, entry);
    await challenge(party);
    await explore();
  };
}

/** With one player's DMs closed, through a reminder to a time-out; and an event to its end. */
const timeRunsOut: Scene = async (party, explore) => {
  party.two.closeDms();
  await startGame(party);
  await playOneMove(party);
  await holdEvent(party);
  await party.waitOut();
  await explore();
};

const holdSeries: Scene = async ({ operator, server, check }, explore) => {
  const design = { name: "Cup", format: "swiss", repeat: "weekly" };
  await check(operator.run("downfall-event create", design, server));
  await check(operator.run("downfall-event cancel", {}, server));
  await explore();
};

const offerRematch: Scene = async (party, explore) => {
  await startGame(party);
  await playOneMove(party);
  const board = await resign(party);
  if (board) await party.check(party.two.press(board, isControl("rematch")));
  await explore();
};

/** Enough moves for their list to have a second page. */
const listMoves: Scene = async (party, explore) => {
  await startGame(party);
  for (let rounds = 0; rounds < 7; rounds++) {
    const [own, other] = rounds % 2 ? [3, 4] : [1, 2];
    await party.check(party.one.run("downfall turn", { move: `${own}+1` }, party.server));
    await party.check(party.two.run("downfall turn", { move: `${other}+1` }, party.server));
  }
  await explore();
};

const lastLesson: Scene = async ({ one, server, check }, explore) => {
  const { message } = await check(one.run("downfall tutorial", {}, server));
  const link = customId("lesson", undefined, LESSONS.at(-1)?.name);
  const { message: lesson } = await check(one.forge(message, link));
  for (const { value } of menusOf(lesson)[0]?.options ?? []) {
    const { message: preview } = await check(one.pick(lesson, value));
    if (shows((await check(one.press(preview, isControl("lesson-play")))).message, "first-game"))
      break;
  }
  await explore();
};

const lookBack: Scene = async ({ one, server, check }) => {
  const { message } = await check(one.run("downfall tutorial", {}, server));
  const link = customId("lesson", undefined, LESSONS[1]?.name);
  const { message: lesson } = await check(one.forge(message, link));
  await check(one.press(lesson, isControl("lesson-solved")));
};

const askForHint: Scene = async ({ one, server, check }) => {
  const { message: board } = await check(one.run("downfall solo", { level: "beginner" }, server));
  const { message: question } = await check(one.press(board, isControl("hint")));
  await check(one.press(question, isControl("confirm-hint")));
};

const takeBack: Scene = async ({ one, server, check }) => {
  await check(one.run("downfall solo", { level: "beginner" }, server));
  const { message: board } = await check(one.run("downfall turn", { move: "1+1" }, server));
  const { message: question } = await check(one.press(board, isControl("take-back")));
  await check(one.press(question, isControl("confirm-take-back")));
};

/** Outside an event's channel, its organiser is asked first. */
const startFromAfar: Scene = async (party, explore) => {
  await holdEvent(party);
  const { one, thread, check } = party;
  const { message: question } = await check(one.run("downfall-event start", {}, thread));
  await check(one.press(question, isControl("event-start")));
  await explore();
};

const winAlone: Scene = async ({ one, server, check, table }, explore) => {
  for (let tries = 0; tries < 5; tries++) {
    const terms = { level: "beginner", mode: "quick" };
    let { message } = await check(one.run("downfall solo", terms, server));
    const game = readCustomId(buttonsOf(message)[0]?.custom_id ?? "")?.match?.id ?? "";
    for (;;) {
      const { match } = (await readMatch(table, game)) ?? {};
      const seat = match?.kind === "started" && toMove(match);
      if (!seat) break;
      const move = writeMove(chooseMove(viewOf(gameOf(match), seat), "normal", 1));
      ({ message } = await check(one.run("downfall turn", { move, game }, server)));
    }
    if (shows(message, "next-level")) break;
  }
  await explore();
};

/** Poor turns against the computer, to take back and to review. */
const blunderAlone: Scene = async ({ one, server, check }, explore) => {
  await check(one.run("downfall solo", { level: "beginner", mode: "quick" }, server));
  for (const move of ["1+1", "2+1", "3+1", "4+1"])
    await check(one.run("downfall turn", { move }, server));
  await explore();
};

/** The button for older games takes 250 finished ones to appear, so it is pressed unseen. */
const olderData: Scene = async ({ one, server, check }) => {
  const { message } = await check(one.run("downfall my-data", {}, server));
  await check(one.forge(message, customId("export")));
};

const setUpLobby: Scene = async ({ operator, one, server, role, check }, explore) => {
  await check(
    operator.run("downfall-admin setup", { channel: server, role, puzzle: true }, server),
  );
  await check(one.run("downfall play", {}, server));
  await explore();
};

/** Enough for a second page. */
const blockMany: Scene = async ({ one, server, check, table }, explore) => {
  const blocked = Array.from({ length: 30 }, (_, n) => String(n + 1));
  await changePlayer(table, one.id, (player) => ({ ...player, blocked }));
  await check(one.run("downfall settings", {}, server));
  await explore();
};

const banAndLift: Scene = async ({ operator, one, server, check }, explore) => {
  await check(operator.run("downfall-admin ban", { player: one, reason: "Spam" }, server));
  await check(one.run("downfall play", {}, server));
  const { message } = await check(operator.run("downfall-admin setup", {}, server));
  await check(operator.press(message, isControl("bans")));
  await explore();
};

const beginPuzzle: Scene = async ({ one, server, check }, explore) => {
  const { message: board } = await check(one.run("downfall puzzle", {}, server));
  const { message: preview } = await check(one.pick(board, () => true));
  await check(one.press(preview, isControl("puzzle-play")));
  await explore();
};

const solvePuzzle: Scene = async ({ one, server }, explore) => {
  await solveToday(one, server);
  await explore();
};

export const SCENES: readonly Scene[] = [
  offerRematch,
  listMoves,
  lastLesson,
  lookBack,
  askForHint,
  takeBack,
  startFromAfar,
  winAlone,
  blunderAlone,
  olderData,
  timeRunsOut,
  holdSeries,
  setUpLobby,
  blockMany,
  banAndLift,
  beginPuzzle,
  solvePuzzle,
];
