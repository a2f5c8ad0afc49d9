import { createRequire } from "node:module";
import { dirname } from "node:path";

/** The package names itself, so this holds in a checkout, in a bundle and once installed. */
export const packageRoot = dirname(
  createRequire(import.meta.url).resolve("downfall-discord/package.json"),
);
