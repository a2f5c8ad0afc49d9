import { isMatchId } from "../match/model/id.ts";

/** Buttons outlive releases: a name here may gain neighbours, but must never change or go. */
export const CONTROLS = [
  "accept",
  "decline",
  "withdraw",
  "board",
  "back",
  "wheel",
  "preview",
  "play",
  "draw",
  "accept-draw",
  "decline-draw",
  "resign",
  "confirm-resign",
  "rematch",
  "decline-rematch",
  "replay",
  "step",
  "review",
  "try-again",
  "hint",
  "take-back",
  "next",
  "games",
  "history",
  "open",
  "export",
  "erase",
  "come-back",
  "help",
  "find-game",
  "lobby",
  "watch",
  "share",
  "share-stats",
  "leaderboard",
  "share-leaderboard",
  "clear-setup",
  "event-join",
  "event-leave",
  "event-standings",
  "event-round",
  "event-game",
  "event-open",
  "event-again",
  "test-dm",
  "admin-games",
  "admin-inspect",
  "lesson",
  "lesson-preview",
  "lesson-play",
  "first-game",
  "next-level",
  "puzzle",
  "puzzle-board",
  "puzzle-wheel",
  "puzzle-preview",
  "puzzle-play",
  "puzzle-undo",
  "puzzle-restart",
  "puzzle-solution",
  "puzzle-share",
] as const;

export type ControlName = (typeof CONTROLS)[number];

/**
 * What a button or menu says when it is used: `play:k3x9w2ab:14:2+7`. Anyone can send any of these,
 * so it holds nothing secret and proves nothing.
 */
export interface Control {
  readonly name: ControlName;
  /** The match, and the version that its message showed. */
  readonly match?: { readonly id: string; readonly version: number };
  readonly detail: string;
}

export function customId(name: ControlName, match?: Control["match"], detail = ""): string {
  return [name, match?.id, match?.version, detail].join(":");
}

export function readCustomId(text: string): Control | undefined {
  const [, given, id = "", version, detail = ""] =
    /^([a-z-]+):(?:(\w+):(0|[1-9]\d{0,8})|:):([\x20-\x7e]{0,80})$/.exec(text) ?? [];
  const name = CONTROLS.find((candidate) => candidate === given);
  if (!name) return undefined;
  if (version === undefined) return { name, detail };
  return isMatchId(id) ? { name, match: { id, version: Number(version) }, detail } : undefined;
}
