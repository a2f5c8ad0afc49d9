import { inPlace, privately } from "../../discord/answer.ts";
import { bold } from "../../discord/markup.ts";
import { STANDINGS } from "../../match/screens/controls.ts";
import { watchScreen } from "../../match/screens/watch.ts";
import { command, type Handler, on } from "../../player/handlers.ts";
import { isRefused } from "../../system/refusal.ts";
import { type Fit, listEvents, watchEventGame } from "../actions/finding.ts";
import { EVENT_GAME, OPEN_EVENT, ROUND } from "../screens/controls.ts";
import { eventsScreen } from "../screens/list.ts";
import { eventCard } from "../screens/posts.ts";
import { roundScreen, standingsScreen } from "../screens/standings.ts";
import { eventCommand, onEvent } from "./meant-event.ts";

export const events = command({
  name: "downfall-event list",
  options: {},
  run: async (request) => privately(eventsScreen(request.words, await listEvents(request))),
});

const anyEvent: Fit = () => true;

export const followingHandlers: Handler[] = [
  events,
  onEvent(OPEN_EVENT, (request, event) =>
    privately(
      event.stage.kind === "joining"
        ? eventCard(request.words, event)
        : standingsScreen(request, event),
    ),
  ),

  eventCommand("downfall-event standings", anyEvent, (request, event) =>
    privately(standingsScreen(request, event)),
  ),
  onEvent(
    STANDINGS,
    (request, event, { cursor }) =>
      (cursor ? inPlace : privately)(standingsScreen(request, event, cursor)),
    ({ cursor }) => cursor === "",
  ),
  onEvent(ROUND, (request, event, { round, cursor }) =>
    inPlace(roundScreen(request, event, round, cursor)),
  ),
  on(EVENT_GAME, async (request, wanted) => {
    const facts = await watchEventGame(request, wanted);
    return isRefused(facts) ? facts : privately(watchScreen(request.words, facts));
  }),

  eventCommand("downfall-event export", anyEvent, async ({ words }, event) => {
    // No other command needs the CSV library.
    const { eventFiles } = await import("../screens/csv.ts");
    return privately({
      content: words.event.exported({ name: bold(event.name) }),
      files: eventFiles(words, event),
    });
  }),
];
