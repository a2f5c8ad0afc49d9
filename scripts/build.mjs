// Makes a checkout ready: installs what is missing, then builds whatever is out of date.
// Plain JavaScript, because it runs before anything is installed. It reports on standard error,
// so that `npm run -s downfall` prints the command's output alone.
//
//   node scripts/build.mjs [--installed] [step...]
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildBoard } from "./board.mjs";
import { bundle, bundleHandler, copyWords } from "./bundle.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const SPRITES = "src/picture/sprites.bin";
const BOARD_INPUTS = ["scripts/board.mjs", "scripts/legal.mjs", "docs/privacy.md", "docs/terms.md"];
const FUNCTIONS = ["interactions", "deferred", "page", "worker"];

/** Each step's inputs, and the file that proves it has run. */
const STEPS = {
  words: {
    inputs: ["src/words", "src/playground/words", "src/system/limits.ts"],
    output: "src/words/compiled/list.ts",
    make: () => run("npx tsx src/words/build.ts"),
  },
  sprites: {
    inputs: ["src/picture", "src/game"],
    output: SPRITES,
    make: () => run("npx tsx src/picture/art/build.ts"),
  },
  page: {
    inputs: ["src/playground", "src/system", "src/words/compiled/list.ts"],
    output: "dist/page/index.html",
    make: () =>
      bundle("dist/page", {
        entryPoints: ["main.tsx", "style.css", "index.html"].map((f) => `src/playground/page/${f}`),
        platform: "browser",
        target: "es2022",
        loader: { ".html": "copy" },
        minify: true,
      }),
  },
  board: {
    inputs: ["src", ...BOARD_INPUTS],
    output: "dist/board/index.html",
    make: () => buildBoard("dist/board"),
  },
  cli: {
    inputs: ["src", "package.json"],
    output: "dist/cli/main.js",
    async make() {
      await bundle("dist/cli", { entryPoints: ["src/cli/main.ts"], packages: "external" });
      fs.copyFileSync(SPRITES, "dist/cli/sprites.bin");
      copyWords("dist/cli");
    },
  },
  functions: {
    inputs: ["src", "functions", ...BOARD_INPUTS],
    output: "dist/functions/worker/index.mjs",
    async make() {
      for (const name of FUNCTIONS) {
        await bundleHandler(name, `dist/functions/${name}`);
        fs.copyFileSync(SPRITES, `dist/functions/${name}/sprites.bin`);
        copyWords(`dist/functions/${name}`);
      }
      fs.cpSync("dist/board", "dist/functions/page/board", { recursive: true });
    },
  },
  infra: {
    inputs: ["src", "infra"],
    output: "dist/infra/app.js",
    make: () => bundle("dist/infra", { entryPoints: ["infra/app.ts"], packages: "external" }),
  },
};

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function digest(paths) {
  const hash = createHash("sha256");
  const add = (path) => {
    if (fs.statSync(path).isDirectory()) {
      for (const name of fs.readdirSync(path).sort()) add(join(path, name));
    } else hash.update(path).update(fs.readFileSync(path));
  };
  paths.forEach(add);
  return hash.digest("hex");
}

async function refresh(name, { inputs, output, make }) {
  const stamp = `node_modules/.cache/downfall/${name}`;
  // Sprites and words are made inside their own inputs, so the digest is taken again afterwards.
  const current = () =>
    digest([...inputs, "package-lock.json", "scripts/build.mjs", "scripts/bundle.mjs"]);
  const made = fs.existsSync(output) && fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8");
  if (made === current()) return;
  await make();
  fs.mkdirSync("node_modules/.cache/downfall", { recursive: true });
  fs.writeFileSync(stamp, current());
}

function isInstalled() {
  const { dependencies, devDependencies } = JSON.parse(fs.readFileSync("package.json", "utf8"));
  return Object.entries({ ...dependencies, ...devDependencies }).every(([name, version]) => {
    const manifest = `node_modules/${name}/package.json`;
    return fs.existsSync(manifest) && JSON.parse(fs.readFileSync(manifest)).version === version;
  });
}

const words = process.argv.slice(2);
if (!words.includes("--installed") && !isInstalled()) {
  console.error("Installing dependencies (once)…");
  // Under `npm pack --dry-run`, this would inherit that option and install nothing.
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run");
}
const wanted = words.filter((word) => word in STEPS);
for (const name of wanted.length > 0 ? wanted : Object.keys(STEPS))
  await refresh(name, STEPS[name]);
