import { type PerSeat, perSeat } from "../../game/frame.ts";
import { playerKey, playerKind } from "../../player/kinds/players.ts";
import { newPlayer, type Player } from "../../player/model/player.ts";
import { getAll, type Table } from "../../store/database.ts";
import { orUnreadable, UnreadableItem } from "../../store/format.ts";
import { valueIn } from "../../store/items.ts";
import type { Address } from "../../store/kind.ts";
import { EXTENSIONS } from "../kinds/extensions.ts";
import type { Match } from "../model/match.ts";
import { peopleIn, personAt } from "../model/occupant.ts";
import type { Extension } from "../model/timer.ts";

/** What bears on a match from outside its own item. */
export interface Surroundings {
  readonly players: PerSeat<Player>;
  readonly extensions: readonly Extension[];
}

export const NO_SURROUNDINGS: Surroundings = {
  players: perSeat(() => newPlayer("")),
  extensions: [],
};

/** One call. An unreadable item is reported and taken as blank, so that the game can go on. */
export async function readSurroundings(
  table: Table,
  match: Match,
  report: (error: UnreadableItem) => void,
): Promise<Surroundings> {
  if (match.kind === "challenge") return NO_SURROUNDINGS;
  const ids = peopleIn(match).map(({ id }) => id);
  const items = await getAll(table, [EXTENSIONS.key, ...ids.map(playerKey)]);
  const value = <T>(address: Address<T, T>): T => {
    const item = items.find((one) => one?.pk === address.key.pk);
    const read = orUnreadable(() => valueIn(address, item));
    if (!(read instanceof UnreadableItem)) return read;
    report(read);
    return valueIn(address);
  };
  const players = perSeat((seat) => {
    const person = personAt(match, seat);
    return person ? value(playerKind.at(person.id)) : NO_SURROUNDINGS.players[seat];
  });
  return { players, extensions: value(EXTENSIONS).granted };
}
