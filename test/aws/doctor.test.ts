// One small stage. Each test breaks one thing, hears of it from `doctor`, and mends it.
import {
  CloudWatchClient,
  DeleteAlarmsCommand,
  PutMetricAlarmCommand,
  PutMetricDataCommand,
  SetAlarmStateCommand,
} from "@aws-sdk/client-cloudwatch";
import {
  DeleteEventSourceMappingCommand,
  LambdaClient,
  ListEventSourceMappingsCommand,
  UpdateEventSourceMappingCommand,
} from "@aws-sdk/client-lambda";
import { SNSClient, SubscribeCommand, UnsubscribeCommand } from "@aws-sdk/client-sns";
import { DeleteParameterCommand, PutParameterCommand, SSMClient } from "@aws-sdk/client-ssm";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { examineStage } from "../../src/cli/doctor/stage.ts";
import { matchKey } from "../../src/match/kinds/matches.ts";
import { listen } from "../../src/playground/stand-in/listen.ts";
import { StandIn } from "../../src/playground/stand-in/stand-in.ts";
import { openTable, put, remove } from "../../src/store/database.ts";
import { dueAttributes } from "../../src/store/due.ts";
import { HOUR, MINUTE } from "../../src/system/time.ts";
import { startCloud } from "./cloud.ts";
import { readDeployed } from "./deployed.ts";
import { run, succeed } from "./programs.ts";

const EMAIL = "ops@example.com";
const DOWNFALL = [process.execPath, "dist/cli/main.js"];

const cloud = await startCloud();
afterAll(cloud.stop);
const app = await cloud.addApp("prod");
const { discord, env } = app;
Object.assign(discord.application.settings, {
  privacy_policy_url: "https://example.org/privacy",
  terms_of_service_url: "https://example.org/terms",
});
for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
const [cloudWatch, lambda, sns, ssm] = [CloudWatchClient, LambdaClient, SNSClient, SSMClient].map(
  (Client) => new Client(),
);

const first = {};
const stack = () => readDeployed(cloud.moto, "Downfall-prod");
const nameOf = (type, id = "") =>
  first.stack.all(`AWS::${type}`).find((it) => it.id.startsWith(id)).name;

beforeAll(async () => {
  const flags = `--email ${EMAIL} --memory 512 --budget 5 --servers 1,2`.split(" ");
  Object.assign(first, await succeed([...DOWNFALL, "deploy", ...flags], app), {
    stack: await stack(),
  });
});

/** Each check that is not ok, as it would be printed, but for the clock, which `later` puts wrong. */
async function faults() {
  const found = (await examineStage("prod")).filter((it) => "cure" in it && it.check !== "clock");
  return Object.fromEntries(found.map((it) => [it.check, `${it.status}: ${it.detail} ${it.cure}`]));
}

const saying = (pattern) => expect.stringMatching(pattern);

function later(duration) {
  const now = vi.spyOn(Date, "now").mockReturnValue(Date.now() + duration);
  onTestFinished(() => now.mockRestore());
}

/** For states that moto never reaches: until the test ends, `change` rewrites its answers. */
async function rewriting(change) {
  const proxy = await listen(async (request) => {
    const { method, headers } = request;
    const { pathname, search } = new URL(request.url);
    const body = (await request.text()) || undefined;
    const answer = await fetch(env.AWS_ENDPOINT_URL + pathname + search, { method, headers, body });
    const changed = change(Buffer.from(await answer.arrayBuffer()).toString("latin1"), pathname);
    if (changed instanceof Response) return changed;
    const type = { "content-type": answer.headers.get("content-type") };
    return new Response(Buffer.from(changed, "latin1"), { status: answer.status, headers: type });
  }, 0);
  vi.stubEnv("AWS_ENDPOINT_URL", proxy.url);
  onTestFinished(() => vi.stubEnv("AWS_ENDPOINT_URL", env.AWS_ENDPOINT_URL) && proxy.close());
}

const setAlarm = (name, StateValue) =>
  cloudWatch.send(
    new SetAlarmStateCommand({
      AlarmName: nameOf("CloudWatch::Alarm", name),
      StateValue,
      StateReason: "test",
    }),
  );

test("deploy says what its limits mean, and ends with the findings", () => {
  expect(first.stdout).toMatch(/paste http\S+\/terms .* http\S+\/privacy /);
  expect(first.stdout).toMatch(/^ok +page .*http\S+\/learn/m);
  expect(first.stdout).toMatch(/At 512 MB.*budget of \$5.*^ok +stack.*^warning +address/ms);
  expect(first.stdout).toMatch(/No check failed\.\n.*is ready.*\n.*only in the servers 1,2.*\n$/);
});

