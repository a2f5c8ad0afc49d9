import { end } from "../admin/end.ts";
import { extend } from "../admin/extend.ts";
import { adminGames } from "../admin/games.ts";
import { inspect } from "../admin/inspect.ts";
import { adminPlayer } from "../admin/player.ts";
import { setup } from "../admin/setup.ts";
import { status } from "../admin/status.ts";
import type { Command } from "../command.ts";
import { EVENT_COMMANDS } from "../event/index.ts";
import { away } from "./away.ts";
import { block, unblock } from "./block.ts";
import { board } from "./board.ts";
import { challenge } from "./challenge.ts";
import { draw } from "./draw.ts";
import { games } from "./games.ts";
import { help } from "./help.ts";
import { leaderboard } from "./leaderboard.ts";
import { lobby } from "./lobby.ts";
import { myData } from "./my-data.ts";
import { play } from "./play.ts";
import { puzzle } from "./puzzle.ts";
import { replay } from "./replay.ts";
import { resign } from "./resign.ts";
import { rules } from "./rules.ts";
import { settings } from "./settings.ts";
import { solo } from "./solo.ts";
import { stats } from "./stats.ts";
import { turn } from "./turn.ts";
import { tutorial } from "./tutorial.ts";

/** Another command is one more file, its words, and its entry here. */
export const COMMANDS: readonly Command[] = [
  ...[
    help,
    play,
    lobby,
    challenge,
    solo,
    turn,
    board,
    games,
    draw,
    resign,
    replay,
    tutorial,
    rules,
  ],
  ...[puzzle, stats, leaderboard, away, settings, block, unblock, myData],
  ...EVENT_COMMANDS,
  ...[setup, inspect, adminGames, adminPlayer, end, status, extend],
];
