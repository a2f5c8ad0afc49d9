import { listen } from "../../src/playground/stand-in/listen.ts";
import { StandIn } from "../../src/playground/stand-in/stand-in.ts";
import { runStack } from "./lambda.ts";
import { startMoto } from "./moto.ts";

/** An empty AWS account. A stack's functions start when they are first wanted. */
export async function startCloud() {
  const apps = new Map();
  const stacks = new Map();
  // As on AWS, each function's URL is a whole origin.
  const urls = new Map();
  const addresses = await listen(async (request) => {
    const name = new URL(request.url).pathname.slice(1);
    // moto begins a function's name with its stack's.
    const [, stage] = /^Downfall-([a-z]+)-/.exec(name);
    const serve = async (visit) => (await running(stage)).serve(name, visit);
    if (!urls.has(name)) urls.set(name, await listen(serve, 0));
    return new Response(`${urls.get(name).url}/`);
  }, 0);
  const moto = await startMoto(new URL(addresses.url).port);

  function running(stage: string) {
    if (!stacks.has(stage)) {
      stacks.set(stage, runStack(moto, `Downfall-${stage}`, apps.get(stage).apiUrl));
    }
    return stacks.get(stage);
  }

  return {
    moto,
    running,

    /** Ends a stage's functions, so that they next start as they are then deployed. */
    async retire(stage: string) {
      await (await stacks.get(stage))?.stop();
      stacks.delete(stage);
    },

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
      for (const server of [addresses, ...urls.values(), ...apps.values()]) await server.close();
      for (const stack of stacks.values()) await (await stack).stop();
    },
  };
}
