import { createCloud } from "../../src/host/cloud.ts";
import { describeError } from "../../src/system/telemetry.ts";
import { testTable } from "../support/database.ts";
import { fixedSigner, PAGE_URL } from "../support/page.ts";
import { seededRandom } from "../support/world.ts";

/** What the handlers of a world are made from, with a new client for its table. */
export async function partsOf(world) {
  const keep = (list) => (what, error) => list.push(`${what}: ${describeError(error)}`);
  return {
    table: testTable(world.table.name),
    clock: world.clock,
    random: seededRandom(11),
    apiUrl: "http://127.0.0.1:9/api/v10",
    fetch: world.discord.fetch,
    publicKey: world.discord.publicKey,
    token: async () => world.token,
    url: PAGE_URL,
    signer: fixedSigner,
    operators: [world.operator.id],
    telemetry: { failure: keep(world.failures), setback: keep(world.logs), measure() {} },
  };
}

/** Replaces the handlers with new ones, which share nothing with the old but the stored items. */
export async function redeploy(world, changes = {}) {
  const parts = { ...(await partsOf(world)), ...changes };
  Object.assign(world.cloud, createCloud(parts));
  world.botTable = parts.table;
}

/** Sends an interaction with its JSON edited, signed as Discord would sign it. */
export function sendEdited({ discord }, draft, edit) {
  const json = JSON.parse(draft.body);
  const body = JSON.stringify(edit(json) ?? json);
  return discord.send({ ...draft, body, headers: discord.sign(body) });
}
