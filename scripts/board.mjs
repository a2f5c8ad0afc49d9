// Builds the page on which wheels are turned. Every file but the HTML has a hash in its name.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { bundle } from "./bundle.mjs";
import { buildLegalPages } from "./legal.mjs";

const SOURCE = "src/board/page";
const FONT = "node_modules/@expo-google-fonts/fredoka/600SemiBold/Fredoka_600SemiBold.ttf";

/** For the face, in every language. */
const DIGITS = "0123456789";
/** For headings and buttons: the languages of western Europe. The font has no Polish, for one. */
const LETTERS = [
  "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz",
  "ÀÁÂÃÄÇÈÉÊÌÍÑÒÓÔÕÖÙÚÜàáâãäçèéêëìíîïñòóôõöùúûüœßªº",
  " \u00a0.,:!?¡¿'’()-·…°„“”",
].join("");
/** The font's entries that hold its licence. */
const LICENCE = [13, 14];

const font = {
  name: "font",
  setup(build) {
    build.onResolve({ filter: /\.woff2$/ }, ({ path }) => ({ path, namespace: "font" }));
    build.onLoad({ filter: /./, namespace: "font" }, async ({ path }) => {
      const signs = path === "digits.woff2" ? DIGITS : LETTERS;
      const { default: subsetFont } = await import("subset-font");
      // Kerning alone would add 2 kB to a first board.
      const options = { targetFormat: "woff2", preserveNameIds: LICENCE, keepFeatures: [] };
      return { loader: "file", contents: await subsetFont(readFileSync(FONT), signs, options) };
    });
  },
};

/** Any other language is set wholly in the device's font, or its words would mix the two. */
function fitsFont(language) {
  const text = ["page", "tutorial"]
    .map((part) => readFileSync(`${SOURCE}/compiled/${part}/${language}.js`, "utf8"))
    .join("");
  return text.match(/\p{L}/gu).every((letter) => LETTERS.includes(letter));
}

export async function buildBoard(outdir) {
  const compiled = readdirSync(`${SOURCE}/compiled/page`);
  const languages = compiled
    .filter((file) => file.endsWith(".js"))
    .map((file) => basename(file, ".js"));
  const { metafile } = await bundle(outdir, {
    entryPoints: [`${SOURCE}/main.tsx`, `${SOURCE}/style.css`, `${SOURCE}/legal.css`],
    platform: "browser",
    target: "es2022",
    minify: true,
    charset: "utf8",
    entryNames: "[name]-[hash]",
    loader: { ".svg": "file" },
    plugins: [font],
    define: {
      LANGUAGE_CODES: JSON.stringify(languages),
      LANGUAGES_IN_FONT: JSON.stringify(languages.filter(fitsFont)),
      LETTERS_IN_FONT: JSON.stringify(LETTERS),
    },
    metafile: true,
  });
  const files = Object.keys(metafile.outputs).map((path) => basename(path));
  const readPage = (page) =>
    readFileSync(`${SOURCE}/${page}`, "utf8").replace(
      /\/board\/(\w+)\.(\w+)/g,
      (_, name, type) =>
        `/board/${files.find((file) => file.startsWith(`${name}-`) && file.endsWith(type))}`,
    );
  writeFileSync(`${outdir}/index.html`, readPage("index.html"));
  await buildLegalPages(outdir, readPage("legal.html"));
}
