import { isChannelDeleted, isChannelLost } from "../discord/channels.ts";
import { type Ensured, ensurePost, type Post, type PostRecord } from "../discord/posts.ts";
import type { Place } from "../player/model/person.ts";
import type { Worker } from "../store/duty.ts";
import { changeServer } from "./kinds.ts";
import { isBlindIn } from "./model/posts.ts";
import { withLobbyLost, withLobbyWorking } from "./model/setup.ts";

type Where = Pick<Place, "server" | "channel" | "lacks">;

/** Ensures a post in a server's channel, and learns from it whether the server's lobby works. */
export async function postIn(
  worker: Worker,
  place: Where,
  post: Omit<Post, "channel" | "isBlind">,
  known: PostRecord,
): Promise<Ensured> {
  const wanted = { ...post, channel: place.channel, isBlind: isBlindIn(place) };
  const ensured = await ensurePost(worker.rest, wanted, known, worker.clock.now());
  const { record, refusal, errors } = ensured;
  const isNews = refusal || (errors.length === 0 && record.message !== known.message);
  if (!isNews) return ensured;
  // The record must be kept even if this fails, or the post could be made again.
  return noteLobby(worker, place, refusal).then(
    () => ensured,
    (error: unknown) => ({ ...ensured, errors: [error] }),
  );
}

/** Notes how a post went, if the channel is the lobby. A refusal of its words says nothing of that. */
export async function noteLobby(
  { table, clock }: Worker,
  { server, channel }: Where,
  refusal?: unknown,
): Promise<void> {
  if (!server || (refusal && !isChannelLost(refusal))) return;
  const isDeleted = isChannelDeleted(refusal);
  await changeServer(table, server, (known) => {
    if (known.channel !== channel) return known;
    return refusal ? withLobbyLost(known, clock.now(), isDeleted) : withLobbyWorking(known);
  });
}
