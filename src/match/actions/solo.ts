/** Starts a game against the computer. */

import type { Level, Mode } from "../../game/rules.ts";
import type { Caller } from "../../player/request.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import { factsAt, seatedAt } from "../kinds/games.ts";
import { openMatch } from "../kinds/reservations.ts";
import type { GameOutcome, PlayerFacts } from "../model/facts.ts";
import { computerIn } from "../model/occupant.ts";
import { nextLevel } from "../model/solo.ts";
import { startSolo } from "../model/start.ts";
import { type EntryRefusal, takeSeat } from "./admission.ts";
import { resignGame } from "./endings.ts";
import { viewGame } from "./games.ts";

export async function startSoloGame(
  caller: Caller,
  { mode, level }: { mode: Mode; level: Level },
): Promise<PlayerFacts | Refused<EntryRefusal>> {
  const { person, act, random } = caller;
  const stored = await openMatch(
    caller,
    { idSource: act.id, owner: person.id },
    async (identity) => {
      const refused = await takeSeat(caller, identity.id);
      return refused ?? startSolo(identity, { person, mode, level }, act, random);
    },
  );
  if (isRefused(stored)) return stored;
  const game = seatedAt(stored, person.id);
  return game ? factsAt(game) : refuse("erasing");
}

/** The gentlest game. It calls off `offeredOn`, if that is one against the computer with no move yet. */
export async function startFirstGame(
  caller: Caller,
  offeredOn: string,
): Promise<(PlayerFacts & { readonly replaces: boolean }) | Refused<EntryRefusal>> {
  const game = await startSoloGame(caller, { mode: "quick", level: "beginner" });
  if (isRefused(game)) return game;
  const offered = await viewGame(caller, offeredOn);
  const replaces = !isRefused(offered) && !!computerIn(offered) && offered.moves.length === 0;
  if (replaces) await resignGame(caller, offeredOn, { onlyToCallOff: true });
  return { ...game, replaces };
}

/** Against the level above the one that they have just beaten. */
export async function startNextLevel(
  caller: Caller,
  beaten: string,
): Promise<GameOutcome<EntryRefusal | "unknown">> {
  const game = await viewGame(caller, beaten);
  if (isRefused(game)) return game;
  const level = nextLevel(game, game.view.seat);
  return level ? startSoloGame(caller, { level, mode: game.terms.mode }) : refuse("unknown");
}
