import { inPlace, privately } from "../../discord/answer.ts";
import { bold, lines, timestamp } from "../../discord/markup.ts";
import { type Handler, on, type Reply } from "../../player/handlers.ts";
import type { Request } from "../../player/request.ts";
import { isRefused } from "../../system/refusal.ts";
import { joinEvent, leaveEvent } from "../actions/entering.ts";
import { isPlaying } from "../model/entrants.ts";
import { type Event, entrantIndex } from "../model/event.ts";
import { JOIN, KEEP, LEAVE } from "../screens/controls.ts";
import { joinQuestion, leaveQuestion } from "../screens/questions.ts";
import { eventCommand, onEvent } from "./meant-event.ts";

export const enteringHandlers: Handler[] = [
  eventCommand(
    "downfall-event join",
    (event, { user }) => event.stage.kind === "joining" && entrantIndex(event, user) === undefined,
    enter,
    joinQuestion,
  ),
  onEvent(JOIN, enter, () => true),

  eventCommand(
    "downfall-event leave",
    (event, { user }) => isPlaying(event, user),
    leave,
    leaveQuestion,
  ),
  onEvent(LEAVE, leave, ({ answer }) => answer === ""),
  on(KEEP, ({ words }) => inPlace({ content: words.event.unchanged })),
];

/** The answer is private, and the worker edits the card: answers that race could land in any order. */
async function enter(request: Request, { id }: Event): Promise<Reply> {
  const event = await joinEvent(request, id);
  if (isRefused(event)) return event;
  const say = request.words.event;
  return inPlace({
    content: lines(
      say.joined({ name: bold(event.name), when: timestamp(event.startsAt) }),
      `-# ${say.consent}`,
    ),
  });
}

/** A slip of the thumb must not lose a game. */
async function leave(request: Request, seen: Event, pressed?: { answer: string }): Promise<Reply> {
  const event = await leaveEvent(request, seen.id, { mayResign: pressed?.answer === "yes" });
  if (isRefused(event)) {
    if (event.code !== "event-begun") return event;
    // It may have begun only since it was read.
    return privately(leaveQuestion(request.words, { ...seen, stage: { kind: "playing" } }));
  }
  const say = request.words.event;
  return inPlace({
    content: lines(
      say.left({ name: bold(event.name) }),
      event.stage.kind === "playing" && say.resigned,
    ),
  });
}
