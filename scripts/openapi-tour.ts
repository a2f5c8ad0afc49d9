// Makes the real bot send everything that it can: each command and control, at once and deferred.

import { commandDefinitions } from "../src/bot/definitions.ts";
import { connectApplication } from "../src/discord/application.ts";
import { createRest } from "../src/discord/rest.ts";
import { createCloud } from "../src/host/cloud.ts";
import { createTableIfMissing, localTable, startDatabase } from "../src/host/database.ts";
import { type Entry, entriesOf } from "../src/playground/page/slash.ts";
import type { Call } from "../src/playground/stand-in/calls.ts";
import type { Values } from "../src/playground/stand-in/slash.ts";
import {
  buttonsOf,
  type Message,
  menusOf,
  type Outcome,
  type Place,
  StandIn,
  type User,
} from "../src/playground/stand-in/stand-in.ts";
import { CONTROLS } from "../src/screens/custom-id.ts";
import { type Clock, systemClock } from "../src/system/clock.ts";
import { SECOND } from "../src/system/time.ts";
import { solveToday } from "../test/support/puzzling.ts";

interface Tour {
  readonly calls: Call[];
  /** What the stand-in refused, and what the bot reported as a failure. */
  readonly problems: string[];
  readonly unreached: string[];
}

/** Two players and an operator, in a server of their own. */
interface Party {
  readonly server: Place;
  readonly one: User;
  readonly two: User;
  readonly operator: User;
  readonly check: (outcome: Promise<Outcome>) => Promise<Outcome>;
}

/** The second is late enough for the bot to defer. */
const ROUNDS = [
  { lag: 0, locale: "en-US" },
  { lag: 2 * SECOND, locale: "fr" },
];

export async function tourTheBot(): Promise<Tour> {
  const database = await startDatabase();
  const table = localTable(database.endpoint);
  await createTableIfMissing(table);
  let now = Date.now();
  let lag = 0;
  let draws = 0;
  const clock: Clock = {
    ...systemClock,
    now: () => now,
    async sleep(duration) {
      now += duration;
    },
  };
  const problems: string[] = [];

  const discord = new StandIn({
    clock,
    keepFiles: false,
    async deliver(_url, event) {
      now += lag;
      const { body, statusCode, headers } = await cloud.invoke(event);
      return new Response(body, { status: statusCode, headers });
    },
  });
  const operator = discord.addUser("Operator");
  const api = {
    apiUrl: "http://127.0.0.1:9",
    fetch: discord.fetch,
    token: async () => discord.botToken,
    clock,
  };
  const cloud = createCloud({
    ...api,
    table,
    publicKey: discord.publicKey,
    operators: [operator.id],
    random: (bound) => ((++draws * 2_654_435_761) >>> 8) % bound,
    telemetry: { failure: (what) => void problems.push(what), setback() {}, measure() {} },
  });
  discord.settle = async () => {
    await cloud.idle();
    now += SECOND;
  };
  await connectApplication(createRest(api), {
    commands: commandDefinitions(),
    endpointUrl: "http://127.0.0.1:9/interactions",
  });

  async function check(sent: Promise<Outcome>): Promise<Outcome> {
    const outcome = await sent;
    if (outcome.failure) problems.push(outcome.failure);
    return outcome;
  }

  const unreached = new Set<string>();
  for (const round of ROUNDS) {
    lag = round.lag;
    const { locale } = round;
    const newParty = (): Party => ({
      server: discord.addServer({ locale }),
      one: discord.addUser("One", { locale }),
      two: discord.addUser("Two", { locale }),
      operator,
      check,
    });
    const used = await useEverything(entriesOf(discord.application.commands, "en-US"), newParty);
    for (const name of CONTROLS) if (!used.has(name)) unreached.add(name);

    // With one player's DMs closed, through a reminder to a time-out.
    const party = newParty();
    party.two.closeDms();
    await startGame(party);
    await playOneMove(party);
    for (let due = await cloud.nextDue(); due !== undefined; due = await cloud.nextDue()) {
      now = Math.max(now + SECOND, due);
      await cloud.sweep();
      await cloud.idle();
    }
  }

  table.client.destroy();
  await database.close();
  const refused = discord.calls.filter(({ status }) => status === 400);
  problems.push(...refused.map(({ route }) => `${route}: refused by the stand-in`));
  return { calls: discord.calls, problems, unreached: [...unreached] };
}

