import { type Answer, privately } from "../discord/answer.ts";
import { buttons, type Choice, MOST_CHOICES } from "../discord/components.ts";
import { readCustomId } from "../discord/controls.ts";
import type { Interaction } from "../discord/interaction.ts";
import { clip } from "../discord/markup.ts";
import { turn } from "../match/commands/turn.ts";
import { readPlayerAndMatch } from "../match/kinds/games.ts";
import { isMatchId } from "../match/model/id.ts";
import { firstSteps } from "../match/screens/list.ts";
import { rename } from "../player/actions/settings.ts";
import type { Command, OptionName, Reply } from "../player/command.ts";
import { holds } from "../player/model/player.ts";
import type { Bot, Request } from "../player/request.ts";
import { UnreadableItem } from "../store/format.ts";
import { DISK_FULL } from "../store/table.ts";
import { once } from "../system/once.ts";
import { isRefused, refuse } from "../system/refusal.ts";
import { refusalLine, wordsOfLocale, wordsOfPlayer } from "../words/languages.ts";

export const loadCommands = once(() => import("./commands.ts"));

/** Most interactions are part of a turn, and meet a cold function. They load no other command. */
export async function commandFor(interaction: Interaction): Promise<Command | undefined> {
  const control = interaction.kind === "control" && readCustomId(interaction.customId);
  const handles = ({ name, controls }: Command): boolean =>
    interaction.kind === "control"
      ? !!control && !!controls?.[control.name]
      : name === interaction.command;
  return handles(turn) ? turn : (await loadCommands()).COMMANDS.find(handles);
}

/** Decides and saves what a command or a control does. It is safe to call twice. */
export async function decide(bot: Bot, interaction: Interaction): Promise<Answer> {
  let words = wordsOfLocale(interaction.locale);
  let reply: Reply;
  try {
    const request = await load(bot, interaction);
    words = request.words;
    reply = await routeUnderOwnName(request);
  } catch (error) {
    const subject = { interaction: interaction.id };
    if (error instanceof UnreadableItem) {
      bot.telemetry.failure("An item is unreadable", error, subject);
      reply = refuse("damaged");
    } else if (error instanceof Error && error.name === DISK_FULL) {
      bot.telemetry.setback("An interaction was refused", error, subject);
      reply = refuse("disk-full");
    } else throw error;
  }
  if (isRefused(reply)) {
    const steps = reply.code === "no-game" ? firstSteps(words, interaction.inBotDm) : [];
    return privately({ content: refusalLine(words, reply), rows: buttons(...steps) });
  }
  // The guard that keeps a face off a public message, whatever a control asks for.
  const isPrivate = interaction.message && interaction.message.seen !== "publicly";
  return reply.kind === "in-place" && !isPrivate ? { ...reply, kind: "private" } : reply;
}

export async function complete(bot: Bot, interaction: Interaction): Promise<Choice[]> {
  const { focused = "", options } = interaction;
  const completions = (await commandFor(interaction))?.complete ?? {};
  if (!Object.hasOwn(completions, focused)) return [];
  const request = await load(bot, interaction);
  const typed = String(options[focused] ?? "").trim();
  const choices = (await completions[focused as OptionName]?.(request, typed)) ?? [];
  return choices
    .slice(0, MOST_CHOICES)
    .map(({ name, value }) => ({ name: clip(name, 100), value }));
}

/** Keeps the name on the leaderboard current. A turn does not wait for that. */
async function routeUnderOwnName(request: Request): Promise<Reply> {
  const { player, interaction, telemetry } = request;
  const { name } = interaction.user;
  if (player.name === "" || player.name === name) return route(request);
  const renaming = (): Promise<void> =>
    rename(request, player.id, name).catch((error: unknown) =>
      telemetry.setback("A name could not be refreshed", error, { interaction: interaction.id }),
    );
  const renamed = { ...request, player: { ...player, name } };
  if ((await commandFor(interaction)) !== turn) return renaming().then(() => route(renamed));
  const reply = await route(renamed);
  return isRefused(reply) ? reply : { ...reply, afterwards: renaming };
}

async function route(request: Request): Promise<Reply> {
  const { interaction } = request;
  const command = await commandFor(interaction);
  if (interaction.kind === "command")
    return command?.run(request, interaction.options) ?? refuse("unknown");
  const control = readCustomId(interaction.customId);
  return (control && command?.controls?.[control.name]?.(request, control)) ?? refuse("unknown");
}

/** The game id that an interaction gives: by a control, by a menu of games, or as an option. */
function idIn({ kind, customId, picked, options }: Interaction): string | undefined {
  const given = kind === "control" ? (readCustomId(customId)?.match?.id ?? picked) : options.game;
  if (!given) return undefined;
  // Discord may send a suggestion's label instead of its value. The id is at one end of it.
  const parts = String(given).split(" · ");
  const id = [...parts.slice(0, 1), ...parts.slice(-1)].find(isMatchId) ?? String(given);
  return id.replace(/[\s`]/g, "").toLowerCase();
}

async function load(bot: Bot, interaction: Interaction): Promise<Request> {
  const { id, user, locale, sentAt, message } = interaction;
  const named = idIn(interaction);
  const wanted = named && isMatchId(named) ? named : undefined;
  const { player, version, stored } = await readPlayerAndMatch(bot.table, user.id, wanted);
  const isDamaged = stored instanceof UnreadableItem;
  // To anyone else a damaged match must look like none at all.
  if (isDamaged && (holds(player, wanted ?? "") || bot.operators.includes(user.id))) {
    throw stored;
  }
  return {
    ...bot,
    interaction,
    player,
    playerVersion: version,
    words: wordsOfPlayer(player, locale),
    now: sentAt,
    named: named === undefined ? undefined : stored && !isDamaged ? stored : "missing",
    act: { id, at: sentAt, redrawing: message?.seen === "in-dm" ? message.id : undefined },
  };
}
