import { expect, test } from "vitest";
import { solutionOn } from "../support/puzzling.ts";
import { green, openPlayground, PHONE, stopsMenu, type, widthOf } from "./playground.ts";

/** The playground's tests begin on the first of March 2027. */
const TODAY = 91;

async function solve(pane, day) {
  for (const [turns, move] of (await solutionOn(day)).entries()) {
    await pane
      .getByText(new RegExp(`${turns} turns? used`))
      .last()
      .waitFor();
    await stopsMenu(pane).last().click();
    const label = move.replace("+", " ↻ ").replace("-", " ↺ ");
    await pane.getByRole("option", { name: new RegExp(`${label}(?!\\d)`) }).click();
    await green(pane).getByText("Play it").click();
  }
}

test("on a phone, the welcome's puzzle is solved and shared, and the next day makes a streak", async () => {
  const { page, paneOf } = await openPlayground(PHONE);
  const one = paneOf("Player One");
  await one.getByRole("button", { name: /Solve the daily puzzle/ }).click();
  expect(await widthOf(one.locator(".picture img"))).toBeGreaterThan(0);
  await solve(one, TODAY);
  await one.getByText("which is par!").waitFor();
  await one.getByRole("button", { name: "Share" }).click();
  await one.getByText("Shared by").waitFor();

  await page.getByRole("button", { name: "Next day" }).click();
  await type(one, "/downfall puzzle");
  await solve(one, TODAY + 1);
  await one.getByText("2-day streak").waitFor();
});
