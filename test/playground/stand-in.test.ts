import { describe, expect, test } from "vitest";
import { rateLimited, StandIn, textOf } from "../../src/playground/stand-in/stand-in.ts";
import {
  button,
  echo,
  many,
  menu,
  option,
  plain,
  row,
  say,
  setUp,
  to,
  upload,
  word,
} from "./stand-in-fixture.ts";

describe("messages", () => {
  const long = (length) => "x".repeat(length);
  test.each([
    ["content", 2000, (n) => ({ content: long(n) })],
    ["rows", 5, (n) => ({ components: many(n, (id) => row(button(id))) })],
    ["buttons", 5, (n) => ({ components: [row(...many(n, button))] })],
    ["options", 25, (n) => ({ components: [row(menu(many(n, option)))] })],
    ["option", 100, (n) => ({ components: [row(menu([option(long(n))]))] })],
    ["custom_id", 100, (n) => ({ components: [row(button(long(n), { label: "x" }))] })],
    ["label", 80, (n) => ({ components: [row(button("x", { label: long(n) }))] })],
    ["nonce", 25, (n) => ({ nonce: long(n) })],
  ])("%s: at most %i", async (_name, limit, make) => {
    const { post } = setUp();
    expect((await post(plain(make(limit)))).status).toBe(200);
    expect(await post(plain(make(limit + 1)))).toMatchObject({ status: 400, code: 50035 });
  });

  test.each([
    ["no allowed_mentions", { content: "x" }, 50035],
    ["nothing", plain({ content: " " }), 50006],
    ["the ephemeral flag", plain({ flags: 64 }), 50035],
    ["a custom_id twice", plain({ components: [row(button("a")), row(button("a"))] }), 50035],
    ["a shared menu row", plain({ components: [row(menu([option("a")]), button("b"))] }), 50035],
    ["a false emoji", plain({ components: [row(button("a", { emoji: { name: "↻" } }))] }), 50035],
    ["an embed", plain({ embeds: [{ title: "x" }] }), 50035],
    ["a missing file", plain({ attachments: [{ id: 0 }] }), 50035],
    ["an unlisted file", upload(plain({ attachments: [] })), 50035],
    ["long alt text", upload(plain({ attachments: [{ id: 0, description: long(1025) }] })), 50035],
    ["a file over 10 MiB", upload(plain(), 10 * 1024 * 1024 + 1), 40005],
  ])("with %s are refused", async (_name, body, code) => {
    const { post, one } = setUp();
    expect((await post(body)).code).toBe(code);
    expect(one.sees()).toEqual([]);
  });

  test("keep their old files through an edit that has no list", async () => {
    const { server, one, call, post } = setUp();
    const path = `/channels/${server.id}/messages/${(await post(upload(plain()))).json.id}`;
    await call("PATCH", path, upload(plain()));
    expect(one.sees()[0].attachments).toHaveLength(2);
    await call("PATCH", path, upload(plain({ attachments: [{ id: 0 }] })));
    expect(one.sees()[0].attachments).toHaveLength(1);
    expect((await call("DELETE", path)).status).toBe(204);
    expect(await call("DELETE", path)).toMatchObject({ status: 404, code: 10008 });
  });

  test("notify a DM's reader and allowed mentions, unless they are silent", async () => {
    const { one, two, post } = setUp();
    const content = `<@${one.id}> <@${two.id}> @everyone`;
    await post({ content, allowed_mentions: { users: [two.id] } });
    await post(plain({ flags: 4096 }), one.dm);
    await post(plain(), two.dm);
    expect(one.notifications).toEqual([]);
    expect(two.notifications.map(textOf)).toEqual([content, "hello"]);
    expect(one.sees(two.dm)).toEqual([]);
  });

  test("are sent once for a nonce, until it lapses", async () => {
    const { clock, one, post } = setUp();
    const send = async () => (await post(plain({ nonce: "n", enforce_nonce: true }))).json.id;
    expect(await send()).toBe(await send());
    clock.time += 120_000;
    await send();
    expect(one.sees()).toHaveLength(2);
  });

  test("survive a save, with the keys", async () => {
    const { discord, server, one, post } = setUp();
    await post(plain());
    const later = new StandIn({ saved: JSON.parse(JSON.stringify(discord.save())) });
    expect(later.user(one.id).sees(server)).toEqual(one.sees());
    expect([later.publicKey, later.botToken]).toEqual([discord.publicKey, discord.botToken]);
  });
});

