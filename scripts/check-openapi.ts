// Drives the real bot, and checks all that it sends against Discord's OpenAPI description.
//
//   npx tsx scripts/check-openapi.ts PATH/TO/openapi.json
import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import type { Call } from "../src/playground/stand-in/calls.ts";
import { tourTheBot } from "./openapi-tour.ts";

const CALLBACK = "POST /interactions/{interaction}/{token}/callback";
const ORIGINAL = "PATCH /webhooks/{application}/{token}/messages/{message}";

/** The check fails if any of these is never seen: it would then prove nothing about it. */
const EXPECTED = [
  ...[1, 4, 5, 6, 7, 8].map((type) => `HTTP answer, type ${type}`),
  ...[4, 7].map((type) => `${CALLBACK}, type ${type}, with files`),
  ORIGINAL,
  `${ORIGINAL}, with files`,
  "POST /webhooks/{application}/{token}",
  "POST /users/@me/channels",
  "POST /channels/{channel}/messages",
  "POST /channels/{channel}/messages, with files",
  "PATCH /channels/{channel}/messages/{message}",
  "PATCH /channels/{channel}/messages/{message}, with files",
  "DELETE /channels/{channel}/messages/{message}",
  "GET /channels/{channel}/messages",
  "GET /applications/{application}/commands",
  "GET /applications/@me",
  "GET /gateway",
  "PATCH /applications/@me",
  "PUT /applications/{application}/commands",
];

interface Operation {
  readonly requestBody?: { readonly content: Record<string, unknown> };
}

const [file] = process.argv.slice(2);
if (!file) {
  console.error("Give the path of openapi.json, from github.com/discord/discord-api-spec.");
  process.exit(2);
}
const description: { paths: Record<string, Record<string, Operation>> } = JSON.parse(
  readFileSync(file, "utf8"),
);
const ajv = new Ajv2020({ strict: false, validateFormats: false, inlineRefs: false });
ajv.addSchema(description, "discord", undefined, false);

/** Fixed words win over parameters: `@original` is not a message's id. */
const PATHS = Object.keys(description.paths)
  .sort((a, b) => a.split("{").length - b.split("{").length)
  .map((path) => ({ path, pattern: new RegExp(`^${path.replace(/\{\w+\}/g, "[^/]+")}$`) }));

function faultOf(call: Call): string | undefined {
  // An answer in the HTTP response has the callback's body.
  const [verb = "", given] = (call.route === "HTTP answer" ? CALLBACK : call.route).split(" ");
  const method = verb.toLowerCase();
  const path = PATHS.find(({ pattern }) => pattern.test(call.path || (given ?? "")))?.path ?? "";
  const operation = description.paths[path]?.[method];
  if (!operation) return "there is no such route";
  if (!operation.requestBody) return call.payload === undefined ? undefined : "it takes no body";
  if (call.files.length > 0 && !operation.requestBody.content["multipart/form-data"]) {
    return "it takes no files";
  }
  const steps = ["paths", path, method, "requestBody", "content", "application/json", "schema"];
  const pointer = steps.map((step) => encodeURIComponent(step.replaceAll("/", "~1"))).join("/");
  if (ajv.validate(`discord#/${pointer}`, withNumericPermissions(call.payload))) return undefined;
  // Of a union's many complaints, the deepest is the likeliest.
  const [deepest] = (ajv.errors ?? []).sort(
    (a, b) => b.instancePath.length - a.instancePath.length,
  );
  return `${deepest?.instancePath} ${deepest?.message}`;
}

/** Discord's documentation asks for permissions as strings, and the description has integers. */
function withNumericPermissions(payload: unknown): unknown {
  return JSON.parse(JSON.stringify(payload ?? null), (key, value) =>
    /^(default_member_)?permissions$/.test(key) && /^\d+$/.test(value) ? Number(value) : value,
  );
}

function kindOf({ route, payload, files }: Call): string {
  const { type } = Object(payload);
  return [route, type && `type ${type}`, files.length > 0 && "with files"]
    .filter(Boolean)
    .join(", ");
}

/** The call with its words and numbers in the wrong type, or with a body if it had none. */
function spoiled(call: Call): Call {
  // Types are kept where there is more to spoil, so that the fault is found below them.
  const keepsTypes = Object(call.payload).data !== undefined;
  const payload = JSON.parse(JSON.stringify(call.payload ?? "a body"), (key, value) =>
    typeof value === "object" || (keepsTypes && key === "type") ? value : { spoiled: true },
  );
  return { ...call, payload };
}

const { calls, problems } = await tourTheBot();
const byKind = new Map<string, Call[]>(EXPECTED.map((kind) => [kind, []]));
for (const call of calls) byKind.set(kindOf(call), [...(byKind.get(kindOf(call)) ?? []), call]);

for (const [kind, seen] of byKind) {
  console.log(`${String(seen.length).padStart(5)}  ${kind}`);
  if (seen.length === 0) problems.push(`${kind}: never seen`);
  else if (!seen.some((call) => faultOf(spoiled(call)))) {
    problems.push(`${kind}: spoiled copies pass too`);
  }
  for (const fault of new Set(seen.map(faultOf))) if (fault) problems.push(`${kind}: ${fault}`);
}
if (!calls.some(({ payload }) => JSON.stringify(payload)?.includes('"url":"https:')))
  problems.push("link buttons: never seen");
for (const problem of new Set(problems)) console.error(`✗ ${problem}`);
if (problems.length > 0) process.exitCode = 1;
else
  console.log(
    `All ${calls.length} calls fit the description, and a spoiled copy of each kind does not.`,
  );
