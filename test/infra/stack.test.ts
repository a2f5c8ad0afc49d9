import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App, CfnResource, Stack } from "aws-cdk-lib";
import { AwsSolutionsChecks, ServerlessChecks } from "cdk-nag";
import { Construct } from "constructs";
import { afterAll, describe, expect, test, vi } from "vitest";
import { DownfallStack } from "../../infra/stack.ts";
import { INDEXES, WAKE_FILTER } from "../../src/store/table.ts";
import { EXCEPTIONS } from "./exceptions.ts";

const FUNCTIONS = ["deferred", "interactions", "page", "worker"];

const bundles = mkdtempSync(join(tmpdir(), "downfall-stack-"));
afterAll(() => rmSync(bundles, { recursive: true }));
for (const name of FUNCTIONS) {
  mkdirSync(join(bundles, name));
  writeFileSync(join(bundles, name, "index.mjs"), `// ${name}`);
}

const app = new App({ outdir: join(bundles, "cdk.out") });
const stack = new DownfallStack(app, { stage: "prod", bundles });
new DownfallStack(app, { stage: "dev", bundles });
const limited = new Construct(app, "Limited");
limited.node.setContext("Memory", "512");
limited.node.setContext("Budget", "7.50");
const small = new DownfallStack(limited, { stage: "small", bundles });
new CfnResource(new Stack(app, "Wrong"), "Log", {
  type: "AWS::Logs::LogGroup",
  properties: { RetentionInDays: 31 },
});
// Synthesis prints what it finds in the wrong stack.
const quiet = vi.spyOn(console, "error").mockImplementation(() => {});
const assembly = app.synth();
quiet.mockRestore();
const { template } = assembly.getStackByName("Downfall-prod");

const entries = (type) => Object.entries(template.Resources).filter(([, it]) => it.Type === type);
const all = (type) => entries(type).map(([, resource]) => resource.Properties);
const entry = (type, name = "") => {
  const found = entries(type).filter(([id]) => id.startsWith(name));
  expect(found).toHaveLength(1);
  return found[0];
};
const idOf = (type, name) => entry(type, name)[0];
const one = (type, name) => entry(type, name)[1].Properties;
const arnOf = (name) => ({ "Fn::GetAtt": [idOf("AWS::Lambda::Function", name), "Arn"] });
const statementsOf = (name) => one("AWS::IAM::Policy", name).PolicyDocument.Statement;
const actionsOf = (name) => statementsOf(name).flatMap((statement) => statement.Action);
const whoMay = (action) => FUNCTIONS.filter((name) => actionsOf(name).includes(action));
const metricsOf = (alarm) => alarm.Metrics?.flatMap((it) => it.MetricStat?.Metric ?? []) ?? [alarm];

describe("the table", () => {
  test("survives the stack's deletion, and mistakes", () => {
    expect(entry("AWS::DynamoDB::Table")[1]).toMatchObject({
      DeletionPolicy: "Retain",
      UpdateReplacePolicy: "Retain",
      Properties: {
        DeletionProtectionEnabled: true,
        PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
      },
    });
  });

  test("is billed by use, and has the store's indexes", () => {
    const { BillingMode, GlobalSecondaryIndexes } = one("AWS::DynamoDB::Table");
    const keys = GlobalSecondaryIndexes.map(({ IndexName, KeySchema: [partition, sort] }) => [
      IndexName,
      { partition: partition.AttributeName, sort: sort.AttributeName },
    ]);
    expect(BillingMode).toBe("PAY_PER_REQUEST");
    expect(Object.fromEntries(keys)).toEqual(INDEXES);
  });
});

