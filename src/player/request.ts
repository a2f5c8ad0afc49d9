/** Who is asking, as an action, a screen and a command each see them. */

import type { Channel, Interaction, User } from "../discord/interaction.ts";
import { canPostWithout } from "../discord/permissions.ts";
import type { Service } from "../store/service.ts";
import type { Act } from "../system/act.ts";
import type { Words } from "../words/en.ts";
import type { Links } from "./model/keys.ts";
import type { Person, Place } from "./model/person.ts";
import type { Player } from "./model/player.ts";

/** What an action gets. Its time is the asker's own, so handling one act twice decides alike. */
export interface Caller extends Service {
  readonly player: Player;
  readonly person: Person;
  readonly here: Place;
  readonly isOperator: boolean;
  /** The server that they are in, if they manage it. */
  readonly manages: string | undefined;
  /** Theirs, in the server that they are in. */
  readonly roles?: readonly string[] | undefined;
  /** `redrawing` is the DM that this act's answer will replace. */
  readonly act: Required<Act> & { readonly redrawing?: string };
}

/** Whom a screen is drawn for, and when. */
export interface Reader {
  readonly words: Words;
  readonly player: Player;
  readonly now: number;
  readonly links?: Links;
}

/** What a command or a control gets. */
export interface Request extends Caller, Reader {
  readonly interaction: Interaction;
}

export function personIn({ user, server, locale }: Interaction): Person {
  const { id, name } = user;
  return { kind: "person", id, name, nickname: nicknameOf(user, server), locale };
}

export function nicknameOf(
  user: User | undefined,
  server: Interaction["server"],
): Person["nickname"] {
  return server && user?.nickname ? { server: server.id, name: user.nickname } : undefined;
}

/** The caller, for a game or an event in this server. From elsewhere, their nickname may be unknown. */
export function personFor({ person, player, here }: Caller, server: string | null): Person {
  if (server === here.server) return person;
  const name = server && player.nicknames?.[server];
  return { ...person, nickname: name ? { server, name } : undefined };
}

export function placeIn({ channel, server, locale }: Interaction): Place {
  const canPost = server?.hasBot ?? false;
  const lacks = server?.hasBot ? lacksIn(server.channel) : undefined;
  return { channel, server: server?.id ?? null, locale: server?.locale ?? locale, canPost, lacks };
}

export function lacksIn({ missing }: Channel): Place["lacks"] {
  return missing[0] && { permissions: [...missing], mutes: !canPostWithout(missing) };
}
