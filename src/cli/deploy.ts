import { checkStageName, DEFAULT_STAGE, NONE, stackName } from "../system/stage.ts";
import { connectStage } from "./connect.ts";
import { bootstrapIfNeeded, CdkError, cureForDeployment, deployStack } from "./deploy/cdk.ts";
import { checkAccount, checkStage, checkToken } from "./deploy/checks.ts";
import { cautionsOn, limitsAfter, readChoices, type StageOptions } from "./deploy/choices.ts";
import { reportOf } from "./doctor/finding.ts";
import { examineStage } from "./doctor/stage.ts";
import { step } from "./errors.ts";

/** An option that is left out keeps the value that the stage has. */
export async function deploy(options: StageOptions & { readonly stage?: string }): Promise<void> {
  const { stage = DEFAULT_STAGE } = options;
  checkStageName(stage);
  const given = readChoices(options);
  const bot = await checkToken();
  const account = await checkAccount();
  const deployed = await checkStage(stage, bot);
  const limits = limitsAfter(given, deployed);

  await step(
    "Bootstrapping CDK if needed",
    "The first deployment in an account and region needs an administrator's credentials. " +
      "Run this again with them.",
    () => bootstrapIfNeeded(account),
  );
  const { publicKey, owners } = bot.application;
  const first = { PublicKey: publicKey, Operators: owners.join(",") || NONE };
  const settings = { ...(deployed ? {} : first), ...given.settings };
  await step(
    `Deploying ${stackName(stage)}`,
    (cause) => cureForDeployment(cause instanceof CdkError ? cause.printed : ""),
    () => deployStack(account, stage, { settings, limits }),
  );
  await connectStage(stage, bot);
  for (const caution of cautionsOn(limits)) console.log(caution);

  // The exit status is the deployment's: one that mends a fault still finds its alarm ringing.
  console.log(`\n${reportOf(await examineStage(stage))}`);
}
