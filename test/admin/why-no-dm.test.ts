import { describe, expect, test } from "vitest";
import { menusOf, refuse, textOf } from "../../src/playground/stand-in/stand-in.ts";
import { MINUTE } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { fr } from "../support/french.ts";
import { isDmTo, playMoves, startGame } from "../support/playing.ts";
import { BOTH_WAYS, createWorld, everything } from "../support/world.ts";

const isTest = (button) => button.custom_id.startsWith("test-dm:");
const pressTest = async (user) => user.press((await user.run("downfall settings")).message, isTest);
const privateTexts = (user) =>
  user
    .sees()
    .filter(({ onlyFor }) => onlyFor)
    .map(textOf);
const dms = (user) => user.sees(user.dm).map(textOf);

describe("a test DM", () => {
  test.each(BOTH_WAYS)(
    "arrives once a minute at most, and its player is told: $way",
    async ({ lag }) => {
      const world = await createWorld({ lag });
      const { one, discord } = world;
      const { interaction } = await pressTest(one);
      expect(privateTexts(one)).toContainEqual(expect.stringContaining("✅ Test DM delivered"));
      await discord.send(interaction);
      await pressTest(one);
      expect(privateTexts(one).at(-1)).toBe(en.refusals["tested-lately"]);
      expect(dms(one)).toEqual([en.testDm.message]);
      await world.pass(MINUTE);
      await pressTest(one);
      expect(dms(one)).toHaveLength(2);
      expect((await everything(world)).map(({ sk }) => sk)).toEqual(["player"]);
    },
  );

  test.each([
    [50007, /closed or blocked \(50007\)\.\nAllow direct messages/],
    [50278, /no server is shared .*\nJoin a server/],
    [20009, /Discord refused it \(20009\)\.\nThat is nothing that you did/],
  ])("that gets %i is explained, and not tried again", async (code, explanation) => {
    const world = await createWorld();
    world.one.closeDms(code);
    await pressTest(world.one);
    expect(privateTexts(world.one).at(-1)).toMatch(explanation);
    await world.pass(20 * MINUTE);
    expect(world.discord.calls.filter((call) => isDmTo(world.one, call))).toHaveLength(1);
  });

  test("is in its player's language, and says if boards are turned off", async () => {
    const { one } = await createWorld();
    await one.run("downfall settings", { language: "fr", dms: false });
    await pressTest(one);
    expect(dms(one)).toEqual([fr.testDm.message]);
    expect(privateTexts(one).at(-1)).toContain("toujours pas par MP");
  });

  test("keeps its outcome for the settings and the player's data, until that is deleted", async () => {
    const world = await createWorld();
    const { one, discord } = world;
    discord.intercept = ({ route }, proceed) =>
      route.startsWith("POST /webhooks") ? refuse(50027) : proceed();
    const { interaction } = await pressTest(one);
    discord.intercept = undefined;
    expect(textOf((await one.run("downfall settings")).message)).toContain("✅ Test DM delivered");
    const { message } = await one.run("downfall my-data");
    const data = Buffer.from(message.attachments[0].bytes).toString();
    expect(JSON.parse(data).player.testDm.outcome).toBe("delivered");
    expect(JSON.stringify([await everything(world), world.logs])).not.toContain(
      JSON.parse(interaction.body).token,
    );
    await one.forge(message, "erase:::yes");
    expect(await everything(world)).toEqual([]);
  });
});

describe("/downfall-admin player", () => {
  const look = async (admin, player, place) => {
    const { message } = await admin.run("downfall-admin player", { player }, place);
    expect(message).toMatchObject({ onlyFor: admin.id, attachments: [] });
    return message;
  };

  test("says how each game's last notice went, and Discord's reason", async () => {
    const world = await createWorld();
    const { one, operator, discord } = world;
    const byDm = await startGame(world);
    one.closeDms(50007);
    const byMention = await startGame(world);
    const place = discord.addServer();
    const lost = await startGame(world, { place });
    discord.loseChannel(place);
    await playMoves(world, lost, 2);

    const message = await look(operator, one);
    expect(menusOf(message)[0].options.map(({ value }) => value)).toEqual([
      lost.id,
      byMention.id,
      byDm.id,
    ]);
    expect(textOf(message).match(/Last notice.*/g)).toEqual([
      expect.stringMatching(
        /not delivered, <t:.*No DM: .*closed.*No mention: the bot has no access to the channel \(50001\)/,
      ),
      expect.stringMatching(
        /by a mention, <t:.*No DM: DMs from this bot are closed or blocked \(50007\)\.$/,
      ),
      expect.stringMatching(/by DM, <t:\d+:R>\.$/),
    ]);
  });

  test("a manager sees their server's games, and no setting, absence or other game", async () => {
    const world = await createWorld();
    const { one, two, manager, operator, discord } = world;
    const stranger = textOf(await look(manager, one));
    await one.run("downfall settings", { dms: false, language: "fr" });
    const elsewhere = await startGame(world, { place: discord.addServer() });
    await one.run("downfall away", { days: 3 });
    await pressTest(one);
    expect(textOf(await look(manager, one))).toBe(stranger);

    const here = await startGame(world);
    const managers = JSON.stringify(await look(manager, one));
    expect(managers).toMatch(RegExp(`1 live game.*${here.id}.*by a mention`));
    expect(managers).not.toMatch(RegExp(`${elsewhere.id}|away|settings|DMs|Français|Test`));
    const operators = textOf(await look(operator, one));
    expect(operators).toMatch(
      /Français.*DMs: off.*\n.* is away until <t:.*27 days.*\n✅.*2 live games.*DMs are off/s,
    );
    expect(textOf(await look(two, one))).toBe(en.refusals["not-admin"]);
  });
});

test("a manager cannot tell a player who has turned DMs off from one who has closed them", async () => {
  const seen = [];
  for (const isOff of [true, false]) {
    const world = await createWorld();
    const { one, manager, discord } = world;
    await one.run("downfall settings", { dms: !isOff });
    discord.intercept = (call, proceed) => (isDmTo(one, call) ? refuse(50007) : proceed());
    await startGame(world);
    seen.push((await manager.run("downfall-admin player", { player: one })).message.content);
  }
  expect(seen[0]).toContain("by a mention");
  expect(seen[0]).toBe(seen[1]);
});