test("an address that stays unconfirmed is a failure", async () => {
  later(HOUR);
  expect((await faults()).address).toMatch(/^failed: .* is not confirmed.*Follow the link/);
});

test("an address is unconfirmed, then dropped, then confirmed", async () => {
  expect((await faults()).address).toMatch(/^warning: .* is not confirmed.*Follow the link/);
  await sns.send(new UnsubscribeCommand({ SubscriptionArn: "PendingConfirmation" }));
  const TopicArn = nameOf("SNS::Topic");
  expect((await faults()).address).toContain(`aws sns subscribe --topic-arn ${TopicArn}`);
  await sns.send(new SubscribeCommand({ TopicArn, Protocol: "email", Endpoint: EMAIL }));
  expect(await faults()).not.toHaveProperty("address");
});

test("no sweep yet is a warning on a new stage, and a failure on an old one", async () => {
  await setAlarm("SweepStopped", "ALARM");
  onTestFinished(() => setAlarm("SweepStopped", "OK"));
  expect(await faults()).toEqual({ sweep: saying(/^warning/), alarms: saying(/^warning/) });
  later(HOUR);
  expect(await faults()).toEqual({
    sweep: saying(`^failed: .*enable-rule --name ${nameOf("Events::Rule")}`),
    alarms: saying(/^failed: SweepStopped is ringing/),
  });
});

test("once the worker has swept all is well, with no token in the shell", async () => {
  const { sweep, functions } = await cloud.running("prod");
  await sweep();
  // CloudWatch makes a metric of this line of the log, and moto does not.
  const [line] = await vi.waitUntil(() => /^.*"Sweeps".*$/m.exec(functions.worker.log()));
  const { _aws, ...values } = JSON.parse(line);
  const [{ Namespace, Dimensions, Metrics }] = _aws.CloudWatchMetrics;
  const MetricData = Metrics.map(({ Name }) => ({
    MetricName: Name,
    Value: values[Name],
    Dimensions: Dimensions[0].map((Name) => ({ Name, Value: values[Name] })),
  }));
  await cloudWatch.send(new PutMetricDataCommand({ Namespace, MetricData }));

  const { stdout } = await succeed([...DOWNFALL, "doctor", "--json"], {
    env: { ...env, DISCORD_BOT_TOKEN: undefined },
  });
  expect(JSON.parse(stdout).findings.filter((it) => it.status !== "ok")).toEqual([]);
});

test("the sweep stops", async () => {
  later(6 * MINUTE);
  expect(await faults()).toEqual({ sweep: saying(/^failed: None has finished since 20/) });
});

test.each([
  ["UPDATE_IN_PROGRESS", /^warning: .*Wait for it/],
  ["UPDATE_ROLLBACK_COMPLETE", /^warning: .*A deployment failed/],
  ["UPDATE_ROLLBACK_FAILED", /^failed: .*A deployment failed/],
])("the stack is %s", async (status, finding) => {
  await rewriting((text) => text.replace(/(?<=<StackStatus>)\w+/, status));
  expect(await faults()).toEqual({ stack: saying(finding) });
});

