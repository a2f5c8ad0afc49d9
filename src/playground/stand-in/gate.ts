// What a request passes before it reaches its route: the address ban, the token, the rate limits.
import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import { Allowance } from "./allowance.ts";
import type { Body } from "./calls.ts";
import { FILE_LIMIT } from "./interactions.ts";
import { Refusal, rateLimited, refuse } from "./refusal.ts";
import { ROUTES, type Services } from "./routes.ts";

const PATTERNS = Object.keys(ROUTES).map((route) => ({
  route,
  pattern: new RegExp(`^${route.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`),
}));

export interface Address {
  readonly route: string;
  readonly path: string;
  readonly params: Readonly<Record<string, string>>;
  readonly query: URLSearchParams;
}

export function readAddress(request: Request): Address {
  const url = new URL(request.url);
  const path = url.pathname.replace(/^\/api\/v10/, "").replaceAll("%40", "@");
  const line = `${request.method} ${path}`;
  const known = PATTERNS.find(({ pattern }) => pattern.test(line));
  const params = known?.pattern.exec(line)?.groups ?? {};
  return { route: known?.route ?? line, path, params, query: url.searchParams };
}

/** Both are unlimited by default. */
export interface RateLimits {
  /** Calls with the bot token. Discord allows 50. */
  readonly requestsPerSecond?: number;
  /** Calls to one route for one channel, in five seconds. Discord is reported to allow 5. */
  readonly requestsPerRoute?: number;
}

export class Gate {
  readonly #services: Services;
  readonly #requests: Allowance;
  readonly #invalid: Allowance;
  readonly #routes = new Map<string, Allowance>();
  readonly #requestsPerRoute: number | undefined;

  constructor(services: Services, { requestsPerSecond, requestsPerRoute }: RateLimits) {
    this.#requestsPerRoute = requestsPerRoute;
    this.#services = services;
    this.#requests = new Allowance(services.world.clock, requestsPerSecond);
    this.#invalid = new Allowance(services.world.clock, 10_000, 600_000);
  }

  async pass(address: Address, headers: Headers, body: Body): Promise<Response> {
    if (this.#invalid.wait > 0) return rateLimited();
    const response = await this.#admit(address, headers, body);
    if ([401, 403, 429].includes(response.status)) this.#invalid.take();
    return response;
  }

  async #admit(address: Address, headers: Headers, body: Body): Promise<Response> {
    const isOpen = address.params.token !== undefined || address.path === "/gateway";
    if (isOpen || !(address.route in ROUTES)) return this.#visit(address, body);
    const { botToken } = this.#services.world.application;
    if (!/^DiscordBot \(\S+, \S+\)/.test(headers.get("user-agent") ?? ""))
      return refuse(Code.CloudflareIsBlockingYourRequest);
    if (headers.get("authorization") !== `Bot ${botToken}`) return refuse(Code.GeneralError);
    if (!this.#requests.take()) return rateLimited(this.#requests.wait / 1000);
    if (this.#requestsPerRoute === undefined) return this.#visit(address, body);

    const key = `${address.route} ${address.params.channel}`;
    const route =
      this.#routes.get(key) ??
      new Allowance(this.#services.world.clock, this.#requestsPerRoute, 5000);
    this.#routes.set(key, route);
    const response = route.take()
      ? await this.#visit(address, body)
      : rateLimited(route.wait / 1000, "route");
    for (const [name, value] of Object.entries(route.headers)) response.headers.set(name, value);
    return response;
  }

  async #visit(address: Address, body: Body): Promise<Response> {
    const route = ROUTES[address.route];
    if (!route) return Response.json({ message: "404: Not Found", code: 0 }, { status: 404 });
    if (body.malformed) return refuse(Code.RequestBodyContainsInvalidJSON);
    if ([...body.uploads.values()].some((file) => file.size > FILE_LIMIT))
      return refuse(Code.RequestEntityTooLarge);
    try {
      const json = await route({ ...this.#services, ...address, ...body });
      return json === undefined ? new Response(null, { status: 204 }) : Response.json(json);
    } catch (error) {
      if (error instanceof Refusal) return refuse(error.code, error.message);
      throw error;
    }
  }
}
