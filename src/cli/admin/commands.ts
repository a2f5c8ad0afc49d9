// Every `downfall` command loads this file, so it imports nothing heavy.
import { type Command, Option } from "commander";
import type { State } from "../../match/model/match.ts";
import { MOST_HOURS } from "../../system/limits.ts";
import { notEmpty, userId, wholeNumber } from "../arguments.ts";

const STATES: readonly State[] = ["challenge", "live", "over", "closed"];

export function declareAdmin(program: Command): void {
  const admin = program.command("admin").description("look after games, and export or import them");
  const subcommand = (title: string, description: string): Command =>
    admin
      .command(title)
      .description(description)
      .addOption(
        new Option("--stage <name>", "a deployment (default: prod)")
          .argParser(notEmpty)
          .conflicts(["table", "data"]),
      )
      .option("--table <name>", "a table by its name, such as a restored one", notEmpty)
      .option("--data <dir>", "the folder of a `serve` or `play`, running or not", notEmpty)
      .option("--json", "print lines of JSON");

  subcommand("games", "list games")
    .option("--player <id>", "only this Discord user's", userId)
    .addOption(
      new Option("--state <state>", "default: live, or every state with --player").choices(STATES),
    )
    .action(async (options) => (await import("./games.ts")).games(options));

  subcommand("inspect", "show one game")
    .argument("<id>", "the game's id")
    .option("--reveal", "show a live game's faces, and record who looked")
    .action(async (id, options) => (await import("./inspect.ts")).inspect(id, options));

  subcommand("player", "show a player's settings, absence and games, and how their notices went")
    .argument("<id>", "a Discord user id", userId)
    .action(async (id, options) => (await import("./player.ts")).player(id, options));

  subcommand("status", "show what the bot owes, and since when").action(async (options) =>
    (await import("./status.ts")).status(options),
  );

  subcommand("stats", "show the last eight weeks' players, games and puzzles").action(
    async (options) => (await import("./stats.ts")).stats(options),
  );

  subcommand("end", "stop a game with no result, or an event's as an unrated draw")
    .argument("<id>", "the game's id")
    .requiredOption("--reason <text>", "why, which both players are told", notEmpty)
    .action(async (id, options) => (await import("./changes.ts")).end(id, options));

  subcommand("extend", "add time to every running clock, after an outage")
    .argument("<hours>", `from 1 to ${MOST_HOURS}`, wholeNumber(MOST_HOURS, 1))
    .action(async (hours, options) => (await import("./changes.ts")).extend(hours, options));

  subcommand("export", "write every item, faces included, to standard output or a file")
    .option("--out <file>", "a file for you alone, written whole or not at all", notEmpty)
    .action(async (options) => (await import("./export.ts")).exportTable(options));

  subcommand("import", "bring back what a table lacks, and overwrite nothing newer")
    .argument("<file>", "an export; - is standard input")
    .action(async (file, options) => (await import("./import.ts")).importFile(file, options));
}
