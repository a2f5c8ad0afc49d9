// How a member picks a stop: by the words of the menu, as someone who has just learned would.
import { pick, type Random } from "../../strategy/random.ts";
import type { MenuOption } from "../stand-in/message-form.ts";

/** What each of these is worth, every time that a stop says it. Members' apps are in English. */
const WORTH: readonly (readonly [RegExp, number])[] = [
  [/⚠️/g, -1000],
  [/🏁/g, 100],
  [/❗/g, -20],
  [/into the tray/g, 6],
  [/drops? into/g, 3],
  [/waits? above/g, 1],
];

/** Chance settles ties, or two members could undo each other's turn for ever. */
export function chooseStop(stops: readonly MenuOption[], random: Random): MenuOption {
  const best = Math.max(...stops.map(worthOf));
  return pick(
    stops.filter((stop) => worthOf(stop) === best),
    random,
  );
}

function worthOf({ label, description = "" }: MenuOption): number {
  const words = `${label} ${description}`;
  return WORTH.reduce((sum, [sign, worth]) => sum + worth * (words.match(sign)?.length ?? 0), 0);
}
