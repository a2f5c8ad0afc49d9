import { expect, test } from "vitest";
import { openPlayground, PHONE, type } from "./playground.ts";

test("on a phone, a plain manager sets the server up by its menus", async () => {
  const { page, paneOf } = await openPlayground(PHONE);
  const moderator = paneOf("Moderator");
  const pick = async (menu, option) => {
    await moderator.getByRole("button", { name: menu }).click();
    await moderator.getByRole("option", { name: option }).click();
  };
  await page
    .getByRole("button", { name: /Moderator/ })
    .first()
    .click();
  await moderator.getByRole("switch", { name: "Operator" }).click();
  await moderator.getByRole("button", { name: /Ban Player Two/ }).click();
  await moderator.getByText("is banned").waitFor();
  await type(moderator, "/downfall-admin setup");
  await pick("Choose the lobby", "#club");
  await moderator.getByText("Lobby: #club").waitFor();
  await pick("Choose the organisers' role", "@Organisers");
  await moderator.getByText("the managers, and @Organisers").waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
