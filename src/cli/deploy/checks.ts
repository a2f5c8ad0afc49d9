// What `deploy` and `connect` make sure of before they change anything.
import { GetCallerIdentityCommand, STSClient } from "@aws-sdk/client-sts";
import { type Application, readApplication } from "../../discord/application.ts";
import { apiUrlSetting } from "../../discord/http.ts";
import { createRest, type Rest } from "../../discord/rest.ts";
import { systemClock } from "../../system/clock.ts";
import { step } from "../errors.ts";
import { readToken } from "./prompts.ts";
import { type DeployedStage, findStage } from "./stage.ts";

export interface Bot {
  readonly token: string;
  readonly rest: Rest;
  readonly application: Application;
}

export interface Account {
  readonly id: string;
  readonly region: string;
}

export function checkToken(): Promise<Bot> {
  const cure =
    "Copy the token from your app's Bot page at https://discord.com/developers/applications, " +
    "then paste it when asked or set DISCORD_BOT_TOKEN. No answer means that Discord is out of reach.";
  return step("Checking the bot token", cure, async () => {
    const token = await readToken();
    const apiUrl = apiUrlSetting();
    const rest = createRest({ apiUrl, token: async () => token, clock: systemClock });
    const application = await readApplication(rest);
    console.error(`  the app is ${application.name} (${application.id})`);
    return { token, rest, application };
  });
}

export function checkAccount(): Promise<Account> {
  const cure =
    "Sign in with `aws configure` or `aws sso login`, or set AWS_PROFILE. " +
    "The region comes from the profile or from AWS_REGION.";
  return step("Checking the AWS credentials", cure, async () => {
    // The SDK would take the profile and CDK the keys, so the stack could land in another account.
    if (process.env.AWS_PROFILE && process.env.AWS_ACCESS_KEY_ID) {
      throw new Error("AWS_PROFILE and AWS_ACCESS_KEY_ID are both set. Unset one of them.");
    }
    const sts = new STSClient();
    const region = await sts.config.region();
    const { Account: id } = await sts.send(new GetCallerIdentityCommand());
    if (id === undefined) throw new Error("AWS named no account");
    console.error(`  the account is ${id}, in ${region}`);
    return { id, region };
  });
}

/** Another app's token would cut a stage's players off from their games. */
export function checkStage(stage: string, bot: Bot): Promise<DeployedStage | undefined> {
  const cure =
    "Each stage has its own Discord app: give that app's token, or another --stage. " +
    "Your AWS credentials must be allowed cloudformation:DescribeStacks.";
  return step(`Checking the stage ${stage}`, cure, async () => {
    const deployed = await findStage(stage);
    if (deployed && deployed.settings.PublicKey !== bot.application.publicKey) {
      throw new Error(`it was deployed with a public key that is not ${bot.application.name}'s`);
    }
    return deployed;
  });
}
