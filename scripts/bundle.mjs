// How code is bundled. The benchmark bundles its rivals with this too.
import { cpSync, rmSync } from "node:fs";
import { createRequire } from "node:module";

/**
 * discord-api-types is CommonJS, so one constant would bring all 90 kB of it. Written out again as
 * TypeScript enums, each is inlined where it is used and the rest are dropped.
 */
const discordConstants = {
  name: "discord-constants",
  setup(build) {
    const namespace = "discord-constants";
    build.onResolve({ filter: /^discord-api-types\/v10$/ }, ({ path }) => ({ path, namespace }));
    build.onLoad({ filter: /./, namespace }, ({ path }) => {
      const exported = Object.entries(createRequire(import.meta.url)(path));
      return { loader: "ts", contents: exported.map(declarationOf).join("\n") };
    });
  },
};

/** What is neither an enum nor a table of bits is left out, and importing it fails the build. */
function declarationOf([name, table]) {
  // An enum of numbers also lists its names by number.
  const members = Object.entries(table).filter(([key]) => !/^-?\d+$/.test(key));
  const areAll = (...types) => members.every(([, value]) => types.includes(typeof value));
  if (members.length === 0 || !areAll("string", "number", "bigint")) return "";
  return areAll("bigint")
    ? `export const ${name} = { ${members.map(([key, bits]) => `${key}: ${bits}n`)} };`
    : `export enum ${name} { ${members.map(([key, value]) => `"${key}" = ${JSON.stringify(value)}`)} }`;
}

export async function bundle(outdir, options) {
  const { build } = await import("esbuild");
  rmSync(outdir, { recursive: true, force: true });
  const common = { bundle: true, splitting: true, format: "esm", platform: "node" };
  const plugins = [discordConstants, ...(options.plugins ?? [])];
  return build({ ...common, target: "node20", outdir, ...options, plugins }).catch(() =>
    process.exit(1),
  );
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
