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
// user.ts has what users can do, interactions.ts an `Outcome`, and model.ts a `Message`.
import { type Clock, systemClock } from "../../system/clock.ts";
import { type Call, type Intercept, readBody } from "./calls.ts";
import { Gate, readAddress } from "./gate.ts";
import { type Deliver, type Interaction, Interactions, type Outcome } from "./interactions.ts";
import { listen } from "./listen.ts";
import type { Application, Message, Place } from "./model.ts";
import { register } from "./routes.ts";
import { createUser, type User } from "./user.ts";
import { type Saved, World, type WorldOptions } from "./world.ts";

export { buttonsOf, menusOf, textOf } from "./controls.ts";
export type { Outcome } from "./interactions.ts";
export type { Message, Place } from "./model.ts";
export { rateLimited, refuse } from "./refusal.ts";
export type { User } from "./user.ts";

interface Options extends WorldOptions {
  /** Only `now()` is used: the stand-in sets no timer, and judges an answer when it comes. */
  readonly clock?: Clock;
  /** By default, real HTTP to the app's endpoint. */
  readonly deliver?: Deliver;
  /** `false` keeps each file's name and size, and drops its bytes. */
  readonly keepFiles?: boolean;
  /** `false` leaves `calls` empty. */
  readonly logCalls?: boolean;
  /** Allowances a second, unlimited by default. Discord's `requests` is 50. */
  readonly limits?: { requests?: number };
}

interface UserOptions {
  readonly id?: string;
  readonly locale?: string;
  readonly bot?: boolean;
  /** In every server. Manage Server is `32n`. */
  readonly permissions?: bigint;
}

interface ServerOptions {
  readonly name?: string;
  readonly locale?: string;
  /** Leaves the bot out: only these users have the commands, and the bot token has no access. */
  readonly installedBy?: readonly User[];
  /** With `installedBy`: every answer is made ephemeral. */
  readonly onlyEphemeral?: boolean;
}

const overHttp: Deliver = (url, request) =>
  fetch(url, { ...request, redirect: "error", signal: AbortSignal.timeout(30_000) });

export class StandIn {
  /** Every call and HTTP answer of the bot's, in order. Empty it with `calls.length = 0`. */
  readonly calls: Call[] = [];
  /** Set this to inject faults. */
  intercept: Intercept | undefined;
  /** Awaited after each interaction. Set it to the host's `idle`, and no test has to wait. */
  settle: (() => Promise<void>) | undefined;
  readonly #options: Options;
  readonly #world: World;
  readonly #interactions: Interactions;
  readonly #gate: Gate;

  constructor(options: Options = {}) {
    const { clock = systemClock, deliver = overHttp, limits } = options;
    const world = new World(clock, options);
    const interactions = new Interactions(world, deliver, (call) => this.#log(call));
    this.#options = options;
    this.#world = world;
    this.#interactions = interactions;
    this.#gate = new Gate({ world, interactions }, limits?.requests);
  }

  /** Its id, owner, registered commands and settings. */
  get application(): Application {
    return this.#world.application;
  }

  get publicKey(): string {
    return this.#world.keys.publicKey;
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
      integration_types_config: { 0: {}, 1: {} },
    };
    register(this.#world, commands);
  }

  addUser(name: string, { permissions = 0n, ...details }: UserOptions = {}): User {
    return this.user(
      this.#world.addAccount({ ...details, name, permissions: `${permissions}` }).id,
    );
  }

  /** By id. The bot is `application.id`, and the app's owner `application.ownerId`. */
  user(id: string): User {
    const send = (interaction: Interaction): Promise<Outcome> => this.send(interaction);
    return createUser(this.#world, this.#world.account(id), this.#interactions, send);
  }

  /** A server with one channel, which is the place. */
  addServer({ name = "general", locale = "en-US", ...rest }: ServerOptions = {}): Place {
    const installedBy = rest.installedBy?.map((user) => user.id);
    const guildId = this.#world.nextId();
    return this.#addPlace({ ...rest, kind: "server", name, locale, guildId, installedBy });
  }

  /** A group DM. No bot can be in one, so only `installedBy` have the commands. */
  addGroup({ installedBy }: { installedBy: readonly User[] }): Place {
    const ids = installedBy.map((user) => user.id);
    return this.#addPlace({ kind: "group", name: "group", installedBy: ids });
  }

  place(id: string): Place {
    return this.#world.place(id);
  }

  /** A message as it is now, unless it has been deleted. */
  message(id: string): Message | undefined {
    return this.#world.messages.get(id);
  }

  /** Sends a draft, or an outcome's `interaction` again. To tamper: `{ ...interaction, body }`. */
  async send(interaction: Interaction): Promise<Outcome> {
    const outcome = await this.#interactions.send(interaction);
    await this.settle?.();
    return outcome;
  }

  /** The headers that sign any body, now or at another time. */
  sign(body: string, time: number = this.#world.clock.now()): Record<string, string> {
    return this.#world.keys.sign(body, time);
  }

  /** As a moderator would, or a user who dismisses an ephemeral message. */
  deleteMessage(message: Message): void {
    this.#world.remove(message);
  }

  /** The bot token gets this error there, until `regainChannel`. Interactions still work. */
  loseChannel(place: Place, code: Place["lost"] = 50001): void {
    this.place(place.id).lost = code;
  }

  regainChannel(place: Place): void {
    this.place(place.id).lost = undefined;
  }

  /** Revokes the bot token, which gets 401 from now on, and gives the new one. */
  rotateToken(): string {
    this.application.botToken = this.#world.newBotToken(this.application.id);
    return this.botToken;
  }

  /** For the `saved` option of a later stand-in. */
  save(): Saved {
    return this.#world.save();
  }

  #addPlace(details: Omit<Place, "id">): Place {
    const place = { ...details, id: this.#world.nextId() };
    this.#world.places.set(place.id, place);
    return place;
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
