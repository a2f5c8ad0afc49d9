import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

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

const execArgv = [
  // The tests make much short-lived garbage, and no core is spare to collect it.
  "--min-semi-space-size=64",
  "--max-semi-space-size=64",
  "--single-threaded-gc",
  // Optimising the WebAssembly of CloudFormation's validator takes far longer than running it.
  "--liftoff-only",
];

function project(name: string, timeout: number, options: object) {
  const timeouts = { testTimeout: timeout, hookTimeout: timeout };
  return { test: { name, env, ...timeouts, experimental: { fsModuleCache: true }, ...options } };
}

const under = (folders: string) => [`test/${folders}/**/*.test.ts`];

/** A replaced module would stay replaced for every later file in a process. */
const mocking = readdirSync("test", { recursive: true, encoding: "utf8" })
  .map((name) => `test/${name.replaceAll("\\", "/")}`)
  .filter((path) => path.endsWith(".test.ts") && !/^test\/(browser|aws|hunts)\//.test(path))
  .filter((path) => /vi\.(do)?mock\(/i.test(readFileSync(path, "utf8")));

/** Left until last, the simulation would run alone while the other cores sat idle. */
class IsolatedFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = (file: TestSpecification): number => (file.project.name === "isolated" ? 0 : 1);
    return (await super.sort(files)).sort((one, other) => rank(one) - rank(other));
  }
}

export default defineConfig({
  test: {
    maxWorkers: "100%",
    sequence: { sequencer: IsolatedFirst },
    projects: [
      // Most files share a process, which loads and compiles the bot once instead of forty times.
      project("core", 90_000, {
        include: under("*"),
        exclude: [...under("{browser,aws,hunts,simulation}"), ...mocking],
        isolate: false,
        unstubEnvs: true,
        execArgv,
      }),
      // The simulation takes over the global timers, and a run that timed out would keep them.
      project("isolated", 90_000, { include: [...under("simulation"), ...mocking], execArgv }),
      // Long searches for a fault, which only CI runs.
      project("hunts", 300_000, { include: under("hunts"), execArgv }),
      project("browser", 300_000, { include: under("browser") }),
      project("aws", 900_000, { include: under("aws") }),
    ],
  },
});
