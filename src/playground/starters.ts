// What the welcome offers.
import type { Starter } from "./protocol.ts";
import type { User } from "./stand-in/stand-in.ts";
import type { Words } from "./words/languages.ts";
import { wordsIn } from "./words/languages.ts";

const GENTLE_GAME = { command: "downfall solo", values: { level: "beginner", mode: "quick" } };

export function playersStarters({ locale }: User, opponent: User, hasMembers: boolean): Starter[] {
  const say = wordsIn(locale).starters;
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
    ...(hasMembers ? membersStarters(say) : []),
  ];
}

function membersStarters(say: Words["starters"]): Starter[] {
  return [
    { emoji: "👥", ...say.lobby, command: "downfall lobby", values: {} },
    {
      emoji: "🏆",
      ...say.event,
      command: "downfall-event create",
      values: { name: say.eventName, format: "knockout" },
    },
  ];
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
