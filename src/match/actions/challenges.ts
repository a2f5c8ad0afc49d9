import { changePlayer, readPlayer } from "../../player/kinds/players.ts";
import { isMuted, type Person, type Place } from "../../player/model/person.ts";
import { invite, type Player } from "../../player/model/player.ts";
import { type Caller, personFor } from "../../player/request.ts";
import { readBan, readServer, readSetup } from "../../server/kinds.ts";
import { LIMITS } from "../../system/limits.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import { findMatch, readListed } from "../kinds/games.ts";
import { changeMatch, readMatch, type Stored } from "../kinds/matches.ts";
import { type BlockRefusal, barToInviting, openMatch } from "../kinds/reservations.ts";
import { addTrace } from "../kinds/traces.ts";
import {
  accept,
  barToAccepting,
  type ChallengeRefusal,
  closureOf,
  countChallenge,
  digestOf,
  newChallenge,
  type Offer,
  turnDown,
} from "../model/challenge.ts";
import { factsOf, type MatchFacts } from "../model/facts.ts";
import { belongsTo, type Challenge, type Match, placeOf, revise, stateOf } from "../model/match.ts";
import { type EntryRefusal, takeSeat } from "./admission.ts";

type InvitationRefusal = "too-many-challenges" | BlockRefusal | EntryRefusal;

export async function makeChallenge(
  caller: Caller,
  wanted: Pick<Offer, "invited" | "invitedName" | "invitedNickname" | "first" | "terms">,
): Promise<MatchFacts | Refused<"challenge-self" | InvitationRefusal>> {
  const { table, person, here, act } = caller;
  const { invited } = wanted;
  if (invited === person.id) return refuse("challenge-self");
  const stored = await openMatch(
    caller,
    { idSource: act.id, owner: person.id },
    async (identity) => {
      const refused = invited
        ? await reserveInvitation(caller, invited, identity.id)
        : await takeSeat(caller, identity.id);
      if (refused) return refused;
      const isLobby = (await readSetup(table, here.server))?.channel === here.channel || undefined;
      const place = { ...here, isLobby };
      return newChallenge(identity, { ...wanted, challenger: person, place }, act);
    },
  );
  return isRefused(stored) ? stored : factsOf(stored);
}

/** Takes the challenger's seat, counts the challenge against the day's, and lists it for its target. */
async function reserveInvitation(
  caller: Caller,
  invited: string,
  match: string,
): Promise<Refused<InvitationRefusal> | undefined> {
  const { table, player, here, act } = caller;
  const bar = await barToInviting(caller, player, invited);
  if (bar) return bar;
  // It reads as a block, since a ban is no business of other members.
  if (here.server && (await readBan(table, here.server, invited))) return refuse("blocked");
  const whom = digestOf(player.id, invited);
  const earlier = player.challenged.filter((one) => one.whom === whom).map((one) => one.match);
  const { matches } = await readListed(caller, earlier.length < LIMITS.unaccepted ? [] : earlier);
  const accepted = matches.flatMap((one) => (one.match.kind === "started" ? one.match.id : []));
  const count = (current: Player): Player | Refused<"too-many-challenges"> =>
    countChallenge(current, { whom, match, at: act.at }, accepted);

  // It is tried first, so that a refusal takes no seat; the write decides between two at once.
  const trial = count(player);
  if (isRefused(trial)) return trial;
  const full = await takeSeat(caller, match);
  if (full) return full;
  const counted = await changePlayer(table, player.id, count);
  if (isRefused(counted)) return counted;
  let before: readonly string[] = [];
  const after = await changePlayer(table, invited, (known) => {
    before = known.invited;
    return invite(known, match);
  });
  // One that is pushed off a full list still names them.
  for (const id of before) if (!after.invited.includes(id)) await addTrace(table, invited, id);
  return undefined;
}

/** Keeps the id of a challenge's public message, or that there may be none. */
export async function keepCard(
  { table }: Caller,
  id: string,
  news: { card: string } | { isCardInDoubt: true },
): Promise<void> {
  const stored = await readMatch(table, id);
  if (!stored) return;
  const act = { at: stored.match.changedAt };
  await changeMatch(table, stored, act, (match) =>
    match.kind === "challenge" && !match.card ? revise<Challenge>(match, act, news) : match,
  );
}

