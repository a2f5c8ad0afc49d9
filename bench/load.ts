// Many games at once through `downfall serve`, against a stand-in with Discord's rate limit.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { commandDefinitions } from "../src/app/definitions.ts";
import { SEATS } from "../src/game/frame.ts";
import { type Move, writeMove } from "../src/game/move.ts";
import { localTable, startDatabase } from "../src/host/database.ts";
import { buttonsOf, type Outcome, StandIn } from "../src/playground/stand-in/stand-in.ts";
import { MINUTE, SECOND } from "../src/system/time.ts";
import { printTable, type Scale, spread, sum, type Verdict, verdict } from "./figures.ts";
import { dmBoards, type Pairing, readStarted, startGame } from "./rig/players.ts";
import { type Draft, NO_ACCOUNT } from "./rig/rig.ts";

/** Requests in flight. Each is followed at once by another, so this keeps the server saturated. */
const HANDS = 16;

interface Game extends Pairing {
  /** What the server has acknowledged. */
  readonly moves: string[];
}

export async function load(scale: Scale): Promise<Verdict[]> {
  const [count, seconds] = scale({ quick: [4, 1], usual: [500, 30], full: [500, 120] });
  const discord = new StandIn({ requestsPerSecond: 50, keepFiles: false });
  discord.addServer();
  const data = mkdtempSync(join(tmpdir(), "downfall-bench-"));
  const stop = await serve(discord, data);
  const send = async (draft: Draft): Promise<Outcome> => {
    const outcome = await discord.send(draft);
    assert.equal(outcome.failure, undefined);
    return outcome;
  };
  try {
    const games: Game[] = [];
    while (games.length < count) games.push({ ...(await startGame({ discord, send })), moves: [] });

    const begin = performance.now();
    const latencies = await playUntil(begin + seconds * SECOND, games, send);
    const end = performance.now();
    const notices = discord.calls.filter(
      ({ files, withBotToken }) => withBotToken && files.length > 0,
    ).length;
    while (!games.every(hasCurrentBoards)) {
      assert(performance.now() < end + 10 * MINUTE, "Some boards never arrived.");
      await setTimeout(250);
    }
    const drained = performance.now();

    await stop();
    const wrong = await countWrongRecords(data, games);
    printTable(
      `${count} games through downfall serve for ${seconds} s, ${HANDS} requests at a time`,
      {
        "": {
          turns: latencies.length,
          "a second": latencies.length / ((end - begin) / SECOND),
          "median ms": spread(latencies).median,
          "p99 ms": spread(latencies).p99,
          "DMs by then": notices,
          "s until all DMs are current": (drained - end) / SECOND,
          "429s": sum(discord.calls.map(({ status }) => Number(status === 429))),
        },
      },
    );
    assert.equal(wrong, 0, "Some records are not the moves that were acknowledged.");
    return [verdict(`wrong records among ${count} games under load`, wrong, "at most 0")];
  } finally {
    await stop();
    rmSync(data, { recursive: true });
  }
}

async function serve(discord: StandIn, data: string): Promise<() => Promise<void>> {
  const api = await discord.listen();
  const env = {
    ...NO_ACCOUNT,
    DISCORD_API_URL: api.apiUrl,
    DISCORD_PUBLIC_KEY: discord.publicKey,
    DISCORD_BOT_TOKEN: discord.botToken,
  };
  const words = ["dist/cli/main.js", "serve", "--port", "0", "--data", data];
  const server = spawn(process.execPath, words, { env, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(server, "close");
  const [said] = await Promise.race([once(server.stdout, "data"), closed]);
  server.stdout.resume();
  const url = /http:\S+/.exec(String(said))?.[0];
  assert(url, "downfall serve did not start.");
  discord.connect({ endpointUrl: `${url}/interactions`, commands: commandDefinitions() });
  const stopped = closed.then(api.close);
  return () => {
    server.kill();
    return stopped;
  };
}

/** Counters fall through the upper wheels but never land, so a game lasts to its turn limit. */
function moveNumbered(n: number): Move {
  return { wheel: ([1, 2, 3, 4] as const)[n % 4], notches: ((n * 7) % 23) - 11 || 12 };
}

/** The games take it in turns. Gives the time from each typed move to its picture. */
async function playUntil(
  end: number,
  games: readonly Game[],
  send: (draft: Draft) => Promise<Outcome>,
): Promise<number[]> {
  const waiting = [...games];
  const latencies: number[] = [];
  const hands = Array.from({ length: HANDS }, async () => {
    for (let game = waiting.shift(); game && performance.now() < end; game = waiting.shift()) {
      const { id, moves } = game;
      const move = writeMove(moveNumbered(moves.length));
      const draft = game[SEATS[moves.length % 2]].draft.run("downfall turn", { move, game: id });
      const begin = performance.now();
      const outcome = await send(draft);
      while (!outcome.messages.at(-1)?.content) await setTimeout(5);
      latencies.push(performance.now() - begin);
      if (moves.push(move) < 199) waiting.push(game);
    }
  });
  await Promise.all(hands);
  return latencies;
}

/** A challenge is version 1 and its acceptance 2, and each board's buttons carry its version. */
function hasCurrentBoards(game: Game): boolean {
  return SEATS.every((seat) => {
    const versions = dmBoards(game[seat], game.id).map(
      (board) => buttonsOf(board)[0]?.custom_id?.split(":")[2],
    );
    return versions.join() === String(2 + game.moves.length);
  });
}

/** A record on disk must replay, and hold the acknowledged moves and no others. */
async function countWrongRecords(data: string, games: readonly Game[]): Promise<number> {
  const database = await startDatabase(data);
  const table = localTable(database.endpoint);
  let wrong = 0;
  try {
    for (const { id, moves } of games) {
      if (!isDeepStrictEqual((await readStarted(table, id)).record.moves, moves)) wrong++;
    }
  } finally {
    await database.close();
  }
  return wrong;
}
