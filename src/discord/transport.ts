import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import { MINUTE } from "../system/time.ts";

export interface Outgoing {
  readonly method: string;
  readonly headers: Record<string, string>;
  readonly body?: string | Uint8Array;
  readonly signal: AbortSignal;
  /** Whether it does no harm if it arrives twice. */
  readonly mayRepeat?: boolean;
}

export interface Incoming {
  readonly status: number;
  readonly headers: { get(name: string): string | null };
  text(): Promise<string>;
}

/** How long an idle connection is kept. Lambda's network forgets one after 350 seconds. */
export const KEPT_OPEN = 5 * MINUTE;
const agent = new https.Agent({ keepAlive: true, timeout: KEPT_OPEN });

/** The little of `fetch` that we use. Node's own is slow to load, and drops a connection in seconds. */
export function transmit(url: string, outgoing: Outgoing): Promise<Incoming> {
  const { body, mayRepeat, ...options } = outgoing;
  return new Promise((resolve, reject) => {
    const request = url.startsWith("https:")
      ? https.request(url, { ...options, agent })
      : http.request(url, options);
    request
      .on("response", (it) => {
        const headers = { get: (name: string) => it.headers[name]?.toString() ?? null };
        resolve({ status: it.statusCode ?? 0, headers, text: () => text(it) });
      })
      .on("error", (error) => {
        // A kept connection may have died while the function was frozen.
        const isStale = request.reusedSocket && !options.signal.aborted;
        if (isStale && mayRepeat) resolve(transmit(url, outgoing));
        else reject(error);
      })
      .end(body);
  });
}
