/** Every kind of item that holds data, for the code that meets items of all kinds. */

import { calendarAt } from "../event/kinds/calendars.ts";
import { decodeEvent } from "../event/kinds/events.ts";
import { idsIn } from "../event/model/calendar.ts";
import { isLaterState } from "../event/model/life.ts";
import { listingDocument, lobbyDocument } from "../lobby/kinds.ts";
import { EXTENSIONS } from "../match/kinds/extensions.ts";
import { decodeMatch } from "../match/kinds/matches.ts";
import type { Match } from "../match/model/match.ts";
import { playerDocument, playerIdOf } from "../player/kinds/players.ts";
import { postDocument } from "../puzzle/kinds.ts";
import { monthDocument, versusDocument } from "../ranking/kinds.ts";
import { serverDocument } from "../server/kinds.ts";
import type { Item, Key } from "../store/database.ts";
import { type Document, decodeDocument } from "../store/documents.ts";
import { lastPartOf, ownerOf } from "../store/rows.ts";

interface Kind<T = unknown> {
  /** Throws `UnreadableItem`. */
  read(item: Item): T;
  /** Whether one is a later state of the other. Versions cannot tell once two copies have parted. */
  follows(later: T, earlier: T): boolean;
}

function documents<T>(at: (key: Key) => Document<T>, follows: Kind<T>["follows"]): Kind<T> {
  return { read: (item) => decodeDocument(at(item), item).value, follows };
}

const matches: Kind<Match> = {
  read: (item) => decodeMatch(item).match,
  follows(later, earlier) {
    if (later.changedAt < earlier.changedAt) return false;
    if (earlier.kind === "challenge") return !earlier.closed;
    if (later.kind === "challenge") return false;
    const hasEveryMove = earlier.playedAt.every(
      (at, n) => later.playedAt[n] === at && later.record.moves[n] === earlier.record.moves[n],
    );
    return hasEveryMove && (!earlier.ending || earlier.ending.at === later.ending?.at);
  },
};

/** By sort key, up to any `#`. */
const KINDS: Readonly<Record<string, Kind>> = {
  match: matches,
  event: { read: (item) => decodeEvent(item).event, follows: isLaterState },
  calendar: documents(calendarAt, (later, earlier) =>
    idsIn(later).includes(earlier.latest[0] ?? ""),
  ),
  player: documents(
    (key) => playerDocument(playerIdOf(key)),
    (later, earlier) =>
      later.started.since >= earlier.started.since &&
      later.puzzles.version >= earlier.puzzles.version &&
      (later.erasing || !earlier.erasing),
  ),
  versus: documents(
    (key) => versusDocument(playerIdOf(key), key.sk.slice("versus#".length)),
    (later, earlier) =>
      (["wins", "losses", "draws"] as const).every((n) => later.tally[n] >= earlier.tally[n]),
  ),
  month: documents(
    (key) => monthDocument(ownerOf(key), lastPartOf(key)),
    (later, earlier) => later.counted.includes(earlier.counted[0] ?? ""),
  ),
  "puzzle-post": documents(
    (key) => postDocument(ownerOf(key)),
    (later, earlier) => later.day > earlier.day,
  ),
  listing: documents(
    (key) => listingDocument(ownerOf(key)),
    (_, earlier) => earlier.shelf === "live",
  ),
  // Nothing in these tells which of two copies is the later, so the table's own is kept.
  server: documents(
    (key) => serverDocument(ownerOf(key)),
    () => false,
  ),
  lobby: documents(
    (key) => lobbyDocument(ownerOf(key)),
    () => false,
  ),
  extensions: documents(
    () => EXTENSIONS,
    (later, earlier) => (later.granted.at(-1)?.at ?? 0) >= (earlier.granted.at(-1)?.at ?? 0),
  ),
};

/** Undefined for a row that is written once and never changed. */
export function kindOf({ sk }: Key): Kind | undefined {
  const [name = ""] = sk.split("#");
  return Object.hasOwn(KINDS, name) ? KINDS[name] : undefined;
}
