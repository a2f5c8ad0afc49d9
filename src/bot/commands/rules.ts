import { buttons } from "../../discord/components.ts";
import { lines } from "../../discord/markup.ts";
import { MODES } from "../../game/rules.ts";
import { firstSteps } from "../../screens/first-steps.ts";
import { privately } from "../answer.ts";
import { command } from "../command.ts";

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
