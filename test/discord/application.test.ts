import { expect, test } from "vitest";
import { allowInstalls, installLink, readApplication } from "../../src/discord/application.ts";
import { createRest } from "../../src/discord/rest.ts";
import { StandIn } from "../../src/playground/stand-in/stand-in.ts";
import { systemClock } from "../../src/system/clock.ts";

function restOf(discord) {
  const token = async () => discord.botToken;
  return createRest({
    apiUrl: "http://127.0.0.1:9",
    fetch: discord.fetch,
    token,
    clock: systemClock,
  });
}

test("an app's owners are its team if it has one, and its owner if not", async () => {
  const discord = new StandIn();
  const owners = async () => (await readApplication(restOf(discord))).owners;
  expect(await owners()).toEqual([discord.application.ownerId]);
  const team = ["One", "Two"].map((name) => discord.addUser(name).id);
  discord.application.teamIds = team;
  expect(await owners()).toEqual(team);
});

test.each([false, true])(
  "an app's permissions go in its settings, or in its link if it is private: %s",
  async (isPrivate) => {
    const discord = new StandIn();
    discord.application.isPrivate = isPrivate;
    const rest = restOf(discord);
    const application = await readApplication(rest);
    await allowInstalls(rest, application);
    const types = discord.application.settings.integration_types_config;
    expect(Object.keys(types)).toEqual(["0", "1"]);
    expect(JSON.stringify(types).includes("permissions")).toBe(!isPrivate);
    expect(installLink(application).includes("permissions")).toBe(isPrivate);
  },
);
