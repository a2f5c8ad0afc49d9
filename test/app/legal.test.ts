import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { linksOn } from "../../src/playground/stand-in/stand-in.ts";
import { en } from "../../src/words/en.ts";
import { bodyOf, PAGE_URL, pageEvent } from "../support/page.ts";
import { createWorld } from "../support/world.ts";

const contact = "<b>The $& club</b> @everyone [here](https://example.org)";

async function visit({ cloud }, path) {
  const result = await cloud.visit(pageEvent("GET", path));
  expect(result.statusCode).toBe(200);
  return { headers: result.headers, html: bodyOf(result).toString() };
}

const lettersOf = (text) => text.replace(/\P{L}/gu, "");

test.each(["privacy", "terms"])(
  "/%s is the manual's page, with the contact as text",
  async (page) => {
    const world = await createWorld({ contact });
    const { headers, html } = await visit(world, `/${page}`);
    const source = readFileSync(`docs/${page}.md`, "utf8").replace(/\]\(.*?\)/g, "");
    expect(lettersOf(html.replace(/<.*?>|&.*?;/g, ""))).toContain(lettersOf(source));
    expect(html).toContain("<p>&#60;b&#62;The $&#38; club&#60;/b&#62; @everyone [here](https");
    expect(headers).toMatchObject({
      "content-type": "text/html; charset=utf-8",
      "cache-control": "no-cache",
    });
    for (const [, path] of html.matchAll(/href="(?!https:)(.*?)"/g)) await visit(world, path);
  },
);

test.each(["help", "my-data"])(
  "%s links to both, and says how to report a problem",
  async (name) => {
    const { one } = await createWorld({ contact });
    const { message } = await one.run(`downfall ${name}`);
    expect(linksOn(message).map(({ url }) => url)).toEqual([
      `${PAGE_URL}/privacy`,
      `${PAGE_URL}/terms`,
    ]);
    expect(message.content).toContain("To report a problem: \\<b\\>The $& club");
    expect(message.content).not.toMatch(/@everyone|https:/);
  },
);

test("with no contact, help and the pages still say whom to tell", async () => {
  const world = await createWorld();
  expect((await world.one.run("downfall help")).message.content).toContain(
    en.legal.reportNoContact,
  );
  expect((await visit(world, "/terms")).html).toContain("The operator has given no address.");
});
