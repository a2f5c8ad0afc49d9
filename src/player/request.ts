import type { Channel, Interaction } from "../discord/interaction.ts";
import { canPostWithout } from "../discord/permissions.ts";
import type { Stored } from "../match/kinds/matches.ts";
import type { Service } from "../store/service.ts";
import type { Act } from "../system/act.ts";
import type { Words } from "../words/en.ts";
import type { Person, Place } from "./model/person.ts";
import type { Player } from "./model/player.ts";
/** Whom a screen is drawn for, and when. */
export interface Reader {
  readonly words: Words;
  readonly player: Player;
  readonly now: number;
}

/** The service, with what only Discord's side needs of the settings. */
export interface Bot extends Service {
  readonly operators: readonly string[];
}

/** What a command or a control gets. Its `now` is Discord's, so handling it twice decides alike. */
export interface Request extends Bot, Reader {
  readonly interaction: Interaction;
  /** Of the item from which `player` was read. */
  readonly playerVersion: number;
  /** The match that its `game` option or its control names. It may be anybody's. */
  readonly named: Stored | "missing" | undefined;
  readonly act: Required<Act> & { readonly redrawing: string | undefined };
}

export function personOf({ interaction: { user, locale } }: Request): Person {
  return { kind: "person", id: user.id, name: user.name, locale };
}

export function placeIn({ interaction: { channel, server, locale } }: Request): Place {
  const canPost = server?.hasBot ?? false;
  const lacks = server?.hasBot ? lacksIn(server.channel) : undefined;
  return { channel, server: server?.id ?? null, locale: server?.locale ?? locale, canPost, lacks };
}

export function lacksIn({ missing }: Channel): Place["lacks"] {
  return missing[0] && { permissions: [...missing], mutes: !canPostWithout(missing) };
}
