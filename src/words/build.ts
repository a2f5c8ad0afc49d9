// Compiles the catalogues into `compiled/` beside them, and lists the bot's languages there.
import { writeFileSync } from "node:fs";
import { BOT_WORDS, codesIn, PLAYGROUND_WORDS, readCatalogue } from "./catalogue.ts";
import { compile, type Target } from "./compile.ts";

const TARGETS: readonly Target[] = [
  { from: BOT_WORDS, to: `${BOT_WORDS}/compiled`, format: "cjs" },
  { from: PLAYGROUND_WORDS, to: `${PLAYGROUND_WORDS}/compiled`, format: "esm" },
  { from: BOT_WORDS, to: "src/board/page/compiled/page", format: "esm", keys: ["page"] },
  { from: BOT_WORDS, to: "src/board/page/compiled/tutorial", format: "esm", keys: ["tutorial"] },
];

function listLanguages(): void {
  const english = readCatalogue(BOT_WORDS, "en").language;
  const entries = codesIn(BOT_WORDS).map((code) => {
    const { language } = readCatalogue(BOT_WORDS, code);
    if (!language?.name || !Array.isArray(language.locales)) {
      throw new Error(
        `In ${BOT_WORDS}, ${code} needs a "language", with a name and a list of locales.`,
      );
    }
    const { name, locales, typedMove } = language;
    return [code, { name, locales, typedMove: { ...english?.typedMove, ...typedMove } }];
  });
  const list = JSON.stringify(Object.fromEntries(entries), null, 2);
  const type = 'Readonly<Record<string, import("../language.ts").Language>>';
  writeFileSync(`${BOT_WORDS}/compiled/list.ts`, `export const LANGUAGES: ${type} = ${list};\n`);
}

try {
  for (const target of TARGETS) await compile(target);
  listLanguages();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
