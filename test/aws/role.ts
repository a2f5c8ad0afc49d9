import { listen } from "../../src/playground/stand-in/listen.ts";
import { arn } from "./deployed.ts";

/**
 * One function's way to AWS. It notes each call as "action resource" and, as IAM would, refuses
 * those that are not granted.
 */
export async function guard(grants: string[], pass: (request: Request) => Promise<Response>) {
  const role = { grants: new Set(grants), calls: [], refused: new Set() };
  const { url, close } = await listen(async (request) => {
    const needs = await needsOf(request.clone());
    const missing = needs.filter((need) => !role.grants.has(need));
    role.calls.push(...needs);
    for (const need of missing) role.refused.add(need);
    if (missing.length === 0) return pass(request);
    const headers = { "x-amzn-errortype": "AccessDeniedException" };
    return Response.json({ message: missing.join() }, { status: 403, headers });
  }, 0);
  return { ...role, url, close };
}

export function invokedBy(request: Request) {
  return /\/functions\/([^/]+)\/invocations$/.exec(new URL(request.url).pathname)?.[1];
}

async function needsOf(request: Request) {
  const invoked = invokedBy(request);
  if (invoked) return [`lambda:InvokeFunction ${arn("lambda", `function:${invoked}`)}`];
  const [service, action] = request.headers.get("x-amz-target")?.split(".") ?? [];
  if (service === "AmazonSSM") {
    const { Name } = await request.json();
    return [`ssm:${action} ${arn("ssm", `parameter${Name}`)}`];
  }
  if (service === "DynamoDB_20120810") {
    const { TableName, IndexName, RequestItems } = await request.json();
    const index = IndexName ? `/index/${IndexName}` : "";
    const tables = RequestItems ? Object.keys(RequestItems) : [TableName];
    return tables.map((table) => `dynamodb:${action} ${arn("dynamodb", `table/${table}${index}`)}`);
  }
  return [`an unknown call: ${service} ${request.method} ${request.url}`];
}
