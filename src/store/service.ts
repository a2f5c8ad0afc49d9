/**
 * This folder holds each thing that can be done, once. A function takes who, what, and an act, and
 * gives an outcome or a refusal. It knows no words and no Discord, and is safe to call twice.
 */
import type { SecretRandom } from "../system/act.ts";
import type { Telemetry } from "../system/telemetry.ts";
import type { Table } from "./database.ts";

export interface Service {
  readonly table: Table;
  readonly random: SecretRandom;
  readonly telemetry: Telemetry;
  /** If there are any, the only servers where play may start. */
  readonly servers?: readonly string[];
}
