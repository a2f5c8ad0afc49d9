import { describe, expect, test } from "vitest";
import { StandIn } from "../../src/playground/stand-in/stand-in.ts";
import { button, plain, row, setUp, upload } from "./stand-in-fixture.ts";

describe("the bot's permissions", () => {
  test.each([
    ["ViewChannel", [50001, 50001, 50001]],
    ["SendMessages", [50013, 50013, undefined]],
    ["SendMessagesInThreads", [undefined, undefined, 50013]],
    ["AttachFiles", [undefined, 50013, undefined]],
  ])("without %s, text, a file and a thread's text get %o", async (permission, codes) => {
    const { discord, server, one, post } = setUp();
    const [thread, other] = [discord.addThread(server), discord.addChannel(server, "other")];
    discord.deny(server, permission);
    const answers = [await post(plain()), await post(upload(plain())), await post(plain(), thread)];
    expect(answers.map(({ code }) => code)).toEqual(codes);
    expect((await post(upload(plain()), other)).status).toBe(200);
    expect((await one.run("echo say")).failure).toBeUndefined();
    discord.allow(server, permission);
    expect((await post(upload(plain()))).status).toBe(200);
  });

  test("without Read Message History, a channel looks empty and takes no reply", async () => {
    const { discord, server, call, post } = setUp();
    const replyTo = (message_id) => post(plain({ message_reference: { message_id } }));
    const { id } = (await post(plain())).json;
    expect((await replyTo(id)).json.message_reference.message_id).toBe(id);
    expect((await replyTo("1")).code).toBe(50035);
    discord.deny(server, "ReadMessageHistory");
    expect((await replyTo(id)).code).toBe(160002);
    expect((await call("GET", `/channels/${server.id}/messages`)).json).toEqual([]);
  });
});

test("a private channel, and its threads, are for its members alone", async () => {
  const { discord, server, one, two, post } = setUp();
  const secret = discord.addChannel(server, "secret", { members: [one] });
  const users = [one.id, two.id];
  for (const place of [secret, discord.addThread(secret)]) {
    const content = users.map((id) => `<@${id}>`).join();
    await post({ content, allowed_mentions: { users }, components: [row(button("go"))] }, place);
    expect([one.sees(place).length, two.sees(place).length]).toEqual([1, 0]);
    await expect(two.run("echo say", {}, place)).rejects.toThrow("cannot see");
    await expect(two.press(one.sees(place)[0], "go")).rejects.toThrow("cannot see");
    await expect(two.run("echo aim", { where: place })).rejects.toThrow("that channel");
  }
  expect([one.notifications.length, two.notifications.length]).toEqual([2, 0]);
});

test("a deleted channel takes its threads and messages with it", async () => {
  const { discord, server, one, post } = setUp();
  const doomed = discord.addChannel(server, "doomed");
  const thread = discord.addThread(doomed);
  const { id } = (await post(plain(), thread)).json;
  discord.deleteChannel(doomed);
  expect(discord.message(id)).toBeUndefined();
  for (const place of [doomed, thread]) {
    expect(await post(plain(), place)).toMatchObject({ status: 404, code: 10003 });
    await expect(one.run("echo say", {}, place)).rejects.toThrow("cannot see");
  }
});

test("an archived thread takes no edit until a post reopens it, unless it is locked", async () => {
  const { discord, server, one, call, post } = setUp();
  const thread = discord.addThread(server);
  const { id } = (await post(plain(), thread)).json;
  const edit = () => call("PATCH", `/channels/${thread.id}/messages/${id}`, plain());
  discord.archiveThread(thread);
  expect(await edit()).toMatchObject({ status: 400, code: 50083 });
  await expect(one.run("echo say", {}, thread)).rejects.toThrow("archived");
  await post(plain(), thread);
  expect((await edit()).status).toBe(200);
  discord.archiveThread(thread, { locked: true });
  expect(await post(plain(), thread)).toMatchObject({ status: 403, code: 160005 });
  discord.reopenThread(thread);
  expect((await edit()).status).toBe(200);
});

test("a bot that is removed loses the channels, and with its last server the DMs", async () => {
  const { discord, server, one, post } = setUp();
  const other = discord.addServer();
  const codes = async () => [(await post(plain())).code, (await post(plain(), one.dm)).code];
  discord.removeBot(server);
  expect(await codes()).toEqual([50001, undefined]);
  await expect(one.run("echo say")).rejects.toThrow("no command");
  discord.removeBot(other);
  expect(await codes()).toEqual([50001, 50278]);
  discord.inviteBot(server);
  expect(await codes()).toEqual([undefined, undefined]);
});

test.each([
  [40003, 400],
  [50001, 403],
  [987_654, 400],
])("DMs can fail with %i", async (code, status) => {
  const { one, post } = setUp();
  one.closeDms(code);
  expect(await post(plain(), one.dm)).toMatchObject({ status, code });
});

test("roles and permissions survive a save", async () => {
  const { discord, server, one } = setUp();
  discord.addRole(server, "players", { members: [one] });
  discord.deny(server, "AttachFiles");
  const later = new StandIn({ saved: JSON.parse(JSON.stringify(discord.save())) });
  const sent = (it) => JSON.parse(it.user(one.id).draft.run("echo say").body);
  const { member, app_permissions } = sent(discord);
  expect(member.roles).toHaveLength(1);
  expect(sent(later)).toMatchObject({ member, app_permissions });
});
