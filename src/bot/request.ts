import type { Channel, Interaction } from "../discord/interaction.ts";
import { canPostWithout } from "../discord/permissions.ts";
import type { Act } from "../match/match.ts";
import type { Person } from "../match/occupant.ts";
import type { Place } from "../match/origin.ts";
import type { Reader } from "../screens/reader.ts";
import type { Service } from "../service/service.ts";
import type { Stored } from "../store/matches.ts";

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
