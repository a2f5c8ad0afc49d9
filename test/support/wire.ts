// The real SDK and the embedded server's engine, joined by a function call. A socket, and a signature
// that nothing checks, would cost more than the work itself.
import { openTable } from "../../src/store/database.ts";

/** The SDK's steps that only add headers for AWS, sign, or log. */
const UNREAD = [
  "httpAuthSchemeMiddleware",
  "httpSigningMiddleware",
  "contentLengthMiddleware",
  "getUserAgentMiddleware",
  "hostHeaderMiddleware",
  "loggerMiddleware",
  "recursionDetectionMiddleware",
];

/** What the server would answer. */
export async function serve(engine, operation, input) {
  try {
    return { status: 200, body: await engine.perform(operation, input) };
  } catch (error) {
    if (!error.statusCode) throw error;
    return { status: error.statusCode, body: error.body };
  }
}

/** A table whose every request goes to `answer(operation, input, options)`. */
export function wiredTable(name, answer) {
  const table = openTable(name, {
    endpoint: "http://127.0.0.1:9",
    region: "us-east-1",
    credentials: { accessKeyId: "local", secretAccessKey: "local" },
    requestHandler: {
      async handle({ headers, body: sent }, options = {}) {
        const input = JSON.parse(typeof sent === "string" ? sent : new TextDecoder().decode(sent));
        const { status, body } = await answer(
          headers["x-amz-target"].split(".")[1],
          input,
          options,
        );
        const bytes = Buffer.from(JSON.stringify(body ?? {}));
        return { response: { statusCode: status, headers: {}, body: bytes } };
      },
    },
  });
  for (const step of UNREAD) table.client.middlewareStack.remove(step);
  skipAddressing(table.client.middlewareStack);
  return table;
}

/** Each command joins its own steps to the client's. One works out an address, which is never used. */
function skipAddressing(steps) {
  const { concat } = steps;
  steps.concat = (own) => {
    own.remove("endpointV2Middleware");
    return skipAddressing(concat(own));
  };
  return steps;
}
