import { changePlayer } from "../../player/kinds/players.ts";
import { comeBack, goAway } from "../../player/model/away.ts";
import type { Player } from "../../player/model/player.ts";
import type { Caller } from "../../player/request.ts";
import { isRefused, type Refused } from "../../system/refusal.ts";
import { DAY } from "../../system/time.ts";
import { changeGame, readOwnGames } from "../kinds/games.ts";
import { waitsForAbsence, withAbsence } from "../model/absence.ts";
import { type PublicFacts, publicFactsOf } from "../model/facts.ts";

export interface AwayFacts {
  readonly player: Player;
  /** They asked for less than an absence that they have, which stays as it is. */
  readonly isAlreadyLonger: boolean;
  /** Their timed games whose clocks do not wait for them. */
  readonly running: readonly PublicFacts[];
}

/** Books an absence, or with no days ends one. The clocks of their live games follow. */
export async function setAbsence(
  caller: Caller,
  days: number,
): Promise<AwayFacts | Refused<"away-spent">> {
  const { table, act } = caller;
  const player = await changePlayer(table, caller.player.id, (current) =>
    days === 0 ? comeBack(current, act.at) : goAway(current, days, act.at),
  );
  if (isRefused(player)) return player;
  const { live } = await readOwnGames({ ...caller, player });
  const changes = live.map((game) =>
    changeGame(caller, game, act, (match) => withAbsence(match, game.seat, player.away, act)),
  );
  const running = (await Promise.all(changes)).flatMap(({ game: { match, ledger } }) =>
    match.terms.hours && !match.ending && !waitsForAbsence(match)
      ? publicFactsOf(match, ledger)
      : [],
  );
  const isAlreadyLonger = Math.round(days - (player.away.until - act.at) / DAY) < 0;
  return { player, isAlreadyLonger, running };
}
