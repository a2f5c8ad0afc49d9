/** Takes an interaction to its handler, and words what that refuses. */

import { type Answer, privately, refusalLine } from "../discord/answer.ts";
import { buttons, type Choice, MOST_CHOICES } from "../discord/components.ts";
import { readCustomId } from "../discord/controls.ts";
import type { Interaction } from "../discord/interaction.ts";
import { clip } from "../discord/markup.ts";
import type { Message } from "../discord/message.ts";
import { gameIdIn } from "../match/commands/showing.ts";
import { turnHandlers } from "../match/commands/turn.ts";
import { matchKey } from "../match/kinds/matches.ts";
import { isMatchId } from "../match/model/id.ts";
import { firstSteps } from "../match/screens/list.ts";
import { refreshName } from "../player/actions.ts";
import type { Handler, OptionName, Reply } from "../player/handlers.ts";
import { playerKey, readPlayer } from "../player/kinds/players.ts";
import { linksOf } from "../player/kinds/secret.ts";
import { newPlayer, renamed } from "../player/model/player.ts";
import { personIn, placeIn, type Request } from "../player/request.ts";
import { keysOfServer, keysToOpen, openServer } from "../server/actions.ts";
import { chosenLocale } from "../server/kinds.ts";
import { getAll, remembering } from "../store/database.ts";
import { UnreadableItem } from "../store/format.ts";
import type { Service } from "../store/service.ts";
import { DISK_FULL } from "../store/table.ts";
import { once } from "../system/once.ts";
import { isRefused, refuse } from "../system/refusal.ts";
import type { Refusal, Words } from "../words/en.ts";
import { wordsOfLocale, wordsOfPlayer } from "../words/languages.ts";

/** The service, with what only Discord's side needs of the settings. */
export interface Bot extends Service {
  readonly operators: readonly string[];
}

export const loadCommands = once(() => import("./commands.ts"));

/** A turn loads no other handler, which keeps it quick on the rare cold start. */
export async function handlerFor(interaction: Interaction): Promise<Handler | undefined> {
  const name = handlerNameOf(interaction);
  const ofTurn = turnHandlerFor(interaction);
  if (ofTurn || name === undefined) return ofTurn;
  const { handlerNamed, currentScreen } = await loadCommands();
  return handlerNamed(name) ?? (interaction.kind === "control" ? currentScreen : undefined);
}

function handlerNameOf({ kind, customId, command }: Interaction): string | undefined {
  return kind === "control" ? readCustomId(customId)?.name : command;
}

function turnHandlerFor(interaction: Interaction): Handler | undefined {
  const name = handlerNameOf(interaction);
  return turnHandlers.find((one) => one.name === name);
}

/** Decides and saves what a command or a control does. It is safe to call twice. */
export async function decide(bot: Bot, interaction: Interaction): Promise<Answer> {
  let words = wordsOfLocale(interaction.locale);
  let reply: Reply;
  try {
    const handler = await handlerFor(interaction);
    const request = await load(bot, interaction, handler);
    words = request.words;
    await openServer(request);
    reply = await routeUnderOwnName(request, handler);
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
  if (isRefused(reply)) return privately(refusalScreen(words, reply, interaction));
  // The guard that keeps a face off a public message, whatever a control asks for.
  const isPrivate = interaction.message && interaction.message.seen !== "publicly";
  return reply.kind === "in-place" && !isPrivate ? { ...reply, kind: "private" } : reply;
}

function refusalScreen(words: Words, refusal: Refusal, { kind, inBotDm }: Interaction): Message {
  // Whoever presses another's button has not mistyped an id.
  const isBystander = kind === "control" && refusal.code === "no-such-game";
  return {
    content: refusalLine(words, isBystander ? refuse("not-a-player") : refusal),
    rows: buttons(...(refusal.code === "no-game" ? firstSteps(words, inBotDm) : [])),
  };
}

export async function complete(bot: Bot, interaction: Interaction): Promise<Choice[]> {
  const { focused = "", options } = interaction;
  const handler = await handlerFor(interaction);
  const completions = (handler && "run" in handler && handler.complete) || {};
  if (!Object.hasOwn(completions, focused)) return [];
  const request = await load(bot, interaction);
  const typed = String(options[focused] ?? "").trim();
  const choices = (await completions[focused as OptionName]?.(request, typed)) ?? [];
  return choices
    .slice(0, MOST_CHOICES)
    .map(({ name, value }) => ({ name: clip(name, 100), value }));
}

/** Keeps the name on the leaderboard current. A turn does not wait for that. */
async function routeUnderOwnName(request: Request, handler: Handler | undefined): Promise<Reply> {
  const { person, here, act, telemetry } = request;
  const player = renamed(request.player, person, here.server);
  if (player === request.player) return route(request, handler);
  const renaming = (): Promise<void> =>
    refreshName(request).catch((error: unknown) =>
      telemetry.setback("A name could not be refreshed", error, { interaction: act.id }),
    );
  const isTurn = handler && turnHandlers.includes(handler);
  if (!isTurn) await renaming();
  const reply = await route({ ...request, player }, handler);
  return isTurn && !isRefused(reply) ? { ...reply, afterwards: renaming } : reply;
}

async function route(request: Request, handler: Handler | undefined): Promise<Reply> {
  const { options, customId } = request.interaction;
  if (handler && "run" in handler) return handler.run(request, options);
  const id = readCustomId(customId);
  return handler && id ? handler.press(request, id) : refuse("unknown");
}

/** The game that an interaction is likely to be about: by a control, a menu of games, or an option. */
function gameNamedBy({ kind, customId, picked, options }: Interaction): string | undefined {
  const id =
    kind === "control" ? (readCustomId(customId)?.match?.id ?? picked) : gameIdIn(options.game);
  return id && isMatchId(id) ? id : undefined;
}

async function load(bot: Bot, interaction: Interaction, handler?: Handler): Promise<Request> {
  const { id, user, locale, sentAt, message, server } = interaction;
  const table = remembering(bot.table);
  const game = gameNamedBy(interaction);
  const isOperator = bot.operators.includes(user.id);
  const here = placeIn(interaction);
  // A turn starts nothing and posts nothing, so it needs neither the setup nor a ban.
  const setUp = turnHandlerFor(interaction) ? null : here.server;
  const others = [
    ...(game ? [matchKey(game)] : []),
    ...keysToOpen(bot, isOperator, here.server),
    ...keysOfServer(setUp, user.id),
    ...(bot.page?.signer.unread() ?? []),
  ];
  // All that most interactions need, in one call.
  await getAll(table, [playerKey(user.id), ...others]);
  const player = await readPlayer(table, user.id).catch((error: unknown) => {
    if (error instanceof UnreadableItem && handler?.evenIfDamaged) return newPlayer(user.id);
    throw error;
  });
  return {
    ...bot,
    table,
    interaction,
    player,
    person: personIn(interaction),
    here: { ...here, locale: (await chosenLocale(table, setUp)) ?? here.locale },
    isOperator,
    manages: server?.managedByUser ? server.id : undefined,
    roles: server?.usersRoles,
    words: {
      ...wordsOfPlayer(player, locale),
      readIn: interaction.inBotDm ? undefined : here.server,
    },
    now: sentAt,
    links: await linksOf({ ...bot, table }),
    act: { id, at: sentAt, redrawing: message?.seen === "in-dm" ? message.id : undefined },
  };
}
