// What users write, and what the table holds, is never trusted.
import { describe, expect, test } from "vitest";
import { literal, plain } from "../../src/discord/markup.ts";
import { matchKey } from "../../src/match/kinds/matches.ts";
import { playerKey } from "../../src/player/kinds/players.ts";
import { get, put } from "../../src/store/database.ts";
import { HOUR } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { delayCalls, isWrite, savesMatch, takesLease } from "../support/faults.ts";
import { dmBoard, green, matchOf, playMoves, resign, startGame } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

const HOSTILE = [
  "@everyone @here",
  "**x** __y__ ~~z~~ ||s|| `c`",
  "<img src=x>",
  "<@123> <#4> <t:5:R> :smile:",
  "[x](https://example.com)",
  "discord.gg/example",
  "# x\n> y\u2028- z",
  "x\\",
  "\u202eevil\u2066",
  "שלום 1",
];

/** Text with no markup left in it, once what is escaped is set aside. */
function expectInert(text) {
  expect(text.replace(/\\[^\p{L}\p{N}\s]/gu, "")).not.toMatch(/[\\*_~`|<>[\]#:@/]|^[-+]/);
  expect(text).not.toMatch(/@(everyone|here)/);
}

/** One line, whose right-to-left letters cannot reorder what is around them. */
function expectContained(text) {
  const outside = text.replace(/\u2068\P{Bidi_Control}*\u2069/gu, "");
  expect(outside).not.toMatch(/[\p{Bidi_Control}\p{Script=Hebrew}\p{Cc}\p{Zl}]/u);
}

test.each(HOSTILE)("%j is made plain text", (text) => {
  expectInert(literal(text));
  for (const shown of [literal(text), plain(text)]) expectContained(shown);
  const printed = (written) => written.replace(/[\s\p{Cf}]/gu, "");
  expect(printed(literal(text).replace(/\\(.)/g, "$1"))).toBe(printed(text));
});

// Each is between « and », to be found wherever it is shown.
test.each([
  ["markup", "«**x**<@1>@everyone<img src=x>»", "«[x](https://a.example)\n# y `»"],
  ["right-to-left text", `«\u202eשלום${"*".repeat(25)}»`, `«\u2067שלום\u202d\n${"_".repeat(23)}»`],
])("names and reasons with %s stay text on every screen", async (_, first, second) => {
  const messages = [];
  const world = await createWorld({ standIn: { onChange: (one) => messages.push(one) } });
  const { discord, operator } = world;
  const [front, back] = [first, second].map((name) => discord.addUser(name));
  const choices = [];
  const look = async (id, ...commands) => {
    for (const command of commands) await back.run(`downfall ${command}`);
    await operator.run("downfall-admin inspect", { game: id });
    for (const state of ["live", "over", "challenge"]) {
      await operator.run("downfall-admin games", { state });
    }
    choices.push(...(await back.autocomplete("downfall resign", { game: "" })).choices);
    choices.push(...(await operator.autocomplete("downfall-admin inspect", { game: "" })).choices);
  };

  for (const user of [front, back]) await user.run("downfall settings", { animation: false });
  back.closeDms();
  const game = await startGame(world, { front, back });
  await playMoves(world, game, 2);
  await back.run("downfall draw");
  const { message: card } = await front.run("downfall challenge", { opponent: back });
  await look(game.id, "games");
  await resign(front, game.id);
  await front.press(dmBoard(front, game.id), "Rematch");
  await back.run("downfall stats", { player: front });
  await back.press(card, green);
  const [{ value: next }] = (await back.autocomplete("downfall board", { game: "" })).choices;
  const reason = `«${first.slice(1, -1).repeat(6)}»`;
  await operator.run("downfall-admin end", { game: next, reason });
  await look(next, "leaderboard", "replay");

  const spans = (text) => text.match(/\u2068?«[^»]*»\u2069?/g) ?? [];
  const inContent = messages.flatMap(({ content }) => spans(content));
  const inLabels = [
    ...messages.flatMap(({ attachments }) => attachments.map((file) => file.description ?? "")),
    ...messages
      .flatMap(({ components }) => components.flatMap((row) => row.components))
      .flatMap(({ label = "", options = [] }) => [label, ...options.map((one) => one.label)]),
    ...choices.map(({ name }) => name),
  ].flatMap(spans);
  expect(Math.min(inContent.length, inLabels.length)).toBeGreaterThan(10);
  expect(inContent.some((span) => span.length > reason.length / 2)).toBe(true);
  for (const span of inContent) expectInert(span);
  for (const span of [...inContent, ...inLabels]) expectContained(span);
  // Markdown does nothing in a label, so an escape there would show.
  expect(inLabels.join()).not.toContain("\\");
  const sent = discord.calls.map(({ payload }) => payload?.data ?? payload);
  const texts = sent.filter((message) => message?.content);
  expect(texts).not.toEqual([]);
  for (const text of texts) expect(text.allowed_mentions.parse).toEqual([]);
  expect(world.logs).toEqual([]);
});

const edited = (json, edit) => JSON.stringify({ ...JSON.parse(json), ...edit(JSON.parse(json)) });

describe("an item that cannot be read", () => {
  test("is reported, never overwritten, and holds up no other game, if it is a match", async () => {
    const world = await createWorld();
    const { one, three, operator, table } = world;
    for (const user of [one, three]) await user.run("downfall settings", { animation: false });
    const { id } = await startGame(world);
    const other = await startGame(world, { back: three });
    const board = dmBoard(one, id);
    const sound = await get(table, matchKey(id));
    const match = (edit) => ({ match: edited(sound.match, edit) });

    for (const [cause, damage] of [
      ["in format 99, newer than 3", { format: 99 }],
      ["corrupt", { match: sound.match.slice(0, -9) }],
      ["corrupt", { version: sound.version + 1 }],
      ["corrupt", match(({ record }) => ({ record: { ...record, moves: ["1+1", "1+1"] } }))],
      ["corrupt", match(({ record }) => ({ record: { ...record, format: 2 } }))],
      ["corrupt", match(() => ({ id: other.id }))],
      ["corrupt", { ledger: "{}" }],
    ]) {
      const item = { ...sound, ...damage, wake: 1, dueAt: 0 };
      await put(table, item);
      for (const { message } of [
        await one.run("downfall turn", { move: "1+1", game: id }),
        await one.press(board, "Resign"),
        await operator.run("downfall-admin end", { game: id, reason: "Broken" }),
      ]) {
        expect(message.content, JSON.stringify(damage)).toBe(en.refusals.damaged);
      }
      const { message: strangers } = await three.run("downfall board", { game: id });
      expect(strangers.content).toBe(en.refusals["no-such-game"]);
      await world.sweep();
      const report = expect.stringContaining(`match#${id} match is ${cause}`);
      expect(world.failures.splice(0)).toEqual([report, report, report, report]);
      expect(await get(table, matchKey(id))).toEqual(item);
    }

    await playMoves(world, other, 1);
    world.clock.advance(60 * HOUR);
    await world.sweep();
    expect(dmBoard(three, other.id).content).toContain("Still your move");
    const { content } = (await one.run("downfall games")).message;
    expect(content).toContain(other.id);
    expect(content).toContain(en.games.damaged({ games: 1 }));
    expect(world.failures.splice(0)).toHaveLength(2);
  });

  test.each([
    ["corrupt", { data: '{"open":7}' }],
    ["in format 99", { format: 99 }],
  ])(
    "is reported and kept, and the opponent plays on, if it is a player %s",
    async (cause, damage) => {
      const world = await createWorld();
      const { one, two, table } = world;
      const { id } = await startGame(world);
      const sound = await get(table, playerKey(two.id));
      await put(table, { ...sound, ...damage });

      const { message } = await two.run("downfall settings", { dms: false });
      expect(message.content).toBe(en.refusals.damaged);
      await one.run("downfall turn", { move: "1+1" });
      expect(dmBoard(two, id).content).toContain("**Your move**");
      await resign(one, id);
      expect((await matchOf(world, id)).ending).not.toBeNull();
      await startGame(world, { back: world.three });
      expect(await get(table, playerKey(two.id))).toEqual({ ...sound, ...damage });
      const reports = world.failures.splice(0);
      expect(reports.length).toBeGreaterThan(1);
      for (const report of reports) expect(report).toContain(`player#${two.id} player is ${cause}`);

      // Once it is mended, the result that waited for it is counted.
      await put(table, sound);
      await world.pass(HOUR);
      expect(JSON.parse((await get(table, playerKey(two.id))).data).finished).toEqual([id]);
    },
  );

  test("is not overwritten by a move that read it before a newer release rewrote it", async () => {
    const world = await createWorld();
    const { id } = await startGame(world);
    const newer = { ...(await get(world.table, matchKey(id))), format: 99 };
    delayCalls(world.botTable, savesMatch, () => put(world.table, newer), 1);
    const { message } = await world.one.run("downfall turn", { move: "1+1" });
    expect(message.content).toBe(en.refusals.damaged);
    expect(await get(world.table, matchKey(id))).toEqual(newer);
    expect(world.failures.splice(0)).toHaveLength(1);
  });

  test.each([
    ["takes", takesLease],
    ["gives back", ({ input }) => input.ExpressionAttributeValues?.[":new_ledger"]],
  ])(
    "is not overwritten by a worker that %s its lease just after a newer release rewrote it",
    async (_, write) => {
      const world = await createWorld();
      const key = matchKey((await startGame(world)).id);
      let newer = null;
      const rewrite = async () => {
        newer = { ...(await get(world.table, key)), format: 99 };
        await put(world.table, newer);
      };
      delayCalls(world.botTable, write, rewrite, 1);
      await world.one.run("downfall turn", { move: "1+1" });
      expect(await get(world.table, key)).toEqual(newer);
    },
  );

  test("is not overwritten by a setting that read it before a newer release rewrote it", async () => {
    const world = await createWorld();
    const key = playerKey(world.one.id);
    await world.one.run("downfall settings", { dms: false });
    const newer = { ...(await get(world.table, key)), format: 99 };
    delayCalls(world.botTable, isWrite, () => put(world.table, newer), 1);
    await world.one.run("downfall settings", { dms: true });
    expect(await get(world.table, key)).toEqual(newer);
    expect(world.failures.splice(0)).toHaveLength(1);
  });
});
