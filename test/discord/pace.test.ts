import { expect, test } from "vitest";
import { createRest } from "../../src/discord/rest.ts";
import { rateLimited } from "../../src/playground/stand-in/stand-in.ts";
import { MINUTE, SECOND } from "../../src/system/time.ts";
import { testClock } from "../support/clock.ts";

test("a worker slows down after a refusal for the rate limit, and later speeds up", async () => {
  const clock = testClock();
  const answers = [rateLimited(0.5), rateLimited(0.5)];
  const fetch = async () => answers.shift() ?? Response.json({});
  const rest = createRest({ apiUrl: "http://127.0.0.1:9", fetch, clock, token: async () => "" });
  const callsInASecond = async () => {
    let calls = 0;
    for (const start = clock.now(); clock.now() < start + SECOND; calls++)
      await rest({ method: "GET", path: "/" });
    return calls;
  };
  await rest({ method: "GET", path: "/" });
  expect(await callsInASecond()).toBeLessThan(25);
  clock.advance(MINUTE);
  expect(await callsInASecond()).toBeGreaterThan(40);
});
