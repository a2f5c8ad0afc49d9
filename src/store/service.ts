import type { SecretRandom } from "../system/act.ts";
import type { Telemetry } from "../system/telemetry.ts";
import type { Key, Table } from "./database.ts";

/** What every action and duty works with. */
export interface Service {
  readonly table: Table;
  readonly random: SecretRandom;
  readonly telemetry: Telemetry;
  /** If there are any, the only servers where play may start, or `MINE`. */
  readonly servers?: readonly string[];
  /** How to reach the operator, in their own words. */
  readonly contact?: string;
  /** Without its address, no message links to the page. */
  readonly page?: { readonly url: string; readonly signer: Signer };
}

/** Holds the secret that signs the page's keys. */
export interface Signer {
  /** What `secret` will read, for a caller that can fetch it along with other items. */
  unread(): Key[];
  secret(table: Table): Promise<string>;
}
