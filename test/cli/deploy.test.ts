// What `deploy` decides by itself. test/aws deploys.
import { PassThrough } from "node:stream";
import { afterEach, expect, test, vi } from "vitest";
import { cureForDeployment } from "../../src/cli/deploy/cdk.ts";
import {
  cautionsOn,
  limitsAfter,
  readChoices,
  settingsToGive,
  whoMayPlay,
} from "../../src/cli/deploy/choices.ts";
import { askForAddress, askForContact } from "../../src/cli/deploy/prompts.ts";

afterEach(() => vi.restoreAllMocks());

const deployed = {
  settings: { AlarmEmail: "ops@example.com" },
  outputs: { TableName: "table", Memory: "512", Budget: "5" },
};

test.each([
  [{ memory: "511" }, "--memory must be a whole number of megabytes (512 or more)"],
  [{ memory: "1GB" }, "--memory must be"],
  [{ budget: "$5" }, "--budget must be US dollars a month"],
  [{ budget: "0" }, "--budget must be"],
  [{ servers: "" }, "--servers must be Discord server ids"],
  [{ servers: "1, 2" }, "--servers must be"],
  [{ servers: "mine,1" }, "--servers must be"],
  [{ contact: " " }, "--contact must be how players can reach you"],
  [{ contact: "two\nlines" }, "--contact must be"],
  [{ contact: "x".repeat(201) }, "--contact must be"],
  [{ operators: "mine" }, "--operators must be"],
  [{ reservedConcurrency: "0" }, "--reserved-concurrency must be"],
])("%j is refused", (options, message) => {
  expect(() => readChoices(options)).toThrow(message);
});

const app = { publicKey: "key", owners: ["1", "2"] };
const toGive = (options, stage) => settingsToGive(readChoices(options).settings, stage, app);

test("a new stage is closed to strangers, and one that exists keeps its servers", () => {
  expect(toGive({})).toEqual({ PublicKey: "key", Operators: "1,2", Servers: "mine" });
  expect(toGive({ servers: "none" }).Servers).toBe("none");
  expect(toGive({}, { settings: { Servers: "none" } })).toEqual({});
  expect(toGive({}, { settings: {} })).toEqual({ Servers: "none" });
  expect(toGive({ servers: "mine" }, { settings: {} })).toEqual({ Servers: "mine" });
});

test("a new stage on which nobody could play is refused", () => {
  expect(() => toGive({ operators: "none" })).toThrow("Give --operators");
  expect(toGive({ operators: "none", servers: "7" }).Operators).toBe("none");
});

test.each([
  ["mine", /closed to strangers.*once an operator has used the bot.*--servers none/],
  ["7,8", /closed to strangers.*only in the servers 7,8/],
  ["none", /Anyone .* at your expense.*--servers mine/],
])("the servers %s are put into words", (Servers, words) => {
  expect(whoMayPlay({ Servers })).toMatch(words);
});

function typing(keys, isTTY = true, ask = askForAddress) {
  vi.spyOn(process, "stdin", "get").mockReturnValue(
    Object.assign(new PassThrough().end(keys), { isTTY }),
  );
  vi.spyOn(process, "stderr", "get").mockReturnValue(new PassThrough());
  vi.spyOn(console, "error").mockImplementation(() => {});
  return ask();
}

test("a terminal is asked for the alarm address until it gives one, declines or stops", async () => {
  expect(await typing("nobody\n ops@example.com \n")).toBe("ops@example.com");
  expect(await typing("\n")).toBe("none");
  await expect(typing("")).rejects.toThrow("Nothing was deployed");
  expect(await typing("ops@example.com\n", false)).toBe("none");
});

test("a contact is any line of text, given as an option or at a terminal", async () => {
  const contact = "Le club d’échecs, https://example.org/?a=b";
  expect(toGive({ contact }).Contact).toBe(contact);
  expect(await typing(`${"x".repeat(201)}\n${contact}\n`, true, askForContact)).toBe(contact);
  expect(await typing(`${contact}\n`, false, askForContact)).toBe("none");
});

test("a limit stays until it is changed or lifted", () => {
  const after = (options, stage) => limitsAfter(readChoices(options), stage);
  expect(after({})).toEqual({ Memory: "none", Budget: "none" });
  expect(after({}, deployed)).toEqual({ Memory: "512", Budget: "5" });
  expect(after({ memory: "none", budget: "7.50" }, deployed)).toEqual({
    Memory: "none",
    Budget: "7.50",
  });
});

test.each([
  [{ budget: "5" }, undefined],
  [{ email: "none" }, deployed],
])("%j would leave a budget with no address", (options, stage) => {
  expect(() => limitsAfter(readChoices(options), stage)).toThrow("Give --email, or --budget none");
});

test("only a small size and a budget bring a caution", () => {
  expect(cautionsOn({ Memory: "1024", Budget: "none" })).toEqual([]);
  expect(cautionsOn({ Memory: "512", Budget: "5" })).toEqual([
    expect.stringContaining("At 512 MB a turn that meets a cold start will be deferred"),
    expect.stringContaining("all spending in this AWS account"),
  ]);
});

// AWS's words, as its users have reported them.
test.each([
  [
    `"'MemorySize' value failed to satisfy constraint: Member must have value less than or equal to 512 (Service: Lambda`,
    "--memory 512",
  ],
  ["Template format error: Unrecognized resource types: [AWS::Lambda::Url]", "AWS_REGION"],
  ["Unrecognized resource types: [AWS::Budgets::Budget, AWS::Lambda::Url]", "AWS_REGION"],
  ["Unrecognized resource types: [AWS::Budgets::Budget]", "--budget none"],
  [
    "decreases account's UnreservedConcurrentExecution below its minimum value of [10]",
    "--reserved-concurrency none",
  ],
  ["CREATE_FAILED | AWS::Lambda::Url | Access denied", "The cause is printed above"],
])("the cure for %s names %s", (printed, cure) => {
  expect(cureForDeployment(`Downfall-prod: deploying…\n${printed}\n`)).toContain(cure);
});
