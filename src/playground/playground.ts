import { commandDefinitions } from "../app/definitions.ts";
import { connectApplication } from "../discord/application.ts";
import { createRest } from "../discord/rest.ts";
import { startHost } from "../host/host.ts";
import { createTelemetry } from "../system/telemetry.ts";
import { startPerformer } from "./performer.ts";
import { type Site, serveSite } from "./site.ts";
import { Stage } from "./stage.ts";
import { type Listening, listen } from "./stand-in/listen.ts";

/** The real bot, a stand-in for Discord, and a page on which to use them. Port 0 picks one. */
export async function startPlayground(options: {
  readonly port: number;
  readonly dataDir: string;
}): Promise<Listening> {
  const stage = new Stage(options.dataDir);
  const { discord, clock, operators } = stage;
  const { publicKey, botToken } = discord;

  const started: Pick<Listening, "close">[] = [];
  async function close(): Promise<void> {
    for (const part of started.splice(0)) await part.close();
    stage.disk.catchUp();
  }

  try {
    // The page's port is taken first, so that a busy one is known before anything else starts.
    // A page that is opened meanwhile waits for the rest.
    let open = (_: Site): void => {};
    const opened = new Promise<Site>((resolve) => {
      open = resolve;
    });
    const site = await listen(async (request) => serveSite(request, await opened), options.port);
    started.push(site);

    const api = await discord.listen();
    started.push(api);
    const { apiUrl } = api;
    const { dataDir } = options;
    // Connecting sends a bad signature on purpose, and a warning of that would greet every player.
    const log = createTelemetry();
    let isConnected = false;
    const host = await startHost({
      port: 0,
      dataDir,
      publicKey,
      botToken,
      apiUrl,
      url: site.url,
      contact: "operator@example.org",
      operators,
      clock,
      telemetry: { ...log, setback: (...report) => isConnected && log.setback(...report) },
    });
    // The page closes first and Discord last, so the bot can finish what it has begun.
    started.splice(1, 0, host);

    await connectApplication(createRest({ apiUrl, token: async () => botToken, clock }), {
      commands: commandDefinitions(),
      endpointUrl: `${host.url}/interactions`,
    });
    isConnected = true;
    // The host has locked the data by now, so no other playground is using these files.
    stage.save();
    stage.disk.tidy(discord.save());

    const performer = startPerformer(stage, host, log);
    started.splice(1, 0, performer);
    open({ stage, host, act: performer.act });
    return { url: site.url, close };
  } catch (error) {
    await close();
    throw error;
  }
}
