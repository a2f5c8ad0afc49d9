/** A match's own index entries are by state and by server. This item beside it lists it by channel. */
import * as z from "zod/mini";
import { queryFirst, type Table } from "./database.ts";
import { changeDocument, type Document } from "./documents.ts";
import { matchIdOf, matchKey } from "./matches.ts";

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
