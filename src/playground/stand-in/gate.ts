// What a request passes before it reaches its route: the address ban, the token, the rate limit.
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

export class Gate {
  readonly #services: Services;
  readonly #requests: Allowance;
  readonly #invalid: Allowance;

  constructor(services: Services, requestsPerSecond?: number) {
    this.#services = services;
    this.#requests = new Allowance(services.world.clock, requestsPerSecond);
    this.#invalid = new Allowance(services.world.clock, 10_000, 600_000);
  }

  async pass(address: Address, headers: Headers, body: Body): Promise<Response> {
    if (this.#invalid.wait > 0) return rateLimited();
    const response = await this.#visit(address, headers, body).catch((error: unknown) => {
      if (error instanceof Refusal) return refuse(error.code, error.message);
      throw error;
    });
    if ([401, 403, 429].includes(response.status)) this.#invalid.take();
    return response;
  }

  async #visit(address: Address, headers: Headers, body: Body): Promise<Response> {
    const route = ROUTES[address.route];
    if (!route) return Response.json({ message: "404: Not Found", code: 0 }, { status: 404 });
    if (address.params.token === undefined) {
      const { botToken } = this.#services.world.application;
      if (!/^DiscordBot \(\S+, \S+\)/.test(headers.get("user-agent") ?? "")) return refuse(40333);
      if (headers.get("authorization") !== `Bot ${botToken}`) return refuse(0);
      if (!this.#requests.take()) return rateLimited(this.#requests.wait / 1000);
    }
    if (body.malformed) return refuse(50109);
    if ([...body.uploads.values()].some((file) => file.size > FILE_LIMIT)) return refuse(40005);
    const json = await route({ ...this.#services, ...address, ...body });
    return json === undefined ? new Response(null, { status: 204 }) : Response.json(json);
  }
}
