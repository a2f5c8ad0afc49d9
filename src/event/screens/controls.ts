import { control, field, wordField } from "../../discord/controls.ts";

const event = wordField;
const layout = { separator: "/" };

export const JOIN = control("event-join", { event }, layout);
/** Without the answer "yes", it resigns no game. */
export const LEAVE = control("event-leave", { event, answer: wordField }, layout);
export const START = control("event-start", { event }, layout);
export const CANCEL = control("event-cancel", { event }, layout);
/** With `also` as "cancel", it cancels the event too. */
export const END_SERIES = control("event-end-series", { event, also: wordField }, layout);
export const REMOVE = control("event-remove", { event, player: wordField }, layout);
/** The no to any question about an event. */
export const KEEP = control("event-keep");
export const AGAIN = control("event-again", { event }, layout);
export const OPEN_EVENT = control("event-open", { event }, { ...layout, picks: "event" });
export const EVENT_GAME = control("event-game", { event }, { ...layout, picks: "game" });

const round = field((word) => (/^[1-9]\d{0,2}$/.test(word) ? Number(word) : 1));
export const ROUND = control("event-round", { event, round, cursor: wordField }, layout);
