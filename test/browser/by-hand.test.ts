import { expect, test } from "vitest";
import { chooseMove } from "../../src/strategy/computer.ts";
import { LANGUAGES } from "../../src/words/compiled/list.ts";
import { notchesOn, PHONE, playButton, touchWheel, turnByKeys, turnByTouch } from "./by-hand.ts";
import { DESKTOP, green, openPlayground } from "./playground.ts";

const line = (page, text) => page.locator(".lines").getByText(text);
const heading = (page, name) => page.getByRole("heading", { name });

/** Presses what opens a seat. `sheet` is the last that its page was sent, for choosing turns. */
async function openSeat(chat, control) {
  const seat = { page: undefined, sheet: undefined };
  const opened = chat.context().waitForEvent("page");
  chat.context().on("response", async (response) => {
    if (response.request().method() !== "POST" || response.frame().page() !== (await opened))
      return;
    const answer = await response.json().catch(() => undefined);
    if (answer?.kind === "game") seat.sheet = answer;
  });
  await control.click();
  seat.page = await opened;
  await until(() => seat.sheet);
  return seat;
}

function until(isSo) {
  return expect.poll(isSo, { timeout: 60_000 }).toBeTruthy();
}

async function takeTurn(seat, turn, play) {
  const { view, version } = seat.sheet;
  const move = chooseMove(view, "normal", 1);
  await playButton(seat.page).and(seat.page.locator("[aria-busy=false]")).waitFor();
  await heading(seat.page, "Your move").waitFor();
  await turn(seat.page, move);
  expect(await notchesOn(seat.page, move.wheel)).toBe(move.notches);
  await play();
  await until(() => seat.sheet.version > version);
  expect(seat.sheet.view.turns[view.turns.length].move).toEqual(move);
}

test("one tap on a phone starts a game that is won by touch, though the connection drops", async () => {
  const { page: chat } = await openPlayground(PHONE);
  const seat = await openSeat(chat, chat.locator(".starters button").first());
  const { page } = seat;
  await page.getByText("against Computer (Beginner)").waitFor();
  expect(new URL(page.url()).hash).toBe("");

  await takeTurn(seat, turnByTouch, async () => {
    await page.context().setOffline(true);
    await playButton(page).tap();
    await line(page, "Your turn is kept").waitFor();
    await page.context().setOffline(false);
    await page.getByRole("button", { name: "Try again" }).tap();
  });
  while (!seat.sheet.ending) await takeTurn(seat, turnByTouch, () => playButton(page).tap());
  await heading(page, "You won!").waitFor();
  await line(page, "This is what Computer (Beginner) saw.").waitFor();

  // The first board's link was spent by the first move.
  await page.goto(await chat.getByRole("link", { name: "Turn by hand" }).getAttribute("href"));
  await page.getByText("Open the board again from Discord").waitFor();
});

test("two seats side by side play a whole game by keyboard, while their DMs wait", async () => {
  const { page: chat, paneOf } = await openPlayground(DESKTOP);
  const panes = ["Player One", "Player Two"].map(paneOf);
  await panes[0].getByRole("button", { name: "Challenge Player Two" }).click();
  await green(panes[1]).click();
  const seats = [];
  for (const pane of panes) {
    const dms = pane.getByRole("log", { name: "Direct messages" });
    seats.push(await openSeat(chat, dms.getByRole("link", { name: "Turn by hand" })));
  }

  const mover = () => seats.find(({ sheet: { view } }) => view.toMove === view.seat);
  let moves = 0;
  for (; !seats.some(({ sheet }) => sheet.ending); moves++) {
    await until(mover);
    const seat = mover();
    await takeTurn(seat, turnByKeys, () => seat.page.keyboard.press("Enter"));
    if (moves === 6) {
      // Each player's DM has been held since their first move.
      for (const pane of panes)
        expect(await pane.getByRole("log").innerText()).toMatch(/move [12] ·/);
    }
  }
  expect(moves).toBeGreaterThan(6);
  await line(seats[0].page, "This is what Player Two saw.").waitFor();
  await line(seats[1].page, "This is what Player One saw.").waitFor();
  for (const pane of panes) await pane.getByRole("button", { name: "Rematch" }).waitFor();
});

