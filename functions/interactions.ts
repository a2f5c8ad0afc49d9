import { createEndpoint } from "../src/app/endpoint.ts";
import { operatorsSetting, required } from "../src/system/settings.ts";
import { parts } from "./parts.ts";

const deferredFunction = required("DOWNFALL_DEFERRED_FUNCTION");

export const handler = createEndpoint({
  ...parts,
  publicKey: required("DISCORD_PUBLIC_KEY"),
  operators: operatorsSetting(),
  async handOff(interaction) {
    // Most cold starts never defer, so they do not load this client.
    const { invokeLater } = await import("./invoke.ts");
    await invokeLater(deferredFunction, interaction);
  },
});
