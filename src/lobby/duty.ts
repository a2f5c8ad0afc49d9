import { isLasting, postToRole } from "../discord/channels.ts";
import { nonceOf } from "../discord/posts.ts";
import { lobbyChannelOf, type Match, stateOf } from "../match/model/match.ts";
import { inChannel, noteLoss } from "../server/duty.ts";
import { changeServer } from "../server/kinds.ts";
import { withRoleCalled } from "../server/model.ts";
import type { Duty, Worker } from "../store/duty.ts";
import { leasableDocument } from "../store/lease.ts";
import { ownerOf } from "../store/rows.ts";
import type { Service } from "../store/service.ts";
import { isRefused } from "../system/refusal.ts";
import { challengeOf, changeLobby, lobbyDocument, putListing, removeIdleLobby } from "./kinds.ts";
import {
  expiryOf,
  isIdle,
  type Lobby,
  nextChangeAt,
  type QueueEntry,
  withoutEntry,
} from "./model.ts";
import { roleCall } from "./screens.ts";

interface Queue {
  /** Undefined once it has been removed. */
  readonly lobby: Lobby | undefined;
  readonly errors: readonly unknown[];
}

type Step =
  { readonly kind: "announce" | "drop"; readonly seed: string } | { readonly kind: "remove" };

type Saved = { readonly kind: "saved"; readonly lobby: Lobby | undefined };

/** Sees that each entry becomes a challenge and is announced, and that nothing stays for ever. */
export const lobbyDuty: Duty<Lobby, Queue, Step, Saved> = {
  item: (key) => leasableDocument(lobbyDocument(ownerOf(key))),
  load: async ({ lease }) => ({ lobby: lease.stored, errors: [] }),

  plan({ lobby, errors }, now) {
    if (!lobby || errors.length > 0) return [];
    if (isIdle(lobby, now)) return [{ kind: "remove" }];
    const expired = lobby.waiting.filter((entry) => expiryOf(entry) <= now);
    return [
      ...lobby.fresh.map((seed) => ({ kind: "announce", seed }) as const),
      ...expired.map(({ seed }) => ({ kind: "drop", seed }) as const),
    ];
  },

  async perform(worker, queue, step) {
    const { table, lease, clock } = worker;
    const channel = ownerOf(lease.key);
    if (step.kind === "remove") {
      return { kind: "saved", lobby: await removeIdleLobby(table, channel, clock.now()) };
    }
    const { kind, seed } = step;
    const entry = queue.lobby?.waiting.find((one) => one.seed === seed);
    const isOpen = kind === "announce" && !!entry && (await announce(worker, channel, entry));
    const lobby = await changeLobby(table, channel, (current) => ({
      ...(isOpen ? current : withoutEntry(current, seed, clock.now())),
      fresh: current.fresh.filter((one) => one !== seed),
    }));
    return { kind: "saved", lobby };
  },

  record: (queue, _step, outcome) =>
    outcome.kind === "failed"
      ? { ...queue, errors: [outcome.error] }
      : { ...queue, lobby: outcome.lobby },

  part({ lobby, errors }, now) {
    if (errors.length > 0) return { errors, due: { queue: "owed", at: now } };
    return lobby && { due: { queue: "timer", at: nextChangeAt(lobby) } };
  },
};

/** False if the challenge is not open. The hour is claimed first: a call may be lost, but never doubled. */
async function announce(worker: Worker, lobby: string, entry: QueueEntry): Promise<boolean> {
  const { table, rest, clock } = worker;
  const { seed, place } = entry;
  const now = clock.now();
  const stored = await challengeOf(worker, seed, entry, now);
  if (isRefused(stored) || stateOf(stored.match) !== "challenge") return false;
  if (!place.server || !place.canPost) return true;

  let isCalled = false;
  const { role } = await changeServer(table, place.server, (server) => {
    const called = withRoleCalled(server, lobby, now);
    isCalled = called !== server;
    return called;
  });
  if (!isCalled || !role) return true;
  try {
    const { notified } = await inChannel(worker, place, () =>
      postToRole(rest, place.channel, roleCall(entry, role), nonceOf("call", seed)),
    );
    if (!notified) await noteLoss(worker, place.server, "role", role);
  } catch (error) {
    if (!isLasting(error)) throw error;
  }
  return true;
}

/** Moves a match that has started or ended to its place in its channel's lobby. */
export async function listInLobby({ table }: Service, match: Match, now: number): Promise<void> {
  const channel = lobbyChannelOf(match);
  if (!channel) return;
  await changeLobby(table, channel, (lobby) => withoutEntry(lobby, match.seed, now));
  if (match.kind === "challenge") return;
  const { id, startedAt, ending } = match;
  const shelf = ending ? (ending.aborted ? "none" : "over") : "live";
  await putListing(table, id, { channel, shelf, at: ending?.at ?? startedAt });
}
