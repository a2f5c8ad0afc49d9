import { GetCallerIdentityCommand, STSClient } from "@aws-sdk/client-sts";
import type { App } from "aws-cdk-lib";
import { findStage } from "../src/cli/deploy/stage.ts";
import { causeOf } from "../src/cli/errors.ts";
import { NONE, STAGE_LIMITS, type StageLimit } from "../src/system/stage.ts";

/** CloudFormation forgets context, so a limit that `cdk` was not given is read from the stage. */
export async function keepLimits(app: App, stage: string): Promise<void> {
  const names = Object.keys(STAGE_LIMITS) as StageLimit[];
  const missing = names.filter((name) => app.node.tryGetContext(name) === undefined);
  if (missing.length === 0) return;
  const flags = missing.map((name) => `-c ${name}=VALUE`).join(" ");
  const cure = `Give ${flags}, where a value can be ${NONE}`;

  const outputs = await readOutputs(stage).catch((cause: unknown) => {
    throw new Error(
      `Cannot read the limits that the stage ${stage} has: ${causeOf(cause)}\n` +
        `${cure}, or choose the account with AWS_PROFILE rather than --profile.`,
    );
  });
  if (!outputs) {
    console.error(`AWS was not reached, so the template has no ${missing.join(" or ")}. ${cure}.`);
    return;
  }
  for (const name of missing) app.node.setContext(name, outputs[name] ?? NONE);
}

/** Nothing without credentials or a connection: `cdk` can then synthesize, but not deploy. */
async function readOutputs(
  stage: string,
): Promise<Partial<Record<StageLimit, string>> | undefined> {
  const { CDK_DEFAULT_ACCOUNT: account, CDK_DEFAULT_REGION: region } = process.env;
  if (!account) return undefined;
  try {
    // `cdk` does not pass its --profile on, and another account's stage would be the wrong one.
    const { Account } = await new STSClient({ region }).send(new GetCallerIdentityCommand());
    if (Account !== account) throw new Error(`the shell's account is ${Account}, not ${account}`);
  } catch (error) {
    if (/^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN)$/.test(Object(error).code)) return undefined;
    throw error;
  }
  return (await findStage(stage, region))?.outputs ?? {};
}
