import { createDeferred } from "../src/app/deferred.ts";
import { operatorsSetting } from "../src/system/settings.ts";
import { parts } from "./parts.ts";

export const handler = createDeferred({
  ...parts,
  operators: operatorsSetting(),
});