describe("the functions", () => {
  test.each(FUNCTIONS)("%s runs Node 24 on arm64, and its log expires", (name) => {
    const { Runtime, Architectures, LoggingConfig } = one("AWS::Lambda::Function", name);
    expect([Runtime, Architectures]).toEqual(["nodejs24.x", ["arm64"]]);
    expect(template.Resources[LoggingConfig.LogGroup.Ref].Properties.RetentionInDays).toBe(30);
  });

  test("the public reaches the page and interactions alone, and only through their URLs", () => {
    const open = ["page", "interactions"].map(arnOf);
    expect(all("AWS::Lambda::Url")).toEqual(
      open.map((TargetFunctionArn) => ({ AuthType: "NONE", TargetFunctionArn })),
    );
    expect(all("AWS::Lambda::Permission").filter((it) => it.Principal === "*")).toMatchObject(
      open.flatMap((FunctionName) => [
        { FunctionName, Action: "lambda:InvokeFunctionUrl", FunctionUrlAuthType: "NONE" },
        { FunctionName, Action: "lambda:InvokeFunction", InvokedViaFunctionUrl: true },
      ]),
    );
  });

  test.each(["deferred", "interactions", "worker"])("%s is told the page's address", (name) => {
    expect(one("AWS::Lambda::Function", name).Environment.Variables.DOWNFALL_URL).toEqual({
      "Fn::GetAtt": [idOf("AWS::Lambda::Url", "page"), "FunctionUrl"],
    });
  });

  test("the stream wakes the worker through the filter, and cannot be blocked for long", () => {
    const mapping = one("AWS::Lambda::EventSourceMapping");
    expect(one("AWS::DynamoDB::Table").StreamSpecification.StreamViewType).toBe("NEW_IMAGE");
    expect(mapping.FunctionName).toEqual({ Ref: idOf("AWS::Lambda::Function", "worker") });
    expect(mapping.FilterCriteria.Filters).toEqual([{ Pattern: JSON.stringify(WAKE_FILTER) }]);
    expect(mapping.BatchSize).toBeLessThanOrEqual(10);
    expect(mapping.MaximumRetryAttempts).toBeOneOf([0, 1, 2]);
  });

  test("each minute the worker sweeps, and the functions that players wait for rehearse", () => {
    expect(one("AWS::Events::Rule")).toMatchObject({
      ScheduleExpression: "rate(1 minute)",
      State: "ENABLED",
      Targets: [
        { Arn: arnOf("worker") },
        { Arn: arnOf("interactions"), Input: '{"rehearse":true}' },
        { Arn: arnOf("page"), Input: '{"rehearse":true}' },
      ],
    });
  });

  test("a deferred interaction is handled within a minute or never", () => {
    expect(one("AWS::Lambda::EventInvokeConfig", "deferred")).toMatchObject({
      MaximumEventAgeInSeconds: 60,
      MaximumRetryAttempts: 0,
    });
  });
});

describe("the roles", () => {
  test("none may scan, and none has a wildcard action or a managed policy", () => {
    expect(FUNCTIONS.flatMap(actionsOf).filter((it) => /\*|Scan|PartiQL/.test(it))).toEqual([]);
    expect(all("AWS::IAM::Role").map(Object.keys)).toEqual(
      FUNCTIONS.map(() => ["AssumeRolePolicyDocument"]),
    );
  });

  test("the page may touch only the table and its own log", () => {
    const services = actionsOf("page").map((action) => action.split(":")[0]);
    expect(new Set(services)).toEqual(new Set(["dynamodb", "logs"]));
  });

  test("only the worker may read the token, and only its own stage's", () => {
    expect(whoMay("ssm:GetParameter")).toEqual(["worker"]);
    const { Resource } = statementsOf("worker").find((it) => it.Action === "ssm:GetParameter");
    expect(Resource["Fn::Join"][1].at(-1)).toBe(":parameter/downfall/prod/bot-token");
  });

  test("the template names the token and has no place for its value", () => {
    const variables = all("AWS::Lambda::Function").flatMap((it) =>
      Object.entries(it.Environment.Variables),
    );
    expect(variables.filter(([name]) => /token/i.test(name))).toEqual([
      ["DOWNFALL_TOKEN_PARAMETER", "/downfall/prod/bot-token"],
    ]);
    expect(Object.keys(template.Parameters).join()).not.toMatch(/token/i);
    expect(JSON.stringify(template)).not.toContain("{{resolve:");
  });
});

