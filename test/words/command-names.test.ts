import { expect, test } from "vitest";
import { commandDefinitions } from "../../src/app/definitions.ts";
import { entriesOf, readLine } from "../../src/playground/page/slash.ts";
import { withCommandsOf } from "../../src/words/command-names.ts";
import { LANGUAGES } from "../../src/words/languages.ts";
import { startGame } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

function textOf(part) {
  if (typeof part === "function") return textOf(part(["2"], ["3"], ["4"], ["5"], ["6"]));
  return typeof part === "object" ? Object.values(part).map(textOf).join("\n") : String(part);
}

test("in any language, every command that is named is one that the reader's app lists", () => {
  for (const app of Object.values(LANGUAGES)) {
    const entries = entriesOf(commandDefinitions(), app.language.locales[0]);
    const isListed = (text) => {
      const line = readLine(text, entries);
      const options = line?.given.every(({ field, start }) => text.startsWith(field.label, start));
      return options && text.startsWith(`/${line.entry.label}`);
    };
    for (const words of Object.values(LANGUAGES)) {
      const named = textOf(withCommandsOf(app, words)).match(/(?<=`)\/[^`]+(?=`)/g);
      expect(named.length).toBeGreaterThan(20);
      expect(named.filter((text) => !isListed(text))).toEqual([]);
    }
  }
});

test("an English app gets its own commands, in French answers and in a French server", async () => {
  const world = await createWorld();
  const { one, two } = world;
  await one.run("downfall settings", { language: "fr", dms: false });
  const { message } = await one.run("downfall games");
  expect(message.content).toContain("affronte l’ordinateur avec `/downfall solo`");

  const place = world.discord.addServer({ locale: "fr" });
  await startGame(world, { place });
  expect(two.sees(place).at(-1).content).toMatch(/Tu as désactivé.*`\/downfall settings`/);
});
