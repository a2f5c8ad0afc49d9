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

async function bringMembers(page, count) {
  await page.getByRole("button", { name: "Simulated members" }).first().click();
  await page.getByRole("option", { name: `${count} simulated members` }).click();
}

const button = (within, name) => within.getByRole("button", { name, exact: true });
const messageWith = (pane, text) => pane.getByRole("article").filter({ hasText: text });

test("one person sets up a lobby, sees it fill, watches a game and gets its result", async () => {
  const { page, paneOf } = await openPlayground(DESKTOP);
  const [one, moderator] = ["Player One", "Moderator"].map(paneOf);
  await page.getByRole("button", { name: "Look on as Moderator" }).click();
  await commandBox(moderator).fill("/downfall-admin setup channel:");
  await moderator.getByRole("option", { name: "club" }).click();
  await commandBox(moderator).pressSequentially("role:");
  await moderator.getByRole("option", { name: "Players" }).click();
  await commandBox(moderator).press("Enter");
  await messageWith(moderator, /Lobby: #club.*@Players/).waitFor();

  await bringMembers(page, 3);
  await one.getByRole("navigation").getByRole("button", { name: "club" }).click();
  await one.locator(".pinged", { hasText: "@Players" }).waitFor();
  await messageWith(one, "@Simulated Member 3 challenges anyone").waitFor();
  await type(one, "/downfall lobby");
  const lobby = messageWith(one, /Waiting for an opponent.*Member 3.*In progress/);
  await lobby.getByRole("button", { name: "Watch a game" }).click();
  await one.getByRole("option", { name: /Member \d against Simulated Member \d/ }).click();
  await messageWith(one, /Simulated Member \d to move/).waitFor();
  expect(await page.locator(".picture").count()).toBe(0);

  await button(page, "+1 h").click();
  const result = one
    .getByRole("article")
    .filter({ has: button(page, "Find an opponent") })
    .filter({ has: page.locator("img") });
  expect(await widthOf(result.locator(".picture img"))).toBeGreaterThan(0);
  expect(await result.innerText()).toMatch(/Simulated Member \d (wins|won)/);
  await button(result, "Replay").click();
  await one.locator(".private .picture").first().waitFor();

  await button(result, "Find an opponent").click();
  await one
    .getByText(/Your move against Simulated Member 3/)
    .first()
    .waitFor();
});

test("one person runs a knockout with the members, through a kill and a restart", async () => {
  const { page, killAndRestart } = await openPlayground(PHONE);
  const pane = page.getByRole("region");
  await bringMembers(page, 3);
  await button(pane, "Start something").tap();
  await pane.getByRole("dialog").getByRole("button", { name: "Hold a knockout" }).tap();
  await green(messageWith(pane, "Entrants (3 of")).tap();
  await messageWith(pane, "Entrants (4 of").waitFor();
  await killAndRestart();

  await button(pane, "Start something").tap();
  await pane.getByRole("dialog").getByRole("button", { name: "Start your knockout" }).tap();
  await pane.getByRole("log", { name: "Direct messages" }).waitFor();
  await playByControls(pane);
  const board = messageWith(pane, /Your move.*Playground cup/).filter({ hasText: /move [34]/ });
  await button(board, "Resign").tap();
  await button(pane, "Yes, end it").tap();
  await stopsMenu(pane).waitFor({ state: "detached" });

  await button(page, "+1 h").tap();
  await pane.getByRole("navigation").getByRole("button", { name: "games" }).tap();
  const podium = messageWith(pane, /🥇 Simulated Member \d.*🥈 Simulated Member \d/);
  await button(podium, "Standings").tap();
  await button(pane, "◀ Semi-finals").tap();
  await pane.locator(".private", { hasText: "Player One (4)" }).waitFor();
});
