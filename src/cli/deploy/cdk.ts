import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { GetParameterCommand, ParameterNotFound, SSMClient } from "@aws-sdk/client-ssm";
import type { Account } from "./checks.ts";
import type { Choices } from "./choices.ts";

/** It keeps the end of what CDK printed, which is where CloudFormation's reason is. */
export class CdkError extends Error {
  constructor(
    message: string,
    readonly printed: string,
  ) {
    super(message);
  }
}

const KEPT = 100_000;

/** Leaves an existing bootstrap alone: it may be someone else's, with settings of their own. */
export async function bootstrapIfNeeded(account: Account): Promise<void> {
  const mark = new GetParameterCommand({ Name: "/cdk-bootstrap/hnb659fds/version" });
  try {
    await new SSMClient().send(mark);
  } catch (error) {
    if (!(error instanceof ParameterNotFound)) throw error;
    await cdk(account, ["bootstrap", `aws://${account.id}/${account.region}`]);
  }
}

/** Settings that are left out keep the values that the stage has. */
export async function deployStack(
  account: Account,
  stage: string,
  { settings, limits }: Choices,
): Promise<void> {
  // This file runs from dist/cli.
  const app = fileURLToPath(new URL("../infra/app.js", import.meta.url));
  await cdk(account, [
    "deploy",
    `--app=node "${app}"`,
    ...Object.entries({ stage, ...limits }).map(([name, value]) => `--context=${name}=${value}`),
    "--require-approval=never",
    ...Object.entries(settings).map(([name, value]) => `--parameters=${name}=${value}`),
  ]);
}

async function cdk({ region }: Account, words: string[]): Promise<void> {
  const program = fileURLToPath(import.meta.resolve("aws-cdk/bin/cdk"));
  // In an empty directory it neither obeys another project's cdk.json nor leaves files behind.
  const cwd = await mkdtemp(join(tmpdir(), "downfall-"));
  try {
    const child = spawn(process.execPath, [program, ...words], {
      cwd,
      env: { ...process.env, AWS_REGION: region, DISCORD_BOT_TOKEN: undefined },
      stdio: ["inherit", "pipe", "pipe"],
    });
    let printed = "";
    for (const output of [child.stdout, child.stderr]) {
      output.setEncoding("utf8").on("data", (text: string) => {
        process.stderr.write(text);
        printed = (printed + text).slice(-KEPT);
      });
    }
    const [status, signal] = await once(child, "close");
    if (status === 0) return;
    throw new CdkError(`cdk ${words[0]} ended with ${signal ?? `status ${status}`}`, printed);
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}

/** Failures that CloudFormation is known to print, and the cure for each. */
const CURES: readonly (readonly [RegExp, (found: RegExpExecArray) => string])[] = [
  [
    /Unrecognized resource types:.*AWS::Lambda::Url/,
    () =>
      "This region has no function URLs, which the bot needs. " +
      "Set AWS_REGION to one that has, such as us-east-1 or eu-west-1, and run this again.",
  ],
  [
    /Unrecognized resource types:.*AWS::Budgets::Budget/,
    () =>
      "CloudFormation cannot make a budget in this region. " +
      "Run this again with --budget none, and make one in the Billing console.",
  ],
  [
    /'MemorySize' value failed.*less than or equal to (\d+)/,
    ([, most]) =>
      `This account allows a function ${most} MB at most. Run this again with --memory ${most}, ` +
      "and ask AWS Support to raise the limit.",
  ],
  [
    /UnreservedConcurrentExecution/,
    () => "This account cannot reserve that much. Run this again with --reserved-concurrency none.",
  ],
];

export function cureForDeployment(printed: string): string {
  for (const [sign, cure] of CURES) {
    const found = sign.exec(printed);
    if (found) return cure(found);
  }
  return "The cause is printed above. Put it right and run this again.";
}
