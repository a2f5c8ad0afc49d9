import type { Clock } from "../system/clock.ts";
import type { Call, Quota } from "./http.ts";

interface Quotas {
  learn(call: Call, quota: Quota): void;
  /** Spends one call of its route's and gives 0, or gives the time until there is one to spend. */
  spend(call: Call): number;
}

/** Discord counts each route apart for each channel, but not for each message. */
function routeOf({ method, path }: Call): string {
  return `${method} ${path.replace(/(?<=\/messages)\/\d+|\?.*/g, "")}`;
}

/** What is left of each route's limit, for as long as Discord has said that it holds. */
export function createQuotas(clock: Clock): Quotas {
  const routes = new Map<string, { remaining: number; until: number }>();
  return {
    learn(call, { remaining, resetAfter }) {
      for (const [route, { until }] of routes) if (until <= clock.now()) routes.delete(route);
      // An answer knows nothing of the calls that have left since.
      const known = routes.get(routeOf(call));
      routes.set(routeOf(call), {
        remaining: Math.min(remaining, known?.remaining ?? remaining),
        until: Math.max(clock.now() + resetAfter, known?.until ?? 0),
      });
    },
    spend(call) {
      const route = routes.get(routeOf(call));
      if (!route || route.remaining-- > 0) return 0;
      return Math.max(0, route.until - clock.now());
    },
  };
}