async function challenge({ one, two, server, check }: Party): Promise<void> {
  await check(one.run("downfall challenge", { opponent: two, mode: "quick", first: "me" }, server));
}

async function startGame(party: Party): Promise<void> {
  const { two, server, check } = party;
  await challenge(party);
  const [card] = two.sees(server).slice(-1);
  if (card) await check(two.press(card, (button) => button.style === 3));
}

async function playOneMove({ one, two, server, check }: Party): Promise<void> {
  await check(one.run("downfall turn", { move: "1+30" }, server));
  await check(two.run("downfall turn", { move: "2-30" }, server));
}

/**
 * Runs each command for a party of its own, in a live game and after it. Then it uses each kind of
 * control that comes to light, and those that follow from it. Gives the kinds that it used.
 */
async function useEverything(commands: Entry[], newParty: () => Party): Promise<Set<string>> {
  const used = new Set<string>();
  async function explore(party: Party): Promise<void> {
    for (let next = unused(party, used); next; next = unused(party, used)) {
      used.add(next.kind);
      await party.check(next.use());
    }
  }

  const queue = [...commands];
  for (const entry of queue) {
    const known = used.size;
    const party = newParty();
    await startGame(party);
    await playOneMove(party);
    await run(party, entry);
    if (entry.command === "downfall puzzle") await solveToday(party.one, party.server);
    await explore(party);
    const confirmation = await party.check(party.two.run("downfall resign", {}, party.server));
    const isRed = (button: { style: number }): boolean => button.style === 4;
    if (confirmation.messages.flatMap(buttonsOf).some(isRed)) {
      await party.check(party.two.press(confirmation.message, isRed));
    }
    await run(party, entry);
    await challenge(party);
    await explore(party);
    // One control can take away its neighbours, so a command that found any gets another turn.
    if (used.size > known) queue.push(entry);
  }
  return used;
}

async function run(party: Party, { command, fields }: Entry): Promise<void> {
  const { one, two, operator, server, check } = party;
  const user = command.startsWith("downfall-admin") ? operator : one;
  const values: Record<string, Values[string]> = {};
  for (const { option } of fields) {
    const asked = option.autocomplete && user.autocomplete(command, { [option.name]: "" }, server);
    const choices = asked ? (await check(asked)).choices : option.choices;
    const samples: Values = { 3: "words", 4: option.min_value ?? 1, 5: true, 6: two };
    values[option.name] =
      choices?.[0]?.value ?? (option.required ? samples[option.type] : undefined);
  }
  await check(user.run(command, values, server));
}

/** The newest control in sight whose kind has not been used. */
function unused(
  { one, two, operator, server }: Party,
  used: Set<string>,
): { kind: string; use: () => Promise<Outcome> } | undefined {
  const controlsOf = (user: User, message: Message) => [
    ...menusOf(message).map((menu) => ({
      control: menu,
      use: () => user.pick(message, (option) => menu.options.includes(option)),
    })),
    ...buttonsOf(message).map((button) => ({
      control: button,
      use: () => user.press(message, (it) => it === button),
    })),
  ];
  return [two, one, operator]
    .flatMap((user) =>
      [...user.sees(server), ...user.sees(user.dm)]
        .reverse()
        .flatMap((message) => controlsOf(user, message)),
    )
    .filter(({ control }) => !control.disabled)
    .map(({ control, use }) => ({ kind: control.custom_id?.split(":")[0] ?? "", use }))
    .find(({ kind }) => kind !== "" && !used.has(kind));
}
