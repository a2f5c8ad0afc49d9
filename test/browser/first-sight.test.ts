import { expect, test } from "vitest";
import { wordsIn } from "../../src/playground/words/languages.ts";
import {
  commandBox,
  DESKTOP,
  green,
  openPlayground,
  PHONE,
  stopsMenu,
  type,
  widthOf,
} from "./playground.ts";

const en = wordsIn("en");

/** What can be tapped, and is under 44 px either way. */
const tooSmall = (page) =>
  page
    .locator("button, input, select, a")
    .evaluateAll((all) =>
      all
        .filter((it) => it.checkVisibility() && Math.min(it.offsetWidth, it.offsetHeight) < 44)
        .map((it) => it.outerHTML),
    );

/** Whether all of a picture is on the screen, with nothing but the clear backdrop over it. */
const isInFullSight = (picture) =>
  picture.evaluate((image) => {
    const { left, right, top, bottom } = image.getBoundingClientRect();
    return [left + 9, right - 9].every((x) =>
      [top + 2, bottom - 2].every(
        (y) => document.elementsFromPoint(x, y).find((it) => !it.matches(".backdrop")) === image,
      ),
    );
  });

const focused = (page) => page.locator(":focus");

test("on a phone the welcome leads to a gentle game, whose menu leaves the board in sight", async () => {
  const { page } = await openPlayground(PHONE);
  const pane = page.getByRole("region");
  await pane.locator(".starters").waitFor();
  expect(await tooSmall(page)).toEqual([]);
  expect(await isInFullSight(pane.getByRole("heading", { name: "Hello" }))).toBe(true);
  await pane.getByRole("button", { name: "Play the computer" }).tap();
  await pane.getByText("Computer (Beginner)").waitFor();
  await pane.getByText(/^Quick · move 1/).waitFor();
  const picture = pane.locator(".picture img");
  await widthOf(picture);
  expect(await tooSmall(page)).toEqual([]);

  for (const size of [
    PHONE.viewport,
    { width: 390, height: 844 },
    DESKTOP.viewport,
    { width: 1800, height: 900 },
  ]) {
    await page.setViewportSize(size);
    await stopsMenu(pane).tap();
    await pane.getByRole("listbox").waitFor();
    expect(await isInFullSight(picture), JSON.stringify(size)).toBe(true);
    expect((await picture.boundingBox()).height).toBeGreaterThanOrEqual(290);
    expect((await pane.getByRole("listbox").boundingBox()).height).toBeGreaterThan(4 * 44);
    expect(await tooSmall(page)).toEqual([]);
    await pane.getByRole("button", { name: "Close", exact: true }).tap();
  }

  await page.setViewportSize(PHONE.viewport);
  await commandBox(pane).fill("/");
  await pane.getByRole("option", { name: "/downfall solo" }).waitFor();
  expect(await tooSmall(page)).toEqual([]);
});

test("the keyboard keeps its place after each press, and a banner ends with its outage", async () => {
  const { page, paneOf, killAndRestart } = await openPlayground(DESKTOP);
  const two = paneOf("Player Two");
  const isFocused = (control) => control.and(focused(page)).waitFor();
  await two.getByRole("button", { name: "Play the computer" }).press("Enter");
  await isFocused(stopsMenu(two));
  await page.keyboard.press("Enter");
  await isFocused(two.getByRole("listbox").getByRole("option").first());
  await page.keyboard.press("Enter");
  await isFocused(green(two));

  const title = two.getByText("Preview").locator("..");
  const before = await title.innerText();
  const more = two.getByRole("button", { name: "+1 notch" });
  await more.press("Enter");
  await title.filter({ hasNotText: before }).waitFor();
  await isFocused(more);
  await green(two).press("Enter");
  await isFocused(stopsMenu(two));

  const hour = page.getByRole("button", { name: "+1 h" });
  await hour.press("Enter");
  await page.locator(".ahead").waitFor();
  await isFocused(hour);

  const banners = page.getByText("not answering");
  await killAndRestart(async () => {
    await two.getByRole("button", { name: "Resign" }).click();
    await banners.waitFor();
  });
  expect(await banners.count()).toBe(0);
});

test("a French browser gets a French page, in which French choices can be typed", async () => {
  const { page } = await openPlayground({ ...PHONE, locale: "fr-FR" });
  const pane = page.getByRole("region");
  const run = async (line) => {
    await pane.getByRole("combobox", { name: "Commande" }).fill(line);
    await pane.getByRole("button", { name: "Envoyer" }).tap();
  };
  const sentences = (words) =>
    typeof words === "object" ? Object.values(words).flatMap(sentences) : [words];
  const english = sentences(en).filter((it) => typeof it === "string" && /[a-z] [a-z]/i.test(it));
  const expectNoEnglish = async () => {
    const html = await page.content();
    expect([...english, "/downfall"].filter((it) => html.includes(it))).toEqual([]);
  };
  await pane.getByText("Bonjour").waitFor();
  await page.locator("html[lang=fr]").waitFor();
  await expectNoEnglish();
  await page.getByRole("button", { name: "Échéance" }).tap();
  await page.getByText("Aucune échéance").waitFor();

  await run("/dix-de-chute solo mode:Lent");
  await pane.getByText("Pour mode, choisis Classique, Court, Rapide").waitFor();
  await run("/dix-de-chute solo mode:Rapide niveau:facile");
  await pane.getByText(/^Rapide · coup 1/).waitFor();
  await expectNoEnglish();
  expect(await tooSmall(page)).toEqual([]);

  // The choice is theirs from then on.
  await pane.getByRole("combobox", { name: "Langue" }).selectOption("en-US");
  await page.getByText("Local simulation").waitFor();
  await page.reload();
  await type(pane, "/downfall solo mode:Short");
  await pane.getByText(/^Short · move 1/).waitFor();
});
