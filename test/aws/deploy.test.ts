// One account's story, in order: refusals, a first deployment, later ones, and a second stage.
import { rmSync } from "node:fs";
import {
  CloudFormationClient,
  CreateStackCommand,
  DescribeStacksCommand,
  GetTemplateCommand,
} from "@aws-sdk/client-cloudformation";
import { DescribeTableCommand, DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DeleteEventSourceMappingCommand,
  LambdaClient,
  ListEventSourceMappingsCommand,
} from "@aws-sdk/client-lambda";
import { DescribeParametersCommand, GetParameterCommand, SSMClient } from "@aws-sdk/client-ssm";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { linksOn, refuse } from "../../src/playground/stand-in/stand-in.ts";
import { startCloud } from "./cloud.ts";
import { EVERY_TYPE, loadPage } from "./page.ts";
import { run, scratch, start, succeed, tool } from "./programs.ts";

const cloud = await startCloud();
afterAll(cloud.stop);
const prod = await cloud.addApp("prod");
const dev = await cloud.addApp("dev");

const { endpoint } = cloud.moto;
const cloudFormation = new CloudFormationClient({ endpoint });
const ssm = new SSMClient({ endpoint });

const DOWNFALL = [process.execPath, "dist/cli/main.js"];
const downfall = (words, env) => run([...DOWNFALL, ...words.split(" ")], { env });
const inTerminal = [tool("python"), "-c", "import pty, sys; pty.spawn(sys.argv[1:])"];
const deploy = (...words) => succeed(["npm", "run", "-s", "deploy", "--", ...words], prod);

async function stack(StackName) {
  const { Stacks } = await cloudFormation.send(new DescribeStacksCommand({ StackName }));
  const [{ Parameters, Outputs }] = Stacks;
  return Object.fromEntries([
    ...Parameters.map((it) => [it.ParameterKey, it.ParameterValue]),
    ...Outputs.map((it) => [it.OutputKey, it.OutputValue]),
  ]);
}

async function storedToken(stage) {
  const Name = `/downfall/${stage}/bot-token`;
  return (await ssm.send(new GetParameterCommand({ Name, WithDecryption: true }))).Parameter;
}

describe("before anything is changed", () => {
  const noKeys = { AWS_ACCESS_KEY_ID: undefined, AWS_SECRET_ACCESS_KEY: undefined };
  const NOWHERE = "http://127.0.0.1:9";

  test.each([
    ["deploy", { DISCORD_BOT_TOKEN: undefined }, /bot token failed: no token.*DISCORD_BOT_TOKEN/s],
    ["deploy", { DISCORD_BOT_TOKEN: "wrong" }, /bot token failed: status 401.*Bot page/s],
    ["deploy", { DISCORD_BOT_TOKEN: "Bot abc" }, /bot token failed: a token has no spaces/],
    ["deploy", { DISCORD_API_URL: NOWHERE }, /bot token failed: no answer/],
    ["deploy", noKeys, /AWS credentials failed: .*credentials.*aws configure/s],
    ["deploy", { AWS_REGION: undefined }, /AWS credentials failed: Region.*AWS_REGION/s],
    ["deploy", { AWS_ENDPOINT_URL: NOWHERE }, /AWS credentials failed: .*ECONNREFUSED/],
    ["deploy", { AWS_PROFILE: "other" }, /AWS_PROFILE and AWS_ACCESS_KEY_ID are both set/],
    ["deploy --stage Prod!", {}, /"Prod!" cannot name a stage/],
    ["deploy --operators @me", {}, /--operators must be Discord user ids/],
    ["deploy --email nobody", {}, /--email must be an e-mail address/],
    ["deploy --dashboard yes", {}, /--dashboard must be on or off/],
    ["deploy --reserved-concurrency 0", {}, /--reserved-concurrency must be/],
    ["connect", {}, /stage prod is not deployed/],
    ["connect", { AWS_REGION: undefined, AWS_DEFAULT_REGION: "eu-west-3" }, /in eu-west-3/],
    ["connect --stage dev --url http://127.0.0.1:9", {}, /--stage .* cannot be used with .*--url/],
    ["connect --url example.com", {}, /--url must look like/],
  ])("%s is refused: case %#", async (words, env, message) => {
    const { status, stderr } = await downfall(words, { ...prod.env, ...env });
    expect(stderr).toMatch(message);
    expect(status).toBe(1);
    expect((await cloudFormation.send(new DescribeStacksCommand())).Stacks).toEqual([]);
    expect((await ssm.send(new DescribeParametersCommand())).Parameters).toEqual([]);
    expect(prod.discord.calls.filter((call) => !call.route.startsWith("GET"))).toEqual([]);
  });
});

