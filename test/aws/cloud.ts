import { listen } from "../../src/playground/stand-in/listen.ts";
import { StandIn } from "../../src/playground/stand-in/stand-in.ts";
import { runStack } from "./lambda.ts";
import { startMoto } from "./moto.ts";

/** An empty AWS account. A stack's functions start when they are first wanted. */
export async function startCloud() {
  const apps = new Map();
  const stacks = new Map();
  const urls = await listen(async (request) => {
    // moto begins a function's name with its stack's.
    const [, stage] = /\/Downfall-([a-z]+)-/.exec(request.url);
    return (await running(stage)).serve(request);
  }, 0);
  const moto = await startMoto(urls.url);

  function running(stage: string) {
    if (!stacks.has(stage)) {
      stacks.set(stage, runStack(moto, `Downfall-${stage}`, apps.get(stage).apiUrl));
    }
    return stacks.get(stage);
  }

  return {
    moto,
    running,

    /** A new Discord app for a stage, and the environment in which to deploy it. */
    async addApp(stage: string, options = {}) {
      const discord = new StandIn(options);
      const api = await discord.listen();
      apps.set(stage, api);
      const env = {
        AWS_ENDPOINT_URL: moto.endpoint,
        DISCORD_API_URL: api.apiUrl,
        DISCORD_BOT_TOKEN: discord.botToken,
      };
      return { discord, env };
    },

    async stop() {
      moto.stop();
      for (const server of [urls, ...apps.values()]) await server.close();
      for (const stack of stacks.values()) await (await stack).stop();
    },
  };
}
