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
  const { mutes } = place.lacks;
  const permissions = place.lacks.permissions.filter((one) => one !== "PrivateThread");
  const names = listOf(words, permissionNames(words, permissions));
  const what = names && (isChallenge ? say.missing : say.missedAtStart)({ names });
  const effect = mutes ? say.mute : permissions.includes("AttachFiles") && say.noPictures;
  const thread = place.lacks.permissions.includes("PrivateThread") && say.privateThread;
  return ["⚠️", what, effect, thread].filter(Boolean).join(" ");
}
