import type { Signed } from "./signature.ts";

/** What we use of a function URL's event. */
export interface HttpEvent {
  readonly headers: Readonly<Record<string, string | undefined>>;
  readonly body?: string;
  readonly isBase64Encoded?: boolean;
}

export interface HttpResult {
  readonly statusCode: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string;
  readonly isBase64Encoded?: boolean;
}

/** A real interaction, with the whole message that it came from, is a tenth of this and 8 deep. */
export const LARGEST_REQUEST = 256 * 1024;
const DEEPEST_REQUEST = 32;

export function json(value: object, statusCode = 200): HttpResult {
  // Without the header, Lambda may label the answer as plain text, and Discord refuses it.
  const headers = { "Content-Type": "application/json" };
  return { statusCode, headers, body: JSON.stringify(value) };
}

export type Reading =
  | { readonly kind: "read"; readonly body: unknown }
  | { readonly kind: "refused"; readonly result: HttpResult };

export function headerIn({ headers }: HttpEvent, name: string): string | undefined {
  return Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1];
}

/** If it must be signed, nothing is parsed until its signature is known to be good. */
export async function readJson(
  event: HttpEvent,
  verify?: (request: Signed) => Promise<boolean>,
): Promise<Reading> {
  const refuse = (status: number, message: string): Reading => ({
    kind: "refused",
    result: json({ message }, status),
  });
  const raw = Buffer.from(event.body ?? "", event.isBase64Encoded ? "base64" : "utf8");
  if (raw.length > LARGEST_REQUEST)
    return refuse(413, `The body is over ${LARGEST_REQUEST} bytes.`);
  const signature = headerIn(event, "x-signature-ed25519");
  const timestamp = headerIn(event, "x-signature-timestamp");
  if (verify && !(await verify({ body: raw, signature, timestamp }))) {
    return refuse(401, "The signature is missing, wrong or more than five minutes old.");
  }
  let body: unknown;
  try {
    body = JSON.parse(raw.toString());
  } catch {
    return refuse(400, "The body is not JSON.");
  }
  if (isDeeper(body, DEEPEST_REQUEST))
    return refuse(400, `The body is over ${DEEPEST_REQUEST} deep.`);
  return { kind: "read", body };
}

function isDeeper(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeper(inner, depth - 1));
}
