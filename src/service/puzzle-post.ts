import type { Act } from "../match/match.ts";
import type { DailyPost } from "../puzzle/post.ts";
import { changeDocument } from "../store/documents.ts";
import { waking } from "../store/due.ts";
import { postDocument } from "../store/puzzle-post.ts";
import type { Service } from "./service.ts";

interface Wanted extends Pick<DailyPost, "channel" | "locale"> {
  /** Undefined leaves it as it is. */
  readonly isOn: boolean | undefined;
  /** The lobby has been set or cleared, so a post that was lost may have somewhere to go. */
  readonly hasMoved: boolean;
}

export function setUpDailyPost(
  { table }: Service,
  server: string,
  { isOn, hasMoved, channel, locale }: Wanted,
  act: Act,
): Promise<DailyPost> {
  const document = postDocument(server);
  // The worker writes this item too, and must not wake itself.
  const waker = { ...document, attributes: () => waking(document.key, act.at) };
  return changeDocument(table, waker, (post): DailyPost => {
    if (isOn === false) return post.state === "off" ? post : { ...post, state: "off" };
    if (isOn) return { ...post, state: "on", channel, locale };
    return hasMoved && post.state !== "off" ? { ...post, state: "on", locale } : post;
  });
}
