import { expect, test } from "vitest";
import { answersSince, editMessage, postMessage, postToRole } from "../../src/discord/channels.ts";
import { mentionRole } from "../../src/discord/markup.ts";
import { refuse } from "../../src/playground/stand-in/stand-in.ts";
import { plain, setUp } from "../playground/stand-in-fixture.ts";

test("a reply is posted once, even if its message is gone or the bot may not reply", async () => {
  const { discord, rest, server, one } = setUp();
  const files = [{ name: "a.gif", bytes: new Uint8Array(3) }];
  const send = (nonce, replyTo) =>
    postMessage(rest, server.id, { content: nonce, files }, { nonce, silent: true, replyTo });
  const { message: card } = await send("card");
  expect(await send("reply", card)).toEqual(await send("reply", card));
  await send("orphan", "1");
  discord.deny(server, "ReadMessageHistory");
  await send("barred", card);
  expect(one.sees().slice(1)).toMatchObject([
    { content: "reply", replyTo: card, flags: 4096, attachments: [{ size: 3 }] },
    { content: "orphan", replyTo: undefined },
    { content: "barred", replyTo: undefined },
  ]);
});

test("a role is notified if it is allowed, still there, and open to the bot", async () => {
  const { discord, rest, server, one, two } = setUp();
  const open = discord.addRole(server, "open", { members: [one] });
  const shut = discord.addRole(server, "shut", { members: [two], mentionable: false });
  let sent = 0;
  const ping = async ({ id }, roles = [id]) =>
    (await postToRole(rest, server.id, { content: mentionRole(id), roles }, `${++sent}`)).notified;
  expect([await ping(open), await ping(open, []), await ping(shut)]).toEqual([true, false, false]);
  expect([one.notifications.length, two.notifications.length]).toEqual([1, 0]);
  discord.allow(server, "MentionEveryone");
  discord.deleteRole(open);
  expect([await ping(open), await ping(shut)]).toEqual([false, true]);
  expect([one.notifications.length, two.notifications.length]).toEqual([1, 1]);
});

test.each([
  ["an unknown code", () => refuse(987_654), { status: 400, code: 987_654, uncertain: false }],
  ["no shared server", () => refuse(50278), { status: 403, code: 50278 }],
  ["a redirection", () => new Response("", { status: 302 }), { status: 302 }],
  ["a proxy's page", () => new Response("<h1>Hello</h1>"), { uncertain: true }],
])("%s is never taken for success", async (_name, answer, error) => {
  const { discord, rest, server } = setUp();
  const send = () => postMessage(rest, server.id, { content: "x" }, { nonce: "n", silent: true });
  const posted = await send();
  discord.intercept = answer;
  await expect(send()).rejects.toMatchObject(error);
  await expect(editMessage(rest, posted, { content: "y" })).rejects.toMatchObject(error);
});

test("where the bot may not attach files, a post and an edit go without them", async () => {
  const { discord, rest, server, one } = setUp();
  const files = [{ name: "a.gif", bytes: new Uint8Array(3) }];
  discord.deny(server, "AttachFiles");
  const sending = { nonce: "n", silent: true };
  const posted = await postMessage(rest, server.id, { content: "x", files }, sending);
  await editMessage(rest, posted, { content: "y", files });
  expect(one.sees()).toMatchObject([{ content: "y", attachments: [] }]);
});

test("an answer is found by its time, however much has been said since", async () => {
  const { clock, rest, server, one, post } = setUp();
  await one.run("echo say");
  clock.time += 1000;
  const { time } = clock;
  const { message } = await one.run("echo say");
  for (let n = 0; n < 120; n++) await post(plain());
  const found = await answersSince(rest, server.id, time);
  expect(found.map(({ posted }) => posted.message)).toEqual([message.id]);
});