/** We cannot know who may see a channel. Only a server's lobby is open to the rest of that server. */
async function mayAnswer({ table, player, here }: Caller, match: Match): Promise<boolean> {
  const place = placeOf(match);
  const isInvited = match.kind === "challenge" && match.invited === player.id;
  if (isInvited || belongsTo(match, player.id) || place?.channel === here.channel) return true;
  if (!place?.server || place.server !== here.server) return false;
  return (await readServer(table, place.server)).channel === place.channel;
}

export type ChallengeAnswer = "accept" | "decline" | "withdraw";
type AnswerRefusal = ChallengeRefusal | "not-challenger" | "blocked" | EntryRefusal;

/** `pressed` is the public message on which they answered, if they did so on one. */
export async function answerChallenge(
  caller: Caller,
  id: string,
  { answer, pressed }: { answer: ChallengeAnswer; pressed: string | null },
): Promise<MatchFacts | Refused<AnswerRefusal | "no-such-game">> {
  const { player, here, act } = caller;
  const stored = await findMatch(caller, id);
  if (!stored || !(await mayAnswer(caller, stored.match))) return refuse("no-such-game");
  const { match } = stored;
  const card = here.channel === placeOf(match)?.channel ? pressed : null;
  const isClosed = match.kind === "challenge" && closureOf(match, act.at);
  const isSettled = isClosed || match.kind === "started";
  // Where the bot cannot post, only a press can bring a card up to date.
  const isCardBehind = isClosed && card && isMuted(here);
  if (isCardBehind || (isSettled && belongsTo(match, player.id))) return factsOf(stored);
  if (answer === "withdraw" && stateOf(match) === "challenge" && !belongsTo(match, player.id)) {
    return refuse("not-challenger");
  }
  const after = await (answer === "accept" ? acceptChallenge : closeChallenge)(
    caller,
    stored,
    card,
  );
  return isRefused(after) ? after : factsOf(after);
}

/** For an action that has the challenge at hand. */
export async function acceptChallenge(
  caller: Caller,
  stored: Stored,
  card: string | null,
): Promise<Stored | Refused<AnswerRefusal>> {
  const { table, random, person, here, act } = caller;
  const { match } = stored;
  if (match.kind !== "challenge") return refuse("challenge-closed");
  const bar = barToAccepting(match, person.id, act.at);
  if (bar) return bar;
  const challenger = await readPlayer(table, match.challenger.id);
  if (challenger.blocked.includes(person.id)) return refuse("blocked");
  const { server } = match.place;
  // The worker may be yet to close it.
  if (server && (await readBan(table, server, challenger.id))) return refuse("challenge-closed");
  const full = await takeSeat(caller, match.id, { server });
  if (full) return full;

  // What the bot may do there can have changed since.
  const isThere = here.channel === match.place.channel;
  const place = isThere ? { ...here, locale: match.place.locale } : undefined;
  const opponent = isThere ? person : askingFrom(caller, match.place);
  const { stored: after, refused } = await changeMatch(table, stored, act, (current) =>
    current.kind === "challenge"
      ? accept(reachableThrough(opponent, current), { opponent, card, place }, act, random)
      : refuse("challenge-closed"),
  );
  // A double click loses its race to the same player, who is in the game all the same.
  const isIn = after.match.kind === "started" && belongsTo(after.match, person.id);
  return isIn ? after : (refused ?? refuse("challenge-closed"));
}

/** Someone who asks from elsewhere in the server is mentioned there, should that place refuse us. */
export function askingFrom(caller: Caller, place: Place): Person {
  const { here } = caller;
  const person = personFor(caller, place.server);
  const isElsewhere =
    here.canPost && here.server === place.server && here.channel !== place.channel;
  if (person.channels || !isElsewhere) return person;
  return { ...person, channels: [place.channel, here.channel] };
}

/** An open challenge's channel may be gone by now. Its player is then mentioned where their opponent is. */
function reachableThrough({ channels: theirs }: Person, challenge: Challenge): Challenge {
  const { challenger, place, invited } = challenge;
  if (invited || !theirs) return challenge;
  const channels = [...new Set([...(challenger.channels ?? [place.channel]), ...theirs])];
  return { ...challenge, challenger: { ...challenger, channels } };
}

/** Declines a challenge, or withdraws one's own. */
async function closeChallenge(
  { table, player, act }: Caller,
  stored: Stored,
  card: string | null,
): Promise<Stored | Refused<AnswerRefusal>> {
  const change = await changeMatch(table, stored, act, (current) =>
    current.kind === "challenge"
      ? turnDown(current, { user: player.id, card }, act)
      : refuse("challenge-closed"),
  );
  return change.refused ?? change.stored;
}
