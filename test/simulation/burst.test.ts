import { expect, test, vi } from "vitest";
import { burst } from "./burst.ts";

vi.mock("../../src/picture/pictures.ts", () => import("./sketches.ts"));

test("under the rate limit the workers slow down, skip old boards and lose none", async () => {
  const figures = await burst({ seed: 1, turns: 100 });
  expect(figures.breaches).toEqual([]);
  expect(figures.calls).toBeGreaterThan(150);
  expect(figures["boards skipped"]).toBeGreaterThan(10);
});
