/** A channel's queue of open challenges. */

import * as z from "zod/mini";
import { matchIdOf, matchKey, type Stored } from "../match/kinds/matches.ts";
import { openMatch, reserveSeat } from "../match/kinds/reservations.ts";
import { newChallenge } from "../match/model/challenge.ts";
import type { SeatRefusal } from "../player/model/player.ts";
import { queryFirst, type Table } from "../store/database.ts";
import { changeDocument, type Document, readDocument, removeDocument } from "../store/documents.ts";
import { dueAttributes, waking } from "../store/due.ts";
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

export function lobbyDocument(channel: string): Document<Lobby> {
  const key = { pk: `lobby#${channel}`, sk: "lobby" };
  const attributes = (lobby: Lobby): Record<string, unknown> => {
    const { fresh, waiting } = lobby;
    if (fresh.length > 0) return waking(key, waiting.at(-1)?.at ?? 0);
    // Announcing one of several entries leaves a wake, which must not outlast the last of them.
    const due = dueAttributes(key, { queue: "timer", at: nextChangeAt(lobby) });
    return { ...due, [WAKE]: undefined };
  };
  return { key, schema: lobbySchema, blank: EMPTY_LOBBY, attributes };
}

export async function readLobby(table: Table, channel: string): Promise<Lobby> {
  return (await readDocument(table, lobbyDocument(channel))).value;
}

export function changeLobby(
  table: Table,
  channel: string,
  decide: (lobby: Lobby) => Lobby,
): Promise<Lobby> {
  return changeDocument(table, lobbyDocument(channel), decide);
}

/** Gives the lobby instead, if it has been used since it was found idle. */
export async function removeIdleLobby(
  table: Table,
  channel: string,
  now: number,
): Promise<Lobby | undefined> {
  const document = lobbyDocument(channel);
  const { value, version } = await readDocument(table, document);
  if (version === 0) return undefined;
  if (!isIdle(value, now)) return value;
  return (await removeDocument(table, document, version)) ? undefined : value;
}

const schema = z.object({
  channel: z.string(),
  /** A game with no result is on `none`. */
  shelf: z.enum(["live", "over", "none"]),
  at: z.number(),
});

export type Listing = z.infer<typeof schema>;

function listOf({ channel, shelf }: Omit<Listing, "at">): string {
  return `lobby#${channel}#${shelf}`;
}

export function listingDocument(match: string): Document<Listing> {
  return {
    key: { pk: matchKey(match).pk, sk: "listing" },
    schema,
    blank: { channel: "", shelf: "none", at: 0 },
    attributes: (listing) => ({
      list: listing.shelf === "none" ? undefined : listOf(listing),
      rank: listing.at,
    }),
  };
}

export async function putListing(table: Table, match: string, listing: Listing): Promise<void> {
  await changeDocument(table, listingDocument(match), (known) =>
    known.shelf === listing.shelf ? known : listing,
  );
}

/** Candidates for a channel's latest games. */
export async function readListings(
  table: Table,
  wanted: Omit<Listing, "at">,
  limit: number,
): Promise<string[]> {
  const query = { index: "list", partition: listOf(wanted), descending: true } as const;
  return (await queryFirst(table, limit, query)).map(matchIdOf);
}

/** An entry is written before its challenge, so whoever finds a young one without it writes that. */
export function challengeOf(
  service: Service,
  seed: string,
  entry: QueueEntry | undefined,
  now: number,
): Promise<Stored | Refused<"challenge-closed" | SeatRefusal>> {
  const owner = entry?.challenger.id ?? "";
  return openMatch<"challenge-closed" | SeatRefusal>(service, { seed, owner }, async (identity) => {
    if (!entry || now > entry.at + ACT_LIFE) return refuse("challenge-closed");
    const { at, challenger, terms, place, postedByBot } = entry;
    const offer = {
      challenger,
      terms,
      place,
      postedByBot,
      invited: null,
      first: "random",
    } as const;
    const full = await reserveSeat(service, owner, identity.id, at);
    return full ?? newChallenge(identity, offer, { id: seed, at });
  });
}