describe("the alarms", () => {
  test.each([
    ["Errors", ["Failures", ...FUNCTIONS.map(() => "Errors"), "Throttles", "AsyncEventsDropped"]],
    ["SlowAnswers", ["Deferrals", "UrlRequestCount"]],
    ["NoticesOwed", ["OwedSeconds"]],
    ["SweepStopped", ["Sweeps"]],
  ])("%s watches %j and tells the topic", (name, metrics) => {
    const alarm = one("AWS::CloudWatch::Alarm", name);
    expect(metricsOf(alarm).map((it) => it.MetricName)).toEqual(metrics);
    expect(alarm.AlarmActions).toEqual([{ Ref: idOf("AWS::SNS::Topic") }]);
  });

  test("an owed notice keeps its alarm on between two retries an hour apart", () => {
    const { Period, EvaluationPeriods, DatapointsToAlarm } = one(
      "AWS::CloudWatch::Alarm",
      "NoticesOwed",
    );
    expect(Period * EvaluationPeriods).toBeGreaterThan(3600 + 120);
    expect(DatapointsToAlarm).toBe(1);
  });

  test("silence is an alarm for the sweep alone", () => {
    const onSilence = all("AWS::CloudWatch::Alarm").filter(
      (alarm) => alarm.TreatMissingData !== "notBreaching",
    );
    expect(onSilence).toMatchObject([{ MetricName: "Sweeps", TreatMissingData: "breaching" }]);
  });

  test("CloudWatch may publish to the topic", () => {
    expect(one("AWS::SNS::TopicPolicy").PolicyDocument.Statement).toContainEqual(
      expect.objectContaining({
        Effect: "Allow",
        Principal: { Service: "cloudwatch.amazonaws.com" },
      }),
    );
  });
});

describe("the settings", () => {
  const switchOf = (condition) => {
    const [{ Ref }, off] = template.Conditions[condition]["Fn::Not"][0]["Fn::Equals"];
    return { name: Ref, offAtFirst: template.Parameters[Ref].Default === off };
  };

  test("only the public key must be given, and a placeholder will not do", () => {
    const needed = Object.entries(template.Parameters).filter(([, it]) => !("Default" in it));
    expect(needed.map(([name]) => name)).toEqual(["PublicKey"]);
    const pattern = new RegExp(template.Parameters.PublicKey.AllowedPattern);
    const keys = ["0a".repeat(32), "00".repeat(32), "0a".repeat(31), "changeme"];
    expect(keys.map((key) => pattern.test(key))).toEqual([true, false, false, false]);
  });

  test.each([
    ["Dashboard", "AWS::CloudWatch::Dashboard"],
    ["AlarmEmail", "AWS::SNS::Subscription"],
  ])("%s is opt-in", (name, type) => {
    expect(switchOf(entry(type)[1].Condition)).toEqual({ name, offAtFirst: true });
  });

  test("reserved concurrency is opt-in", () => {
    const reserved = all("AWS::Lambda::Function").flatMap(
      (it) => it.ReservedConcurrentExecutions ?? [],
    );
    expect(reserved).toEqual([reserved[0], reserved[0]]);
    const [condition, , otherwise] = reserved[0]["Fn::If"];
    expect(switchOf(condition)).toEqual({ name: "ReservedConcurrency", offAtFirst: true });
    expect(otherwise).toEqual({ Ref: "AWS::NoValue" });
  });

  test("the functions that meet Discord are told the servers", () => {
    const told = FUNCTIONS.filter((name) =>
      JSON.stringify(
        one("AWS::Lambda::Function", name).Environment.Variables.DOWNFALL_SERVERS,
      )?.includes('{"Ref":"Servers"}'),
    );
    expect(told).toEqual(["deferred", "interactions", "worker"]);
  });

  test("a new stage is closed to strangers, and none gives the functions no servers", () => {
    const { Variables } = one("AWS::Lambda::Function", "interactions").Environment;
    const [condition, , otherwise] = Variables.DOWNFALL_SERVERS["Fn::If"];
    expect(template.Parameters.Servers.Default).toBe("mine");
    expect(template.Conditions[condition]).toEqual({
      "Fn::Not": [{ "Fn::Equals": [{ Ref: "Servers" }, "none"] }],
    });
    expect(otherwise).toBe("");
  });

  test("two stages share no name", () => {
    const dev = JSON.stringify(assembly.getStackByName("Downfall-dev").template);
    expect(dev).not.toContain("prod");
    expect(dev).not.toContain('"Export"');
    const fixedNames = Object.values(template.Resources).filter(
      ({ Type, Properties = {} }) =>
        // An inline policy's name belongs to its role.
        Type !== "AWS::IAM::Policy" &&
        ("Name" in Properties || `${Type.split("::")[2]}Name` in Properties),
    );
    expect(fixedNames).toEqual([]);
  });
});

