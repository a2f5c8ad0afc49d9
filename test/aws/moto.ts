import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { tool } from "./programs.ts";

export const ACCOUNT = "123456789012";
export const REGION = "us-east-1";

export type Moto = Awaited<ReturnType<typeof startMoto>>;

export async function startMoto(addressPort: string) {
  const script = fileURLToPath(new URL("emulator.py", import.meta.url));
  const child = spawn(tool("python"), ["-W", "ignore", script, addressPort], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const { value: port } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  if (!port) throw new Error("moto did not start.");
  // CDK puts a bucket's name in front of the host, which moto understands for this spelling only.
  const endpoint = `http://localhost:${port}`;

  /** For services whose client we do not depend on. moto routes by the signature's scope. */
  async function call(service: string, path: string, init = {}) {
    const authorization = `AWS4-HMAC-SHA256 Credential=test/20200101/${REGION}/${service}/aws4_request, SignedHeaders=host, Signature=0`;
    const headers = { ...init.headers, authorization };
    const response = await fetch(endpoint + path, { ...init, headers });
    if (!response.ok) throw new Error(`${service} ${path}: ${await response.text()}`);
    return response;
  }

  return { endpoint, call, stop: () => child.kill() };
}
