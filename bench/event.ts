// A Swiss from its making to its podium, through the functions' bundles, under Discord's rate limit.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { customId, readCustomId } from "../src/discord/controls.ts";
import { eventKey, readEvent, type StoredEvent } from "../src/event/kinds/events.ts";
import {
  type Event,
  gameIdOf,
  isOver,
  latestRound,
  liveGamesOf,
  memberAt,
} from "../src/event/model/event.ts";
import { gamesOwed } from "../src/event/model/ledger.ts";
import { SEATS } from "../src/game/frame.ts";
import { buttonsOf, type User } from "../src/playground/stand-in/stand-in.ts";
import { MINUTE, SECOND } from "../src/system/time.ts";
import { printTable, type Scale, type Verdict, verdict } from "./figures.ts";
import { dmBoards, isGreen, type Pairing, startGame } from "./rig/players.ts";
import { type Draft, type Rig, withRig } from "./rig/rig.ts";

/** As the stack has it. */
const BATCH = 10;

export function event(scale: Scale): Promise<Verdict[]> {
  const size = scale({ quick: 4, usual: 256 });
  // Discord's limit alone makes the 1,024 games of all eight rounds take minutes.
  const rounds = scale({ quick: 2, usual: 3, full: 8 });
  return withRig("counting", (rig) => playSwiss(rig, size, rounds), { requestsPerSecond: 50 });
}

async function playSwiss(rig: Rig, size: number, length: number): Promise<Verdict[]> {
  const { discord, table, meter } = rig;
  const organiser = discord.addUser("Organiser");
  const terms = { name: "Open", format: "swiss", rounds: length };
  const create = organiser.draft.run("downfall-event create", terms);
  const { message: card } = await rig.send(create);
  const id = String(readCustomId(String(buttonsOf(card)[0]?.custom_id))?.detail);
  const read = async (): Promise<StoredEvent> => (await readEvent(table, id)) as StoredEvent;
  const users = Array.from({ length: size }, (_, n) => discord.addUser(`Player ${n}`));
  for (const user of users) await rig.send(user.draft.press(card, isGreen));
  const ordinary = await tableCallsOfTurn(rig, await startGame(rig));
  const bystanders = await Bystanders.start(rig);
  await rig.send(organiser.draft.run("downfall-event start"));

  const rounds: Record<string, Round> = {};
  let inEvent = 0;
  for (let { event } = await read(); !isOver(event); { event } = await read()) {
    const round = await startRound(rig, read, users, bystanders);
    const stored = await read();
    if (isOver(stored.event)) break;
    rounds[`round ${latestRound(stored.event)}`] = round;
    const games = gamesOf(stored.event, users);
    assert.equal(games.length, size / 2);
    inEvent ||= await tableCallsOfTurn(rig, games[0]);
    await resignAll(rig, games);
  }
  const { event } = await read();
  assert.deepEqual([event.stage.kind, event.pairings.length], ["over", (size / 2) * length]);
  const { peak } = rig.worker.memory();
  printTable(
    `A Swiss of ${size} over ${length} rounds, whose item ends at ${await meter.sizeAt(eventKey(id))} bytes, with ${Math.round(peak)} MB in the worker`,
    rounds,
  );
  const worst = (figure: keyof Round): number =>
    Math.max(...Object.values(rounds).map((it) => it[figure]));
  return [
    verdict(`pairing a round of ${size}`, worst("CPU s to pair"), "under 2 s"),
    verdict("peak memory of the worker in that event", peak, "under 150 MB"),
    verdict("another game's notice as a round starts", worst("longest wait, s"), "at most 60 s"),
    verdict("table calls of a turn: in an event ÷ outside", inEvent / ordinary, "at most 1×"),
  ];
}

function gamesOf(event: Event, users: readonly User[]): Pairing[] {
  const userAt = (index: number): User =>
    users.find(({ id }) => id === Object(memberAt(event, index)).id) as User;
  return liveGamesOf(event).map((board) => ({
    id: gameIdOf(event, board),
    front: userAt(board.front),
    back: userAt(board.back),
  }));
}

function hasBoards(game: Pairing): boolean {
  return SEATS.every((seat) => dmBoards(game[seat], game.id).length > 0);
}

function turn({ id, ...players }: Pairing, n: number): Draft {
  const move = `${(n % 4) + 1}+1`;
  return players[SEATS[n % 2]].draft.run("downfall turn", { move, game: id });
}

