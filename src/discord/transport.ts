import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";

export interface Outgoing {
  readonly method: string;
  readonly headers: Record<string, string>;
  readonly body?: string | Uint8Array;
  readonly signal: AbortSignal;
}

export interface Incoming {
  readonly status: number;
  readonly headers: { get(name: string): string | null };
  text(): Promise<string>;
}

/** The little of `fetch` that we use. Node's own is slow to load, and a cold start would feel it. */
export function transmit(url: string, { body, ...options }: Outgoing): Promise<Incoming> {
  return new Promise((resolve, reject) => {
    (url.startsWith("https:") ? https : http)
      .request(url, options, (it) => {
        const headers = { get: (name: string) => it.headers[name]?.toString() ?? null };
        resolve({ status: it.statusCode ?? 0, headers, text: () => text(it) });
      })
      .on("error", reject)
      .end(body);
  });
}
