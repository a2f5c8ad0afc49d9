// How code is bundled. The benchmark bundles its rivals with this too.
import { cpSync, rmSync } from "node:fs";

export async function bundle(outdir, options) {
  const { build } = await import("esbuild");
  rmSync(outdir, { recursive: true, force: true });
  const common = { bundle: true, splitting: true, format: "esm", platform: "node" };
  return build({ ...common, target: "node20", outdir, ...options }).catch(() => process.exit(1));
}

export function bundleFunction(entry, outdir, options = {}) {
  return bundle(outdir, {
    entryPoints: { index: entry },
    outExtension: { ".js": ".mjs" },
    mainFields: ["module", "main"],
    minify: true,
    // Some dependencies are CommonJS, and ask for Node's own modules.
    banner: {
      js: 'import{createRequire as __r}from"node:module";const require=__r(import.meta.url);',
    },
    ...options,
  });
}

/** A bundle loads each language from beside itself, when it is first needed. */
export function copyWords(outdir) {
  const filter = (path) => !path.endsWith(".ts");
  cpSync("src/words/compiled", `${outdir}/compiled`, { recursive: true, filter });
}

/** One of those that are deployed. */
export function bundleHandler(name, outdir) {
  const alias = { "@aws-sdk/credential-provider-node": "./functions/credentials.ts" };
  return bundleFunction(`functions/${name}.ts`, outdir, { alias });
}
