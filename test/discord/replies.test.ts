import { expect, test } from "vitest";
import { readInteraction } from "../../src/discord/interaction.ts";
import { sendCallbackForId } from "../../src/discord/replies.ts";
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
