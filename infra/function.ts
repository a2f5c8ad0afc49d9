import { join } from "node:path";
import { Duration, RemovalPolicy } from "aws-cdk-lib";
import { PolicyStatement, Role, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import * as lambda from "aws-cdk-lib/aws-lambda";
import { LogGroup, RetentionDays } from "aws-cdk-lib/aws-logs";
import type { Construct } from "constructs";

/**
 * Lambda gives CPU in proportion to memory, so these sizes buy speed rather than room. Where a player
 * is waiting they buy one whole vCPU, which is all that Node can use. See docs/performance.md.
 */
const SIZES = {
  interactions: { megabytes: 1769, seconds: 10 },
  deferred: { megabytes: 1769, seconds: 60 },
  page: { megabytes: 1024, seconds: 10 },
  worker: { megabytes: 512, seconds: 60 },
} as const;

export type FunctionName = keyof typeof SIZES;
export type Functions = Readonly<Record<FunctionName, lambda.Function>>;

interface Build {
  /** The directory that holds a directory for each function's bundle. */
  readonly bundles: string;
  /** The most that any function may have, in megabytes. */
  readonly memory: number;
}

/** A function whose role may write its own log, and as yet nothing else. */
export function addFunction(
  scope: Construct,
  name: FunctionName,
  { bundles, memory }: Build,
  environment: Record<string, string>,
): lambda.Function {
  const logGroup = new LogGroup(scope, `${name}Log`, {
    retention: RetentionDays.ONE_MONTH,
    removalPolicy: RemovalPolicy.DESTROY,
  });
  const role = new Role(scope, `${name}Role`, {
    assumedBy: new ServicePrincipal("lambda.amazonaws.com"),
  });
  const made = new lambda.Function(scope, name, {
    runtime: lambda.Runtime.NODEJS_24_X,
    architecture: lambda.Architecture.ARM_64,
    code: lambda.Code.fromAsset(join(bundles, name)),
    handler: "index.handler",
    memorySize: Math.min(SIZES[name].megabytes, memory),
    timeout: Duration.seconds(SIZES[name].seconds),
    environment,
    logGroup,
    role,
  });
  allow(made, ["logs:CreateLogStream", "logs:PutLogEvents"], logGroup.logGroupArn);
  return made;
}

/** CDK's ready-made grants are wider than we need: reading a table includes scanning it. */
export function allow(caller: lambda.Function, actions: string[], ...resources: string[]): void {
  caller.addToRolePolicy(new PolicyStatement({ actions, resources }));
}
