import { createRest } from "../../src/discord/rest.ts";
import { StandIn } from "../../src/playground/stand-in/stand-in.ts";

const everywhere = { integration_types: [0, 1], contexts: [0, 1, 2] };
export const word = { type: 3, name: "word", description: "A word", autocomplete: true };
export const to = { type: 6, name: "to", description: "A user" };
export const say = { type: 1, name: "say", description: "Say", options: [word, to] };
const where = { type: 7, name: "where", description: "A channel", channel_types: [0, 11] };
const whom = { type: 8, name: "whom", description: "A role" };
const aim = { type: 1, name: "aim", description: "Aim", options: [where, whom] };
export const echo = { name: "echo", description: "Echo", options: [say, aim], ...everywhere };

export const plain = (more = {}) => ({
  content: "hello",
  allowed_mentions: { parse: [] },
  ...more,
});
export const button = (id, more = {}) => ({ type: 2, style: 1, label: id, custom_id: id, ...more });
export const row = (...components) => ({ type: 1, components });
export const many = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));
export const menu = (options) => ({ type: 3, custom_id: "menu", options });
export const option = (value) => ({ label: value, value });

export function upload(payload, size = 3) {
  const form = new FormData();
  form.set("payload_json", JSON.stringify(payload));
  form.set("files[0]", new Blob([new Uint8Array(size)], { type: "image/png" }), "a.png");
  return form;
}

/** A stand-in on a stopped clock, and a bot that does whatever `bot.answer` says. */
export function setUp(options = {}) {
  const clock = {
    time: Date.UTC(2026, 0, 1),
    now: () => clock.time,
    async sleep(duration) {
      clock.time += duration;
    },
  };
  const bot = { answer: () => ({ type: 4, data: plain() }), received: [] };
  const deliver = async (_url, { body, headers }) => {
    bot.received.push(JSON.parse(body));
    const answer = await bot.answer(JSON.parse(body), body, headers);
    return answer instanceof Response ? answer : Response.json(answer);
  };
  const discord = new StandIn({ clock, deliver, ...options });
  discord.connect({ endpointUrl: "http://127.0.0.1:9", commands: [echo] });
  const server = discord.addServer();
  const [one, two] = [discord.addUser("One"), discord.addUser("Two", { locale: "fr" })];

  async function call(method, path, body, headers = {}) {
    const isForm = body instanceof FormData;
    const response = await discord.fetch(`http://127.0.0.1:9/api/v10${path}`, {
      method,
      body: isForm ? body : JSON.stringify(body),
      headers: {
        authorization: `Bot ${discord.botToken}`,
        "user-agent": "DiscordBot (https://example.org, 1)",
        ...(!isForm && { "content-type": "application/json" }),
        ...headers,
      },
    });
    const json = await response.json().catch(() => ({}));
    return { status: response.status, code: json.code, json };
  }
  const post = (body, place = server) => call("POST", `/channels/${place.id}/messages`, body);
  const hook = ({ token }) => `/webhooks/${discord.application.id}/${token}`;
  const reply = (type, data) => {
    bot.answer = () => ({ type, data });
  };
  const api = { apiUrl: "http://127.0.0.1:9", fetch: discord.fetch, clock };
  const rest = createRest({ ...api, token: async () => discord.botToken });
  return { api, rest, discord, clock, bot, server, one, two, call, post, hook, reply };
}
