import { apiUrlSetting } from "../discord/http.ts";
import { startHost } from "../host/host.ts";
import { systemClock } from "../system/clock.ts";
import {
  checkSettings,
  operatorsSetting,
  optional,
  required,
  serversSetting,
} from "../system/settings.ts";

export async function serve({ port, data }: { port: number; data: string }): Promise<void> {
  checkSettings();
  const host = await startHost({
    port,
    dataDir: data,
    publicKey: required("DISCORD_PUBLIC_KEY"),
    botToken: required("DISCORD_BOT_TOKEN"),
    apiUrl: apiUrlSetting(),
    operators: operatorsSetting(),
    servers: serversSetting(),
    clock: systemClock,
    table: optional("DOWNFALL_TABLE"),
    endpoint: optional("AWS_ENDPOINT_URL_DYNAMODB"),
  }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    throw new Error(`Port ${port} is in use. Give another with --port, or 0 for any.`);
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void host.close());
  console.log(`listening on ${host.url}`);
}
