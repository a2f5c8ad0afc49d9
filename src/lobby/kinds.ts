import * as z from "zod/mini";
import { withStoredIdSource } from "../match/kinds/id-source.ts";
import type { Stored } from "../match/kinds/matches.ts";
import { openMatch, reserveSeat } from "../match/kinds/reservations.ts";
import { newChallenge } from "../match/model/challenge.ts";
import type { SeatRefusal } from "../player/model/player.ts";
import { queryFirst, type Table } from "../store/database.ts";
import { dueAttributes, waking } from "../store/due.ts";
import { change, read, readVersioned, removeUnchanged } from "../store/items.ts";
import { defineKind, jsonData, ownerOf } from "../store/kind.ts";
import type { Service } from "../store/service.ts";
import { WAKE } from "../store/table.ts";
import { type Refused, refuse } from "../system/refusal.ts";
import {
  ACT_LIFE,
  EMPTY_LOBBY,
  isIdle,
  type Lobby,
  lobbySchema,
  nextChangeAt,
  type QueueEntry,
} from "./model.ts";

/** A channel's queue of open challenges. */
export const lobbyKind = defineKind({
  owner: "lobby",
  name: "lobby",
  names: "players, as the privacy page says",
  shape: withStoredIdSource("data", jsonData(lobbySchema, [lobbyTo2])),
  blank: () => EMPTY_LOBBY,
  without: (lobby, user) => ({
    ...lobby,
    waiting: lobby.waiting.filter(({ challenger }) => challenger.id !== user),
  }),
  attributes(lobby, key) {
    const { fresh, waiting } = lobby;
    if (fresh.length > 0) return waking(key, waiting.at(-1)?.at ?? 0);
    // Announcing one of several entries leaves a wake, which must not outlast the last of them.
    const due = dueAttributes(key, { queue: "timer", at: nextChangeAt(lobby) });
    return { ...due, [WAKE]: undefined };
  },
});

/** Only a challenge that went to a server's lobby was posted by the bot. */
function lobbyTo2(old: {
  readonly waiting: readonly { readonly postedByBot?: boolean }[];
}): object {
  return {
    ...old,
    waiting: old.waiting.map((entry) => ({ ...entry, inLobby: entry.postedByBot })),
  };
}

export function readLobby(table: Table, channel: string): Promise<Lobby> {
  return read(table, lobbyKind.at(channel));
}

export function changeLobby(
  table: Table,
  channel: string,
  decide: (lobby: Lobby) => Lobby,
): Promise<Lobby> {
  return change(table, lobbyKind.at(channel), decide);
}

/** Gives the lobby instead, if it has been used since it was found idle. */
export async function removeIdleLobby(
  table: Table,
  channel: string,
  now: number,
): Promise<Lobby | undefined> {
  const address = lobbyKind.at(channel);
  const { value, version } = await readVersioned(table, address);
  if (version === 0) return undefined;
  if (!isIdle(value, now)) return value;
  return (await removeUnchanged(table, address, version)) ? undefined : value;
}

const listingSchema = z.object({
  channel: z.string(),
  /** A game with no result is on `none`. */
  shelf: z.enum(["live", "over", "none"]),
  at: z.number(),
});

type Listing = z.infer<typeof listingSchema>;

/** A match's own index entries are by state and by server. This item beside it lists it by channel. */
export const listingKind = defineKind({
  owner: "match",
  name: "listing",
  names: "nobody",
  shape: jsonData(listingSchema),
  blank: (): Listing => ({ channel: "", shelf: "none", at: 0 }),
  attributes: (listing) => ({
    list: listing.shelf === "none" ? undefined : listOf(listing),
    rank: listing.at,
  }),
  follows: (_, earlier) => earlier.shelf === "live",
});

export async function putListing(table: Table, match: string, listing: Listing): Promise<void> {
  await change(table, listingKind.at(match), (known) =>
    known.shelf === listing.shelf ? known : listing,
  );
}

function listOf({ channel, shelf }: Omit<Listing, "at">): string {
  return `lobby#${channel}#${shelf}`;
}

/** Candidates for a channel's latest games. */
export async function readListings(
  table: Table,
  wanted: Omit<Listing, "at">,
  limit: number,
): Promise<string[]> {
  const query = { index: "list", partition: listOf(wanted), descending: true } as const;
  return (await queryFirst(table, limit, query)).map(ownerOf);
}

/** An entry is written before its challenge, so whoever finds a young one without it writes that. */
export function challengeOf(
  service: Service,
  idSource: string,
  entry: QueueEntry | undefined,
  now: number,
): Promise<Stored | Refused<"challenge-closed" | SeatRefusal>> {
  const owner = entry?.challenger.id ?? "";
  return openMatch<"challenge-closed" | SeatRefusal>(
    service,
    { idSource, owner },
    async (identity) => {
      if (!entry || now > entry.at + ACT_LIFE) return refuse("challenge-closed");
      const { at, challenger, terms, place, postedByBot, inLobby } = entry;
      const offer = {
        challenger,
        terms,
        place: { ...place, isLobby: inLobby || undefined },
        postedByBot,
        invited: null,
        first: "random",
      } as const;
      const full = await reserveSeat(service, owner, identity.id, at);
      return full ?? newChallenge(identity, offer, { id: idSource, at });
    },
  );
}
