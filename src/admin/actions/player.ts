import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import type { Seat } from "../../game/frame.ts";
import { latestGames } from "../../match/kinds/games.ts";
import { type PublicFacts, publicFactsOf } from "../../match/model/facts.ts";
import { readPlayer } from "../../player/kinds/players.ts";
import type { Notice, ShownNotice } from "../../player/model/person.ts";
import type { Player } from "../../player/model/player.ts";
import { isRefused, type Refused } from "../../system/refusal.ts";
import { type Admin, isInScope, scopeOf } from "./access.ts";

export interface PlayerReport {
  readonly id: string;
  /** Their settings and absence, which a manager is not shown. */
  readonly forOperator: Player | undefined;
  /** The latest to notify them comes first. */
  readonly games: readonly PlayersGame[];
}

export interface PlayersGame {
  readonly facts: PublicFacts;
  readonly seat: Seat;
  readonly notice: ShownNotice | null;
}

/** A player and their recent games, in one server or in all. */
export async function lookUpPlayer(
  admin: Admin,
  id: string,
): Promise<PlayerReport | Refused<"not-admin">> {
  const scope = scopeOf(admin);
  if (isRefused(scope)) return scope;
  const player = await readPlayer(admin.table, id);
  const games = (await latestGames(admin, player))
    .filter(({ match }) => isInScope(scope, match))
    .map(({ match, ledger, seat }): PlayersGame => {
      const notice = ledger.deliveries[seat].lastNotice;
      const isWithheld = notice && !admin.isOperator && isOwnChoice(notice.dm);
      const facts = publicFactsOf(match, ledger);
      return { facts, seat, notice: isWithheld ? { ...notice, dm: "private" } : notice };
    });
  const latest = ({ notice, facts }: PlayersGame): number => notice?.at ?? facts.startedAt;
  games.sort((a, b) => latest(b) - latest(a));
  return { id, forOperator: admin.isOperator ? player : undefined, games };
}

/** A manager is told the same of each of these, or could work out that a player has turned DMs off. */
function isOwnChoice(dm: Notice["dm"]): boolean {
  const codes = [
    Code.CannotSendMessagesToThisUser,
    Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
  ];
  return dm === "off" || codes.some((code) => code === dm?.code);
}
