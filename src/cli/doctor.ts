import { optional } from "../system/settings.ts";
import { checkStageName, DEFAULT_STAGE } from "../system/stage.ts";
import { checkUrl } from "./connect.ts";
import { readToken } from "./deploy/prompts.ts";
import { examineDiscord } from "./doctor/discord.ts";
import { type Finding, isHealthy, reportOf, skipped } from "./doctor/finding.ts";
import { examinePage } from "./doctor/page.ts";
import { examineStage } from "./doctor/stage.ts";
import { jsonLine } from "./json.ts";

interface DoctorOptions {
  readonly stage?: string;
  /** Where `downfall serve` can be reached. With this, AWS is left alone. */
  readonly url?: string;
  readonly json?: boolean;
}

/** It only reads, but for two unsigned requests, which the bot refuses, and an empty DM channel. */
export async function doctor({ stage = DEFAULT_STAGE, url, json }: DoctorOptions): Promise<void> {
  checkStageName(stage);
  const findings = await (url === undefined ? examineStage(stage) : examineServe(url));
  const ok = isHealthy(findings);
  console.log(json ? jsonLine({ ok, findings }).trimEnd() : reportOf(findings));
  if (!ok) process.exitCode = 1;
}

async function examineServe(url: string): Promise<Finding[]> {
  checkUrl(url);
  const connect = `\`downfall connect --url ${url}\``;
  const pageUrl = optional("DOWNFALL_URL");
  const findings = await examineDiscord({
    url,
    pageUrl: pageUrl ?? url,
    token: readToken,
    publicKey: optional("DISCORD_PUBLIC_KEY"),
    isHere: true,
    cures: {
      token: "Copy the token from the app's Bot page into DISCORD_BOT_TOKEN, and restart `serve`.",
      key: "Copy the key from the app's General Information page into DISCORD_PUBLIC_KEY, and restart `serve`.",
      endpoint: `Run ${connect}.`,
      answer: "Start `serve` and its tunnel, and check that the URL ends in /interactions.",
      commands: `Restart \`serve\` on this release, then run ${connect}.`,
    },
  });
  const cure = "DOWNFALL_URL must be an address at which every path reaches `serve`.";
  const page = pageUrl
    ? await examinePage(pageUrl, cure)
    : {
        check: "page",
        ...skipped("DOWNFALL_URL is not set here. Boards link to the page only if `serve` has it."),
      };
  return [...findings, page];
}
