import { expect, test } from "vitest";
import { readInteraction } from "../../src/discord/interaction.ts";
import { editReply, sendCallbackForId } from "../../src/discord/replies.ts";
import { rateLimited } from "../../src/playground/stand-in/stand-in.ts";
import { plain, setUp } from "../playground/stand-in-fixture.ts";

test("an answer by callback can tell us its message's id", async () => {
  const { api, bot, one } = setUp();
  let id = "";
  bot.answer = async (body) => {
    const answer = { body: { type: 4, data: plain() }, files: [], timeout: 1000 };
    id = await sendCallbackForId(api, readInteraction(body), answer);
    return new Response(null, { status: 202 });
  };
  expect((await one.run("echo say")).message.id).toBe(id);
});

async function deferred({ answered = true } = {}) {
  const { api, discord, clock, one, reply } = setUp();
  reply(5);
  const draft = one.draft.run("echo say");
  if (answered) await discord.send(draft);
  discord.calls.length = 0;
  const edit = () => editReply(api, readInteraction(JSON.parse(draft.body)), { content: "x" });
  return { discord, clock, edit };
}

test.each([
  ["was never answered", false, 6000, 10015],
  ["has expired", true, 16 * 60_000, 50027],
])("a token that %s is tried once", async (_name, answered, age, code) => {
  const { discord, clock, edit } = await deferred({ answered });
  clock.time += age;
  await expect(edit()).rejects.toMatchObject({ code });
  expect(discord.calls).toHaveLength(1);
});

test.each(["route", "proxy"])("a reply waits as long as a %s 429 asks", async (scope) => {
  const { discord, clock, edit } = await deferred();
  const until = clock.time + 20_000;
  discord.intercept = (_, proceed) => (clock.time < until ? rateLimited(20, scope) : proceed());
  await edit();
  expect(discord.calls.map(({ status }) => status)).toEqual([429, 200]);
});

test("a reply does not wait for longer than its function lives", async () => {
  const { discord, edit } = await deferred();
  discord.intercept = () => rateLimited(600, "proxy");
  await expect(edit()).rejects.toMatchObject({ status: 429 });
  expect(discord.calls).toHaveLength(1);
});
