import { button, buttons } from "../../discord/components.ts";
import { customId } from "../../discord/controls.ts";
import { details, lines, timestamp } from "../../discord/markup.ts";
import type { Message } from "../../discord/message.ts";
import { otherSeat } from "../../game/frame.ts";
import { awayDaysLeft, isAway } from "../../player/model/away.ts";
import type { Reader } from "../../player/request.ts";
import type { Seated } from "../kinds/games.ts";
import { waitsForAbsence } from "../model/absence.ts";
import { nameOf } from "./names.ts";

/** As many long names as a message holds. */
const MOST_NAMED = 15;

/** Where a player's absence stands, and which of their live games do not wait for it. */
export function awayScreen({ words, player, now }: Reader, live: readonly Seated[]): Message {
  const say = words.away;
  const left = say.left(awayDaysLeft(player, now));
  if (!isAway(player, now)) return { content: `${say.back} ${left}` };
  const running = live
    .filter(({ match }) => match.terms.hours && !match.ending && !waitsForAbsence(match))
    .map(({ match, seat }) =>
      details(`- \`${match.id}\``, words.games.against(nameOf(words, match, otherSeat(seat)))),
    );
  return {
    content: lines(
      `${say.until(timestamp(player.away.until, "f"))} ${left}`,
      running.length > 0 ? say.stillRunning(running.length) : `-# ${say.exception}`,
      ...running.slice(0, MOST_NAMED),
      running.length > MOST_NAMED && "- …",
    ),
    rows: buttons(button(customId("come-back"), say.comeBack)),
  };
}