test.each([
  [{ State: "Enabling" }, /^warning: Its mapping is Enabling/],
  [{ LastProcessingResult: "PROBLEM: Function call failed" }, /^failed: .*PROBLEM.*worker's log/],
])("the stream's mapping has %j", async (state, finding) => {
  await rewriting((text, path) => {
    if (!path.includes("event-source-mappings")) return text;
    const [mapping] = JSON.parse(text).EventSourceMappings;
    return JSON.stringify({ EventSourceMappings: [{ ...mapping, ...state }] });
  });
  expect(await faults()).toEqual({ stream: saying(finding) });
});

test("a check that the credentials do not allow names the right, and the others go on", async () => {
  const headers = { "x-amzn-errortype": "AccessDeniedException" };
  const denied = () => Response.json({ message: "Not allowed" }, { status: 403, headers });
  await rewriting((text, path) => (path.includes("event-source-mappings") ? denied() : text));
  expect(await faults()).toEqual({
    stream: saying(/^failed: .*Not allowed.*lambda:ListEventSourceMappings/),
  });
});

test("the stage's table holds a game that cannot be read", async () => {
  const table = openTable(nameOf("DynamoDB::Table"));
  const key = matchKey("corrupt0");
  await put(table, { ...key, ...dueAttributes(key, { queue: "owed", at: 1 }) });
  onTestFinished(() => remove(table, key));
  expect(await faults()).toEqual({ owed: saying(/^failed: The game corrupt0 cannot be read/) });
});

test("the page cannot read the table", async () => {
  await cloud.retire("prod");
  onTestFinished(() => cloud.retire("prod"));
  (await cloud.running("prod")).functions.page.role.grants.clear();
  expect(await faults()).toEqual({ page: saying(/^failed: .*status 503.*Downfall-prod-pageLog/) });
});

test("the stored token is reset, missing or another app's", async () => {
  const Name = "/downfall/prod/bot-token";
  const store = (Value) =>
    ssm.send(new PutParameterCommand({ Name, Value, Type: "SecureString", Overwrite: true }));
  const token = discord.rotateToken();
  onTestFinished(() => store(token));
  expect(await faults()).toMatchObject({
    token: saying(/Discord refuses it.*connect --stage prod/),
  });
  await ssm.send(new DeleteParameterCommand({ Name }));
  expect(await faults()).toMatchObject({ token: saying(`no parameter ${Name}`) });

  const other = new StandIn();
  const api = await other.listen();
  onTestFinished(() => vi.stubEnv("DISCORD_API_URL", env.DISCORD_API_URL) && api.close());
  vi.stubEnv("DISCORD_API_URL", api.apiUrl);
  await store(other.botToken);
  expect(await faults()).toMatchObject({
    key: saying(/different apps/),
    endpoint: saying(/no URL.*connect --stage prod/),
    commands: saying(/deploy --stage prod/),
  });
  env.DISCORD_BOT_TOKEN = token;
});

test("a later deployment keeps the limits, and one in a region without function URLs names the cure", async () => {
  await succeed([...DOWNFALL, "deploy", "--budget", "9"], app);
  const { all } = await stack();
  expect(all("AWS::Lambda::Function").map((it) => it.MemorySize)).toEqual([512, 512, 512, 512]);
  expect(all("AWS::Budgets::Budget")[0].Budget.BudgetLimit.Amount).toBe(9);

  const { status, stderr } = await run([...DOWNFALL, "deploy"], {
    env: { ...env, AWS_REGION: "eu-central-2" },
  });
  expect(stderr).toMatch(/failed: cdk deploy .*\nThis region has no function URLs/);
  expect(status).toBe(1);
});

test("a stage has no alarm address", async () => {
  await rewriting((text) => text.replace(`<ParameterValue>${EMAIL}`, "<ParameterValue>none"));
  expect((await faults()).address).toMatch(/^warning: .*nobody.*--stage prod --email ADDRESS/);
});

test("an alarm rings, is muted, and is deleted", async () => {
  const AlarmName = nameOf("CloudWatch::Alarm", "Errors");
  await setAlarm("Errors", "ALARM");
  expect((await faults()).alarms).toMatch(/^failed: Errors is ringing. Read the functions' logs/);
  await cloudWatch.send(
    new PutMetricAlarmCommand({
      AlarmName,
      ActionsEnabled: false,
      EvaluationPeriods: 1,
      ComparisonOperator: "LessThanThreshold",
    }),
  );
  expect((await faults()).alarms).toContain(`enable-alarm-actions --alarm-names ${AlarmName}`);
  await cloudWatch.send(new DeleteAlarmsCommand({ AlarmNames: [AlarmName] }));
  expect((await faults()).alarms).toMatch(/^failed: Errors is gone/);
});

test("the stream's mapping is disabled, and deleted", async () => {
  const [{ UUID }] = (await lambda.send(new ListEventSourceMappingsCommand())).EventSourceMappings;
  await lambda.send(new UpdateEventSourceMappingCommand({ UUID, Enabled: false }));
  expect((await faults()).stream).toMatch(`--uuid ${UUID} --enabled`);
  await lambda.send(new DeleteEventSourceMappingCommand({ UUID }));
  expect((await faults()).stream).toMatch(/^failed: Nothing wakes the worker/);
});

test.each([
  [["--stage", "other"], {}, /FAILED +stack +There is no Downfall-other.*downfall deploy/s],
  [[], { AWS_ENDPOINT_URL: "http://127.0.0.1:9" }, /FAILED +stack .*ECONNREFUSED.*AWS_PROFILE/s],
])("a stage that cannot be found: case %#", async (words, changed, message) => {
  const { status, stdout } = await run([...DOWNFALL, "doctor", ...words], {
    env: { ...env, ...changed },
  });
  expect(stdout).toMatch(message);
  expect(status).toBe(1);
});
