// Reports each message whose English has changed since it was translated, and each that is missing.
//
//   npm run translations              fails if a translation is out of date
//   npm run translations -- --accept  notes that every translation says what the English now says
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { BOT_WORDS, codesIn, readCatalogue } from "../src/words/catalogue.ts";

const { values, positionals } = parseArgs({
  options: { accept: { type: "boolean" } },
  allowPositionals: true,
});
const [folder = BOT_WORDS] = positionals;
/** For each message, a digest of the English from which it was translated. */
const record = `${folder}/translated.json`;

const digests = new Map(
  [...readCatalogue(folder, "en").messages].map(([path, english]) => [
    path,
    createHash("sha256").update(english).digest("hex").slice(0, 8),
  ]),
);
if (values.accept)
  writeFileSync(record, `${JSON.stringify(Object.fromEntries(digests), null, 2)}\n`);
const translated: Record<string, string> = JSON.parse(readFileSync(record, "utf8"));

/** The names of commands and options are meant to stay English. */
const NAME = /^(groups|commands|options)\.[^.]+\.name$/;

for (const code of codesIn(folder).slice(1)) {
  const { messages } = readCatalogue(folder, code);
  for (const [path, digest] of digests) {
    if (!messages.has(path)) {
      if (!NAME.test(path)) console.log(`${code}: ${path} is missing, so it is said in English.`);
    } else if (translated[path] !== digest) {
      console.log(`${code}: ${path} has changed in English.`);
      process.exitCode = 1;
    }
  }
}
if (process.exitCode) {
  console.log("Translate each anew, or delete it. Then run `npm run translations -- --accept`.");
}
