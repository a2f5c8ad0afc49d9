// Makes the real bot send everything that it can: each command and control, at once and deferred.

import { CONTROLS } from "../src/app/commands.ts";
import { commandDefinitions } from "../src/app/definitions.ts";
import { rehearsalOf } from "../src/app/rehearsal/interactions.ts";
import { connectApplication } from "../src/discord/application.ts";
import { createRest } from "../src/discord/rest.ts";
import { createCloud } from "../src/host/cloud.ts";
import { createTableIfMissing, localTable, startDatabase } from "../src/host/database.ts";
import { entriesOf } from "../src/playground/page/slash.ts";
import type { Call } from "../src/playground/stand-in/calls.ts";
import { pickersOf } from "../src/playground/stand-in/pickers.ts";
import {
  buttonsOf,
  type Message,
  menusOf,
  type Outcome,
  StandIn,
  type User,
} from "../src/playground/stand-in/stand-in.ts";
import { type Clock, systemClock } from "../src/system/clock.ts";
import { SECOND, WEEK } from "../src/system/time.ts";
import { commandScene, type Party, SCENES, type Scene } from "./openapi-scenes.ts";

interface Tour {
  readonly calls: Call[];
  /** What the stand-in refused, and what the bot reported as a failure. */
  readonly problems: string[];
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
  const used = new Set<string>();

  const discord = new StandIn({
    clock,
    keepFiles: false,
    async deliver(_url, event) {
      now += lag;
      used.add(kindOf(JSON.parse(event.body).data?.custom_id ?? ""));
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
  const parts = {
    ...api,
    table,
    publicKey: discord.publicKey,
    operators: [operator.id],
    random: (bound: number) => ((++draws * 2_654_435_761) >>> 8) % bound,
    telemetry: { failure: (what: string) => void problems.push(what), setback() {}, measure() {} },
  };
  const cloud = createCloud({ ...parts, url: "https://games.example.org" });
  await rehearsalOf({ ...parts, async handOff() {} })();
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

  async function waitOut(): Promise<void> {
    const end = now + 2 * WEEK;
    for (
      let due = await cloud.nextDue();
      due !== undefined && due < end;
      due = await cloud.nextDue()
    ) {
      now = Math.max(now + SECOND, due);
      await cloud.sweep();
      await cloud.idle();
    }
  }

  for (const round of ROUNDS) {
    lag = round.lag;
    used.clear();
    const { locale } = round;
    const newParty = (server = discord.addServer({ locale })): Party => ({
      server,
      thread: discord.addThread(server),
      role: discord.addRole(server, "players"),
      one: discord.addUser("One", { locale }),
      two: discord.addUser("Two", { locale }),
      operator,
      check,
      table,
      waitOut,
    });
    // The scenes that let time pass go first, while little else is due.
    await playScenes([...SCENES], newParty, used);
    const commands = entriesOf(discord.application.commands, "en-US");
    await playScenes(commands.map(commandScene), newParty, used);
    for (const name of CONTROLS) {
      if (!used.has(name))
        problems.push(`${name}: no scene in openapi-scenes.ts shows this control`);
    }
  }

  table.client.destroy();
  await database.close();
  const refused = discord.calls.filter(({ status }) => status === 400);
  problems.push(...refused.map(({ route }) => `${route}: refused by the stand-in`));
  return { calls: discord.calls, problems };
}

/** Plays each scene with a party of its own. `used` gains each kind of control as it is used. */
async function playScenes(
  scenes: Scene[],
  newParty: () => Party,
  used: Set<string>,
): Promise<void> {
  for (const scene of scenes) {
    const known = used.size;
    const party = newParty();
    await scene(party, async () => {
      for (let use = unused(party, used); use; use = unused(party, used)) await party.check(use());
    });
    // One control can take away its neighbours, so a scene that found any gets another turn.
    if (used.size > known) scenes.push(scene);
  }
}

/** The newest control in sight whose kind has not been used. */
function unused(
  { one, two, operator, server, role }: Party,
  used: Set<string>,
): (() => Promise<Outcome>) | undefined {
  const controlsOf = (user: User, message: Message) => [
    ...menusOf(message).map((menu) => ({
      control: menu,
      use: () => user.pick(message, (option) => menu.options.includes(option)),
    })),
    ...pickersOf(message).map((picker) => ({
      control: picker,
      use: () => user.select(message, picker.custom_id, "channel_types" in picker ? server : role),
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
    .find(({ control: { custom_id: id, disabled } }) => id && !disabled && !used.has(kindOf(id)))
    ?.use;
}

function kindOf(customId: string): string {
  return customId.split(":")[0] ?? "";
}
