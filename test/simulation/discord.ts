// The stand-in, with faults on the wire to it and from it.
import { commandDefinitions } from "../../src/app/definitions.ts";
import { timeOf } from "../../src/discord/snowflake.ts";
import { rateLimited, refuse, StandIn } from "../../src/playground/stand-in/stand-in.ts";
import { HOUR, MINUTE, SECOND } from "../../src/system/time.ts";
import { exposuresIn } from "../support/exposure.ts";
import { createModerators } from "./moderators.ts";
import { closeDms } from "./people.ts";

const badGateway = () => new Response("<h1>Bad gateway</h1>", { status: 502 });

/** Refusals of a DM that pass by themselves. The last is in no list of Discord's. */
const ODD_CODES = [40003, 40004, 20009, 987_654];
const SHUT_OUT = [10003, 50001, 50013];

export function createDiscord(world, limits) {
  const { scheduler, weather, journal } = world;
  const listeners = [];

  const standIn = new StandIn({
    clock: scheduler,
    secret: "simulation",
    logCalls: false,
    ...limits,
    onChange: (message) => {
      void exposuresIn(standIn, message, (id) => journal.versions.get(id)?.at(-1)).then((found) => {
        for (const exposure of found) journal.breach(`secrecy: ${exposure}`);
      });
      for (const listener of listeners) listener(message);
    },
    async deliver(_url, { headers, body }) {
      const { id } = JSON.parse(body);
      const isLate = weather.strikes("interaction: late");
      if (isLate) journal.interaction(id).mishaps.add("it arrived late");
      await scheduler.sleep(isLate ? weather.between(2500, 8000) : weather.between(20, 200));
      const result = await world.lambda.request(id, { headers, body });
      await scheduler.sleep(weather.between(10, 50));
      if (!result) return badGateway();
      journal.interaction(id).response = result.body && JSON.parse(result.body);
      return new Response(result.body, { status: result.statusCode, headers: result.headers });
    },
  });
  standIn.connect({ endpointUrl: "http://127.0.0.1:9/", commands: commandDefinitions() });

  const moderators = createModerators(world, standIn);

  /** By token, the interactions that have been sent. */
  const sent = new Map();
  const answerTo = (path) => sent.get(path.split("/")[3]);

  standIn.intercept = async ({ path, payload, withBotToken, route }, proceed) => {
    const isPost = route === "POST /channels/{channel}/messages" && payload.flags === 4096;
    const isPublic = isPost && standIn.place(path.split("/")[2]).kind === "server";
    if (isPublic && weather.strikes("discord: AutoMod")) return refuse(200_000);
    const response = await proceed();
    if (response.ok && !withBotToken) journal.shown(answerTo(path), payload.data ?? payload);
    return response;
  };

  function revokeToken() {
    standIn.rotateToken();
    // The operator takes a while to store the new one.
    void scheduler.sleep(weather.between(SECOND, 20 * MINUTE)).then(discord.storeToken);
  }

  /** What people do to a channel, just as the bot is about to use it. */
  function meddle(method, path) {
    const [, , channel, , messageId] = path.split("/");
    const place = standIn.place(channel);
    const code = (fault, codes) => codes.find((one) => weather.strikes(`discord: ${fault} ${one}`));
    if (place.kind === "dm") {
      const person = world.people.find(({ user }) => user.id === place.recipient);
      const mayClose = method === "POST" && person && !person.wasDeaf(scheduler.now());
      const closed = mayClose && code("DMs closed with", [50007, 50278]);
      if (closed) void closeDms(world, person, closed);
      return;
    }
    const card = method === "PATCH" && standIn.message(messageId);
    if (card && weather.strikes("discord: card deleted")) return standIn.deleteMessage(card);
    const lost = !place.lost && code("channel lost with", [50001, 50013, 10003]);
    if (!lost) return;
    standIn.loseChannel(place, lost);
    void scheduler
      .sleep(weather.between(SECOND, 10 * MINUTE))
      .then(() => standIn.regainChannel(place));
  }

  /** What Discord says instead of acting, if it does. */
  function refusalOf(method, path, isBots) {
    if (isBots && weather.strikes("discord: token revoked")) revokeToken();
    if (weather.lasts("discord: outage", 10 * SECOND, 30 * MINUTE)) return badGateway();
    if (weather.strikes("discord: 5xx")) return badGateway();
    if (weather.strikes("discord: 429 without JSON"))
      return rateLimited(weather.pick([undefined, 1, 30]), "proxy");
    if (weather.strikes("discord: 429 with JSON"))
      return rateLimited(weather.pick([0.3, 1, 40]), weather.pick(["global", "route"]));
    if (path.startsWith("/users") && weather.strikes("discord: DMs opened too fast"))
      return refuse(40003);
    if (isBots && method === "PATCH" && weather.strikes("discord: too many edits"))
      return refuse(30046);
    const dm = world.people.find(({ user }) => path === `/channels/${user.dm.id}/messages`)?.user
      .dm;
    const isRefused = (how, longest) =>
      dm && weather.lasts(`discord: DMs refused ${how}`, MINUTE, longest, dm.id);
    if (isRefused("with 50001", 20 * MINUTE)) return refuse(50001);
    if (isRefused("with an odd code", 2 * HOUR)) return refuse(weather.pick(ODD_CODES));
    const isYoung = path.startsWith("/webhooks") && scheduler.now() < timeOf(answerTo(path)) + 4500;
    if (isYoung && weather.strikes("discord: deferral not yet known")) return refuse(10015);
    return undefined;
  }

  async function tally(response, isBots) {
    if (isBots) weather.count("calls with the bot token");
    if (response.ok) return undefined;
    const { code } = await response
      .clone()
      .json()
      .catch(() => ({}));
    weather.count(`discord answered ${code || response.status}`);
    return code;
  }

  const discord = {
    standIn,
    addServer: moderators.addServer,
    /** What the worker finds in Parameter Store. */
    storedToken: standIn.botToken,
    storeToken() {
      discord.storedToken = standIn.botToken;
    },
    /** A channel whose every call fails, for good. */
    brokenChannel: undefined,
    /** The bot's calls that a channel refused for being closed to it. */
    shutOut: [],
    onChange: (listener) => listeners.push(listener),

    async send(interaction) {
      sent.set(interaction.token, interaction.id);
      moderators.visited(JSON.parse(interaction.body).channel_id);
      const outcome = await standIn.send(interaction);
      const { response, mishaps } = journal.interaction(interaction.id);
      const [code] = /^\d+/.exec(outcome.failure) ?? [];
      if (code) weather.count(`discord answered ${code}`);
      // The bot never hears what becomes of an answer in its HTTP response.
      if (code === "10008") mishaps.add("the message that was pressed had just been deleted");
      const isShown = outcome.status === 200 && !outcome.failure && response?.data?.content;
      if (isShown) journal.shown(interaction.id, response.data);
      return outcome;
    },

    travel(process, url, { signal, ...init }) {
      const path = url.slice(url.indexOf("/v10") + 4);
      const isBots = "Authorization" in init.headers;
      const isBroken = path.startsWith(`/channels/${discord.brokenChannel}/`);
      const refusal = isBroken ? badGateway() : refusalOf(init.method, path, isBots);
      const fault = ["5xx after taking effect", "hang", "hang after taking effect"].find(
        (kind) => !refusal && weather.strikes(`discord: ${kind}`),
      );
      if (!isBots && (refusal || fault)) journal.interaction(answerTo(path)).refusals++;
      // A second long wait is more than the function that replies has left.
      if (!isBots && refusal?.headers.get("retry-after") > 10)
        journal.interaction(answerTo(path)).refusals += 2;
      const effect = async () => {
        if (fault === "hang") return undefined;
        if (!refusal && !fault && path.startsWith("/channels")) meddle(init.method, path);
        const fetch = () => standIn.fetch(url, init);
        const [, channel] = /^\/channels\/(\d+)/.exec(path) ?? [];
        const response = refusal ?? (await (channel ? moderators.around(channel, fetch) : fetch()));
        const code = await tally(response, isBots);
        if (isBots && SHUT_OUT.includes(code))
          discord.shutOut.push({ method: init.method, path, at: scheduler.now() });
        return fault ? badGateway() : response;
      };
      const there = weather.between(30, 300);
      const back = fault?.startsWith("hang") ? HOUR : weather.between(10, 60);
      const what = `${init.method} ${isBots ? path : `${path.split("/")[1]} ${answerTo(path)}`}`;
      return process.call(what, signal, { there, back, effect });
    },
  };
  return discord;
}
