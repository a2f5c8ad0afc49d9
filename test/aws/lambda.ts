// Plays Lambda for a stack in moto: each function is the zip that CDK uploaded, on Node 24, with
// the settings that moto holds for it and the rights that the template gives it.
import { fork } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GetFunctionCommand, LambdaClient } from "@aws-sdk/client-lambda";
import { readDeployed } from "./deployed.ts";
import { type Moto, REGION } from "./moto.ts";
import { scratch, succeed, tool } from "./programs.ts";
import { guard, invokedBy } from "./role.ts";
import { followStream } from "./stream.ts";

export async function runStack(moto: Moto, stackName: string, discordUrl: string) {
  const deployed = await readDeployed(moto, stackName);
  const invoked = [];
  const hooks = new Set();

  async function toAws(request: Request) {
    const name = invokedBy(request);
    if (name) {
      invoked.push({ name, event: await request.json() });
      return new Response(null, { status: 202 });
    }
    const { method, headers } = request;
    const body = await request.text();
    for (const hook of hooks) await hook(body);
    const answer = await fetch(moto.endpoint, { method, headers, body });
    const type = { "content-type": "application/x-amz-json-1.0" };
    return new Response(await answer.text(), { status: answer.status, headers: type });
  }

  const functions = {};
  for (const resource of deployed.all("AWS::Lambda::Function")) {
    const role = await guard(deployed.grantsOf(resource), toAws);
    const { S3Bucket, S3Key } = resource.Code;
    const zip = await moto.call("s3", `/${deployed.resolve(S3Bucket)}/${S3Key}`);
    const running = await startFunction(moto, resource.name, zip, {
      AWS_ENDPOINT_URL: role.url,
      DISCORD_API_URL: discordUrl,
    });
    functions[/^[a-z]+/.exec(resource.id)[0]] = { ...running, name: resource.name, role };
  }
  const named = (name: string) => Object.values(functions).find((it) => it.name === name);

  const [table] = deployed.all("AWS::DynamoDB::Table");
  const [mapping] = deployed.all("AWS::Lambda::EventSourceMapping");
  const readStream = await followStream(moto, table.name, mapping);

  async function runInvoked() {
    for (const { name, event } of invoked.splice(0)) await named(name).invoke(event);
  }

  return {
    deployed,
    functions,

    /** Waits for `hook(body)` before each of the functions' calls to AWS. Gives its undoing. */
    beforeCalls(hook) {
      hooks.add(hook);
      return () => void hooks.delete(hook);
    },

    /** Answers a request to a function's URL. */
    async serve(name: string, request: Request) {
      const path = new URL(request.url).pathname;
      const event = {
        version: "2.0",
        rawPath: path,
        requestContext: { http: { method: request.method, path } },
        headers: Object.fromEntries(request.headers),
        body: await request.text(),
        isBase64Encoded: false,
      };
      const { statusCode, headers, body, isBase64Encoded } = await named(name).invoke(event);
      const bytes = body ? Buffer.from(body, isBase64Encoded ? "base64" : "utf8") : null;
      return new Response(bytes, { status: statusCode, headers });
    },

    /** Runs the asynchronous invocations, then the worker until the stream has nothing for it. */
    async settle() {
      await runInvoked();
      for (let batches = await readStream(); batches.length > 0; batches = await readStream()) {
        for (const batch of batches)
          await named(deployed.resolve(mapping.FunctionName)).invoke(batch);
      }
    },

    async settleWithoutStream() {
      await runInvoked();
      await readStream();
    },

    sweep: () =>
      functions.worker.invoke({ source: "aws.events", "detail-type": "Scheduled Event" }),

    async stop() {
      for (const { stop, role } of Object.values(functions))
        await Promise.all([stop(), role.close()]);
    },
  };
}

async function startFunction(moto: Moto, FunctionName: string, zip: Response, settings: object) {
  const client = new LambdaClient({ endpoint: moto.endpoint });
  const { Configuration } = await client.send(new GetFunctionCommand({ FunctionName }));
  const cwd = scratch();
  writeFileSync(join(cwd, "code.zip"), Buffer.from(await zip.arrayBuffer()));
  await succeed([tool("python"), "-m", "zipfile", "-e", "code.zip", "."], { cwd });
  const { stdout: version } = await succeed([tool("node"), "--version"]);
  if (Configuration.Runtime !== `nodejs${version.slice(1, 3)}.x`) {
    throw new Error(`The stack asks for ${Configuration.Runtime}, and this is Node ${version}`);
  }

  const child = fork(new URL("runtime.mjs", import.meta.url), {
    cwd,
    execPath: tool("node"),
    execArgv: [],
    silent: true,
    env: {
      ...Configuration.Environment.Variables,
      ...settings,
      _HANDLER: Configuration.Handler,
      AWS_REGION: REGION,
      AWS_ACCESS_KEY_ID: "test",
      AWS_SECRET_ACCESS_KEY: "test",
      AWS_EC2_METADATA_DISABLED: "true",
    },
  });
  let log = "";
  for (const output of [child.stdout, child.stderr]) output.on("data", (text) => (log += text));

  const handle = (event: object) =>
    new Promise((resolve, reject) => {
      const died = () => reject(new Error(`${FunctionName} died:\n${log}`));
      child.once("close", died).once("message", ({ result, error }) => {
        child.off("close", died);
        if (error) reject(new Error(error));
        else resolve(result);
      });
      child.send({ event, seconds: Configuration.Timeout }, (error) => error && died());
    });

  // As on Lambda, a process has one event at a time.
  let queue = Promise.resolve();
  return {
    log: () => log,
    invoke(event: object) {
      const result = queue.then(() => handle(event));
      queue = result.catch(() => {});
      return result;
    },
    stop() {
      child.kill();
      rmSync(cwd, { recursive: true });
    },
  };
}
