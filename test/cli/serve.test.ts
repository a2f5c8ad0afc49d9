import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { StandIn } from "../../src/playground/stand-in/stand-in.ts";

test("serve shows --contact on its pages, and not DOWNFALL_CONTACT", async () => {
  const data = mkdtempSync(join(tmpdir(), "downfall-serve-"));
  const env = {
    ...process.env,
    DISCORD_PUBLIC_KEY: new StandIn().publicKey,
    DISCORD_BOT_TOKEN: "unused",
    DISCORD_API_URL: "http://127.0.0.1:9/api/v10",
    DOWNFALL_URL: "https://example.org",
    DOWNFALL_CONTACT: "old@example.org",
  };
  const words = ["serve", "--port", "0", "--data", data, "--contact", "new@example.org"];
  const child = spawn(process.execPath, ["dist/cli/main.js", ...words], { env });
  const exit = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exit;
    rmSync(data, { recursive: true });
  });
  const [url] = /http:\S+/.exec(await once(child.stdout, "data"));
  for (const page of ["privacy", "terms"]) {
    expect(await (await fetch(`${url}/${page}`)).text()).toContain("<p>new@example.org</p>");
  }
});
