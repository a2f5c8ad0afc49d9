// The built `downfall play`, in a process of its own, and what a person does on its page.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterAll, expect, onTestFinished } from "vitest";
import { byAppeal } from "../../src/playground/members/choice.ts";
import { HOUR } from "../../src/system/time.ts";
import { launchChromium } from "./chromium.ts";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true };

/** A Monday morning. */
const START = Date.UTC(2027, 2, 1, 9);

const browser = await launchChromium();
afterAll(() => browser.close());

async function launch(port, data, time) {
  const steady = ["--import", new URL("steady.mjs", import.meta.url).href];
  const words = [...steady, "dist/cli/main.js", "play", "--port", port, "--data", data];
  const env = { ...process.env, STEADY_START: String(time) };
  const child = spawn(process.execPath, words, { env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const stop = async (signal) => {
    child.kill(signal);
    return (await exited)[0];
  };
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (url) return { url, stop };
  }
  throw new Error("The playground stopped before it was ready.");
}

/** Every run has the same faces, the same dates and the same choices. */
export async function openPlayground(options) {
  const data = mkdtempSync(join(tmpdir(), "downfall-browser-"));
  let program = await launch("0", data, START);
  const page = await browser.newPage({ reducedMotion: "reduce", timezoneId: "UTC", ...options });
  const errors = [];
  onTestFinished(async () => {
    // With the page still open: its wait for news must not hold the program up.
    const code = await program.stop("SIGTERM");
    await page.close();
    rmSync(data, { recursive: true });
    expect({ code, errors }).toEqual({ code: 0, errors: [] });
  });

  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => errors.push(error.message));
  await page.clock.setFixedTime(START);
  await page.goto(program.url);
  return {
    page,
    paneOf: (name) => page.getByRole("region", { name }),
    async killAndRestart(meanwhile = async () => {}) {
      await program.stop("SIGKILL");
      await page.getByText("The playground has stopped").waitFor();
      await meanwhile();
      // Later, so that any lease that the kill left has run out.
      program = await launch(new URL(program.url).port, data, START + HOUR);
      await page.clock.setFixedTime(START + HOUR);
      await page.getByText("The playground has stopped").waitFor({ state: "hidden" });
    },
  };
}

export const green = (within) => within.locator("button.green");
export const stopsMenu = (within) => within.getByRole("button", { name: "Pick where to stop" });
export const commandBox = (pane) => pane.getByRole("combobox", { name: "Command" });

export async function type(pane, line) {
  await commandBox(pane).fill(line);
  await commandBox(pane).press("Enter");
}

/** A turn in two picks: the stop that a simulated member would play, then the green button on its preview. */
export async function playByControls(pane) {
  await stopsMenu(pane).click();
  const options = pane.getByRole("listbox").getByRole("option");
  await options.first().waitFor();
  const labels = (await options.allInnerTexts()).map((label, index) => ({ label, index }));
  await options.nth(labels.sort(byAppeal)[0].index).click();
  const play = pane.getByRole("button", { name: "Play it" });
  await play.click();
  await play.waitFor({ state: "detached" });
}

/** The width at which a picture was drawn, once it has loaded. */
export function widthOf(picture) {
  return picture.evaluate((image) => image.decode().then(() => image.naturalWidth));
}
