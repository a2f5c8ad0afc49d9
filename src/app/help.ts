import { tutorial } from "../coach/commands/tutorial.ts";
import { privately } from "../discord/answer.ts";
import { type Button, button, buttons } from "../discord/components.ts";
import { lines, literal } from "../discord/markup.ts";
import { type Message, withLinks } from "../discord/message.ts";
import { events } from "../event/commands/following.ts";
import { MODES } from "../game/rules.ts";
import { lobby } from "../lobby/commands.ts";
import { games } from "../match/commands/board.ts";
import { FIRST_GAME, HELP } from "../match/screens/controls.ts";
import { firstSteps } from "../match/screens/list.ts";
import { settings } from "../player/commands/settings.ts";
import { command, type Handler, on } from "../player/handlers.ts";
import type { Request } from "../player/request.ts";
import { puzzle } from "../puzzle/commands.ts";
import { leaderboard, stats } from "../ranking/commands.ts";
import { isRefused, refuse } from "../system/refusal.ts";

const rules = command({
  name: "downfall rules",
  options: {},
  run({ words, interaction }) {
    const modes = MODES.map((mode) => `- **${words.modes[mode]}** · ${words.modeHints[mode]}`);
    return privately({
      content: lines(words.rules, ...modes),
      rows: buttons(...firstSteps(words, interaction.inBotDm)),
    });
  },
});

/** Each has a button that runs it with no options. */
const TOPICS = { tutorial, rules, puzzle, lobby, events, games, stats, leaderboard, settings };
type Topic = keyof typeof TOPICS;

export const helpHandlers: Handler[] = [
  command({
    name: "downfall help",
    options: {},
    run: (request) => privately(withLegal(helpScreen(request), request)),
  }),
  rules,
  on(HELP, async (request, { topic }) => {
    if (!Object.hasOwn(TOPICS, topic)) return refuse("unknown");
    const reply = await TOPICS[topic as Topic].run(request, {});
    // Always a new message, so that the way to the other topics stays.
    return isRefused(reply) ? reply : privately(reply.message);
  }),
];

function helpScreen({ words, interaction: { inBotDm, server } }: Request): Message {
  const say = words.help;
  const topic = (name: Topic): Button =>
    button(HELP.id({ topic: name }), say.topics[name], {
      style: name === "tutorial" ? "blue" : "grey",
    });
  return {
    content: say.text,
    rows: [
      ...buttons(
        topic("tutorial"),
        button(FIRST_GAME.id({}), words.lobby.computer),
        topic("rules"),
      ),
      ...buttons(!inBotDm && topic("lobby"), topic("puzzle"), server && topic("events")),
      ...buttons(topic("games"), topic("stats"), server && topic("leaderboard"), topic("settings")),
    ],
  };
}

/** Adds what Discord's terms ask for: how to report a problem, the privacy policy and the terms. */
export function withLegal(message: Message, { words, contact, links }: Request): Message {
  const say = words.legal;
  const report = contact ? say.report({ contact: literal(contact) }) : say.reportNoContact;
  return withLinks({ ...message, content: lines(message.content, report) }, [
    { label: say.privacy, url: links?.at("/privacy") },
    { label: say.terms, url: links?.at("/terms") },
  ]);
}
