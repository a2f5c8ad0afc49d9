import { createRequire } from "node:module";
import type { ResvgRenderOptions } from "@resvg/resvg-js";

const require = createRequire(import.meta.url);

export const FONT: ResvgRenderOptions["font"] = {
  loadSystemFonts: false,
  fontFiles: [require.resolve("@expo-google-fonts/fredoka/600SemiBold/Fredoka_600SemiBold.ttf")],
};
