/** What players do to their own item. */

import { withAbsence } from "../match/absence.ts";
import { comeBack, goAway } from "../match/away.ts";
import type { Act } from "../match/match.ts";
import { block, type Player, unblock } from "../match/player.ts";
import { UnreadableItem } from "../store/format.ts";
import { changeKnownPlayer, changePlayer } from "../store/players.ts";
import { isRefused, type Refused, refuse } from "../system/refusal.ts";
import { changeGame, ownGames, type Seated } from "./games.ts";
import type { Service } from "./service.ts";

/** A setting that is undefined stays as it is. */
export function changeSettings(
  { table }: Service,
  user: string,
  changes: Partial<Player["settings"]>,
): Promise<Player> {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return changePlayer(table, user, (player) => {
    if (given.length === 0) return player;
    return { ...player, settings: { ...player.settings, ...Object.fromEntries(given) } };
  });
}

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

export async function blockPlayer(
  { table }: Service,
  user: string,
  other: string,
): Promise<Player | Refused<"block-self" | "too-many-blocked">> {
  if (other === user) return refuse("block-self");
  return changePlayer(table, user, (player) => block(player, other));
}

export function unblockPlayer({ table }: Service, user: string, other: string): Promise<Player> {
  return changePlayer(table, user, (player) => unblock(player, other));
}

export async function rename({ table }: Service, user: string, name: string): Promise<void> {
  await changeKnownPlayer(table, user, (player) =>
    player.name === name || player.erasing ? player : { ...player, name },
  );
}

/** A DM channel is opened once and kept. A player whose item is unreadable still gets their DM. */
export async function keepDmChannel(
  { table }: Service,
  user: string,
  dmChannel: string,
): Promise<void> {
  await changeKnownPlayer(table, user, (known) => ({ ...known, dmChannel })).catch((error) => {
    if (!(error instanceof UnreadableItem)) throw error;
  });
}
