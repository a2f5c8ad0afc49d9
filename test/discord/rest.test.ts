import { expect, test } from "vitest";
import { postMessage } from "../../src/discord/channels.ts";
import { rateLimited } from "../../src/playground/stand-in/stand-in.ts";
import { setUp } from "../playground/stand-in-fixture.ts";

function sending(options) {
  const parts = setUp(options);
  let sent = 0;
  const send = ({ id } = parts.server) =>
    postMessage(parts.rest, id, { content: "x" }, { nonce: `${++sent}`, silent: true });
  const statuses = () => parts.discord.calls.map(({ status }) => status);
  function refuseOnce(response) {
    parts.discord.intercept = () => {
      parts.discord.intercept = undefined;
      return response;
    };
  }
  return { ...parts, send, statuses, refuseOnce };
}

test("a 429 that is not JSON stops every call for as long as its Retry-After says", async () => {
  const { clock, one, send, statuses, refuseOnce } = sending();
  refuseOnce(rateLimited(90, "proxy"));
  await expect(send()).rejects.toMatchObject({ status: 429, limit: { wait: 90_000 } });
  clock.time += 89_000;
  await expect(send(one.dm)).rejects.toMatchObject({ status: 429 });
  clock.time += 1000;
  await send();
  expect(statuses()).toEqual([429, 200]);
});

test.each(["global", "route", "proxy"])("a short %s wait is waited out", async (scope) => {
  const { clock, send, statuses, refuseOnce } = sending();
  const start = clock.time;
  refuseOnce(rateLimited(1, scope));
  await send();
  expect([statuses(), clock.time - start]).toEqual([[429, 200], 1000]);
});

test("a long wait on one route holds up that route, in that channel, and no other", async () => {
  const { clock, one, send, statuses, refuseOnce } = sending();
  refuseOnce(rateLimited(60, "route"));
  await expect(send()).rejects.toMatchObject({ limit: { wait: 60_000, global: false } });
  clock.time += 20_000;
  await expect(send()).rejects.toMatchObject({ limit: { wait: 40_000, global: false } });
  await send(one.dm);
  expect(statuses()).toEqual([429, 200]);
});

test("a route whose headers say that it is spent is left alone until it resets", async () => {
  const { clock, one, send, statuses, post } = sending({ requestsPerRoute: 3 });
  await send();
  const together = await Promise.allSettled([send(), send(), send()]);
  expect(together.map(({ reason }) => reason?.status)).toEqual([undefined, undefined, 429]);
  await send(one.dm);
  expect(statuses()).toEqual([200, 200, 200, 200]);
  expect((await post({})).status).toBe(429);
  clock.time += 4000;
  await send();
  expect(statuses().slice(5)).toEqual([200]);
});
