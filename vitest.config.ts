import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

// No test may find a real account, whatever the shell holds.
const env = {
  AWS_ACCESS_KEY_ID: "test",
  AWS_SECRET_ACCESS_KEY: "test",
  AWS_REGION: "us-east-1",
  AWS_ENDPOINT_URL: "http://127.0.0.1:9",
  AWS_EC2_METADATA_DISABLED: "true",
  CDK_DISABLE_CLI_TELEMETRY: "true",
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
  CDK_DISABLE_STACK_TRACE: "true",
  CDK_NOTICES: "false",
  DISCORD_API_URL: "http://127.0.0.1:9",
};

function project(name: string, timeout: number, options: object) {
  return { test: { name, env, testTimeout: timeout, hookTimeout: timeout, ...options } };
}

const under = (folders: string) => [`test/${folders}/**/*.test.ts`];

/** A replaced module would stay replaced for every later file in a process. */
const mocking = readdirSync("test", { recursive: true, encoding: "utf8" })
  .map((name) => `test/${name.replaceAll("\\", "/")}`)
  .filter((path) => path.endsWith(".test.ts") && !/^test\/(browser|aws)\//.test(path))
  .filter((path) => /vi\.(do)?mock\(/i.test(readFileSync(path, "utf8")));

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      // Most files share a process, which loads and compiles the bot once instead of forty times.
      project("core", 90_000, {
        include: under("*"),
        exclude: [...under("{browser,aws,simulation}"), ...mocking],
        isolate: false,
        unstubEnvs: true,
        // Optimising the WebAssembly of CloudFormation's validator takes far longer than running it.
        execArgv: ["--liftoff-only"],
      }),
      // The simulation takes over the global timers, and a run that timed out would keep them.
      project("isolated", 90_000, { include: [...under("simulation"), ...mocking] }),
      project("browser", 300_000, { include: under("browser") }),
      project("aws", 900_000, { include: under("aws") }),
    ],
  },
});
