/** What players do to their own item. */

import { getAll, remove } from "../store/database.ts";
import { change, create } from "../store/items.ts";
import type { Address } from "../store/kind.ts";
import { isRefused, type Refused, refuse } from "../system/refusal.ts";
import { MINUTE } from "../system/time.ts";
import { orLeaveOver } from "./kinds/leftovers.ts";
import {
  changeKnownPlayer,
  changePlayer,
  ensurePlayer,
  playerKey,
  playerKind,
  readPlayers,
} from "./kinds/players.ts";
import { readShares, type Share, shareKind, TIME_TO_POST } from "./kinds/shares.ts";
import { type TestDmOrder, testDmKind } from "./kinds/test-dms.ts";
import { block, type Player, renamed, unblock } from "./model/player.ts";
import type { Caller } from "./request.ts";

/** A setting that is undefined stays as it is. */
export function changeSettings(
  { table, player: { id } }: Caller,
  changes: Partial<Player["settings"]>,
): Promise<Player> {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return changePlayer(table, id, (player) => {
    if (given.length === 0) return player;
    return { ...player, settings: { ...player.settings, ...Object.fromEntries(given) } };
  });
}

export async function blockPlayer(
  { table, player: { id } }: Caller,
  other: string,
): Promise<Player | Refused<"block-self" | "too-many-blocked">> {
  if (other === id) return refuse("block-self");
  return changePlayer(table, id, (player) => block(player, other));
}

export function unblockPlayer({ table, player: { id } }: Caller, other: string): Promise<Player> {
  return changePlayer(table, id, (player) => unblock(player, other));
}

/** The names that anyone could see on a leaderboard. Most users have none. */
export async function readNames(
  { table }: Caller,
  ids: readonly string[],
): Promise<Map<string, string>> {
  const players = await readPlayers(table, ids);
  return new Map(
    players.flatMap((one) => (one instanceof Error || !one.name ? [] : [[one.id, one.name]])),
  );
}

/** Keeps the names on the leaderboards current. */
export async function refreshName({ table, person, here }: Caller): Promise<void> {
  await changeKnownPlayer(table, person.id, (player) => renamed(player, person, here.server));
}

/** Something that the caller wants to post in their channel. */
export interface Sharing {
  /** The same for the same post. */
  readonly digest: string;
  /** Whom else it names. */
  readonly others: readonly string[];
}

/** Lets a post be made once, and records it for everyone whom it names. */
export async function claimShare(
  { table, player: { id }, here: { channel }, act }: Caller,
  { digest, others }: Sharing,
): Promise<Refused<"already-shared" | "erasing"> | undefined> {
  const player = await ensurePlayer(table, id);
  if (player.erasing) return refuse("erasing");
  const addressOf = (user: string): Address<Share, Share> => shareKind.at(user, channel, digest);
  const withTry = (share: Share): Share =>
    share.tries.some((one) => one.act === act.id)
      ? share
      : { tries: [...share.tries, { act: act.id, at: act.at, message: null }] };
  const isTaken = ({ tries }: Share): boolean =>
    tries.some((one) => one.message || (one.act !== act.id && act.at < one.at + TIME_TO_POST));

  const own = await change(table, addressOf(id), (share) =>
    isTaken(share) ? refuse("already-shared") : withTry(share),
  );
  if (isRefused(own)) return own;
  await Promise.all(others.map((user) => change(table, addressOf(user), withTry)));

  // A deletion that began meanwhile may have passed these rows by. The next try leaves its player out.
  const named = [id, ...others];
  const items = await getAll(table, named.map(playerKey));
  const gone = named.filter((_, n) => !items[n] || playerKind.decode(items[n]).erasing);
  for (const user of gone) await remove(table, addressOf(user).key);
  if (gone.includes(id)) return refuse("erasing");
  if (gone.length > 0) throw new Error("Someone in a shared post has just deleted their data.");
  return undefined;
}

/** Records the message of a post that was claimed. */
export async function keepShared(
  { table, player: { id }, here: { channel }, act }: Caller,
  { digest, others }: Sharing,
  message: string,
): Promise<void> {
  const withMessage = (share: Share, exists: boolean): Share =>
    exists
      ? { tries: share.tries.map((one) => (one.act === act.id ? { ...one, message } : one)) }
      : share;
  await Promise.all(
    [id, ...others].map((user) => change(table, shareKind.at(user, channel, digest), withMessage)),
  );
}

/** For their own data: every shared post that names the caller. */
export async function listShared({ table, player }: Caller): Promise<Player["shared"]> {
  const posts = [...player.shared];
  for await (const { channel, tries } of readShares(table, player.id)) {
    posts.push(...tries.flatMap(({ message }) => (message ? { channel, message } : [])));
  }
  return posts;
}

/** A player finds out whether DMs reach them. Only the worker can send one, so it is ordered. */
export async function orderTestDm(
  { table, person, act: { id, at } }: Caller,
  replyTo: TestDmOrder["replyTo"],
): Promise<Player | Refused<"erasing" | "tested-lately">> {
  const player = await changePlayer(table, person.id, (known) => {
    const { erasing, testDm } = known;
    if (erasing) return refuse("erasing");
    if (testDm?.id === id) return known;
    return testDm && at < testDm.at + MINUTE
      ? refuse("tested-lately")
      : { ...known, testDm: { id, at } };
  });
  if (isRefused(player) || player.testDm?.outcome) return player;
  await create(table, testDmKind.at(id), { id, user: person.id, locale: person.locale, replyTo });
  return player;
}

/** The worker does the deleting, even if the player's own item is missing or cannot be read. */
export async function requestErasure({ table, player: { id }, act }: Caller): Promise<void> {
  const marking = changePlayer(table, id, (known) => ({ ...known, erasing: true }));
  await orLeaveOver(table, { user: id, at: act.at }, marking);
}
