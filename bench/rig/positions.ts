// Games that are put straight into the table, so that the same turn can be played many times.

import assert from "node:assert/strict";
import { type PerSeat, perSeat, WHEELS } from "../../src/game/frame.ts";
import { barOn, type Game, play } from "../../src/game/game.ts";
import type { Move } from "../../src/game/move.ts";
import { viewOf } from "../../src/game/view.ts";
import { matchIdFrom } from "../../src/match/id.ts";
import { gameOf, remember, type StartedMatch } from "../../src/match/match.ts";
import { startMatch } from "../../src/match/start.ts";
import { get, put } from "../../src/store/database.ts";
import { createMatch, decodeMatch, matchKey } from "../../src/store/matches.ts";
import { chooseMove } from "../../src/strategy/computer.ts";
import { recordOf } from "../../test/game/games.ts";
import type { Lambda } from "./lambda.ts";
import { isGreen, nextPick, readStarted } from "./players.ts";
import type { Rig } from "./rig.ts";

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

/** Brings a game to where its boards are in the DMs, and the player to move has a preview open. */
export async function openPreview(rig: Rig, position: Position): Promise<Confirm> {
  const { discord, table } = rig;
  const players = perSeat((seat) => discord.addUser(seat));
  const { id } = (await createMatch(table, matchAfter(rig, players, position))).match;
  const key = matchKey(id);
  await rig.wake(key);
  const next = nextPick({ id, ...players }, await readStarted(table, id), "normal");
  const item = await get(table, key);
  assert(next && item, `The game is over before move ${position.moves + 1}.`);
  const { message } = await rig.send(next.pick());
  return async (lambda) => {
    await put(table, item);
    const press = next.user.draft.press(message, isGreen);
    const time = await rig.untilUpload(() => rig.send(press, lambda?.()));
    // A refusal comes with a picture too.
    const saved = await get(table, key);
    assert(saved?.version === Number(item.version) + 1, "Nothing was saved.");
    // The floor only counts the version up. The others must leave a match that can be read.
    if (saved.match !== item.match) decodeMatch(saved);
    return time;
  };
}
