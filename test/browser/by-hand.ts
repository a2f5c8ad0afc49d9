/** Turns the page's wheels as a player does. */
import type { Page } from "playwright-core";
import { NOTCHES, type Wheel } from "../../src/game/frame.ts";
import type { Move } from "../../src/game/move.ts";

/** For `browser.newContext`. */
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

export function wheelOn(page: Page, wheel: Wheel) {
  return page.getByRole("slider", { name: `Wheel ${wheel}` });
}

export function playButton(page: Page) {
  return page.getByRole("button", { name: "Play it" });
}

/** The turn so far on a wheel, in notches. */
export async function notchesOn(page: Page, wheel: Wheel) {
  return Number(await wheelOn(page, wheel).getAttribute("aria-valuenow"));
}

/**
 * Puts a finger on a wheel's rim, at the top, and keeps it there until `lift`. `turn` takes it round
 * by some notches, clockwise being positive, at `reach` times the wheel's radius from its axle.
 */
export async function touchWheel(page: Page, wheel: Wheel) {
  const box = await wheelOn(page, wheel).boundingBox();
  if (!box) throw new Error(`Wheel ${wheel} is not on the screen.`);
  const radius = box.width / 2;
  const screen = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove", notch: number, reach: number) => {
    const angle = (2 * Math.PI * notch) / NOTCHES;
    const x = box.x + radius * (1 + reach * Math.sin(angle));
    const y = box.y + radius * (1 - reach * Math.cos(angle));
    return screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  };
  let at = 0;
  await touch("touchStart", at, 0.8);
  return {
    async turn(notches: number, { reach = 1.2, stepsToANotch = 1 } = {}) {
      const steps = Math.ceil(Math.abs(notches) * stepsToANotch);
      for (let step = 1; step <= steps; step++) {
        await touch("touchMove", at + (notches * step) / steps, reach);
      }
      at += notches;
    },
    async lift() {
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await screen.detach();
    },
  };
}

/** Drags a wheel until the turn so far is this move. It plays nothing. */
export async function turnByTouch(page: Page, { wheel, notches }: Move) {
  const already = await notchesOn(page, wheel);
  const finger = await touchWheel(page, wheel);
  await finger.turn(notches - already);
  await finger.lift();
}

/** The same with the arrow keys. Enter would then play it. */
export async function turnByKeys(page: Page, { wheel, notches }: Move) {
  const more = notches - (await notchesOn(page, wheel));
  await wheelOn(page, wheel).focus();
  for (let press = 0; press < Math.abs(more); press++) {
    await page.keyboard.press(more > 0 ? "ArrowRight" : "ArrowLeft");
  }
}
