// Makes the privacy policy and the terms, as a deployment serves them, from the manual's pages.
import { readFileSync, writeFileSync } from "node:fs";

const PAGES = ["privacy", "terms"];

/** `frame` is the HTML around each. */
export async function buildLegalPages(outdir, frame) {
  const { marked } = await import("marked");
  for (const page of PAGES) {
    const source = readFileSync(`docs/${page}.md`, "utf8");
    const [title] = marked.lexer(source);
    const text = marked.parse(source, { walkTokens: relink });
    const html = frame.replace("{title}", title.text).replace("{text}", () => text);
    writeFileSync(`${outdir}/${page}.html`, html);
  }
}

/** The rest of the manual is not served, so a link to it is left as its words. */
function relink(token) {
  if (token.type !== "link" || URL.canParse(token.href)) return;
  const page = PAGES.find((name) => token.href.startsWith(`${name}.md`));
  if (page) token.href = `/${page}`;
  else token.type = "text";
}
