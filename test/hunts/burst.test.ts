import { beforeEach, expect, test } from "vitest";
import { burst } from "../simulation/burst.ts";
import { sketchPictures } from "../support/sketching.ts";

beforeEach(sketchPictures);

test("under the rate limit the workers slow down, skip old boards and lose none", async () => {
  const figures = await burst({ seed: 1, turns: 100 });
  expect(figures.breaches).toEqual([]);
  expect(figures.calls).toBeGreaterThan(150);
  expect(figures["boards skipped"]).toBeGreaterThan(10);
});