test("every language can be chosen, and sets the page's headings in one font", async () => {
  const { page } = await openPlayground(PHONE);
  await page.getByRole("combobox", { name: "Language" }).waitFor();
  const names = Object.values(LANGUAGES).map(({ name }) => name);
  expect(await page.locator("select option").allTextContents()).toEqual(names);

  const tools = await page.context().newCDPSession(page);
  for (const code of Object.keys(LANGUAGES)) {
    await page.goto(new URL(`/learn?lang=${code}`, page.url()).href);
    await page.locator(`html[lang="${code}"] .strong`).waitFor();
    await page.evaluate(() => document.fonts.ready);
    await tools.send("DOM.enable");
    await tools.send("CSS.enable");
    const { root } = await tools.send("DOM.getDocument");
    const task = await tools.send("DOM.querySelector", {
      nodeId: root.nodeId,
      selector: ".strong",
    });
    const { fonts } = await tools.send("CSS.getPlatformFontsForNode", task);
    expect(new Set(fonts.map(({ isCustomFont }) => isCustomFont)).size, code).toBe(1);
  }
});

test("the headings' font is fetched only if it has the language's letters and the names'", async () => {
  const { page: chat } = await openPlayground(PHONE);
  await chat.getByRole("button", { name: "Play the computer" }).tap();
  const link = await chat.getByRole("link", { name: "Turn by hand" }).getAttribute("href");
  for (const [language, back, fonts] of [
    ["en", "Zoë_99", ["digits", "letters"]],
    ["en", "Łukasz", ["digits"]],
    ["ja", "Zoë_99", ["digits"]],
  ]) {
    const page = await chat.context().browser().newPage(PHONE);
    const fetched = [];
    page.on("request", (it) => fetched.push(...(it.url().match(/\w+(?=-\w+\.woff2)/) ?? [])));
    await page.route("**/board", async (route) => {
      if (route.request().method() !== "POST") return route.continue();
      const sheet = await (await route.fetch()).json();
      return route.fulfill({ json: { ...sheet, language, names: { ...sheet.names, back } } });
    });
    await page.goto(link);
    await page.getByText(back).waitFor();
    await page.waitForLoadState("networkidle");
    expect(fetched, `${language} ${back}`).toEqual(fonts);
    await page.close();
  }
});

test("a drag builds none of the face's parts a second time", async () => {
  const { page: chat } = await openPlayground(PHONE);
  const { page } = await openSeat(chat, chat.locator(".starters button").first());
  const finger = await touchWheel(page, 1);
  await finger.turn(2);
  await page.locator('.drawing [href="#digit:2"]').waitFor({ state: "attached" });
  const parts = await page.locator(".drawing svg").elementHandles();
  await finger.turn(1);
  await page.locator('.drawing [href="#digit:3"]').waitFor({ state: "attached" });
  const kept = await Promise.all(parts.map((part) => part.evaluate((it) => it.isConnected)));
  expect(new Set(kept)).toEqual(new Set([true]));
});

test("with large text, nothing in the playground's bars overlaps or leaves the screen", async () => {
  // Twice the size, as a browser's zoom gives it.
  const { page } = await openPlayground({ viewport: { width: 195, height: 422 } });
  await page.locator(".starters").waitFor();
  const boxes = await page.locator("header :is(h1, p, button, select)").evaluateAll((all) =>
    all.map((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      return {
        text: part.textContent,
        left,
        top,
        right: Math.max(right, left + part.scrollWidth),
        bottom,
      };
    }),
  );
  const overlap = (a, b) =>
    a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  const isAmiss = (box) => box.right > 195 || boxes.some((it) => it !== box && overlap(box, it));
  expect(boxes.length).toBeGreaterThan(10);
  expect(boxes.filter(isAmiss)).toEqual([]);
  await page.getByRole("button", { name: "Learn to play" }).click();
  await page.getByRole("link").first().waitFor();
});
