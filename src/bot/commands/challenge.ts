import { MODES } from "../../game/rules.ts";
import { accept, barToAccepting, newChallenge, turnDown } from "../../match/challenge.ts";
import { belongsTo, FIRSTS, type Match, stateOf } from "../../match/match.ts";
import { invite } from "../../match/player.ts";
import { CLOCKS, DEFAULT_CLOCK } from "../../match/timer.ts";
import { cardOf } from "../../screens/card.ts";
import type { Refusal } from "../../screens/words/en.ts";
import { changeMatch, createMatch, type Stored } from "../../store/matches.ts";
import { changePlayer, readPlayer } from "../../store/players.ts";
import { inPlace } from "../answer.ts";
import { command, type Reply } from "../command.ts";
import { oneOf, optional, user, yesOrNo } from "../options.ts";
import { personOf, placeOf, type Request } from "../request.ts";
import { barToInviting, reserveSeat } from "../seating.ts";

export const modeOption = optional(
  oneOf(MODES, (words, mode) => `${words.modes[mode]} · ${words.modeHints[mode]}`),
);

export const challenge = command({
  name: "downfall challenge",
  options: {
    opponent: optional(user),
    mode: modeOption,
    clock: optional(oneOf(CLOCKS, (words, hours) => words.duration(hours))),
    first: optional(oneOf(FIRSTS, (words, first) => words.firsts[first])),
    rated: optional(yesOrNo),
  },

  async run(request, { opponent, mode = "classic", clock, first = "random", rated = true }) {
    const { table, player, act, now, words } = request;
    const bar = await barToChallenging(request, opponent);
    if (bar) return bar;
    const terms = { mode, hours: clock ?? DEFAULT_CLOCK, rated };
    const parties = { challenger: personOf(request), invited: opponent ?? null };
    const made = newChallenge({ ...parties, first, terms, place: placeOf(request) }, act);
    const full = await reserveSeat(request, player.id, made.id);
    if (full) return full;
    if (opponent) await changePlayer(table, opponent, (invited) => invite(invited, made.id));
    const stored = await createMatch(table, made);
    const message = { ...cardOf(stored, now), pings: opponent ? [opponent] : [] };
    return { kind: "public", message, receipt: words.card.posted };
  },

  controls: {
    accept: (request) => answerChallenge(request, acceptIt),
    decline: (request) => answerChallenge(request, turnItDown),
    withdraw: (request) => answerChallenge(request, withdrawIt),
  },
});

async function barToChallenging(
  request: Request,
  opponent: string | undefined,
): Promise<Reply | undefined> {
  const { player, interaction } = request;
  if (interaction.inBotDm) return "challenge-in-dm";
  if (!opponent) return undefined;
  if (opponent === player.id) return "challenge-self";
  if (interaction.users.some(({ id, bot }) => id === opponent && bot)) return "challenge-bot";
  return barToInviting(request, opponent);
}

type Answering = (request: Request, stored: Stored) => Promise<Stored | Refusal>;

/** None of these answers shows a live face: each may end up on the public card. */
async function answerChallenge(request: Request, answer: Answering): Promise<Reply> {
  const { named, now, words, player, interaction } = request;
  if (!named || named === "missing") return "challenge-closed";
  // Where the bot cannot post, a press by one of its players is all that brings a card up to date.
  const isSettled = stateOf(named.match) !== "challenge";
  const after =
    isSettled && belongsTo(named.match, player.id) ? named : await answer(request, named);
  if (typeof after === "string") return after;
  if (interaction.message?.seen !== "publicly") return inPlace(cardOf(after, now, words));
  return { kind: "card", message: cardOf(after, now) };
}

function cardIn({ interaction: { message, channel } }: Request, { place }: Match): string | null {
  return message?.seen === "publicly" && channel === place.channel ? message.id : null;
}

async function acceptIt(request: Request, stored: Stored): Promise<Stored | Refusal> {
  const { table, player, act, now, random } = request;
  const { match } = stored;
  if (match.kind !== "challenge") return "challenge-closed";
  const bar = barToAccepting(match, player.id, now);
  if (bar) return bar;
  const challenger = await readPlayer(table, match.challenger.id);
  if (challenger.blocked.includes(player.id)) return "blocked";
  const full = await reserveSeat(request, player.id, match.id);
  if (full) return full;

  const taking = { opponent: personOf(request), card: cardIn(request, match) };
  const change = await changeMatch(table, stored, act, (current) =>
    current.kind === "challenge" ? accept(current, taking, act, random) : "challenge-closed",
  );
  // A double click loses its race to the same player, who is in the game all the same.
  const isIn = change.stored.match.kind === "contest" && belongsTo(change.stored.match, player.id);
  return isIn ? change.stored : (change.refused ?? "challenge-closed");
}

async function withdrawIt(request: Request, stored: Stored): Promise<Stored | Refusal> {
  const { match } = stored;
  if (stateOf(match) !== "challenge") return "challenge-closed";
  return belongsTo(match, request.player.id) ? turnItDown(request, stored) : "not-challenger";
}

async function turnItDown(request: Request, stored: Stored): Promise<Stored | Refusal> {
  const { table, player, act } = request;
  const by = { user: player.id, card: cardIn(request, stored.match) };
  const change = await changeMatch(table, stored, act, (current) =>
    current.kind === "challenge" ? turnDown(current, by, act) : "challenge-closed",
  );
  return change.refused ?? change.stored;
}