describe("npm run deploy", () => {
  const { application } = prod.discord;
  const Contact = "Le club d’échecs, https://example.org/?a=b";
  const chosen = {
    Contact,
    AlarmEmail: "ops@example.com",
    Dashboard: "on",
    ReservedConcurrency: "5",
  };
  let first = { stdout: "", stderr: "" };

  test("takes an empty account and a new app to a bot that is ready", async () => {
    const words = "npm run -s deploy -- --dashboard on --reserved-concurrency 5".split(" ");
    const { child, said, ended } = start([...inTerminal, ...words], prod);
    onTestFinished(() => child.kill());
    await vi.waitFor(() => expect(said.stdout).toContain("address for alarms"), 120_000);
    child.stdin.write("ops@example.com\r");
    await vi.waitFor(() => expect(said.stdout).toContain("how to reach you"), 120_000);
    child.stdin.write(`${Contact}\r`);
    first = await ended;
    const made = await stack("Downfall-prod");
    expect(await stack("CDKToolkit")).toHaveProperty("BootstrapVersion");
    expect(made).toMatchObject({ ...chosen, Operators: application.ownerId, Servers: "mine" });
    expect(application.commands.map((it) => it.name)).toEqual([
      "downfall",
      "downfall-admin",
      "downfall-event",
    ]);
    expect(Object.keys(application.settings.integration_types_config)).toEqual(["0", "1"]);
    expect(application.settings.interactions_endpoint_url).toBe(made.InteractionsUrl);
    expect(first.stdout).toContain(`oauth2/authorize?client_id=${application.id}`);
    expect(first.stdout).toMatch(/is ready.*\r\nIt is closed to strangers.*\r\n/);
    expect(first.stdout).not.toContain("To undo");
  });

  test("keeps the token as a SecureString, and nowhere else", async () => {
    const Value = application.botToken;
    expect(await storedToken("prod")).toMatchObject({ Type: "SecureString", Value });
    const template = await cloudFormation.send(
      new GetTemplateCommand({ StackName: "Downfall-prod" }),
    );
    expect(JSON.stringify([first, template, await stack("Downfall-prod")])).not.toContain(Value);
  });

  test("run again, keeps the table and every setting that it is not given", async () => {
    const before = await stack("Downfall-prod");
    const changed = { ...before, Operators: "1,2", Servers: "none" };
    await deploy("--operators", "1,2", "--servers", "none");
    expect(await stack("Downfall-prod")).toEqual(changed);
    const { stdout, stderr } = await deploy();
    expect(await stack("Downfall-prod")).toEqual(changed);
    expect(stdout).toMatch(RegExp(`restore the table ${before.TableName} to [\\d-]+T[\\d:]+Z`));
    expect(stdout).toMatch(/Anyone who installs the app can play.*\n$/);
    expect(stderr).not.toContain("Bootstrapping environment");
    expect(first.stdout).toContain("Bootstrapping environment");
  });

  test("is not ready, and fails, when its closing check does", async () => {
    const lambda = new LambdaClient({ endpoint });
    const { EventSourceMappings } = await lambda.send(new ListEventSourceMappingsCommand());
    const [{ UUID }] = EventSourceMappings;
    await lambda.send(new DeleteEventSourceMappingCommand({ UUID }));
    const { status, stdout, stderr } = await downfall("deploy", prod.env);
    expect(stdout).toMatch(/To put right: stream\.\n$/);
    expect(stdout).not.toContain("ready");
    expect(stderr).toContain("Downfall-prod is deployed, but a check failed");
    expect(status).toBe(1);
  });

  test.each(["deploy", "connect"])("%s refuses another app's token", async (command) => {
    const { status, stderr } = await downfall(command, dev.env);
    expect(stderr).toMatch(/stage prod failed: it was deployed with a public key that is not/);
    expect(status).toBe(1);
    expect((await storedToken("prod")).Value).toBe(application.botToken);
  });
});

describe("a stage from before the page", () => {
  /** Today's template, for the stage `old`, with nothing of the page. */
  async function oldTemplate() {
    const { TemplateBody } = await cloudFormation.send(
      new GetTemplateCommand({ StackName: "Downfall-prod" }),
    );
    const isPages = (text) => /^(Sweep\w+)?page|^PageUrl$|^DOWNFALL_URL$/.test(text);
    const text = TemplateBody.replace(/\bprod\b/g, "old");
    const template = JSON.parse(text, (key, value) => {
      if (isPages(key)) return undefined;
      if (!Array.isArray(value) || key === "Fn::GetAtt") return value;
      return value.filter((it) => !/"page[A-F\d]{8}"/.test(JSON.stringify(it)));
    });
    return JSON.stringify(template);
  }

  test("is told so by doctor, and gains it from a deployment that keeps its table", async () => {
    const old = await cloud.addApp("old");
    const Parameters = [{ ParameterKey: "PublicKey", ParameterValue: old.discord.publicKey }];
    const TemplateBody = await oldTemplate();
    await cloudFormation.send(
      new CreateStackCommand({ StackName: "Downfall-old", TemplateBody, Parameters }),
    );
    const { TableName } = await stack("Downfall-old");
    const { stdout } = await downfall("doctor --stage old", old.env);
    expect(stdout).toMatch(/^FAILED +page .*\n.*deploy --stage old/m);

    await cloud.retire("old");
    await succeed([...DOWNFALL, "deploy", "--stage", "old", "--servers", "none"], old);
    const made = await stack("Downfall-old");
    expect(made.TableName).toBe(TableName);
    old.discord.settle = (await cloud.running("old")).settle;
    const player = old.discord.addUser("One");
    const { message } = await player.run("downfall solo", {}, old.discord.addServer());
    const [{ url }] = linksOn(message);
    expect(url).toContain(`${made.PageUrl}board#`);
    expect(await loadPage(url)).toEqual(EVERY_TYPE);
  });
});

