import { Aws, CfnOutput, Duration, Stack } from "aws-cdk-lib";
import type { Table } from "aws-cdk-lib/aws-dynamodb";
import { Rule, RuleTargetInput, Schedule } from "aws-cdk-lib/aws-events";
import { LambdaFunction } from "aws-cdk-lib/aws-events-targets";
import * as lambda from "aws-cdk-lib/aws-lambda";
import { DynamoEventSource } from "aws-cdk-lib/aws-lambda-event-sources";
import type { Construct } from "constructs";
import { type IndexName, WAKE_FILTER } from "../src/store/table.ts";
import { REHEARSE, type StageOutput, stackName, tokenParameter } from "../src/system/stage.ts";
import { addBudget } from "./budget.ts";
import { addFunction, allow } from "./function.ts";
import { addMonitoring } from "./monitoring.ts";
import { addLimit, addSetting } from "./settings.ts";
import { addTable } from "./table.ts";

interface Props {
  readonly stage: string;
  /** The directory that holds a directory for each function's bundle. */
  readonly bundles: string;
}

/** Every call in store/database.ts. No function may scan. */
const TABLE_CALLS = ["GetItem", "BatchGetItem", "Query", "PutItem", "UpdateItem", "DeleteItem"];
const TO_ANSWER: readonly IndexName[] = ["due", "list", "server"];
const TO_WORK: readonly IndexName[] = ["due", "list"];

/** Late work is worthless: a deferred answer has a player waiting, and another sweep is coming. */
const NOW_OR_NEVER = { maxEventAge: Duration.minutes(1), retryAttempts: 0 };

export class DownfallStack extends Stack {
  constructor(scope: Construct, { stage, bundles }: Props) {
    super(scope, stackName(stage), { description: `Downfall for Discord (${stage})` });

    const table = addTable(this);
    const memory = addLimit(this, "Memory") ?? Number.POSITIVE_INFINITY;
    const build = { bundles, memory };
    const reserved = addSetting(this, "ReservedConcurrency").orElse(Aws.NO_VALUE);
    const everywhere = {
      DOWNFALL_TABLE: table.tableName,
      DOWNFALL_STAGE: stage,
      DOWNFALL_CONTACT: addSetting(this, "Contact").value,
    };

    // It has a URL of its own, since no function can be told its own address.
    const page = addFunction(this, "page", build, everywhere);
    allowTable(page, table, []);
    const pageUrl = openToAll(page, reserved);

    const linking = {
      ...everywhere,
      DOWNFALL_URL: pageUrl,
      DOWNFALL_SERVERS: addSetting(this, "Servers").orElse(""),
    };
    const answering = { ...linking, DOWNFALL_OPERATORS: addSetting(this, "Operators").orElse("") };

    const deferred = addFunction(this, "deferred", build, answering);
    deferred.configureAsyncInvoke(NOW_OR_NEVER);
    allowTable(deferred, table, TO_ANSWER);

    const interactions = addFunction(this, "interactions", build, {
      ...answering,
      DISCORD_PUBLIC_KEY: addSetting(this, "PublicKey").value,
      DOWNFALL_DEFERRED_FUNCTION: deferred.functionName,
    });
    allowTable(interactions, table, TO_ANSWER);
    allow(interactions, ["lambda:InvokeFunction"], deferred.functionArn);
    const url = openToAll(interactions, reserved);

    // The stack only names the token. `downfall connect` stores it, so no template ever holds it.
    const token = tokenParameter(stage);
    const worker = addFunction(this, "worker", build, {
      ...linking,
      DOWNFALL_TOKEN_PARAMETER: token,
    });
    allowTable(worker, table, TO_WORK);
    const tokenArn = this.formatArn({ service: "ssm", resource: `parameter${token}` });
    allow(worker, ["ssm:GetParameter"], tokenArn);
    wakeByStream(worker, table);
    wakeEachMinute(worker, [interactions, page]);

    const email = addSetting(this, "AlarmEmail");
    addMonitoring(
      this,
      { stage, memory, functions: { interactions, deferred, page, worker } },
      email,
    );
    const budget = addLimit(this, "Budget");
    if (budget !== undefined) addBudget(this, budget, email.value);

    const outputs: Record<StageOutput, string> = {
      TableName: table.tableName,
      InteractionsUrl: url,
      PageUrl: pageUrl,
      TokenParameter: token,
    };
    for (const [name, value] of Object.entries(outputs)) new CfnOutput(this, name, { value });
  }
}

/** Neither Discord nor a browser can sign as AWS does. Each handler checks a signature of its own. */
function openToAll(handler: lambda.Function, reservedConcurrency: string): string {
  const resource = handler.node.defaultChild as lambda.CfnFunction;
  resource.addPropertyOverride("ReservedConcurrentExecutions", reservedConcurrency);
  return handler.addFunctionUrl({ authType: lambda.FunctionUrlAuthType.NONE }).url;
}

function allowTable(caller: lambda.Function, table: Table, indexes: readonly IndexName[]): void {
  const actions = TABLE_CALLS.map((call) => `dynamodb:${call}`);
  allow(caller, actions, table.tableArn);
  if (indexes.length === 0) return;
  allow(caller, ["dynamodb:Query"], ...indexes.map((name) => `${table.tableArn}/index/${name}`));
}

/** A batch that fails blocks its shard, so it is soon dropped: the sweep finds the same work. */
function wakeByStream(worker: lambda.Function, table: Table): void {
  worker.addEventSource(
    new DynamoEventSource(table, {
      startingPosition: lambda.StartingPosition.TRIM_HORIZON,
      filters: [lambda.FilterCriteria.filter(WAKE_FILTER)],
      batchSize: 10,
      retryAttempts: 1,
      maxRecordAge: Duration.minutes(5),
    }),
  );
}

/** The worker sweeps, and each function that players wait for rehearses a turn. */
function wakeEachMinute(worker: lambda.Function, awaited: readonly lambda.Function[]): void {
  for (const one of [worker, ...awaited]) one.configureAsyncInvoke(NOW_OR_NEVER);
  const rehearsal = { ...NOW_OR_NEVER, event: RuleTargetInput.fromObject(REHEARSE) };
  new Rule(Stack.of(worker), "Sweep", {
    schedule: Schedule.rate(Duration.minutes(1)),
    targets: [
      new LambdaFunction(worker, NOW_OR_NEVER),
      ...awaited.map((one) => new LambdaFunction(one, rehearsal)),
    ],
  });
}
