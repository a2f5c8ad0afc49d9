import { button, buttons, menu } from "../discord/components.ts";
import { control } from "../discord/controls.ts";
import {
  details,
  lines,
  mention,
  mentionChannel,
  mentionRole,
  plain,
  timestamp,
} from "../discord/markup.ts";
import type { Message } from "../discord/message.ts";
import { otherSeat } from "../game/frame.ts";
import type { PublicFacts } from "../match/model/facts.ts";
import { addressed } from "../match/screens/card.ts";
import { ACCEPT, FIND_GAME, FIRST_GAME, REPLAY, WATCH } from "../match/screens/controls.ts";
import { plainName, termsOf } from "../match/screens/names.ts";
import { shownName } from "../player/model/person.ts";
import type { Reader } from "../player/request.ts";
import type { Words } from "../words/en.ts";
import { wordsOfLocale } from "../words/languages.ts";
import type { LobbyView } from "./actions.ts";
import type { QueueEntry } from "./model.ts";

export const LOBBY = control("lobby");

/** Games open only from their own channel, so from any other it has no menus for them. */
export function lobbyScreen(view: LobbyView, here: string, { words, player }: Reader): Message {
  const say = words.lobby;
  const { channel, waiting, live, over } = view;
  const isHere = here === channel;
  const section = (title: string, entries: string[]): string[] =>
    entries.length > 0 ? [title, ...entries.map((entry) => `- ${entry}`)] : [];
  const others = waiting.filter(({ challenger: { id } }) => id !== player.id);
  const games = (all: readonly PublicFacts[]): { label: string; value: string }[] =>
    (isHere ? all : []).map((facts) => ({
      label: say.pair({
        front: plainName(words, facts, "front"),
        back: plainName(words, facts, "back"),
      }),
      description: details(words.modes[facts.terms.mode], facts.id),
      value: facts.id,
    }));
  return {
    content: lines(
      say.title({ channel: mentionChannel(channel) }),
      others.length === 0 && say.nobody,
      ...section(
        say.waiting,
        waiting.map(({ challenger, terms }) =>
          details(mention(challenger.id), termsOf(words, terms)),
        ),
      ),
      ...section(
        say.live,
        live.map((facts) => liveLine(words, facts)),
      ),
      ...section(
        say.over,
        over.map((facts) => overLine(words, facts)),
      ),
      !isHere &&
        live.length + over.length > 0 &&
        `-# ${say.goThere({ channel: mentionChannel(channel) })}`,
    ),
    rows: [
      ...menu(
        ACCEPT.menuId(),
        say.accept,
        others.map(({ id, challenger, terms }) => ({
          label: plain(shownName(challenger, words.readIn)) || "?",
          description: termsOf(words, terms),
          value: id,
        })),
      ),
      ...menu(WATCH.menuId(), say.watch, games(live)),
      ...menu(REPLAY.menuId(), say.replay, games(over)),
      ...buttons(
        button(FIND_GAME.id({}), say.play, { style: "blue" }),
        others.length === 0 && button(FIRST_GAME.id({}), say.computer),
      ),
    ],
  };
}

function liveLine(words: Words, facts: PublicFacts): string {
  const pair = words.lobby.pair({
    front: addressed(words, facts, "front"),
    back: addressed(words, facts, "back"),
  });
  return details(pair, words.terms.move({ move: facts.moves.length + 1 }));
}

function overLine(words: Words, facts: PublicFacts): string {
  const { winner = null, at = 0 } = facts.ending ?? {};
  const first = winner ?? "front";
  const [one, other] = [addressed(words, facts, first), addressed(words, facts, otherSeat(first))];
  return details(
    winner
      ? words.lobby.beat({ winner: one, loser: other })
      : words.lobby.drew({ front: one, back: other }),
    timestamp(at),
  );
}

/** It names nobody, so there is nothing in it to take back. */
export function roleCall({ terms, place }: QueueEntry, role: string): Message {
  const words = wordsOfLocale(place.locale);
  return {
    content: words.lobby.call({ role: mentionRole(role), terms: termsOf(words, terms) }),
    roles: [role],
    rows: buttons(button(LOBBY.id({}), words.lobby.open, { style: "blue" })),
  };
}
