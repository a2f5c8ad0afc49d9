import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { readToken } from "../../src/cli/deploy/prompts.ts";
import { serve } from "../../src/cli/serve.ts";
import { StandIn } from "../../src/playground/stand-in/stand-in.ts";
import { operatorsSetting, required, serversSetting } from "../../src/system/settings.ts";
import { newFolder } from "../support/disk.ts";

const { publicKey, botToken } = new StandIn();
afterEach(() => vi.unstubAllEnvs());

test.each([
  ["DISCORD_BOT_TOKEN", `"${botToken}"`, "has quotes around it"],
  ["DISCORD_BOT_TOKEN", `'${botToken}'\r`, "has quotes around it"],
  ["DISCORD_BOT_TOKEN", `Bot ${botToken}`, "must be the token alone"],
  ["DISCORD_BOT_TOKEN", `${botToken} # from the portal`, "must be the token alone"],
  ["DISCORD_BOT_TOKEN", `${botToken}\u200b`, "must be the token alone"],
  ["DISCORD_BOT_TOKEN", " ", "is not set"],
  ["DISCORD_PUBLIC_KEY", `"${publicKey}"`, "has quotes around it"],
  ["DISCORD_PUBLIC_KEY", botToken, "must be the app's real public key"],
  ["DOWNFALL_OPERATORS", `1,${botToken}`, "must be Discord ids"],
  ["DOWNFALL_OPERATORS", "mine", "must be Discord ids"],
  ["DOWNFALL_SERVERS", "mine,1", "must be Discord ids"],
  ["DOWNFALL_TABLE", "my games", "must be a table's name"],
  ["DISCORD_API_URL", "127.0.0.1:9/api", "must be an address"],
  ["DISCORD_API_URL", '"http://127.0.0.1:9"', "has quotes around it"],
  ["AWS_ENDPOINT_URL_DYNAMODB", "localhost:9", "must be an address"],
  ["AWS_ENDPOINT_URL_DYNAMODB", "http://127.0.0.1:9/ # local", "must be an address"],
  ["AWS_REGION", "US East", "must be a region"],
])("`serve` refuses a misshapen %s by name, and creates nothing (%#)", async (name, value, why) => {
  vi.stubEnv("DISCORD_PUBLIC_KEY", publicKey);
  vi.stubEnv("DISCORD_BOT_TOKEN", botToken);
  vi.stubEnv(name, value);
  const data = join(newFolder(), "data");
  const { message } = await serve({ port: 0, data }).catch((error) => error);
  expect(message).toContain(`${name} ${why}`);
  expect(message).not.toContain(botToken.split(".").at(-1));
  expect(existsSync(data)).toBe(false);
});

test("`deploy`, `connect` and `doctor` refuse a token in quotes too", async () => {
  vi.stubEnv("DISCORD_BOT_TOKEN", `"${botToken}"`);
  await expect(readToken()).rejects.toThrow(/^it has quotes around it/);
});

test("the white space that a Windows file leaves is no fault", () => {
  vi.stubEnv("DISCORD_BOT_TOKEN", ` ${botToken}\r`);
  vi.stubEnv("DOWNFALL_OPERATORS", "1, 2,\r");
  expect([required("DISCORD_BOT_TOKEN"), operatorsSetting()]).toEqual([botToken, ["1", "2"]]);
});

test.each([
  ["", []],
  ["none", []],
  ["mine", ["mine"]],
  ["1,2", ["1", "2"]],
])("DOWNFALL_SERVERS=%s gives %j", (value, servers) => {
  vi.stubEnv("DOWNFALL_SERVERS", value);
  expect(serversSetting()).toEqual(servers);
});
