import { button, buttons } from "../../discord/components.ts";
import { lines, timestamp } from "../../discord/markup.ts";
import { isPlaying } from "../../event/entrants.ts";
import { seedOf } from "../../event/event.ts";
import { controlOf } from "../../screens/event/phrases.ts";
import { bold } from "../../screens/names.ts";
import { joinEvent, leaveEvent } from "../../service/event/entering.ts";
import type { StoredEvent } from "../../store/events.ts";
import { isRefused } from "../../system/refusal.ts";
import { inPlace, privately } from "../answer.ts";
import type { Reply } from "../command.ts";
import { personOf, type Request } from "../request.ts";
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
