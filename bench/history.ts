// No command may get slower for a player with 5,000 finished games.

import { customId } from "../src/discord/controls.ts";
import { addToHistory } from "../src/match/kinds/history.ts";
import { createMatch, matchKey } from "../src/match/kinds/matches.ts";
import { changePlayer, playerKey, readPlayer } from "../src/player/kinds/players.ts";
import { count, reserve } from "../src/player/model/player.ts";
import { UNRATED } from "../src/player/model/rating.ts";
import type { Message, User } from "../src/playground/stand-in/stand-in.ts";
import { countVersus, putRanks } from "../src/ranking/kinds.ts";
import { get, put } from "../src/store/database.ts";
import { HOUR } from "../src/system/time.ts";
import {
  interleave,
  mapValues,
  printTable,
  type Scale,
  sum,
  type Verdict,
  verdict,
} from "./figures.ts";
import { storeGames } from "./rig/archive.ts";
import { matchAfter } from "./rig/positions.ts";
import { type Draft, type Rig, withRig } from "./rig/rig.ts";
import { bundleOf } from "./rig/stack.ts";

/** Just enough to fill every page, the longest of which is a file of `/downfall my-data`. */
const FEW = 260;

interface Career {
  readonly user: User;
  readonly rival: User;
  /** Their list of games. */
  readonly list: Message;
  /** Undoes whatever a command did to them and to their live game. */
  readonly reset: () => Promise<unknown>;
}

type Command = (career: Career) => Draft;

const COMMANDS: Record<string, Command> = {
  challenge: ({ user }) => user.draft.run("downfall challenge"),
  solo: ({ user }) => user.draft.run("downfall solo"),
  turn: ({ user }) => user.draft.run("downfall turn", { move: "5+1" }),
  board: ({ user }) => user.draft.run("downfall board"),
  games: ({ user }) => user.draft.run("downfall games"),
  "games, finished": ({ user, list }) => user.draft.forge(list, customId("history")),
  draw: ({ user }) => user.draft.run("downfall draw"),
  resign: ({ user }) => user.draft.run("downfall resign"),
  replay: ({ user }) => user.draft.run("downfall replay"),
  "replay, completing": ({ user }) => user.draft.autocomplete("downfall replay", { game: "" }),
  stats: ({ user, rival }) => user.draft.run("downfall stats", { player: rival }),
  leaderboard: ({ user }) => user.draft.run("downfall leaderboard"),
  away: ({ user }) => user.draft.run("downfall away", { days: 1 }),
  settings: ({ user }) => user.draft.run("downfall settings", { dms: true }),
  block: ({ user, rival }) => user.draft.run("downfall block", { player: rival }),
  "my-data": ({ user }) => user.draft.run("downfall my-data"),
};

/** Each of these takes as long as dozens of the others. */
const SLOW = ["replay", "my-data"];

export function history(scale: Scale): Promise<Verdict[]> {
  return withRig("timing", async (rig) => {
    const games = scale({ quick: FEW + 1, usual: 5000 });
    const careers = { few: await careerOf(rig, FEW), many: await careerOf(rig, games) };
    const metered = { AWS_ENDPOINT_URL_DYNAMODB: rig.meter.url };
    const interactions = rig.start(bundleOf("interactions"), metered);
    const deferred = rig.start(bundleOf("deferred"), metered);

    async function itemsTouched(career: Career, command: Command): Promise<number> {
      await career.reset();
      await rig.send(command(career), interactions, deferred);
      return sum(rig.meter.usage.splice(0).map(({ items }) => items));
    }

    async function time(career: Career, command: Command): Promise<number> {
      await career.reset();
      const draft = command(career);
      const begin = performance.now();
      await rig.send(draft);
      return performance.now() - begin;
    }

    const rows: Record<string, Record<string, number>> = {};
    for (const [name, command] of Object.entries(COMMANDS)) {
      const items = await itemsTouched(careers.few, command);
      const more = (await itemsTouched(careers.many, command)) - items;
      const rounds = scale({ quick: 1, usual: SLOW.includes(name) ? 14 : 70 });
      const entrants = mapValues(careers, (career) => () => time(career, command));
      const { few, many } = await interleave(rounds, entrants);
      const ratio = many.median / few.median;
      rows[name] = { few: few.median, many: many.median, ratio, items, more };
    }

    const finished = `${games.toLocaleString("en")} finished games`;
    printTable(`A command with ${FEW} and with ${finished}: median ms, and items touched`, rows);
    const worst = (column: string): number =>
      Math.max(...Object.values(rows).map((row) => row[column]));
    return [
      verdict(`worst command with ${finished} ÷ ${FEW}`, worst("ratio"), "at most 1.2×"),
      verdict("more items that any command then touches", worst("more"), "at most 0"),
    ];
  });
}

/** A player with a live game, and all that the worker would have written for their finished ones. */
async function careerOf(rig: Rig, games: number): Promise<Career> {
  const { discord, table, server } = rig;
  const [user, rival] = [discord.addUser("Veteran"), discord.addUser("Rival")];
  let player = await readPlayer(table, user.id);
  for (const [n, id] of (await storeGames(rig, games, user)).entries()) {
    const [at, points] = [Date.now() - (games - n) * HOUR, n % 2];
    await addToHistory(table, user.id, { id, at });
    // A new opponent for every tenth game.
    if (n % 10 === 0) await countVersus(table, [user.id, n ? `${n}` : rival.id], { id, points });
    const outcome = {
      id,
      at,
      points,
      name: user.name,
      server: server.guildId ?? null,
      opponent: UNRATED,
    };
    player = count({ ...player, open: [{ id, at }] }, outcome);
  }
  await putRanks(table, player);

  const { match } = await createMatch(
    table,
    matchAfter(rig, { front: user, back: rival }, { moves: 4 }),
  );
  await changePlayer(table, user.id, () => reserve(player, match.id, Date.now()));
  const items = await Promise.all(
    [playerKey(user.id), matchKey(match.id)].map((key) => get(table, key)),
  );
  const { message: list } = await rig.send(user.draft.run("downfall games"));
  return {
    user,
    rival,
    list,
    reset: () => Promise.all(items.map((item) => item && put(table, item))),
  };
}
