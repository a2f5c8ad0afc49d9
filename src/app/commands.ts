/** Every command and control. Another file of them is one more line. */

import { activityHandlers } from "../activity/commands.ts";
import { banHandlers } from "../admin/commands/bans.ts";
import { adminHandlers } from "../admin/commands/games.ts";
import { setupHandlers } from "../admin/commands/setup.ts";
import { assistanceHandlers } from "../coach/commands/assistance.ts";
import { replayHandlers } from "../coach/commands/replay.ts";
import { tutorialHandlers } from "../coach/commands/tutorial.ts";
import { enteringHandlers } from "../event/commands/entering.ts";
import { followingHandlers } from "../event/commands/following.ts";
import { organisingHandlers } from "../event/commands/organising.ts";
import { joinQueue, lobbyHandlers } from "../lobby/commands.ts";
import { boardHandlers, showCurrent } from "../match/commands/board.ts";
import { challengeHandlers } from "../match/commands/challenge.ts";
import { endingHandlers } from "../match/commands/endings.ts";
import { soloHandlers } from "../match/commands/solo.ts";
import { turnHandlers } from "../match/commands/turn.ts";
import { settingsHandlers } from "../player/commands/settings.ts";
import type { Command, ControlHandler, Handler } from "../player/handlers.ts";
import { puzzleHandlers } from "../puzzle/commands.ts";
import { rankingHandlers } from "../ranking/commands.ts";
import { helpHandlers } from "./help.ts";
import { myDataHandlers } from "./my-data.ts";

const HANDLERS: readonly Handler[] = [
  ...helpHandlers,
  ...lobbyHandlers,
  ...challengeHandlers(joinQueue),
  ...soloHandlers,
  ...turnHandlers,
  ...boardHandlers,
  ...endingHandlers,
  ...assistanceHandlers,
  ...replayHandlers,
  ...tutorialHandlers,
  ...puzzleHandlers,
  ...rankingHandlers,
  ...settingsHandlers,
  ...myDataHandlers,
  ...organisingHandlers,
  ...enteringHandlers,
  ...followingHandlers,
  ...setupHandlers,
  ...banHandlers,
  ...adminHandlers,
  ...activityHandlers,
];

export const COMMANDS: readonly Command[] = HANDLERS.filter((one) => "run" in one);

export const CONTROLS: readonly string[] = HANDLERS.flatMap((one) =>
  "press" in one ? one.name : [],
);

export function handlerNamed(name: string): Handler | undefined {
  return HANDLERS.find((one) => one.name === name);
}

/** For a control that we no longer know. */
export const currentScreen: ControlHandler = {
  name: "",
  press: (request, { match }) => showCurrent(request, match?.id),
};
