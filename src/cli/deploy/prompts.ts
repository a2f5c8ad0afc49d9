// What is asked of whoever is at the terminal.
import { createInterface } from "node:readline";
import { isQuoted } from "../../system/settings.ts";
import { type Form, NONE, STAGE_SETTINGS } from "../../system/stage.ts";

/** The bot token, from the environment or the keyboard: never an argument, which others can see. */
export async function readToken(): Promise<string> {
  const token = (process.env.DISCORD_BOT_TOKEN || (await askWithoutEcho())).trim();
  if (token === "") throw new Error("no token was given");
  if (isQuoted(token)) throw new Error("it has quotes around it, as a .env file can leave them");
  if (!/^[!-~]+$/.test(token)) throw new Error("a token has no spaces or special characters");
  return token;
}

async function askWithoutEcho(): Promise<string> {
  if (!process.stdin.isTTY) return "";
  // A terminal interface turns the echo off and does it itself, to an output that this one lacks.
  const lines = createInterface({ input: process.stdin, terminal: true });
  process.stderr.write("Bot token (hidden): ");
  try {
    for await (const line of lines) return line;
    return "";
  } finally {
    lines.close();
    process.stderr.write("\n");
  }
}

/** Where alarms are to be mailed. */
export function askForAddress(): Promise<string> {
  return askFor(STAGE_SETTINGS.AlarmEmail, "E-mail address for alarms (Enter for none): ");
}

export function askForContact(): Promise<string> {
  const prompt = "Your name and how to reach you, which every player will see (Enter for none): ";
  return askFor(STAGE_SETTINGS.Contact, prompt);
}

/** A script is not asked, and gets none. */
async function askFor({ pattern, meaning }: Form, prompt: string): Promise<string> {
  if (!process.stdin.isTTY) return NONE;
  const lines = createInterface({ input: process.stdin, output: process.stderr, prompt });
  try {
    lines.prompt();
    for await (const line of lines) {
      const answer = line.trim() || NONE;
      if (pattern.test(answer)) return answer;
      console.error(`It must be ${meaning}.`);
      lines.prompt();
    }
    throw new Error("\nStopped. Nothing was deployed.");
  } finally {
    lines.close();
  }
}
