/** A key opens one thing on the page. It is signed, so it cannot be altered or made up. */

import { createHmac, timingSafeEqual } from "node:crypto";

/** What a key opens, and for whom. */
export type Pass =
  /** Until their next move: `turns` is how many they had played. */
  | { readonly to: "seat"; readonly user: string; readonly game: string; readonly turns: number }
  | ({ readonly to: "waiting" } & Issued)
  | ({ readonly to: "puzzle"; readonly day: number; readonly server: string | null } & Issued)
  | { readonly to: "replay"; readonly game: string };

interface Issued {
  readonly user: string;
  readonly locale: string;
  readonly at: number;
}

function signatureOf(text: string, secret: string): string {
  return createHmac("sha256", secret).update(text).digest("base64url");
}

export function writeKey(pass: Pass, secret: string): string {
  const text = Buffer.from(JSON.stringify(pass)).toString("base64url");
  return `${text}.${signatureOf(text, secret)}`;
}

/** Undefined unless we wrote exactly this key. */
export function readKey(key: string, secret: string): Pass | undefined {
  const [text = ""] = key.split(".");
  const [given, right] = [Buffer.from(key), Buffer.from(`${text}.${signatureOf(text, secret)}`)];
  const isOurs = given.length === right.length && timingSafeEqual(given, right);
  return isOurs ? JSON.parse(Buffer.from(text, "base64url").toString()) : undefined;
}

/** The addresses of the page. A key goes in the fragment, which no server, log or crawler is sent. */
export interface Links {
  to(pass: Pass): string;
  /** A page that needs no key, such as `/learn`. */
  at(path: string): string;
}