/** Gives the worker the stream's next batch. */
async function deliver({ meter, worker }: Rig): Promise<void> {
  const keys = meter.stream
    .splice(0, BATCH)
    .map(({ pk, sk }) => ({ pk: { S: pk }, sk: { S: sk } }));
  await worker.invoke({ Records: keys.map((Keys) => ({ dynamodb: { Keys } })) });
}

async function drain(rig: Rig): Promise<void> {
  while (rig.meter.stream.length > 0) await deliver(rig);
}

/** The answer's and the worker's together. */
async function tableCallsOfTurn(rig: Rig, game: Pairing): Promise<number> {
  await drain(rig);
  const before = rig.meter.usage.length;
  await rig.send(turn(game, 0));
  await drain(rig);
  return rig.meter.usage.length - before;
}

/** Leaves the last resignation in the stream, so that the next round has not begun. */
async function resignAll(rig: Rig, games: readonly Pairing[]): Promise<void> {
  for (const [n, game] of games.entries()) {
    if (n % BATCH === 0 || n === games.length - 1) await drain(rig);
    const loser = game[SEATS[game.id.charCodeAt(0) % 2]];
    const [board] = dmBoards(loser, game.id);
    // Forged, to save a thousand presses of the button that asks first.
    await rig.send(
      loser.draft.forge(board, customId("confirm-resign", { id: game.id, version: 1 })),
    );
  }
}

/** An ordinary game whose players move the moment that they are notified. */
class Bystanders {
  #moves = 0;
  #waiting: { user: User; told: number; since: number } | undefined;

  static async start(rig: Rig): Promise<Bystanders> {
    const game = await startGame(rig);
    await drain(rig);
    return new Bystanders(rig, game);
  }

  constructor(
    readonly rig: Rig,
    readonly game: Pairing,
  ) {}

  get isWaiting(): boolean {
    return this.#waiting !== undefined;
  }

  async move(): Promise<void> {
    if (this.#waiting) return;
    const user = this.game[SEATS[(this.#moves + 1) % 2]];
    this.#waiting = { user, told: user.notifications.length, since: Date.now() };
    await this.rig.send(turn(this.game, this.#moves++));
  }

  /** How long the latest notice took, in seconds, or 0 if it has not come. */
  waited(): number {
    const notice = this.#waiting?.user.notifications[this.#waiting.told];
    if (!notice || !this.#waiting) return 0;
    const { since } = this.#waiting;
    this.#waiting = undefined;
    return (notice.sentAt - since) / SECOND;
  }
}

interface Round {
  /** The whole run that paired it, which also makes its first games. */
  "CPU s to pair": number;
  "worker runs": number;
  "s until every board": number;
  "429s": number;
  "longest wait, s": number;
}

async function startRound(
  rig: Rig,
  read: () => Promise<StoredEvent>,
  users: readonly User[],
  bystanders: Bystanders,
): Promise<Round> {
  const { meter, worker, discord } = rig;
  const [begin, runs] = [Date.now(), worker.cpu.length];
  const [pairing, waits] = [[0], [0]];
  await bystanders.move();
  discord.calls.length = 0;
  for (let round = latestRound((await read()).event); ; ) {
    // Only a call that failed leaves work outside the stream, and then the sweep must find it.
    if (meter.stream.length > 0) await deliver(rig);
    else await setTimeout(MINUTE).then(rig.sweep);
    const { event, ledger } = await read();
    if (latestRound(event) > round) pairing.push((worker.cpu.at(-1) ?? 0) / SECOND);
    round = latestRound(event);
    waits.push(bystanders.waited());
    const isPaired = pairing.length > 1 || isOver(event);
    if (gamesOwed(event, ledger).length > 0) await bystanders.move();
    else if (isPaired && meter.stream.length === 0 && !bystanders.isWaiting) {
      if (gamesOf(event, users).every(hasBoards)) break;
    }
    assert(Date.now() < begin + 20 * MINUTE, "The round never started.");
  }
  return {
    "CPU s to pair": Math.max(...pairing),
    "worker runs": worker.cpu.length - runs,
    "s until every board": (Date.now() - begin) / SECOND,
    "429s": discord.calls.filter(({ status }) => status === 429).length,
    "longest wait, s": Math.max(...waits),
  };
}
