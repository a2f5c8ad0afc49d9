// What a browser does with a link to the page.
import { expect } from "vitest";

/** Fetches the page and each file that it names, and gives their types. */
export async function loadPage(link: string) {
  const page = await fetch(link);
  expect(page.status).toBe(200);
  const paths = (await page.text()).match(/(?<=(src|href)=")\/board\/[^"]+/g);
  const files = await Promise.all(paths.map((path) => fetch(new URL(path, link))));
  expect(files.filter(({ ok }) => !ok).map(({ url }) => url)).toEqual([]);
  return files.map(({ headers }) => headers.get("content-type").split(";")[0]);
}

export const EVERY_TYPE = expect.arrayContaining(["text/javascript", "text/css", "font/woff2"]);

/** Asks with the link's key, unless the question has another. */
export async function askAt(link: string, question: object) {
  const body = JSON.stringify({ key: new URL(link).hash.slice(1), ...question });
  return (await fetch(link, { method: "POST", body })).json();
}
