// What the benchmark needs to know of the stack, read from its synthesized template.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { App } from "aws-cdk-lib";
import { DownfallStack } from "../../infra/stack.ts";
import type { Bundle } from "./lambda.ts";

export const FUNCTIONS = ["interactions", "deferred", "page", "worker"] as const;
export type FunctionName = (typeof FUNCTIONS)[number];

interface Resource {
  readonly Type: string;
  readonly Properties: { MemorySize: number; Metrics?: { MetricStat?: object }[] };
}

function synthesize(): [id: string, resource: Resource][] {
  const outdir = mkdtempSync(join(tmpdir(), "downfall-bench-"));
  const app = new App({ outdir });
  const { stackName } = new DownfallStack(app, { stage: "bench", bundles: "dist/functions" });
  const { Resources } = app.synth().getStackByName(stackName).template;
  rmSync(outdir, { recursive: true });
  return Object.entries(Resources);
}

const resources = synthesize();

export function bundleOf(name: FunctionName): Bundle {
  const [, found] =
    resources.find(([id, { Type }]) => Type === "AWS::Lambda::Function" && id.startsWith(name)) ??
    [];
  if (!found) throw new Error(`The stack has no function named ${name}.`);
  return { directory: resolve("dist/functions", name), megabytes: found.Properties.MemorySize };
}

/** An alarm is billed for each metric that it reads. */
export function alarmMetrics(): number {
  return resources
    .filter(([, { Type }]) => Type === "AWS::CloudWatch::Alarm")
    .flatMap(([, { Properties }]) => Properties.Metrics?.filter((it) => it.MetricStat) ?? [{}])
    .length;
}
