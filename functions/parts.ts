import { randomInt } from "node:crypto";
import { setFlagsFromString } from "node:v8";
import { apiUrlSetting } from "../src/discord/http.ts";
import { openTable } from "../src/store/database.ts";
import { systemClock } from "../src/system/clock.ts";
import { required } from "../src/system/settings.ts";
import { createTelemetry } from "../src/system/telemetry.ts";

// Lambda sizes V8's young generation by the function's memory, which we buy for its CPU alone. Left
// to grow into that room, it doubles the size of the process.
setFlagsFromString("--semi-space-growth-factor=1");

/** What every function needs. */
export const parts = {
  table: openTable(required("DOWNFALL_TABLE")),
  apiUrl: apiUrlSetting(),
  clock: systemClock,
  random: randomInt,
  telemetry: createTelemetry(process.env.DOWNFALL_STAGE),
};
