import type { Interaction } from "../discord/interaction.ts";
import type { Act, Person, Place } from "../match/match.ts";
import type { SecretRandom } from "../match/start.ts";
import type { Reader } from "../screens/reader.ts";
import type { Table } from "../store/database.ts";
import type { Stored } from "../store/matches.ts";
import type { Telemetry } from "../system/telemetry.ts";

export interface Services {
  readonly table: Table;
  readonly random: SecretRandom;
  readonly operators: readonly string[];
  readonly telemetry: Telemetry;
}

/** What a command or a control gets. Its `now` is Discord's, so handling it twice decides alike. */
export interface Request extends Services, Reader {
  readonly interaction: Interaction;
  /** The match that its `game` option or its control names. It may be anybody's. */
  readonly named: Stored | "missing" | undefined;
  readonly act: Required<Act> & { readonly redrawing: string | undefined };
}

export function personOf({ interaction: { user, locale } }: Request): Person {
  return { id: user.id, name: user.name, locale };
}

export function placeOf({ interaction: { channel, server, locale } }: Request): Place {
  const canPost = server?.hasBot ?? false;
  return { channel, server: server?.id ?? null, locale: server?.locale ?? locale, canPost };
}
