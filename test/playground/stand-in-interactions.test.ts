import { verifyKey } from "discord-interactions";
import { describe, expect, test } from "vitest";
import { textOf } from "../../src/playground/stand-in/stand-in.ts";
import { button, many, menu, option, plain, row, setUp, upload } from "./stand-in-fixture.ts";

describe("interactions", () => {
  test("are signed, dated by their id, and name the user as the place does", async () => {
    const { discord, clock, bot, server, one, two } = setUp();
    const { body, headers, id } = one.draft.run("echo say");
    const signed = [headers["x-signature-ed25519"], headers["x-signature-timestamp"]];
    expect(await verifyKey(body, ...signed, discord.publicKey)).toBe(true);
    expect(Number(BigInt(id) >> 22n) + 1_420_070_400_000).toBe(clock.time);

    await one.run("echo say", { to: two });
    await two.run("echo say", {}, two.dm);
    const [inServer, inDm] = bot.received;
    expect(inServer).toMatchObject({ context: 0, guild_id: server.guildId });
    expect(inServer.member.user.id).toBe(one.id);
    expect(inServer.data.resolved.users[two.id].global_name).toBe("Two");
    expect(inDm).toMatchObject({ context: 1, locale: "fr", user: { id: two.id } });
    expect([inServer.user, inDm.member]).toEqual([undefined, undefined]);
  });

  test("take one answer, within three seconds, labelled as JSON", async () => {
    const { discord, clock, bot, one } = setUp();
    const first = await one.run("echo say");
    expect(textOf(first.message)).toBe("hello");
    expect((await discord.send(first.interaction)).failure).toMatch("40060");
    const slow = one.draft.run("echo say");
    clock.time += 3001;
    expect((await discord.send(slow)).failure).toMatch("10062");
    bot.answer = () => new Response(JSON.stringify({ type: 5 }));
    expect((await one.run("echo say")).failure).toMatch("application/json");
    bot.answer = () => new Response(null, { status: 202 });
    expect((await one.run("echo say")).failure).toMatch("no callback");
    expect(one.sees()).toHaveLength(1);
  });

  test("take files at the callback route", async () => {
    const { bot, one, call } = setUp();
    let told = {};
    bot.answer = async ({ id, token }) => {
      const data = plain({ flags: 64, attachments: [{ id: 0, description: "alt" }] });
      const path = `/interactions/${id}/${token}/callback?with_response=true`;
      told = await call("POST", path, upload({ type: 4, data }));
      return new Response(null, { status: 202 });
    };
    const outcome = await one.run("echo say");
    expect(outcome).toMatchObject({ status: 202, type: 4, ephemeral: true, failure: undefined });
    expect(outcome.message.attachments).toMatchObject([{ description: "alt", size: 3 }]);
    expect(told.json.resource.message.id).toBe(outcome.message.id);
  });

  test("have a token that works from the first answer, for fifteen minutes", async () => {
    const { discord, clock, one, call, hook, reply } = setUp();
    reply(5, { flags: 64 });
    const draft = one.draft.run("echo say");
    const edit = () => call("PATCH", `${hook(draft)}/messages/@original`, plain());
    expect(await edit()).toMatchObject({ status: 404, code: 10015 });
    const outcome = await discord.send(draft);
    expect((await edit()).status).toBe(200);
    expect(outcome.message).toMatchObject({ content: "hello", flags: 64 });
    clock.time += 15 * 60_000 + 1;
    expect(await edit()).toMatchObject({ status: 401, code: 50027 });
  });

  test("fix who can see a message at the first answer", async () => {
    const { one, two, call, hook, reply } = setUp();
    reply(5);
    const { interaction } = await one.run("echo say");
    const secret = (content) => plain({ content, flags: 64, components: [row(button("go"))] });
    await call("POST", hook(interaction), secret("leaks"));
    await call("POST", hook(interaction), secret("stays private"));
    expect(two.sees().map(textOf)).toEqual(["leaks"]);
    reply(7, secret("leaks again"));
    await one.press(one.sees()[0], "go");
    expect(two.sees().map(textOf)).toEqual(["leaks again"]);

    const hidden = one.sees()[1];
    await expect(two.press(hidden, "go")).rejects.toThrow("cannot see");
    const path = `/channels/${hidden.channelId}/messages`;
    expect((await call("PATCH", `${path}/${hidden.id}`, plain())).code).toBe(10008);
    expect((await call("GET", `${path}?limit=5`)).json).toHaveLength(1);
  });

  test("autocomplete with at most 25 choices, and no deferral", async () => {
    const { bot, one, reply } = setUp();
    const ask = () => one.autocomplete("echo say", { word: "he" });
    reply(8, { choices: many(25, (name) => ({ name, value: name })) });
    expect((await ask()).choices).toHaveLength(25);
    expect(bot.received[0].data.options[0].options).toMatchObject([{ value: "he", focused: true }]);
    reply(8, { choices: many(26, (name) => ({ name, value: name })) });
    expect((await ask()).failure).toMatch("50035");
    reply(5);
    expect((await ask()).failure).toMatch("50035");
  });

  test("come only from controls that send something", async () => {
    const { bot, one, post } = setUp();
    const options = [{ ...option("a"), default: true }, option("b")];
    await post(plain({ components: [row(menu(options)), row(button("x", { disabled: true }))] }));
    const [message] = one.sees();
    await expect(one.pick(message, "a")).rejects.toThrow("sends nothing");
    await expect(one.press(message, "x")).rejects.toThrow("sends nothing");
    await one.pick(message, "b");
    expect(bot.received).toMatchObject([{ data: { custom_id: "menu", values: ["b"] } }]);
  });

  test("are all that an app installed to a user has", async () => {
    const { discord, one, two, call, post, hook } = setUp();
    const away = discord.addServer({ installedBy: [one], onlyEphemeral: true });
    await expect(two.run("echo say", {}, away)).rejects.toThrow("no command");
    const { interaction, ephemeral } = await one.run("echo say", {}, away);
    expect(ephemeral).toBe(true);
    for (let n = 0; n < 5; n++) {
      expect((await call("POST", hook(interaction), plain())).status).toBe(200);
    }
    expect((await call("POST", hook(interaction), plain())).code).toBe(40094);
    expect(await post(plain(), away)).toMatchObject({ status: 403, code: 50001 });
  });
});

test("a menu's last pick sends nothing until its message is edited", async () => {
  const { one, reply } = setUp();
  const shown = plain({ components: [row(menu([option("a"), option("b")]))] });
  reply(4, shown);
  const { message } = await one.run("echo say");
  for (const value of ["a", "b", "a"]) await one.pick(message, value);
  await expect(one.pick(message, "a")).rejects.toThrow("sends nothing");
  reply(7, shown);
  for (const value of ["b", "b"]) expect((await one.pick(message, value)).type).toBe(7);
});