describe("the bot token", () => {
  test("must be current, and come with a bot's User-Agent", async () => {
    const { discord, call } = setUp();
    const ask = async (headers) =>
      (await call("GET", "/applications/@me", undefined, headers)).status;
    const old = discord.botToken;
    discord.rotateToken();
    expect(await ask({})).toBe(200);
    expect(await ask({ authorization: `Bot ${old}` })).toBe(401);
    expect(await ask({ "user-agent": "node" })).toBe(403);
  });

  test("meets closed DMs and lost channels", async () => {
    const { discord, server, one, call, post } = setUp();
    one.closeDms();
    const { json: dm } = await call("POST", "/users/@me/channels", { recipient_id: one.id });
    expect(await post(plain(), dm)).toMatchObject({ status: 403, code: 50007 });
    one.openDms();
    expect((await post(plain(), dm)).status).toBe(200);
    discord.loseChannel(server, 10003);
    expect(await post(plain())).toMatchObject({ status: 404, code: 10003 });
    discord.regainChannel(server);
    expect((await post(plain())).status).toBe(200);
  });

  test("has a rate limit, from which interactions are exempt", async () => {
    const { clock, one, call, post, hook } = setUp({ requestsPerSecond: 50 });
    for (let n = 0; n < 50; n++) expect((await post(plain())).status).toBe(200);
    clock.time += 400;
    expect(await post(plain())).toMatchObject({ status: 429, json: { retry_after: 0.6 } });
    const { interaction } = await one.run("echo say");
    expect((await call("POST", hook(interaction), plain())).status).toBe(200);
    clock.time += 600;
    expect((await post(plain())).status).toBe(200);
  });
});

describe("setting up", () => {
  const wordy = (name) => ({ ...say, name, options: many(25, (name) => ({ ...word, name })) });
  const inFrench = { description_localizations: { fr: "x".repeat(100) } };
  const translated = (it) => ({ ...it, options: it.options.map((o) => ({ ...o, ...inFrench })) });
  test.each([
    ["an upper-case name", { name: "Echo" }],
    ["a translated name with a space", { name_localizations: { fr: "é cho" } }],
    ["an unknown locale", { name_localizations: { "fr-FR": "écho" } }],
    ["no contexts", { contexts: undefined }],
    ["26 subcommands", { options: many(26, (name) => ({ ...say, name })) }],
    ["a name twice", { options: [say, say] }],
    [
      "a translation that is a sibling's name",
      {
        options: [
          { ...say, name_localizations: { fr: "dire" } },
          { ...say, name: "tell", name_localizations: { fr: say.name } },
        ],
      },
    ],
    ["a required option last", { options: [word, { ...to, required: true }] }],
    ["over 8,000 characters in French", { options: many(4, wordy).map(translated) }],
  ])("a command with %s is refused", async (_name, fault) => {
    const { discord, call } = setUp();
    const put = (it) => call("PUT", `/applications/${discord.application.id}/commands`, [it]);
    expect((await put({ ...echo, options: many(4, wordy) })).status).toBe(200);
    expect((await put({ ...echo, ...fault })).code).toBe(50035);
  });

  test("user installs must be allowed before a command uses them", async () => {
    const { discord, call } = setUp();
    await call("PATCH", "/applications/@me", { integration_types_config: { 0: {} } });
    const path = `/applications/${discord.application.id}/commands`;
    expect((await call("PUT", path, [echo])).code).toBe(50035);
  });

  test("an endpoint must answer a PING and refuse a bad signature", async () => {
    const { discord, bot, call, reply } = setUp();
    const set = () =>
      call("PATCH", "/applications/@me", { interactions_endpoint_url: "http://127.0.0.1:9/i" });
    reply(1);
    expect((await set()).code).toBe(50035);
    bot.answer = async (_ping, body, headers) =>
      headers["x-signature-ed25519"] === discord.sign(body)["x-signature-ed25519"]
        ? { type: 1 }
        : new Response(null, { status: 401 });
    expect((await set()).json.interactions_endpoint_url).toBe("http://127.0.0.1:9/i");
  });
});

describe("an intercepted call", () => {
  test("can be refused before it takes effect, or lose its answer after", async () => {
    const { discord, one, post } = setUp();
    discord.intercept = () => rateLimited();
    await post(plain());
    discord.intercept = async (_call, proceed) => {
      await proceed();
      throw new Error("reset");
    };
    await expect(post(plain())).rejects.toThrow("reset");
    expect(one.sees()).toHaveLength(1);
    expect(discord.calls.map((call) => call.status)).toEqual([429, 0]);
  });

  test("can hang until its caller gives up, with or without a socket", async () => {
    const { discord } = setUp();
    const { apiUrl, close } = await discord.listen();
    expect((await fetch(`${apiUrl}/nowhere`)).status).toBe(404);
    discord.intercept = () => new Promise(() => {});
    for (const send of [fetch, discord.fetch]) {
      const asked = send(`${apiUrl}/applications/@me`, { signal: AbortSignal.timeout(20) });
      await expect(asked).rejects.toMatchObject({ name: "TimeoutError" });
    }
    await close();
  });
});
