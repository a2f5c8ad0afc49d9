import type { SecretRandom } from "../system/act.ts";
import type { Telemetry } from "../system/telemetry.ts";
import type { Table } from "./database.ts";

/** What every action and duty works with. */
export interface Service {
  readonly table: Table;
  readonly random: SecretRandom;
  readonly telemetry: Telemetry;
  /** If there are any, the only servers where play may start, or `MINE`. */
  readonly servers?: readonly string[];
}
