import { inPlace, privately } from "../../discord/answer.ts";
import { button, buttons } from "../../discord/components.ts";
import { bold, lines, timestamp } from "../../discord/markup.ts";
import type { Reply } from "../../player/command.ts";
import { personOf, type Request } from "../../player/request.ts";
import { isRefused } from "../../system/refusal.ts";
import { joinEvent, leaveEvent } from "../actions/entering.ts";
import type { StoredEvent } from "../kinds/events.ts";
import { isPlaying } from "../model/entrants.ts";
import { seedOf } from "../model/event.ts";
import { controlOf } from "../screens/phrases.ts";
import { eventCommand, onEvent } from "./meant-event.ts";

export const join = eventCommand({
  name: "downfall-event join",
  fits: (event, { user }) => event.stage.kind === "joining" && seedOf(event, user) === undefined,
  run: enter,
  controls: { "event-join": onEvent(enter) },
});

/** The answer is private, and the worker edits the card: answers that race could land in any order. */
async function enter(request: Request, stored: StoredEvent): Promise<Reply> {
  const { words, act } = request;
  const { name, startsAt } = stored.event;
  const outcome = await joinEvent(request, stored, personOf(request), act);
  if (isRefused(outcome)) return outcome;
  const say = words.event;
  return privately(lines(say.joined(bold(name), timestamp(startsAt)), `-# ${say.consent}`));
}

export const leave = eventCommand({
  name: "downfall-event leave",
  fits: (event, { user }) => isPlaying(event, user),
  run: go,
  controls: {
    // A slip of the thumb must not lose a game.
    "event-leave": onEvent((request, stored, [answer]) => {
      const { event } = stored;
      const say = request.words.event;
      if (answer === "no") return inPlace({ content: say.stayed });
      const hasStake = event.stage.kind === "playing" && isPlaying(event, request.player.id);
      if (answer === "yes" || !hasStake) return go(request, stored);
      return privately({
        content: say.askLeave(bold(event.name)),
        rows: buttons(
          button(controlOf("event-leave", event, "yes"), say.confirmLeave, { style: "red" }),
          button(controlOf("event-leave", event, "no"), say.stay),
        ),
      });
    }),
  },
});

async function go(request: Request, stored: StoredEvent): Promise<Reply> {
  const outcome = await leaveEvent(request, stored, request.player.id, request.act);
  if (isRefused(outcome)) return outcome;
  const { name, stage } = outcome.event;
  const say = request.words.event;
  return inPlace({
    content: lines(say.left(bold(name)), stage.kind === "playing" && say.resigned),
  });
}