describe("the limits", () => {
  const { Resources, Outputs, Rules } = assembly.getStackArtifact(small.artifactId).template;
  const inSmall = (type, name = "") =>
    Object.entries(Resources)
      .filter(([id, it]) => it.Type === type && id.startsWith(name))
      .map(([, it]) => it.Properties);

  test("a cap on memory holds every function, and is kept for the next deployment", () => {
    const sizes = (functions) => functions.map((it) => it.MemorySize);
    expect(sizes(all("AWS::Lambda::Function"))).toEqual([1024, 1769, 1769, 512]);
    expect(sizes(inSmall("AWS::Lambda::Function"))).toEqual([512, 512, 512, 512]);
    expect(Outputs).toMatchObject({ Memory: { Value: "512" }, Budget: { Value: "7.50" } });
  });

  test("small functions may defer their cold turns without an alarm", () => {
    const rule = ({ Metrics, Threshold }) => [Metrics[0].Expression, Threshold];
    expect(rule(one("AWS::CloudWatch::Alarm", "SlowAnswers"))).toEqual([
      "IF(late >= 3, late / answers, 0)",
      0.1,
    ]);
    expect(inSmall("AWS::CloudWatch::Alarm", "SlowAnswers").map(rule)).toEqual([
      ["IF(late >= 20, late / answers, 0)", 0.5],
    ]);
  });

  test("a budget counts the whole account before credits, and mails the alarm address", () => {
    const [{ Budget, NotificationsWithSubscribers }] = inSmall("AWS::Budgets::Budget");
    expect(Budget).toEqual({
      BudgetType: "COST",
      TimeUnit: "MONTHLY",
      BudgetLimit: { Amount: 7.5, Unit: "USD" },
      CostTypes: { IncludeCredit: false, IncludeRefund: false },
    });
    const mail = { Subscribers: [{ SubscriptionType: "EMAIL", Address: { Ref: "AlarmEmail" } }] };
    expect(NotificationsWithSubscribers).toMatchObject([mail, mail, mail]);
    expect(JSON.stringify(Rules)).toContain("A budget needs an AlarmEmail");
  });

  test("without a budget the template does not name its type, which some regions refuse", () => {
    expect(JSON.stringify(template)).not.toContain("AWS::Budgets");
  });
});

// At assumed us-east-1 prices, allowing a sweep 0.2 s, 8 read units and 1 kB of log.
test("an idle stage costs under two dollars a month", () => {
  const watched = all("AWS::CloudWatch::Alarm").flatMap(metricsOf).length;
  const gigabytes = one("AWS::Lambda::Function", "worker").MemorySize / 1024;
  const sweep = 0.2e-6 + 0.2 * gigabytes * 13.34e-6 + 8 * 0.125e-6 + 1e-6 * 0.53;
  expect(watched * 0.1 + 0.3 + 43_800 * sweep).toBeLessThan(2);
  const billedByTheHour = /KMS|SecretsManager|EC2|Kinesis|SQS|Lambda::(Alias|Version)/;
  const types = Object.values(template.Resources).map((it) => it.Type);
  expect(types.filter((type) => billedByTheHour.test(type))).toEqual([]);
});

test("cdk-nag finds the listed exceptions and nothing else", () => {
  const found = [new AwsSolutionsChecks(app), new ServerlessChecks(app)]
    .flatMap((pack) => pack.validateScope(stack).violations)
    .map(({ ruleName, violatingResources }) => [
      ruleName,
      violatingResources.map((it) => it.constructPath.split("/")[1]).sort(),
    ]);
  const excepted = Object.entries(EXCEPTIONS).map(([rule, { on }]) => [rule, on]);
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(excepted));
});

test("CloudFormation's validator faults a wrong stack, and not ours", () => {
  const report = JSON.parse(readFileSync(join(assembly.directory, "validation-report.json")));
  const faulted = report.pluginReports
    .flatMap((plugin) => plugin.violations)
    .flatMap((violation) => violation.violatingConstructs)
    .map((it) => it.constructPath.split("/")[0]);
  expect(new Set(faulted)).toEqual(new Set(["Wrong"]));
});
