#!/usr/bin/env node
// Each command is loaded only when it runs: `replay` should not wait for the AWS SDK.
import { Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { LEVELS } from "../game/rules.ts";
import { declareAdmin } from "./admin/commands.ts";
import { notEmpty, wholeNumber } from "./arguments.ts";
import { causeOf } from "./errors.ts";

const port = wholeNumber(65_535);
const program = new Command("downfall")
  .description("Downfall (Dix de Chute) as a Discord bot")
  .version(manifest.version)
  .showHelpAfterError("Add --help to see the options.");

program
  .command("play")
  .description("open the playground: the bot and a simulated chat, on this machine")
  .option("--port <n>", "the page's port", port)
  .option("--data <dir>", "where games and messages are kept (default: .downfall/play)", notEmpty)
  .action(async (options) => (await import("./play.ts")).play(options));

program
  .command("serve")
  .description("run the bot on this machine, for a Discord app behind a tunnel")
  .requiredOption("--port <n>", "the port on 127.0.0.1; 0 picks one", port)
  .requiredOption("--data <dir>", "where games are kept", notEmpty)
  .option("--contact <text>", "how players can reach you (default: DOWNFALL_CONTACT)")
  .action(async (options) => (await import("./serve.ts")).serve(options));

program
  .command("replay")
  .description("replay game records")
  .argument("<file>", "one JSON record, or one a line; - is standard input")
  .option("--json", "print each record's last position as a line of JSON")
  .option("--gif <out>", "draw the game, with both faces side by side", notEmpty)
  .action(async (file, options) => (await import("./replay.ts")).replayFile(file, options));

program
  .command("suggest")
  .description("print the computer's move for each record on standard input")
  .addOption(
    new Option("--level <level>", "how well it plays").choices(LEVELS).makeOptionMandatory(),
  )
  .option("--seed <n>", "the same seed gives the same move", wholeNumber(Number.MAX_SAFE_INTEGER))
  .action(async (options) => (await import("./suggest.ts")).suggest(options));

program
  .command("puzzle")
  .description("print a day's puzzle")
  .option("--date <date>", "which day, such as 2027-01-31 (default: today, in UTC)")
  .option("--solution", "print its solution too")
  .option("--json", "print it, with its solution, as a line of JSON")
  .action(async (options) => (await import("./puzzle.ts")).printPuzzle(options));

program
  .command("deploy")
  .description("deploy to AWS and connect the Discord app; an option left out keeps its value")
  .option("--stage <name>", "which deployment (default: prod)")
  .option("--operators <ids>", "Discord user ids with commas, or none (default: the app's owners)")
  .option("--servers <ids>", "where play may start: server ids, mine (at first), or none for any")
  .option("--contact <text>", "how players can reach you, shown in help and the policies, or none")
  .option("--email <address>", "where alarms are sent, or none")
  .option("--budget <dollars>", "mail that address as the account's month nears this, or none")
  .option("--memory <mb>", "the most memory that a function may have, or none")
  .option("--dashboard <on|off>", "a CloudWatch dashboard, which costs money")
  .option(
    "--reserved-concurrency <n>",
    "how many requests may run at once, from Discord and from the page each, or none",
  )
  .action(async (options) => (await import("./deploy.ts")).deploy(options));

program
  .command("connect")
  .description("store the token, register the commands and point the Discord app at the bot")
  .addOption(new Option("--stage <name>", "which deployment (default: prod)").conflicts("url"))
  .option(
    "--url <url>",
    "connect to `downfall serve` at this address instead, and leave AWS alone",
    notEmpty,
  )
  .action(async (options) => (await import("./connect.ts")).connect(options));

program
  .command("doctor")
  .description("check a deployment from end to end, and change nothing")
  .addOption(new Option("--stage <name>", "which deployment (default: prod)").conflicts("url"))
  .option("--url <url>", "check a `downfall serve` at this address instead", notEmpty)
  .option("--json", "print the findings as a line of JSON")
  .action(async (options) => (await import("./doctor.ts")).doctor(options));

declareAdmin(program);

// The SDK's notice about Node 20 is for us, who pin it, and not for whoever runs a command.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
// CDK and the AWS CLI put this before a profile's region. The SDK alone does not read it.
if (process.env.AWS_DEFAULT_REGION) process.env.AWS_REGION ||= process.env.AWS_DEFAULT_REGION;

await program.parseAsync().catch((error: unknown) => {
  console.error(causeOf(error));
  process.exitCode = 1;
});
