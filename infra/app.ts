// Runs as dist/infra/app.js, beside the functions' bundles. `cdk deploy -c stage=NAME` picks a stage.
import { chmodSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { App } from "aws-cdk-lib";
import { checkStageName, DEFAULT_STAGE } from "../src/system/stage.ts";
import { keepLimits } from "./kept-limits.ts";
import { DownfallStack } from "./stack.ts";

const bundles = fileURLToPath(new URL("../functions", import.meta.url));

// Lambda runs as another user and the zip keeps file modes, so a strict umask would lock it out.
for (const name of readdirSync(bundles, { recursive: true, encoding: "utf8" })) {
  const { mode } = statSync(join(bundles, name));
  if ((mode & 0o044) !== 0o044) chmodSync(join(bundles, name), mode | 0o044);
}

// The SDK's notice about Node 20 is for us, who pin it.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";

const app = new App();
const stage = String(app.node.tryGetContext("stage") ?? DEFAULT_STAGE);
checkStageName(stage);
await keepLimits(app, stage);
new DownfallStack(app, { stage, bundles });
