// Games that are put straight into the table, so that the same turn can be played many times.

import assert from "node:assert/strict";
import { customId } from "../../src/discord/controls.ts";
import { otherSeat, type PerSeat, perSeat, WHEELS } from "../../src/game/frame.ts";
import { barOn, type Game, play } from "../../src/game/game.ts";
import { type Move, writeMove } from "../../src/game/move.ts";
import type { Level } from "../../src/game/rules.ts";
import { viewOf } from "../../src/game/view.ts";
import { createMatch, matchKey, matchKind } from "../../src/match/kinds/matches.ts";
import { matchIdFrom } from "../../src/match/model/id.ts";
import { gameOf, remember, type StartedMatch, toMove } from "../../src/match/model/match.ts";
import { startMatch } from "../../src/match/model/start.ts";
import { get, put } from "../../src/store/database.ts";
import { chooseMove } from "../../src/strategy/computer.ts";
import { recordOf } from "../../test/game/games.ts";
import type { Lambda } from "./lambda.ts";
import { dmBoards, isGreen, readStarted } from "./players.ts";
import type { Draft, Rig } from "./rig.ts";

interface Position {
  /** How many moves the computer has played, unless the game ended first. */
  readonly moves: number;
  /** How many moves that dropped nothing came before those. */
  readonly dawdling?: number;
  /** The same seed gives the same game. */
  readonly seed?: number;
}

let made = 0;

/** A classic game. */
export function matchAfter(
  { server }: Rig,
  players: PerSeat<{ id: string; name: string }>,
  { moves, dawdling = 0, seed = 1 }: Position,
): StartedMatch {
  let state = seed;
  const random = (bound: number): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
  const at = Date.now();
  const setup = {
    id: matchIdFrom(`bench ${++made}`),
    version: 1,
    terms: { mode: "classic", hours: 72, rated: true },
    origin: {
      kind: "challenge",
      card: null,
      place: { channel: server.id, server: server.guildId ?? null, locale: "en-US", canPost: true },
    },
    players: perSeat((seat) => ({
      kind: "person" as const,
      id: players[seat].id,
      name: players[seat].name,
      locale: "en-US",
    })),
  } as const;
  const match = startMatch(setup, { at }, random);
  let game = gameOf(match);
  while (game.toMove && game.turns.length < dawdling + moves) {
    const view = viewOf(game, game.toMove);
    game = after(
      game,
      game.turns.length < dawdling ? idleMove(game, random) : chooseMove(view, "normal", 1),
    );
  }
  return {
    ...match,
    record: remember(recordOf(game), game),
    playedAt: game.turns.map(() => at - 1000),
    ending: game.result && { ...game.result, aborted: false, at },
  };
}

function after(game: Game, move: Move): Game {
  const played = play(game, move);
  if (played.kind === "refused") throw new Error(`A move was refused: ${played.code}.`);
  return played.game;
}

/** A turn of a usual length that drops nothing on either face. */
function idleMove(game: Game, random: (bound: number) => number): Move {
  for (;;) {
    const move = { wheel: WHEELS[random(WHEELS.length)], notches: random(25) - 12 || 1 };
    if (barOn(game, game.toMove ?? "front", move.wheel)) continue;
    const falls = after(game, move).turns.at(-1)?.falls;
    if (falls?.front.length === 0 && falls.back.length === 0) return move;
  }
}

/**
 * Puts the game back as it was and presses its preview's green button. Gives the milliseconds until
 * the picture is uploaded, the time to get the function included.
 */
export type Confirm = (lambda?: () => Lambda) => Promise<number>;

/** What a player does in one position. Each puts the game back as it was first. */
export interface Steps {
  readonly confirm: Confirm;
  readonly preview: Confirm;
  /** Until the suggestions have come. */
  readonly complete: Confirm;
}

/** Brings a game to where the player to move has a board, and a preview open. */
export async function openSteps(rig: Rig, position: Position, against?: Level): Promise<Steps> {
  const { discord, table } = rig;
  const players = perSeat((seat) => discord.addUser(seat));
  const between = matchAfter(rig, players, position);
  const { id } = (await createMatch(table, against ? soloFrom(between, against) : between)).match;
  const key = matchKey(id);
  await rig.wake(key);
  const match = await readStarted(table, id);
  const seat = toMove(match);
  const item = await get(table, key);
  assert(seat && item, `The game is over before move ${position.moves + 1}.`);
  const user = players[seat];
  const move = writeMove(chooseMove(viewOf(gameOf(match), seat), "normal", 1));
  const board = against
    ? (await rig.send(user.draft.run("downfall board", { game: id }))).message
    : dmBoards(user, id)[0];
  const pick = (): Draft => user.draft.forge(board, customId("preview", match, "stops"), [move]);
  const { message } = await rig.send(pick());

  return {
    async confirm(lambda) {
      await put(table, item);
      const press = user.draft.press(message, isGreen);
      const time = await rig.untilUpload(() => rig.send(press, lambda?.()));
      // A refusal comes with a picture too.
      const saved = await get(table, key);
      assert(saved?.version === Number(item.version) + 1, "Nothing was saved.");
      // The floor only counts the version up. The others must leave a match that can be read.
      if (saved.match !== item.match) matchKind.decode(saved);
      return time;
    },
    async preview(lambda) {
      await put(table, item);
      const draft = pick();
      const time = await rig.untilUpload(() => rig.send(draft, lambda?.()));
      assert(discord.calls.at(-1)?.files[0]?.filename === "preview.png", "No preview came.");
      return time;
    },
    async complete(lambda) {
      await put(table, item);
      const draft = user.draft.autocomplete("downfall turn", { game: id, move: "" });
      const begin = performance.now();
      const { choices = [] } = await rig.send(draft, lambda?.());
      const time = performance.now() - begin;
      assert(choices.length > 0, "Nothing was suggested.");
      return time;
    },
  };
}

export async function openPreview(rig: Rig, position: Position): Promise<Confirm> {
  return (await openSteps(rig, position)).confirm;
}

/** The computer takes the seat that is not to move. */
function soloFrom(match: StartedMatch, level: Level): StartedMatch {
  const players = {
    ...match.players,
    [otherSeat(toMove(match) ?? "front")]: { kind: "computer", level },
  };
  return { ...match, players, origin: { kind: "solo" }, terms: { mode: "classic", rated: false } };
}
