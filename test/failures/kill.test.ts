import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test, vi } from "vitest";
import { commandDefinitions } from "../../src/app/definitions.ts";
import { buttonsOf, StandIn } from "../../src/playground/stand-in/stand-in.ts";

const GAMES = 4;
const CONFIRMED_BEFORE_KILL = 14;
const moveAt = (n) => `${(n % 4) + 1}+1`;

async function serve(discord, data, env) {
  const args = ["dist/cli/main.js", "serve", "--port", "0", "--data", data];
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "ignore"] });
  const exit = once(child, "exit");
  const kill = () => {
    child.kill("SIGKILL");
    return exit;
  };
  onTestFinished(kill);
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exit]);
  expect(String(line)).toMatch(/^listening on http:\/\/127\.0\.0\.1:/);
  const endpointUrl = `${line.split(" ").at(-1)}/interactions`;
  discord.connect({ endpointUrl, commands: commandDefinitions() });
  return kill;
}

/** The message that answers, which on a busy machine comes after a deferral. */
async function answerTo(sending, wanted = (message) => message.content !== "") {
  const outcome = await sending;
  expect(outcome.failure).toBeUndefined();
  await vi.waitUntil(() => outcome.messages.some(wanted), { timeout: 30_000, interval: 10 });
  return outcome.messages.find(wanted);
}

test("every confirmed move is there after `downfall serve` is killed under load", async () => {
  // The machine may be too busy for Discord's three seconds, so the stand-in's clock stands still.
  let now = Date.now();
  const discord = new StandIn({ clock: { now: () => now } });
  const send = (act) => {
    now = Date.now();
    return act();
  };
  const api = await discord.listen();
  const data = mkdtempSync(join(tmpdir(), "downfall-kill-"));
  onTestFinished(() => api.close().then(() => rmSync(data, { recursive: true })));
  discord.addServer();
  const operator = discord.addUser("Operator");
  const env = {
    ...process.env,
    AWS_ENDPOINT_URL_DYNAMODB: undefined,
    DISCORD_API_URL: api.apiUrl,
    DISCORD_PUBLIC_KEY: discord.publicKey,
    DISCORD_BOT_TOKEN: discord.botToken,
    DOWNFALL_OPERATORS: operator.id,
  };
  const kill = await serve(discord, data, env);

  const games = [];
  while (games.length < GAMES) {
    const players = [discord.addUser("Front"), discord.addUser("Back")];
    const values = { opponent: players[1], first: "me" };
    const challenge = send(() => players[0].run("downfall challenge", values));
    const card = await answerTo(challenge, (message) => buttonsOf(message).length > 0);
    await answerTo(send(() => players[1].press(card, "Accept")));
    games.push({ players, id: buttonsOf(card)[0].custom_id.split(":")[1], sent: [] });
  }

  const move = ({ players }, n) =>
    send(() => players[n % 2].run("downfall turn", { move: moveAt(n) }));
  const confirms = ({ content }) => content.startsWith("Waiting for");
  let confirmed = 0;
  let killed = null;
  await Promise.all(
    games.map(async (game) => {
      while (!killed) {
        const outcome = await move(game, game.sent.length);
        game.sent.push(outcome);
        const isSettled = () => killed || outcome.messages.some(confirms);
        await vi.waitUntil(isSettled, { timeout: 30_000, interval: 10 });
        if (++confirmed === CONFIRMED_BEFORE_KILL) killed = kill();
      }
    }),
  );
  expect(await killed).toEqual([null, "SIGKILL"]);

  await serve(discord, data, env);
  for (const game of games) {
    const inspection = send(() => operator.run("downfall-admin inspect", { game: game.id }));
    const { moves } = JSON.parse(Buffer.from((await answerTo(inspection)).attachments[1].bytes));
    const sure = game.sent.filter(({ messages }) => messages.some(confirms)).length;
    // The one move that was on its way may have been saved or not.
    expect([sure, game.sent.length]).toContain(moves.length);
    expect(moves).toEqual(moves.map((_, n) => moveAt(n)));
    expect(confirms(await answerTo(move(game, moves.length)))).toBe(true);
  }
});
