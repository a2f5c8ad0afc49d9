import { GetParameterCommand, SSMClient } from "@aws-sdk/client-ssm";
import { createWorker } from "../src/app/worker.ts";
import { createRest } from "../src/discord/rest.ts";
import { required } from "../src/system/settings.ts";
import { parts } from "./parts.ts";

const ssm = new SSMClient();
const Name = required("DOWNFALL_TOKEN_PARAMETER");

async function token(): Promise<string> {
  const { Parameter } = await ssm.send(new GetParameterCommand({ Name, WithDecryption: true }), {
    abortSignal: AbortSignal.timeout(5000),
  });
  return Parameter?.Value ?? "";
}

export const handler = createWorker({ ...parts, rest: createRest({ ...parts, token }) });
