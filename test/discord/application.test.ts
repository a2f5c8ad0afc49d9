import { expect, test } from "vitest";
import {
  allowInstalls,
  installLink,
  readApplication,
  registerCommands,
} from "../../src/discord/application.ts";
import { createRest } from "../../src/discord/rest.ts";
import { StandIn } from "../../src/playground/stand-in/stand-in.ts";
import { systemClock } from "../../src/system/clock.ts";
import { echo, setUp } from "../playground/stand-in-fixture.ts";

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

test("registering our commands keeps an Entry Point as it was, and nothing else", async () => {
  const { discord, rest, call } = setUp();
  const { id } = discord.application;
  discord.enableActivities();
  const launch = discord.application.commands.at(-1);
  expect((await call("PUT", `/applications/${id}/commands`, [echo])).code).toBe(50240);
  await registerCommands(rest, id, [{ ...echo, name: "ours" }]);
  expect(discord.application.commands).toMatchObject([{ name: "ours" }, launch]);
});
