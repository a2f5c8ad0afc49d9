import { isLasting, postToRole } from "../discord/channels.ts";
import { nonceOf } from "../discord/posts.ts";
import type { MatchListener } from "../match/duty/listeners.ts";
import { lobbyChannelOf, type Match, stateOf } from "../match/model/match.ts";
import { noteLobby } from "../server/duty.ts";
import { changeServer } from "../server/kinds.ts";
import { withQueue, withRoleCalled, withRoleLost } from "../server/model/setup.ts";
import { remove } from "../store/database.ts";
import type { Finish, Leaseholder, Worker } from "../store/duty.ts";
import { ownerOf } from "../store/kind.ts";
import type { Service } from "../store/service.ts";
import { isRefused } from "../system/refusal.ts";
import { challengeOf, changeLobby, listingKind, putListing, removeIdleLobby } from "./kinds.ts";
import {
  expiryOf,
  isIdle,
  type Lobby,
  nextChangeAt,
  type QueueEntry,
  withoutEntry,
} from "./model.ts";
import { roleCall } from "./screens.ts";

/** Sees that each entry becomes a challenge and is announced, and that nothing stays for ever. */
export async function lobbyDuty(worker: Leaseholder<Lobby>): Promise<Finish | "removed"> {
  const { table, lease, clock } = worker;
  const channel = ownerOf(lease.key);
  let lobby: Lobby | undefined = lease.stored;
  for (
    let idSource = nextToSettle(lobby, clock.now());
    idSource;
    idSource = nextToSettle(lobby, clock.now())
  ) {
    const entry = lobby.waiting.find((one) => one.idSource === idSource);
    const isFresh = entry && lobby.fresh.includes(idSource);
    const isOpen = isFresh && (await announce(worker, channel, entry));
    lobby = await changeLobby(table, channel, (current) => ({
      ...(isOpen ? current : withoutEntry(current, idSource, clock.now())),
      fresh: current.fresh.filter((one) => one !== idSource),
    }));
  }
  if (isIdle(lobby, clock.now())) lobby = await removeIdleLobby(table, channel, clock.now());
  return lobby ? { due: { queue: "timer", at: nextChangeAt(lobby) } } : "removed";
}

/** An entry that is yet to be announced, or else one that has expired. */
function nextToSettle({ fresh, waiting }: Lobby, now: number): string | undefined {
  return fresh[0] ?? waiting.find((entry) => expiryOf(entry) <= now)?.idSource;
}

export const lobbyListener: MatchListener = {
  started: listInLobby,
  ended: listInLobby,
  async removed({ table }, { id }) {
    await remove(table, listingKind.at(id).key);
  },
};

/** False if the challenge is not open. The hour is claimed first: a call may be lost, but never doubled. */
async function announce(worker: Worker, lobby: string, entry: QueueEntry): Promise<boolean> {
  const { table, rest, clock } = worker;
  const { idSource, place } = entry;
  const now = clock.now();
  const stored = await challengeOf(worker, idSource, entry, now);
  if (isRefused(stored) || stateOf(stored.match) !== "challenge") return false;
  if (!place.server || !place.canPost) return true;

  let isCalled = false;
  const { role } = await changeServer(table, place.server, (server) => {
    const called = withRoleCalled(server, lobby, now);
    isCalled = called !== server;
    return withQueue(called, lobby, now);
  });
  if (!isCalled || !role) return true;
  try {
    const call = roleCall(entry, role);
    const { notified } = await postToRole(rest, place.channel, call, nonceOf("call", idSource));
    if (!notified) await changeServer(table, place.server, (known) => withRoleLost(known, role));
  } catch (error) {
    if (!isLasting(error)) throw error;
    await noteLobby(worker, place, error);
  }
  return true;
}

/** Moves a match that has started or ended to its place in its channel's lobby. */
async function listInLobby({ table }: Service, match: Match, now: number): Promise<void> {
  const channel = lobbyChannelOf(match);
  if (!channel) return;
  await changeLobby(table, channel, (lobby) => withoutEntry(lobby, match.idSource, now));
  if (match.kind === "challenge") return;
  const { id, startedAt, ending } = match;
  const shelf = ending ? (ending.aborted ? "none" : "over") : "live";
  await putListing(table, id, { channel, shelf, at: ending?.at ?? startedAt });
}
