// What the welcome offers.
import { named } from "./members/tasks.ts";
import type { Starter } from "./protocol.ts";
import { buttonsOf, type Place, type User } from "./stand-in/stand-in.ts";
import type { Words } from "./words/languages.ts";
import { wordsIn } from "./words/languages.ts";

const GENTLE_GAME = { command: "downfall solo", values: { level: "beginner", mode: "quick" } };

export function playersStarters(
  user: User,
  opponent: User,
  channels: readonly Place[],
  hasMembers: boolean,
): Starter[] {
  const say = wordsIn(user.locale).starters;
  return [
    {
      emoji: "⚔️",
      title: say.challenge.title({ name: opponent.name }),
      hint: say.challenge.hint,
      command: "downfall challenge",
      values: { opponent: opponent.id, mode: "quick" },
    },
    { emoji: "👆", ...say.byHand, ...GENTLE_GAME, isFeatured: true, opensLink: true },
    { emoji: "🤖", ...say.solo, ...GENTLE_GAME },
    { emoji: "🎓", ...say.tutorial, command: "downfall tutorial", values: {} },
    { emoji: "🧩", ...say.puzzle, command: "downfall puzzle", values: {} },
    ...(hasMembers ? membersStarters(say, hasEventToStart(user, channels)) : []),
  ];
}

function membersStarters(say: Words["starters"], mayStart: boolean): Starter[] {
  const values = { name: say.eventName, format: "knockout" };
  return [
    { emoji: "👥", ...say.lobby, command: "downfall lobby", values: {} },
    mayStart
      ? { emoji: "🏁", ...say.startEvent, command: "downfall-event start", values: {} }
      : { emoji: "🏆", ...say.event, command: "downfall-event create", values },
  ];
}

function hasEventToStart(user: User, channels: readonly Place[]): boolean {
  return channels
    .flatMap((channel) => user.sees(channel))
    .some((card) => card.origin?.userId === user.id && buttonsOf(card).some(named("event-join")));
}

export function moderatorsStarters({ locale }: User, player: User, isOperator: boolean): Starter[] {
  const say = wordsIn(locale).starters;
  const status = { emoji: "🩺", ...say.status, command: "downfall-admin status", values: {} };
  return [
    { emoji: "⚙️", ...say.setup, command: "downfall-admin setup", values: {} },
    { emoji: "🗂️", ...say.games, command: "downfall-admin games", values: {} },
    {
      emoji: "🚫",
      title: say.ban.title({ name: player.name }),
      hint: say.ban.hint,
      command: "downfall-admin ban",
      values: { player: player.id, reason: say.ban.reason },
    },
    { emoji: "📊", ...say.stats, command: "downfall-admin stats", values: {} },
    {
      emoji: "🔁",
      ...say.series,
      command: "downfall-event create",
      values: { name: say.eventName, format: "knockout", repeat: "weekly" },
    },
    ...(isOperator ? [status] : []),
  ];
}
