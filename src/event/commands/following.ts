import { inPlace, privately } from "../../discord/answer.ts";
import { bold } from "../../discord/markup.ts";
import { publicFactsOf } from "../../match/model/facts.ts";
import { pairingEventOf } from "../../match/model/in-event.ts";
import { watchScreen } from "../../match/screens/watch.ts";
import { command } from "../../player/command.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import { findEvent } from "../actions/finding.ts";
import { eventsScreen } from "../screens/list.ts";
import { eventCard } from "../screens/posts.ts";
import { roundScreen, standingsScreen } from "../screens/standings.ts";
import { askerOf, eventCommand, eventsFor, onEvent } from "./meant-event.ts";

/** A control's detail proves nothing, so any that is not a number from 1 is 1. */
function numberIn(text: string | undefined): number {
  return /^[1-9]\d{0,2}$/.test(text ?? "") ? Number(text) : 1;
}

export const list = command({
  name: "downfall-event list",
  options: {},
  async run(request) {
    const events = (await eventsFor(request)).map(({ event }) => event);
    return privately(eventsScreen(request.words, events));
  },
  controls: {
    async "event-open"(request) {
      const stored = await findEvent(request, request.interaction.picked ?? "", askerOf(request));
      if (isRefused(stored)) return stored;
      const { event } = stored;
      const isJoining = event.stage.kind === "joining";
      return privately(
        isJoining ? eventCard(request.words, event) : standingsScreen(request, event),
      );
    },
  },
});

export const standings = eventCommand({
  name: "downfall-event standings",
  fits: () => true,
  run: (request, { event }) => privately(standingsScreen(request, event)),
  controls: {
    // Only the table's own buttons name a page, and turn it in place. A board must stay a board.
    "event-standings": onEvent((request, { event }, [page]) =>
      (page ? inPlace : privately)(standingsScreen(request, event, numberIn(page))),
    ),
    "event-round": onEvent((request, { event }, [round, page]) =>
      inPlace(roundScreen(request, event, numberIn(round), numberIn(page))),
    ),
    "event-game": onEvent(({ named, words }, { event }) => {
      if (typeof named !== "object") return refuse("game-not-made");
      const { match, ledger } = named;
      if (match.kind !== "started" || pairingEventOf(match) !== event.id)
        return refuse("game-not-made");
      return privately(watchScreen(words, publicFactsOf(match, ledger)));
    }),
  },
});

export const exportEvent = eventCommand({
  name: "downfall-event export",
  fits: () => true,
  async run({ words }, { event }) {
    // No other command needs the CSV library.
    const { eventFiles } = await import("../screens/csv.ts");
    return privately({
      content: words.event.exported(bold(event.name)),
      files: eventFiles(words, event),
    });
  },
});
