import { createDeferred } from "../src/app/deferred.ts";
import { operatorsSetting, serversSetting } from "../src/system/settings.ts";
import { parts } from "./parts.ts";

export const handler = createDeferred({
  ...parts,
  operators: operatorsSetting(),
  servers: serversSetting(),
});
