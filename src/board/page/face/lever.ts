/** From the axle to the finger, which shows that a wheel is still held from far outside it. */
import { HEIGHT, type Point, WIDTH } from "../../../picture/layout.ts";

export function placeLever(lever: HTMLElement, axle: Point, { x, y }: Point): void {
  const [arm, fingertip] = lever.querySelectorAll("div");
  if (!arm || !fingertip) return;
  for (const { style } of [arm, fingertip]) {
    style.left = `${(100 * axle.x) / WIDTH}%`;
    style.top = `${(100 * axle.y) / HEIGHT}%`;
  }
  const stretch = Math.hypot(x, y) / 100;
  arm.style.transform = `rotate(${Math.atan2(y, x)}rad) scaleX(${stretch}) translateX(50%)`;
  fingertip.style.transform = `translate(${x}%, ${y}%)`;
}
