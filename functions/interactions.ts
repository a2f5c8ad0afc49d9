import { createEndpoint, type Endpoint } from "../src/app/endpoint.ts";
import { keptAwake } from "../src/app/rehearsal/awake.ts";
import { rehearsalOf } from "../src/app/rehearsal/interactions.ts";
import { operatorsSetting, required } from "../src/system/settings.ts";
import { parts } from "./parts.ts";

const deferredFunction = required("DOWNFALL_DEFERRED_FUNCTION");

const endpoint: Endpoint = {
  ...parts,
  publicKey: required("DISCORD_PUBLIC_KEY"),
  operators: operatorsSetting(),
  async handOff(interaction) {
    // Most cold starts never defer, so they do not load this client.
    const { invokeLater } = await import("./invoke.ts");
    await invokeLater(deferredFunction, interaction);
  },
};

export const handler = keptAwake(endpoint, createEndpoint(endpoint), rehearsalOf(endpoint));
