import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  commandBox,
  DESKTOP,
  green,
  openPlayground,
  PHONE,
  playByControls,
  stopsMenu,
  type,
  widthOf,
} from "./playground.ts";

test("two users play a whole game by controls alone, through a kill and a restart", async () => {
  const { page, paneOf, killAndRestart } = await openPlayground(DESKTOP);
  const [one, two] = [paneOf("Player One"), paneOf("Player Two")];
  await one.getByRole("button", { name: "Challenge Player Two" }).click();
  await green(two).click();

  const mover = page.getByRole("region").filter({ has: stopsMenu(page) });
  const rematch = page.getByRole("button", { name: "Rematch" });
  const positions = () =>
    page.locator(".picture img").evaluateAll((images) => images.map((image) => image.alt));
  let moves = 0;
  for (; ; moves++) {
    await mover.or(rematch).first().waitFor();
    if ((await mover.count()) === 0) break;
    if (moves === 4) {
      // Moving time waits for the worker, so the old board has gone.
      await page.getByRole("button", { name: "+1 h" }).click();
      await page.locator(".ahead").waitFor();
      const before = await positions();
      await killAndRestart();
      await page.reload();
      await mover.waitFor();
      expect(await positions()).toEqual(before);
      expect(new Set(before).size).toBe(2);
      for (const pane of [one, two])
        expect(await widthOf(pane.locator(".picture img"))).toBeGreaterThan(0);
    }
    await playByControls(paneOf(await mover.getAttribute("aria-label")));
  }

  for (const pane of [one, two]) await pane.getByRole("button", { name: "Rematch" }).waitFor();
  await type(one, "/downfall replay");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    one.getByRole("link", { name: ".json" }).click(),
  ]);
  expect(moves).toBeGreaterThan(4);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).moves).toHaveLength(moves);
  await page.getByRole("button", { name: "Look on as Moderator" }).click();
  // The card, then the result's post.
  const pictures = paneOf("Moderator").locator(".picture img");
  for (const nth of [0, 1]) expect(await widthOf(pictures.nth(nth))).toBeGreaterThan(0);
});

test("typed commands autocomplete, answer privately, and show text as text", async () => {
  const { page, paneOf } = await openPlayground(DESKTOP);
  const [one, two, moderator] = ["Player One", "Player Two", "Moderator"].map(paneOf);
  await page.getByRole("button", { name: "Look on as Moderator" }).click();
  await two.getByRole("switch", { name: "Allow DMs" }).click();

  await commandBox(one).fill("/chall");
  await commandBox(one).press("Enter");
  await one.getByRole("option", { name: /^opponent/ }).click();
  await one.getByRole("option", { name: "Player Two" }).click();
  await commandBox(one).pressSequentially("first:me");
  await commandBox(one).press("Enter");
  await green(two).click();

  await stopsMenu(one).waitFor();
  await one.getByRole("button", { name: "games" }).click();
  await commandBox(one).fill("/downfall turn move:1+");
  await one
    .getByRole("option", { name: /into wheel 1/ })
    .first()
    .click();
  expect(await commandBox(one).inputValue()).toMatch(/move:1\+\d+ $/);
  await commandBox(one).press("Enter");
  await one.getByText("dropped into wheel 1").waitFor();
  await one.getByText("Only you can see this").waitFor();

  // With DMs closed the second player is called in the channel, where nobody else sees a face.
  await two.locator(".pinged", { hasText: /your move/i }).waitFor();
  for (const pane of [two, moderator]) expect(await pane.locator("img").count()).toBe(0);
  await one.getByRole("button", { name: "Dismiss" }).click();
  await one.locator(".picture").waitFor({ state: "detached" });

  const reason = "<img src=x> **@everyone**";
  await commandBox(moderator).fill("/downfall-admin end game:");
  await moderator.getByRole("option", { name: "Player One" }).click();
  await commandBox(moderator).pressSequentially(`reason:${reason}`);
  await commandBox(moderator).press("Enter");
  await one.getByText(reason).first().waitFor();
  expect(await page.locator('img[src="x"]').count()).toBe(0);

  await two.getByRole("combobox", { name: "Language" }).selectOption("fr");
  await commandBox(two).fill("/");
  await two.getByRole("option", { name: "/dix-de-chute" }).first().waitFor();
});

test("on a phone a newcomer is led to a move, a reminder and a time-out", async () => {
  const { page } = await openPlayground({ ...PHONE, viewport: { width: 375, height: 720 } });
  const pane = page.getByRole("region");
  const call = page.getByRole("button", { name: "has a message" });
  const followToBoard = async () => {
    await call.or(stopsMenu(pane)).first().waitFor();
    if ((await stopsMenu(pane).count()) === 0) await call.tap();
  };
  await page.getByText("Local simulation").waitFor();
  await pane.getByRole("button", { name: "Challenge Player Two" }).tap();
  await call.tap();
  await green(pane).tap();
  for (let moves = 0; moves < 2; moves++) {
    await followToBoard();
    await playByControls(pane);
  }

  await followToBoard();
  await page.getByRole("button", { name: "Next due" }).tap();
  await pane.getByText("Still your move").waitFor();
  await widthOf(pane.locator(".picture img").last());
  const overflowing = await page
    .locator("button, input, select, img, p")
    .evaluateAll((all) => all.filter((it) => it.getBoundingClientRect().right > 375).length);
  expect(overflowing).toBe(0);

  await page.getByRole("button", { name: "+1 day" }).tap();
  await pane.getByText(/out of time/).waitFor();
  await stopsMenu(pane).waitFor({ state: "detached" });

  // To a new browser the result is unread, behind a newer message elsewhere. The call leads to it.
  await page.getByRole("navigation", { name: "Users" }).getByText("Player Two").tap();
  await pane.getByRole("button", { name: "games" }).tap();
  await type(pane, "/downfall games");
  await pane.getByText("Only you can see this").waitFor();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await call.tap();
  await pane.getByRole("log", { name: "Direct messages" }).waitFor();
});
