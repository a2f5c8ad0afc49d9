import { randomInt } from "node:crypto";
import { setFlagsFromString } from "node:v8";
import { apiUrlSetting } from "../src/discord/http.ts";
import { createSigner } from "../src/player/kinds/secret.ts";
import { openTable } from "../src/store/database.ts";
import { systemClock } from "../src/system/clock.ts";
import { contactSetting, optional, required, serversSetting } from "../src/system/settings.ts";
import { createTelemetry } from "../src/system/telemetry.ts";

// Lambda sizes V8's young generation by the function's memory, which we buy for its CPU alone. Left
// to grow into that room, it doubles the size of the process.
setFlagsFromString("--semi-space-growth-factor=1");

export const signer = createSigner();
const url = optional("DOWNFALL_URL");

/** What every function needs. */
export const parts = {
  table: openTable(required("DOWNFALL_TABLE")),
  apiUrl: apiUrlSetting(),
  servers: serversSetting(),
  contact: contactSetting(),
  page: url === undefined ? undefined : { url, signer },
  clock: systemClock,
  random: randomInt,
  telemetry: createTelemetry(process.env.DOWNFALL_STAGE),
};
