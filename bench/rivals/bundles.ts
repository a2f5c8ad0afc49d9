import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Plugin } from "esbuild";
import { bundleFunction, copyWords } from "../../scripts/bundle.mjs";
import type { Bundle } from "../rig/lambda.ts";
import { bundleOf } from "../rig/stack.ts";

/** Under node_modules, where the peer finds what cannot be bundled: resvg's binary and the font. */
const FOLDER = resolve("node_modules/.cache/downfall/rivals");

const withResvg: Plugin = {
  name: "resvg for sprites",
  setup(build) {
    const path = resolve("bench/rivals/peer-pictures.ts");
    build.onResolve({ filter: /picture\/pictures\.ts$/ }, () => ({ path }));
  },
};

/** Bundles both rivals as the functions are bundled, and gives them the same memory. */
export async function bundleRivals(picture: Uint8Array): Promise<Record<"floor" | "peer", Bundle>> {
  const { megabytes } = bundleOf("interactions");
  const [floor, peer] = [join(FOLDER, "floor"), join(FOLDER, "peer")];
  await bundleFunction("bench/rivals/floor.ts", floor);
  writeFileSync(join(floor, "board.png"), picture);
  const options = { plugins: [withResvg], external: ["@resvg/resvg-js"] };
  await bundleFunction("bench/rivals/peer.ts", peer, options);
  copyWords(peer);
  return { floor: { directory: floor, megabytes }, peer: { directory: peer, megabytes } };
}
