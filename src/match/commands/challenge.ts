import { type Answer, inPlace, privately } from "../../discord/answer.ts";
import { lines } from "../../discord/markup.ts";
import { oneOf, optional, user, yesOrNo } from "../../discord/options.ts";
import { MODES } from "../../game/rules.ts";
import { queueChallenge } from "../../lobby/actions.ts";
import { command, type Reply } from "../../player/command.ts";
import { isMuted } from "../../player/model/person.ts";
import { personOf, placeIn, type Request } from "../../player/request.ts";
import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import type { Refusal } from "../../words/en.ts";
import { wordsOfLocale } from "../../words/languages.ts";
import {
  type Answerer,
  acceptChallenge,
  keepCard,
  makeChallenge,
  turnDownChallenge,
  withdrawChallenge,
} from "../actions/challenges.ts";
import type { Stored } from "../kinds/matches.ts";
import { closureOf } from "../model/challenge.ts";
import { belongsTo, FIRSTS, placeOf } from "../model/match.ts";
import { CLOCKS, DEFAULT_CLOCK } from "../model/timer.ts";
import { cardOf } from "../screens/card.ts";

export const modeOption = optional(
  oneOf(MODES, (words, mode) => `${words.modes[mode]} · ${words.modeHints[mode]}`),
);

export const clockOption = optional(oneOf(CLOCKS, (words, hours) => words.duration(hours)));

export const challenge = command({
  name: "downfall challenge",
  options: {
    opponent: optional(user),
    mode: modeOption,
    clock: clockOption,
    first: optional(oneOf(FIRSTS, (words, first) => words.firsts[first])),
    rated: optional(yesOrNo),
  },

  async run(request, { opponent, mode = "classic", clock, first = "random", rated = true }) {
    const { player, interaction, act } = request;
    const invited = interaction.users.find(({ id }) => id === opponent);
    if (interaction.inBotDm) return refuse("challenge-in-dm");
    if (invited?.bot) return refuse("challenge-bot");
    const terms = { mode, hours: clock ?? DEFAULT_CLOCK, rated };
    const parties = {
      challenger: personOf(request),
      invited: opponent ?? null,
      invitedName: invited?.name,
    };
    const offer = { ...parties, first, terms, place: placeIn(request) };
    const stored = await makeChallenge(request, player, offer, act);
    if (isRefused(stored)) return stored;
    if (!interaction.server?.hidesAnswers) await queueChallenge(request, stored.match);
    return postChallenge(request, stored, opponent ? [opponent] : []);
  },

  controls: {
    accept: (request) => answerChallenge(request, acceptChallenge),
    decline: (request) => answerChallenge(request, turnDownChallenge),
    withdraw: (request) => answerChallenge(request, withdrawChallenge),
  },
});

/** The answer that is a new challenge's card. */
export function postChallenge(
  { interaction: { server }, now, words }: Request,
  stored: Stored,
  pings: readonly string[] = [],
): Answer {
  if (server?.hidesAnswers) {
    const card = cardOf(stored, now, words);
    return privately({ ...card, content: lines(`⚠️ ${words.permissions.unseen}`, card.content) });
  }
  // The worker finds a card in the channel's history when it needs to, if it may read that.
  const isBlind = server?.hasBot && server.channel.missing.includes("ReadMessageHistory");
  return {
    kind: "public",
    message: { ...cardOf(stored, now), pings },
    receipt: words.card.posted,
    onPosted: isBlind ? (service, card) => keepCard(service, stored, card) : undefined,
  };
}

type Answering = (
  service: Service,
  stored: Stored,
  by: Answerer,
  act: Act,
) => Promise<Stored | Refusal>;

/** None of these answers shows a live face: each may end up on the public card. */
async function answerChallenge(request: Request, answer: Answering): Promise<Reply> {
  const { named, now, words, player, interaction } = request;
  const here = placeIn(request);
  const pressed = interaction.message?.seen === "publicly" ? interaction.message.id : null;
  const isCardStuck = pressed && isMuted(here);
  if (!named || named === "missing") {
    const message = { content: wordsOfLocale(here.locale).card.closed.erased() };
    return isCardStuck ? { kind: "card", message } : refuse("challenge-closed");
  }
  const { match } = named;
  const place = placeOf(match);
  const isThere = here.channel === place?.channel;
  const there = isThere && { card: pressed, place: { ...here, locale: place.locale } };
  const by = { person: personOf(request), card: null, ...there };
  const isClosed = match.kind === "challenge" && closureOf(match, now);
  const isSettled = isClosed || match.kind === "started";
  const onlyShows =
    (isSettled && belongsTo(match, player.id)) || (isClosed && isThere && isCardStuck);
  const after = onlyShows ? named : await answer(request, named, by, request.act);
  if (isRefused(after)) return after;
  return pressed
    ? { kind: "card", message: cardOf(after, now) }
    : inPlace(cardOf(after, now, words));
}
