// A stand-in for Discord that knows nothing of the game. It refuses what Discord refuses, with
// the same status and code, and also what Discord would let pass to a player's harm.
//
//   const discord = new StandIn({ clock });
//   const { apiUrl } = await discord.listen();       // or give the bot `discord.fetch`
//   // Start the bot with discord.publicKey, discord.botToken and apiUrl, and connect it.
//   const server = discord.addServer();
//   const [one, two] = [discord.addUser("One"), discord.addUser("Two", { locale: "fr" })];
//   const { message } = await one.run("downfall challenge", { opponent: two }, server);
//   await two.press(message, (button) => button.style === 3);
//   two.sees(two.dm).map(textOf);
//
// user.ts has what users can do, servers.ts what moderators can, interactions.ts an `Outcome`,
// and model.ts a `Message`.
import { ApplicationIntegrationType as Install } from "discord-api-types/v10";
import { type Clock, systemClock } from "../../system/clock.ts";
import { enableActivities, register } from "./application.ts";
import { type Call, type Intercept, readBody } from "./calls.ts";
import { Gate, type RateLimits, readAddress } from "./gate.ts";
import { type Deliver, type Interaction, Interactions, type Outcome } from "./interactions.ts";
import { listen } from "./listen.ts";
import type { Application, Message } from "./model.ts";
import { Servers } from "./servers.ts";
import { createUser, type User } from "./user.ts";
import { type Saved, World, type WorldOptions } from "./world.ts";

export { buttonsOf, linksOn, menusOf, textOf } from "./controls.ts";
export type { Outcome } from "./interactions.ts";
export type { Message, Place } from "./model.ts";
export { rateLimited, refuse } from "./refusal.ts";
export type { User } from "./user.ts";

interface Options extends WorldOptions, RateLimits {
  /** Only `now()` is used: the stand-in sets no timer, and judges an answer when it comes. */
  readonly clock?: Clock;
  /** By default, real HTTP to the app's endpoint. */
  readonly deliver?: Deliver;
  /** `false` keeps each file's name and size, and drops its bytes. */
  readonly keepFiles?: boolean;
  /** `false` leaves `calls` empty. */
  readonly logCalls?: boolean;
}

interface UserOptions {
  readonly id?: string;
  readonly locale?: string;
  readonly bot?: boolean;
  /** In every server. Manage Server is `32n`. */
  readonly permissions?: bigint;
}

const overHttp: Deliver = (url, request) =>
  fetch(url, { ...request, redirect: "error", signal: AbortSignal.timeout(30_000) });

export class StandIn extends Servers {
  /** Every call and HTTP answer of the bot's, in order. Empty it with `calls.length = 0`. */
  readonly calls: Call[] = [];
  /** Set this to inject faults. */
  intercept: Intercept | undefined;
  /** Awaited after each interaction. Set it to the host's `idle`, and no test has to wait. */
  settle: (() => Promise<void>) | undefined;
  readonly #options: Options;
  readonly #interactions: Interactions;
  readonly #gate: Gate;

  constructor(options: Options = {}) {
    const { clock = systemClock, deliver = overHttp } = options;
    const world = new World(clock, options);
    super(world);
    const interactions = new Interactions(world, deliver, (call) => this.#log(call));
    this.#options = options;
    this.#interactions = interactions;
    this.#gate = new Gate({ world, interactions }, options);
  }

  /** Its id, owner, registered commands and settings. */
  get application(): Application {
    return this.world.application;
  }

  get publicKey(): string {
    return this.world.keys.publicKey;
  }

  get botToken(): string {
    return this.application.botToken;
  }

  /** Discord's API, with no socket. It takes any host, with or without `/api/v10`. */
  readonly fetch = async (input: Request | URL | string, init?: RequestInit): Promise<Response> => {
    const request = input instanceof Request && !init ? input : new Request(input, init);
    const address = readAddress(request);
    const body = await readBody(request, this.#options.keepFiles ?? true);
    const signal = init?.signal ?? request.signal;
    signal.throwIfAborted();
    const call: Call = {
      route: address.route,
      path: address.path,
      withBotToken: request.headers.has("authorization"),
      payload: body.payload,
      files: [...body.uploads.values()],
      status: 0,
    };
    this.#log(call);
    const proceed = (): Promise<Response> => this.#gate.pass(address, request.headers, body);
    const response = await unlessAborted(signal, this.intercept?.(call, proceed) ?? proceed());
    call.status = response.status;
    return response;
  };

  /** The same API over HTTP on 127.0.0.1. `apiUrl` is the bot's `DISCORD_API_URL`. */
  async listen(port = 0): Promise<{ apiUrl: string; close(): Promise<void> }> {
    const { url, close } = await listen(this.fetch, port);
    return { apiUrl: `${url}/api/v10`, close };
  }

  /** A short cut past the application routes. The commands are checked; the endpoint is not. */
  connect({ endpointUrl, commands }: { endpointUrl: string; commands: unknown }): void {
    this.application.settings = {
      interactions_endpoint_url: endpointUrl,
      integration_types_config: { [Install.GuildInstall]: {}, [Install.UserInstall]: {} },
    };
    register(this.world, commands);
  }

  /** Gives the app an Entry Point command, which no list of commands may then leave out. */
  enableActivities(): void {
    enableActivities(this.world);
  }

  addUser(name: string, { permissions = 0n, ...details }: UserOptions = {}): User {
    return this.user(this.world.addAccount({ ...details, name, permissions: `${permissions}` }).id);
  }

  /** By id. The bot is `application.id`, and the app's owner `application.ownerId`. */
  user(id: string): User {
    const send = (interaction: Interaction): Promise<Outcome> => this.send(interaction);
    return createUser(this.world, this.world.account(id), this.#interactions, send);
  }

  /** A message as it is now, unless it has been deleted. */
  message(id: string): Message | undefined {
    return this.world.messages.get(id);
  }

  /** Sends a draft, or an outcome's `interaction` again. To tamper: `{ ...interaction, body }`. */
  async send(interaction: Interaction): Promise<Outcome> {
    const outcome = await this.#interactions.send(interaction);
    await this.settle?.();
    return outcome;
  }

  /** The headers that sign any body, now or at another time. */
  sign(body: string, time: number = this.world.clock.now()): Record<string, string> {
    return this.world.keys.sign(body, time);
  }

  /** Revokes the bot token, which gets 401 from now on, and gives the new one. */
  rotateToken(): string {
    this.application.botToken = this.world.newBotToken(this.application.id);
    return this.botToken;
  }

  /** For the `saved` option of a later stand-in. */
  save(): Saved {
    return this.world.save();
  }

  #log(call: Call): void {
    if (this.#options.logCalls ?? true) this.calls.push(call);
  }
}

function unlessAborted<T>(signal: AbortSignal, work: T | Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", abort));
  });
}
