import { createHash } from "node:crypto";

/** Equal for two tries at one message, so that Discord keeps only the first. */
export function nonceOf(...parts: (string | number | undefined)[]): string {
  return createHash("sha256").update(parts.join(" ")).digest("base64url").slice(0, 25);
}
