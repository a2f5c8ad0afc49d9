import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { DiskError } from "../host/disk-error.ts";
import { startPlayground } from "../playground/playground.ts";
import type { Listening } from "../playground/stand-in/listen.ts";

const USUAL_PORT = 4610;

/** `downfall play`. Runs until it is told to stop. */
export async function play(options: { port?: number; data?: string }): Promise<void> {
  const dataDir = resolve(options.data ?? ".downfall/play");
  const playground = await start(dataDir, options.port);
  const stopped = new Promise((stop) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, stop);
  });
  console.log(`Downfall is ready to play at ${playground.url}`);
  console.log(`Games and messages are kept in ${dataDir}. Press Ctrl+C to stop.`);
  if (process.stdout.isTTY) openBrowser(playground.url);
  await stopped;
  await playground.close();
}

async function start(dataDir: string, port: number | undefined): Promise<Listening> {
  try {
    return await startPlayground({ dataDir, port: port ?? USUAL_PORT });
  } catch (cause) {
    // The chat's files are opened before the table's, and Node names the path of one that fails.
    if (Object(cause).path) throw new DiskError(dataDir, cause);
    if (Object(cause).code !== "EADDRINUSE") throw cause;
    if (port === undefined) return startPlayground({ dataDir, port: 0 });
    throw new Error(`Port ${port} is in use. Choose another, or leave --port out.`, { cause });
  }
}

function openBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    // With no browser to open, the printed address is enough.
    .on("error", () => {})
    .unref();
}
