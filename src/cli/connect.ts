import { PutParameterCommand, SSMClient } from "@aws-sdk/client-ssm";
import { commandDefinitions } from "../app/definitions.ts";
import {
  allowInstalls,
  installLink,
  registerCommands,
  setEndpoint,
} from "../discord/application.ts";
import { checkStageName, DEFAULT_STAGE, tokenParameter } from "../system/stage.ts";
import { type Bot, checkAccount, checkStage, checkToken } from "./deploy/checks.ts";
import { notDeployed, stageOutput } from "./deploy/stage.ts";
import { step } from "./errors.ts";

interface ConnectOptions {
  readonly stage?: string;
  /** Where `downfall serve` can be reached. With this, AWS is left alone. */
  readonly url?: string;
}

const AGAIN = "Then run `downfall connect` again, with the same --stage or --url.";

export async function connect({ stage = DEFAULT_STAGE, url }: ConnectOptions): Promise<void> {
  if (url !== undefined) {
    checkUrl(url);
    const bot = await checkToken();
    await connectDiscord(bot, async () => url);
    return console.log(readyLine(bot));
  }
  checkStageName(stage);
  const bot = await checkToken();
  await checkAccount();
  if ((await checkStage(stage, bot)) === undefined) throw notDeployed(stage);
  await connectStage(stage, bot);
  console.log(readyLine(bot));
}

export function readyLine({ application }: Bot): string {
  return `${application.name} is ready. Install it: ${installLink(application)}`;
}

export function checkUrl(url: string): void {
  if (/^https?:\/\/\S+$/.test(url) && URL.canParse(url)) return;
  throw new Error(`--url must look like https://example.com/interactions, not "${url}".`);
}

export async function connectStage(stage: string, bot: Bot): Promise<void> {
  const Name = tokenParameter(stage);
  const cure = `Your AWS credentials must be allowed ssm:PutParameter on ${Name}. ${AGAIN}`;
  await step("Storing the bot token", cure, () =>
    new SSMClient().send(
      new PutParameterCommand({ Name, Value: bot.token, Type: "SecureString", Overwrite: true }),
    ),
  );
  await connectDiscord(bot, () => stageOutput(stage, "InteractionsUrl"));
}

async function connectDiscord(bot: Bot, findEndpoint: () => Promise<string>): Promise<void> {
  const { rest, application } = bot;
  await step(
    "Allowing server and user installs",
    `Check the app's Installation page in Discord's developer portal. ${AGAIN}`,
    () => allowInstalls(rest, application),
  );
  await step(
    "Registering the commands",
    "After status 429 or 5xx, wait a few minutes. Status 400 names the field that Discord " +
      `refused, which must be mended in the command or its words. ${AGAIN}`,
    () => registerCommands(rest, application.id, commandDefinitions()),
  );
  await step(
    "Setting the endpoint URL",
    "Discord must reach the bot there (`downfall serve` answers at /interactions), and the bot " +
      `must have this app's public key: the log of its interactions says what it saw. ${AGAIN}`,
    async () => setEndpoint(rest, await findEndpoint()),
  );
}
