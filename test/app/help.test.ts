import { expect, test } from "vitest";
import { en } from "../../src/words/en.ts";
import { labels } from "../support/playing.ts";
import { BOTH_WAYS, createWorld } from "../support/world.ts";

test.each(BOTH_WAYS)(
  "each of help's buttons leads somewhere, and help stays, $way",
  async ({ lag }) => {
    const { one, discord } = await createWorld({ lag });
    for (const place of [undefined, one.dm]) {
      const { message: help, ephemeral } = await one.run("downfall help", {}, place);
      expect([ephemeral, labels(help).length]).toEqual([true, place ? 7 : 10]);
      const answers = [];
      for (const label of labels(help))
        answers.push((await one.press(help, label)).messages.at(-1));
      expect(new Set(answers.map(({ content }) => content)).size).toBe(answers.length);
      for (const { content, onlyFor } of answers) {
        expect(Object.values(en.refusals)).not.toContain(content);
        expect(onlyFor).toBe(one.id);
      }
      expect(discord.message(help.id).content).toBe(help.content);
    }
  },
);

test.each(["rules", "games", "board"])(
  "%s offers someone with no game a way to one",
  async (name) => {
    const { one } = await createWorld();
    const { message: inDm } = await one.run(`downfall ${name}`, {}, one.dm);
    expect(labels(inDm)).toEqual([en.help.topics.tutorial, en.lobby.computer]);
    const { message } = await one.run(`downfall ${name}`);
    expect((await one.press(message, en.lobby.play)).message.content).toContain(
      "challenges anyone",
    );
  },
);
