import type { Permission } from "../../discord/permissions.ts";
import { listOf } from "../../words/arguments.ts";
import type { Words } from "../../words/en.ts";
import type { MatchFacts } from "../model/facts.ts";

export function permissionNames(words: Words, permissions: readonly Permission[]): string[] {
  return permissions.map((permission) => `**${words.permissions.names[permission]}**`);
}

/** For a challenge's or a live game's card: what the bot cannot do there, and what follows. */
export function placeWarning(words: Words, { kind, place }: MatchFacts): string | undefined {
  const say = words.permissions;
  const isChallenge = kind === "challenge";
  if (place?.canPost === false) return isChallenge ? `⚠️ ${say.absent}` : words.card.mayNotArrive;
  if (!place?.lacks) return undefined;
  const { permissions, mutes } = place.lacks;
  const what = (isChallenge ? say.missing : say.missedAtStart)({
    names: listOf(words, permissionNames(words, permissions)),
  });
  const effect = mutes ? say.mute : permissions.includes("AttachFiles") && say.noPictures;
  return ["⚠️", what, effect].filter(Boolean).join(" ");
}
