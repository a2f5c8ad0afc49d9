import { tutorial } from "../coach/commands/tutorial.ts";
import { privately } from "../discord/answer.ts";
import { type Button, button, buttons } from "../discord/components.ts";
import { customId } from "../discord/controls.ts";
import { lines } from "../discord/markup.ts";
import { list as events } from "../event/commands/following.ts";
import { MODES } from "../game/rules.ts";
import { lobby } from "../lobby/commands.ts";
import { games } from "../match/commands/games.ts";
import { firstSteps } from "../match/screens/list.ts";
import { command } from "../player/command.ts";
import { settings } from "../player/commands/settings.ts";
import { puzzle } from "../puzzle/commands.ts";
import { leaderboard, stats } from "../ranking/commands.ts";
import { isRefused, refuse } from "../system/refusal.ts";

export const rules = command({
  name: "downfall rules",
  options: {},
  async run({ words, interaction }) {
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

export const help = command({
  name: "downfall help",
  options: {},

  async run({ words, interaction: { inBotDm, server } }) {
    const say = words.help;
    const topic = (name: Topic): Button =>
      button(customId("help", undefined, name), say.topics[name], {
        style: name === "tutorial" ? "blue" : "grey",
      });
    return privately({
      content: say.text,
      rows: [
        ...buttons(
          topic("tutorial"),
          button(customId("first-game"), words.lobby.computer),
          topic("rules"),
        ),
        ...buttons(!inBotDm && topic("lobby"), topic("puzzle"), server && topic("events")),
        ...buttons(
          topic("games"),
          topic("stats"),
          server && topic("leaderboard"),
          topic("settings"),
        ),
      ],
    });
  },

  controls: {
    async help(request, { detail }) {
      if (!Object.hasOwn(TOPICS, detail)) return refuse("unknown");
      const reply = await TOPICS[detail as Topic].run(request, {});
      // Always a new message, so that the way to the other topics stays.
      return isRefused(reply) ? reply : privately(reply.message);
    },
  },
});
