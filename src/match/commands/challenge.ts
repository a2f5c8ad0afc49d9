import { type Answer, inPlace, privately } from "../../discord/answer.ts";
import { lines } from "../../discord/markup.ts";
import { oneOf, optional, user, yesOrNo } from "../../discord/options.ts";
import { MODES } from "../../game/rules.ts";
import { command, type Handler, on, type Reply } from "../../player/handlers.ts";
import { isMuted } from "../../player/model/person.ts";
import { nicknameOf, type Request } from "../../player/request.ts";
import { isBlindIn } from "../../server/model/posts.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import { durationOf } from "../../words/arguments.ts";
import { wordsOfLocale } from "../../words/languages.ts";
import {
  answerChallenge,
  type ChallengeAnswer,
  keepCard,
  makeChallenge,
} from "../actions/challenges.ts";
import type { ChallengeFacts, MatchFacts } from "../model/facts.ts";
import { FIRSTS } from "../model/match.ts";
import { CLOCKS, DEFAULT_CLOCK } from "../model/timer.ts";
import { cardOf, wordsOfCard } from "../screens/card.ts";
import { ACCEPT, DECLINE, WITHDRAW } from "../screens/controls.ts";

export const modeOption = optional(
  oneOf(MODES, (words, mode) => `${words.modes[mode]} · ${words.modeHints[mode]}`),
);

export const clockOption = optional(oneOf(CLOCKS, (words, hours) => durationOf(words, hours)));

/** `onPosted` hears of each new challenge that its channel can see, and may give a note for its card. */
export function challengeHandlers(
  onPosted: (request: Request, challenge: ChallengeFacts) => Promise<string | undefined>,
): Handler[] {
  const challenge = command({
    name: "downfall challenge",
    options: {
      opponent: optional(user),
      mode: modeOption,
      clock: clockOption,
      first: optional(oneOf(FIRSTS, (words, first) => words.firsts[first])),
      rated: optional(yesOrNo),
    },

    async run(request, { opponent, mode = "classic", clock, first = "random", rated = true }) {
      const { users, inBotDm, server } = request.interaction;
      const invited = users.find(({ id }) => id === opponent);
      if (inBotDm) return refuse("challenge-in-dm");
      if (invited?.bot) return refuse("challenge-bot");
      const terms = { mode, hours: clock ?? DEFAULT_CLOCK, rated };
      const names = { invitedName: invited?.name, invitedNickname: nicknameOf(invited, server) };
      const wanted = { invited: opponent ?? null, ...names, first, terms };
      const facts = await makeChallenge(request, wanted);
      if (isRefused(facts)) return facts;
      const isSeen = facts.kind === "challenge" && !server?.hidesAnswers;
      const note = isSeen ? await onPosted(request, facts) : undefined;
      return postChallenge(request, facts, { pings: opponent ? [opponent] : [], note });
    },
  });

  return [
    challenge,
    on(ACCEPT, (request, { game }) => respond(request, game, "accept")),
    on(DECLINE, (request, { game }) => respond(request, game, "decline")),
    on(WITHDRAW, (request, { game }) => respond(request, game, "withdraw")),
  ];
}

/** The answer that is a new challenge's card. */
export function postChallenge(
  request: Request,
  facts: MatchFacts,
  { pings = [], note }: { pings?: readonly string[]; note?: string } = {},
): Answer {
  const { now, words } = request;
  const { server } = request.interaction;
  if (server?.hidesAnswers) {
    const card = cardOf(facts, now, words);
    return privately({ ...card, content: lines(`⚠️ ${words.permissions.unseen}`, card.content) });
  }
  // The worker finds a card in the channel's history when it needs to, if it may read that.
  const isBlind = isBlindIn(request.here);
  const shown = cardOf(facts, now);
  return {
    kind: "public",
    message: { ...shown, content: lines(shown.content, note && `-# ${note}`), pings },
    receipt: words.card.posted,
    onPosted: isBlind ? (card) => keepCard(request, facts.id, { card }) : undefined,
    onUnconfirmed: isBlind ? undefined : () => keepCard(request, facts.id, { isCardInDoubt: true }),
  };
}

/** None of these answers shows a live face: each may end up on the public card. */
async function respond(request: Request, game: string, answer: ChallengeAnswer): Promise<Reply> {
  const { now, words, here, interaction } = request;
  const pressed = interaction.message?.seen === "publicly" ? interaction.message.id : null;
  const facts = await answerChallenge(request, game, { answer, pressed });
  if (!isRefused(facts)) {
    return pressed
      ? { kind: "card", message: cardOf(facts, now, wordsOfCard(facts, here)) }
      : inPlace(cardOf(facts, now, words));
  }
  if (facts.code !== "no-such-game") return facts;
  const message = { content: wordsOfLocale(here.locale).card.closed.erased };
  return pressed && isMuted(here) ? { kind: "card", message } : refuse("challenge-closed");
}
