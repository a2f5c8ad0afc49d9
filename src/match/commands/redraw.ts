import type { Answer } from "../../discord/answer.ts";
import type { Interaction } from "../../discord/interaction.ts";
import { editReply, type Replier } from "../../discord/replies.ts";
import type { Bot } from "../../player/request.ts";
import { wordsOfPlayer } from "../../words/languages.ts";
import { readPlayerAndMatch, type Seated, seatedAt } from "../kinds/games.ts";
import { recordRedraw } from "../kinds/matches.ts";
import { editionOf } from "../model/debts.ts";
import { boardOf } from "../screens/board.ts";

const MOST_REPAIRS = 3;

/**
 * Follows an answer that replaced a board. Two answers can cross, so that the older lands last:
 * if the match has moved on, this draws the board again. It never throws, as the answer is given.
 */
export async function afterRedraw(
  parts: Bot & Replier,
  interaction: Interaction,
  answer: Answer,
): Promise<void> {
  if (answer.kind !== "in-place" || !answer.shows) return;
  const { table, clock, telemetry } = parts;
  const { id, user, locale, message } = interaction;
  let shown: Seated = answer.shows;
  try {
    const { match, ledger, redrawing } = shown;
    // Saves the worker from editing a DM board that this answer has brought up to date.
    const isOwnChange = redrawing === message?.id && match.acts.at(-1) === id;
    if (isOwnChange && (await recordRedraw(table, match, editionOf(match, ledger)))) return;

    for (let repairs = 0; repairs < MOST_REPAIRS; repairs++) {
      const { player, stored } = await readPlayerAndMatch(table, user.id, match.id);
      if (stored instanceof Error) throw stored;
      const current = stored && seatedAt(stored, user.id);
      if (!current || current.match.version === shown.match.version) return;
      const reader = { player, words: wordsOfPlayer(player, locale), now: clock.now() };
      await editReply(parts, interaction, boardOf(current, reader));
      shown = current;
    }
  } catch (error) {
    telemetry.setback("A redrawn board could not be checked", error, { interaction: id });
  }
}
