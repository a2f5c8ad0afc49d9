import type { Uploads } from "./messages.ts";
import type { Upload } from "./model.ts";

/** One call from the bot. */
export interface Call {
  /**
   * As in routes.ts: `POST /channels/{channel}/messages`, or
   * `POST /interactions/{interaction}/{token}/callback`. An answer in an HTTP response is logged
   * as `HTTP answer`, and cannot be intercepted.
   */
  readonly route: string;
  /** With the real ids, without `/api/v10`. */
  readonly path: string;
  readonly withBotToken: boolean;
  /** The JSON body, or a multipart body's `payload_json`. */
  readonly payload: unknown;
  readonly files: readonly Upload[];
  /** What the bot was told: 0 until it is, and for good if the answer was lost. */
  status: number;
}

/**
 * Stands between the bot and every call that it makes. The call takes effect when `proceed` runs.
 *
 * - Refuse it: `return refuse(50007)`, `rateLimited(2)`, `new Response("", { status: 502 })`.
 * - Lose its answer: `await proceed(); throw new Error("reset")`.
 * - Hang, until the caller's signal aborts: `return new Promise(() => {})`.
 */
export type Intercept = (
  call: Call,
  proceed: () => Promise<Response>,
) => Response | Promise<Response>;

export interface Body {
  readonly payload: unknown;
  readonly uploads: Uploads;
  readonly malformed?: boolean;
}

export async function readBody(request: Request, keepFiles: boolean): Promise<Body> {
  const type = request.headers.get("content-type") ?? "";
  const uploads = new Map<string, Upload>();
  try {
    if (!type.startsWith("multipart/form-data")) {
      const text = await request.text();
      const isJson = text !== "" && type.startsWith("application/json");
      return { payload: isJson ? JSON.parse(text) : undefined, uploads };
    }
    const form = await request.formData();
    for (const [field, file] of form) {
      const index = /^files\[(\d+)\]$/.exec(field)?.[1];
      if (index === undefined || typeof file === "string") continue;
      const bytes = keepFiles ? new Uint8Array(await file.arrayBuffer()) : new Uint8Array();
      uploads.set(index, { filename: file.name, contentType: file.type, size: file.size, bytes });
    }
    return { payload: JSON.parse(String(form.get("payload_json"))), uploads };
  } catch {
    return { payload: undefined, uploads, malformed: true };
  }
}
