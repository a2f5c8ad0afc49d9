import { changePlayer } from "../../player/kinds/players.ts";
import { comeBack, goAway } from "../../player/model/away.ts";
import type { Player } from "../../player/model/player.ts";
import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import { isRefused, type Refused } from "../../system/refusal.ts";
import { changeGame, ownGames, type Seated } from "../kinds/games.ts";
import { withAbsence } from "../model/absence.ts";

/** Books an absence, or with no days ends one. Gives the live games, whose clocks have followed. */
export async function setAbsence(
  service: Service,
  user: string,
  days: number,
  act: Act,
): Promise<{ player: Player; games: Seated[] } | Refused<"away-spent">> {
  const player = await changePlayer(service.table, user, (current) =>
    days === 0 ? comeBack(current, act.at) : goAway(current, days, act.at),
  );
  if (isRefused(player)) return player;
  const { live } = await ownGames(service, player, act.at);
  const changes = live.map((game) =>
    changeGame(service, game, act, (match) => withAbsence(match, game.seat, player.away, act)),
  );
  return { player, games: (await Promise.all(changes)).map(({ game }) => game) };
}