describe("downfall connect", () => {
  test("names the step that Discord refuses, and its cure", async () => {
    prod.discord.intercept = (call) => (call.route.startsWith("PUT") ? refuse(50001) : undefined);
    onTestFinished(() => {
      prod.discord.intercept = undefined;
    });
    const { status, stderr } = await downfall("connect", prod.env);
    expect(stderr).toMatch(/Registering the commands failed: .*50001\n.*`downfall connect` again/);
    expect(status).toBe(1);
  });

  test("asks a terminal for the token, and does not show it", async () => {
    const token = prod.discord.rotateToken();
    const env = { ...prod.env, DISCORD_BOT_TOKEN: undefined };
    const { child, said, ended } = start([...inTerminal, ...DOWNFALL, "connect"], { env });
    onTestFinished(() => child.kill());
    await vi.waitFor(() => expect(said.stdout).toContain("Bot token"), 60_000);
    child.stdin.write(`${token}\r`);
    const { stdout } = await ended;
    expect(stdout).toContain("is ready");
    expect(stdout).not.toContain(token);
    expect((await storedToken("prod")).Value).toBe(token);
  });

  test("with --url, needs no AWS", async () => {
    const url = `${(await stack("Downfall-prod")).InteractionsUrl}?tunnel`;
    const env = { DISCORD_API_URL: prod.env.DISCORD_API_URL };
    await succeed([...DOWNFALL, "connect", "--url", url], {
      env: { ...env, DISCORD_BOT_TOKEN: prod.discord.botToken },
    });
    expect(prod.discord.application.settings.interactions_endpoint_url).toBe(url);
  });
});

describe("plain CDK", () => {
  const output = scratch();
  afterAll(() => rmSync(output, { recursive: true }));
  const cdk = (words, env) => succeed(["npx", "cdk", ...words.split(" "), "-o", output], { env });

  test("synthesizes with no credentials or settings", async () => {
    const bare = ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_REGION", "DISCORD_API_URL"];
    const { stdout, stderr } = await cdk(
      "synth",
      Object.fromEntries(bare.map((it) => [it, undefined])),
    );
    expect(stderr).toContain("the template has no Memory or Budget");
    expect(stdout).toContain("Runtime: nodejs24.x");
  });

  test("deploys a second stage beside the first, and connect finishes it", async () => {
    const key = `--parameters PublicKey=${dev.discord.publicKey}`;
    const limits = "-c Memory=512 -c Budget=5 --parameters AlarmEmail=ops@example.com";
    await cdk(`deploy -c stage=dev ${key} ${limits} --require-approval never`, dev.env);
    await succeed([...DOWNFALL, "connect", "--stage", "dev"], dev);
    const made = await stack("Downfall-dev");
    expect(dev.discord.application.settings.interactions_endpoint_url).toBe(made.InteractionsUrl);
    expect(made.TableName).not.toBe((await stack("Downfall-prod")).TableName);
    expect((await storedToken("dev")).Value).toBe(dev.discord.botToken);
    expect((await storedToken("prod")).Value).toBe(prod.discord.botToken);
  });

  test("keeps a limit that it is not given, and lifts one only when told to", async () => {
    await cdk("deploy -c stage=dev --require-approval never", dev.env);
    expect(await stack("Downfall-dev")).toMatchObject({ Memory: "512", Budget: "5" });
    const { stdout } = await cdk("synth -c stage=dev -c Memory=none", dev.env);
    expect(stdout).toMatch(/MemorySize: 1769.*AWS::Budgets::Budget/s);
  });

  test("does not take another account's stage for its own", async () => {
    const env = { ...dev.env, CDK_DEFAULT_ACCOUNT: "111111111111", CDK_OUTDIR: output };
    const { status, stderr } = await run([process.execPath, "dist/infra/app.js"], { env });
    expect(stderr).toMatch(/not 111111111111\nGive -c Memory=VALUE -c Budget=VALUE/);
    expect(status).toBe(1);
  });

  test("destroys a stage, and leaves its table", async () => {
    const { TableName } = await stack("Downfall-dev");
    await cdk("destroy -c stage=dev --force", dev.env);
    await expect(stack("Downfall-dev")).rejects.toThrow("does not exist");
    const table = await new DynamoDBClient({ endpoint }).send(
      new DescribeTableCommand({ TableName }),
    );
    expect(table.Table.DeletionProtectionEnabled).toBe(true);
  });
});
