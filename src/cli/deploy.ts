import { installLink } from "../discord/application.ts";
import { checkStageName, DEFAULT_STAGE, stackName } from "../system/stage.ts";
import { isoDate } from "../system/time.ts";
import { connectStage, readyLine } from "./connect.ts";
import { bootstrapIfNeeded, CdkError, cureForDeployment, deployStack } from "./deploy/cdk.ts";
import { type Bot, checkAccount, checkStage, checkToken } from "./deploy/checks.ts";
import {
  cautionsOn,
  limitsAfter,
  readChoices,
  type StageOptions,
  settingsToGive,
  whoMayPlay,
} from "./deploy/choices.ts";
import { askForAddress, askForContact } from "./deploy/prompts.ts";
import { type DeployedStage, type Settings, stageOutput } from "./deploy/stage.ts";
import { isHealthy, reportOf } from "./doctor/finding.ts";
import { toPaste } from "./doctor/policies.ts";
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
  const settings = settingsToGive(given.settings, deployed, bot.application);
  if (!deployed) {
    settings.AlarmEmail ??= await askForAddress();
    settings.Contact ??= await askForContact();
  }
  const limits = limitsAfter({ ...given, settings }, deployed);

  await step(
    "Bootstrapping CDK if needed",
    "The first deployment in an account and region needs an administrator's credentials. " +
      "Run this again with them.",
    () => bootstrapIfNeeded(account),
  );
  // Said first, since an upgrade that fails part-way is when it is needed.
  if (deployed) console.log(wayBack(deployed));
  await step(
    `Deploying ${stackName(stage)}`,
    (cause) => cureForDeployment(cause instanceof CdkError ? cause.printed : ""),
    () => deployStack(account, stage, { settings, limits }),
  );
  await connectStage(stage, bot);
  for (const caution of cautionsOn(limits)) console.log(caution);
  console.log(toPaste(await stageOutput(stage, "PageUrl")));
  await conclude(stage, bot, { ...deployed?.settings, ...settings });
}

function wayBack({ outputs }: DeployedStage): string {
  const moment = isoDate(Date.now()).replace(/\.\d+/, "");
  return (
    `To undo this upgrade within 35 days, restore the table ${outputs.TableName} to ${moment}. ` +
    'See "Going back" in docs/deploying.md.'
  );
}

async function conclude(stage: string, bot: Bot, settings: Settings): Promise<void> {
  const findings = await examineStage(stage);
  console.log(`\n${reportOf(findings)}`);
  if (!isHealthy(findings)) {
    throw new Error(
      `${stackName(stage)} is deployed, but a check failed. Put it right, and run ` +
        `\`downfall doctor --stage ${stage}\`. Then install it: ${installLink(bot.application)}`,
    );
  }
  console.log(`${readyLine(bot)}\n${whoMayPlay(settings)}`);
}
