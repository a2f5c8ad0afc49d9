import { type Answer, ASK_PATH, type Ask } from "../protocol.ts";

const PATIENCE = 12_000;

/** Undefined if no answer came. What was asked may have been done all the same. */
export async function ask(question: Ask): Promise<Answer | undefined> {
  try {
    const response = await fetch(ASK_PATH, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(question),
      signal: AbortSignal.timeout(PATIENCE),
    });
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}

/** `crypto.randomUUID` would be missing from a page served over plain HTTP, on a home network. */
export function newAct(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
