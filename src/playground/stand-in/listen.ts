import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

const LARGEST_REQUEST = 25 * 1024 * 1024;

export interface Listening {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves a fetch-like function on 127.0.0.1. If it throws, the connection is cut. */
export async function listen(
  handle: (request: Request) => Promise<Response>,
  port: number,
): Promise<Listening> {
  async function serve(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const hangUp = new AbortController();
    outgoing.on("close", () => outgoing.writableEnded || hangUp.abort());
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of incoming) {
      size += chunk.length;
      if (size <= LARGEST_REQUEST) chunks.push(chunk);
    }
    if (size > LARGEST_REQUEST) return void outgoing.writeHead(413).end();
    const request = new Request(`http://127.0.0.1:${incoming.socket.localPort}${incoming.url}`, {
      method: incoming.method,
      headers: Object.entries(incoming.headers).map(([name, value]) => [name, String(value)]),
      body: size > 0 ? Buffer.concat(chunks) : undefined,
      signal: hangUp.signal,
    });
    const response = await handle(request);
    const bytes = new Uint8Array(await response.arrayBuffer());
    outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(bytes);
  }

  const server = createServer((incoming, outgoing) => {
    serve(incoming, outgoing).catch(() => outgoing.destroy());
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
