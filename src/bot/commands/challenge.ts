import { MODES } from "../../game/rules.ts";
import type { Act } from "../../match/match.ts";
import { belongsTo, FIRSTS, type Match, placeOf, stateOf } from "../../match/match.ts";
import { CLOCKS, DEFAULT_CLOCK } from "../../match/timer.ts";
import { cardOf } from "../../screens/card.ts";
import type { Refusal } from "../../screens/words/en.ts";
import type { Answerer } from "../../service/challenges.ts";
import {
  acceptChallenge,
  makeChallenge,
  turnDownChallenge,
  withdrawChallenge,
} from "../../service/challenges.ts";
import type { Service } from "../../service/service.ts";
import type { Stored } from "../../store/matches.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import { inPlace } from "../answer.ts";
import { command, type Reply } from "../command.ts";
import { oneOf, optional, user, yesOrNo } from "../options.ts";
import { personOf, placeIn, type Request } from "../request.ts";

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
    const { player, interaction, act, now, words } = request;
    if (interaction.inBotDm) return refuse("challenge-in-dm");
    if (interaction.users.some(({ id, bot }) => id === opponent && bot))
      return refuse("challenge-bot");
    const terms = { mode, hours: clock ?? DEFAULT_CLOCK, rated };
    const parties = { challenger: personOf(request), invited: opponent ?? null };
    const offer = { ...parties, first, terms, place: placeIn(request) };
    const stored = await makeChallenge(request, player, offer, act);
    if (isRefused(stored)) return stored;
    const message = { ...cardOf(stored, now), pings: opponent ? [opponent] : [] };
    return { kind: "public", message, receipt: words.card.posted };
  },

  controls: {
    accept: (request) => answerChallenge(request, acceptChallenge),
    decline: (request) => answerChallenge(request, turnDownChallenge),
    withdraw: (request) => answerChallenge(request, withdrawChallenge),
  },
});

type Answering = (
  service: Service,
  stored: Stored,
  by: Answerer,
  act: Act,
) => Promise<Stored | Refusal>;

/** None of these answers shows a live face: each may end up on the public card. */
async function answerChallenge(request: Request, answer: Answering): Promise<Reply> {
  const { named, now, words, player, interaction } = request;
  if (!named || named === "missing") return refuse("challenge-closed");
  const by = { person: personOf(request), card: cardIn(request, named.match) };
  // Where the bot cannot post, a press by one of its players is all that brings a card up to date.
  const isSettled = stateOf(named.match) !== "challenge";
  const after =
    isSettled && belongsTo(named.match, player.id)
      ? named
      : await answer(request, named, by, request.act);
  if (isRefused(after)) return after;
  if (interaction.message?.seen !== "publicly") return inPlace(cardOf(after, now, words));
  return { kind: "card", message: cardOf(after, now) };
}

function cardIn({ interaction: { message, channel } }: Request, match: Match): string | null {
  return message?.seen === "publicly" && channel === placeOf(match)?.channel ? message.id : null;
}
