import { type PerSeat, perSeat } from "../game/frame.ts";
import type { Match } from "../match/match.ts";
import { peopleIn, personAt } from "../match/occupant.ts";
import { newPlayer, type Player } from "../match/player.ts";
import type { Extension } from "../match/timer.ts";
import { getAll, type Table } from "./database.ts";
import { type Document, decodeDocument } from "./documents.ts";
import { EXTENSIONS } from "./extensions.ts";
import { orUnreadable, UnreadableItem } from "./format.ts";
import { playerDocument, playerKey } from "./players.ts";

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
  const value = <T>(document: Document<T>): T => {
    const item = items.find((one) => one?.pk === document.key.pk);
    const read = orUnreadable(() => decodeDocument(document, item));
    if (!(read instanceof UnreadableItem)) return read.value;
    report(read);
    return document.blank;
  };
  const players = perSeat((seat) => {
    const person = personAt(match, seat);
    return person ? value(playerDocument(person.id)) : NO_SURROUNDINGS.players[seat];
  });
  return { players, extensions: value(EXTENSIONS).granted };
}
