import { randomBytes } from "node:crypto";
import * as z from "zod/mini";
import { create, read } from "../../store/items.ts";
import { defineKind, jsonData } from "../../store/kind.ts";
import type { Service, Signer } from "../../store/service.ts";
import { type Links, writeKey } from "../model/keys.ts";

/** What signs the page's keys. Whoever has it can play for anyone, so an export leaves it out. */
export const secretKind = defineKind({
  owner: "service",
  name: "secret",
  names: "nobody",
  shape: jsonData(z.object({ secret: z.string() })),
});

const SECRET = secretKind.at("");

/** The first function to need it makes it. A process keeps it, as it never changes. */
export function createSigner(): Signer {
  let kept: string | undefined;
  return {
    unread: () => (kept ? [] : [SECRET.key]),
    async secret(table) {
      while (!kept) {
        kept = (await read(table, SECRET))?.secret;
        if (!kept) await create(table, SECRET, { secret: randomBytes(32).toString("base64url") });
      }
      return kept;
    },
  };
}

/** Undefined where the page has no address. */
export async function linksOf({ table, page }: Service): Promise<Links | undefined> {
  if (!page) return undefined;
  const secret = await page.signer.secret(table);
  const at = (path: string): string => new URL(path, page.url).href;
  return { at, to: (pass) => `${at("/board")}#${writeKey(pass, secret)}` };
}
