import { inPlace, privately } from "../../discord/answer.ts";
import { button, buttons } from "../../discord/components.ts";
import { bold, lines, timestamp } from "../../discord/markup.ts";
import type { Handler, Reply } from "../../player/handlers.ts";
import type { Request } from "../../player/request.ts";
import { isRefused } from "../../system/refusal.ts";
import { joinEvent, leaveEvent } from "../actions/entering.ts";
import { isPlaying } from "../model/entrants.ts";
import { type Event, entrantIndex } from "../model/event.ts";
import { JOIN, LEAVE } from "../screens/controls.ts";
import { eventCommand, onEvent } from "./meant-event.ts";

export const enteringHandlers: Handler[] = [
  eventCommand(
    "downfall-event join",
    (event, { user }) => event.stage.kind === "joining" && entrantIndex(event, user) === undefined,
    enter,
  ),
  onEvent(JOIN, enter, () => true),

  eventCommand("downfall-event leave", (event, { user }) => isPlaying(event, user), leave),
  onEvent(LEAVE, askToLeave, ({ answer }) => answer === ""),
];

/** The answer is private, and the worker edits the card: answers that race could land in any order. */
async function enter(request: Request, { id }: Event): Promise<Reply> {
  const event = await joinEvent(request, id);
  if (isRefused(event)) return event;
  const say = request.words.event;
  return privately(
    lines(
      say.joined({ name: bold(event.name), when: timestamp(event.startsAt) }),
      `-# ${say.consent}`,
    ),
  );
}

/** A slip of the thumb must not lose a game. */
async function askToLeave(
  request: Request,
  event: Event,
  { answer }: { answer: string },
): Promise<Reply> {
  const say = request.words.event;
  if (answer === "no") return inPlace({ content: say.stayed });
  const hasStake = event.stage.kind === "playing" && isPlaying(event, request.player.id);
  if (answer === "yes" || !hasStake) return leave(request, event);
  return privately({
    content: say.askLeave({ name: bold(event.name) }),
    rows: buttons(
      button(LEAVE.id({ event: event.id, answer: "yes" }), say.confirmLeave, { style: "red" }),
      button(LEAVE.id({ event: event.id, answer: "no" }), say.stay),
    ),
  });
}

async function leave(request: Request, { id }: Event): Promise<Reply> {
  const event = await leaveEvent(request, id);
  if (isRefused(event)) return event;
  const say = request.words.event;
  return inPlace({
    content: lines(
      say.left({ name: bold(event.name) }),
      event.stage.kind === "playing" && say.resigned,
    ),
  });
}
