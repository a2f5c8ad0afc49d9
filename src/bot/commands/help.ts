import { type Button, button, buttons } from "../../discord/components.ts";
import { customId } from "../../screens/custom-id.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import { privately } from "../answer.ts";
import { command } from "../command.ts";
import { list as events } from "../event/following.ts";
import { games } from "./games.ts";
import { leaderboard } from "./leaderboard.ts";
import { lobby } from "./lobby.ts";
import { puzzle } from "./puzzle.ts";
import { rules } from "./rules.ts";
import { settings } from "./settings.ts";
import { stats } from "./stats.ts";
import { tutorial } from "./tutorial.ts";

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
