import { describe, expect, test } from "vitest";
import { changePlayer, readPlayer } from "../../src/player/kinds/players.ts";
import { menusOf } from "../../src/playground/stand-in/stand-in.ts";
import { LIMITS } from "../../src/system/limits.ts";
import { en } from "../../src/words/en.ts";
import { fr } from "../support/french.ts";
import { labels, playMoves, resign, startGame } from "../support/playing.ts";
import { BOTH_WAYS, createWorld } from "../support/world.ts";

describe.each(BOTH_WAYS)("$way", ({ lag }) => {
  test("each setting has a control, which changes it in place", async () => {
    const { one, table } = await createWorld({ lag });
    let { message } = await one.run("downfall settings");
    const { language, ...switches } = (await readPlayer(table, one.id)).settings;
    for (const name of Object.keys(switches)) {
      const before = message;
      const off = en.settings.turn[name]({ on: false });
      await one.press(before, off);
      // A double tap does not set it back.
      ({ message } = await one.press(before, off));
      expect(message.id).toBe(before.id);
      expect(labels(message)).toContain(en.settings.turn[name]({ on: true }));
      expect((await readPlayer(table, one.id)).settings[name]).toBe(false);
    }
    ({ message } = await one.press(message, en.settings.turn.dms({ on: true })));
    expect(message.content).toContain(en.settings.dms({ on: true }));

    ({ message } = await one.pick(message, "Français"));
    expect(message.content).toContain(fr.settings.title);
    ({ message } = await one.pick(message, fr.settings.automatic));
    expect(message.content).toContain(en.settings.title);
    expect((await readPlayer(table, one.id)).settings.language).toBe(language);
    expect(one.sees()).toHaveLength(1);
  });
});

test("it lists whom the player has blocked, by name if we know it, and unblocks them", async () => {
  const world = await createWorld();
  const { one, two, three } = world;
  const game = await startGame(world);
  await playMoves(world, game, 2);
  await resign(one, game.id);
  for (const player of [two, three]) await one.run("downfall block", { player });

  const { message } = await one.run("downfall settings");
  expect(message.content).toContain(`1) <@${three.id}> · 2) <@${two.id}>`);
  expect(menusOf(message)[1].options.map(({ label }) => label)).toEqual([
    `1) ${three.id}`,
    "2) Two",
  ]);
  const { message: after } = await one.pick(message, "2) Two");
  expect(after.content).not.toContain(two.id);
  const { message: card } = await two.run("downfall challenge", { opponent: one });
  expect(labels(card)).toContain("Accept");
});

test("the longest list of blocked players can all be reached, and unblocking keeps the page", async () => {
  const { one, table } = await createWorld();
  one.locale = "fr";
  const blocked = Array.from({ length: LIMITS.blocked }, (_, n) => `${10n ** 19n + BigInt(n)}`);
  await changePlayer(table, one.id, (player) => ({ ...player, blocked }));
  const listed = ({ content }) => content.match(/\d{20}/g);

  let { message } = await one.run("downfall settings");
  const seen = listed(message);
  while (labels(message).includes(fr.settings.pages.next)) {
    ({ message } = await one.press(message, fr.settings.pages.next));
    seen.push(...listed(message));
  }
  expect(seen).toEqual(blocked.toReversed());
  const { message: after } = await one.pick(message, blocked[0]);
  expect(listed(after)).toEqual(listed(message).slice(0, -1));
});
