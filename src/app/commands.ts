import { end } from "../admin/commands/end.ts";
import { extend } from "../admin/commands/extend.ts";
import { adminGames } from "../admin/commands/games.ts";
import { inspect } from "../admin/commands/inspect.ts";
import { adminPlayer } from "../admin/commands/player.ts";
import { setup } from "../admin/commands/setup.ts";
import { status } from "../admin/commands/status.ts";
import { replay } from "../coach/commands/replay.ts";
import { tutorial } from "../coach/commands/tutorial.ts";
import { EVENT_COMMANDS } from "../event/commands/index.ts";
import { lobby, play } from "../lobby/commands.ts";
import { away } from "../match/commands/away.ts";
import { board } from "../match/commands/board.ts";
import { challenge } from "../match/commands/challenge.ts";
import { draw, resign } from "../match/commands/endings.ts";
import { games } from "../match/commands/games.ts";
import { solo } from "../match/commands/solo.ts";
import { turn } from "../match/commands/turn.ts";
import type { Command } from "../player/command.ts";
import { block, settings, unblock } from "../player/commands/settings.ts";
import { puzzle } from "../puzzle/commands.ts";
import { leaderboard, stats } from "../ranking/commands.ts";
import { help, rules } from "./help.ts";
import { myData } from "./my-data.ts";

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
