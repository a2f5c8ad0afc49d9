import { apiUrlSetting } from "../discord/http.ts";
import { startHost } from "../host/host.ts";
import { selfSetting, systemClock } from "../system/clock.ts";
import {
  checkSettings,
  contactSetting,
  operatorsSetting,
  optional,
  required,
  serversSetting,
} from "../system/settings.ts";
import { checkForm, MINE, STAGE_SETTINGS } from "../system/stage.ts";

interface ServeOptions {
  readonly port: number;
  readonly data: string;
  readonly contact?: string;
}

export async function serve({ port, data, contact }: ServeOptions): Promise<void> {
  if (contact !== undefined) checkForm("--contact", STAGE_SETTINGS.Contact, contact);
  checkSettings();
  const [operators, servers] = [operatorsSetting(), serversSetting()];
  if (servers.includes(MINE) && operators.length === 0) {
    console.error(
      `With DOWNFALL_SERVERS=${MINE}, no new server opens until DOWNFALL_OPERATORS is set.`,
    );
  }
  const url = optional("DOWNFALL_URL");
  const host = await startHost({
    port,
    dataDir: data,
    flush: true,
    publicKey: required("DISCORD_PUBLIC_KEY"),
    botToken: required("DISCORD_BOT_TOKEN"),
    apiUrl: apiUrlSetting(),
    url,
    contact: contactSetting(contact),
    operators,
    servers,
    clock: selfSetting(systemClock),
    table: optional("DOWNFALL_TABLE"),
    endpoint: optional("AWS_ENDPOINT_URL_DYNAMODB"),
  }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    throw new Error(`Port ${port} is in use. Give another with --port, or 0 for any.`);
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => host.close());
  if (!url)
    console.error(
      "DOWNFALL_URL is not set, so boards have no link to turn the wheels by hand, and help none to the privacy policy.",
    );
  console.log(`listening on ${host.url}`);
}
