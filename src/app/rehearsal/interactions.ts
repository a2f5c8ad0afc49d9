/** Takes a preview and a move through the whole endpoint, from signature to upload. */

import { generateKeyPairSync, sign } from "node:crypto";
import { InteractionContextType, InteractionType } from "discord-api-types/v10";
import { callDiscord } from "../../discord/http.ts";
import { idAt } from "../../discord/snowflake.ts";
import { KEPT_OPEN } from "../../discord/transport.ts";
import { GAME_TURN } from "../../match/screens/controls.ts";
import { once } from "../../system/once.ts";
import { MINUTE, SECOND } from "../../system/time.ts";
import { createEndpoint, type Endpoint } from "../endpoint.ts";
import { loadCommands } from "../router.ts";
import { MOCK_GAME, MOCK_MOVE, MOCK_USERS, withMockTable } from "./mock.ts";

export function rehearsalOf(endpoint: Endpoint): () => Promise<void> {
  const { clock, telemetry } = endpoint;
  const mockEndpoint = once(() => mockEndpointOf(endpoint));
  let calledAt = Number.NEGATIVE_INFINITY;
  return async () => {
    await loadCommands();
    const at = { on: { id: MOCK_GAME, version: 1 }, move: MOCK_MOVE };
    const press = mockEndpoint();
    await press(GAME_TURN.preview.id(at));
    await press(GAME_TURN.play.id(at));

    // Waiting for Discord is billed, so its connection is used only as often as keeps it open.
    if (clock.now() < calledAt + KEPT_OPEN - 1.5 * MINUTE) return;
    calledAt = clock.now();
    await callDiscord(endpoint, { method: "GET", path: "/gateway", timeout: SECOND }).catch(
      (error: unknown) => telemetry.setback("A rehearsal could not reach Discord", error),
    );
  };
}

/** Presses a button on a second endpoint, which has a key of its own and sends nothing anywhere. */
function mockEndpointOf(endpoint: Endpoint): (customId: string) => Promise<void> {
  const { clock, telemetry } = endpoint;
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const rawKey = Buffer.from(publicKey.export({ format: "jwk" }).x ?? "", "base64url");
  const handle = createEndpoint({
    ...withMockTable(endpoint, clock.now()),
    publicKey: rawKey.toString("hex"),
    telemetry: { ...telemetry, measure() {} },
    fetch: async () => ({ status: 204, headers: { get: () => null }, text: async () => "" }),
    async handOff() {},
  });
  return async (custom_id) => {
    const now = clock.now();
    const body = JSON.stringify({
      id: idAt(now),
      application_id: "1",
      type: InteractionType.MessageComponent,
      token: "rehearsal",
      context: InteractionContextType.BotDM,
      channel_id: "1",
      user: { id: MOCK_USERS.front },
      message: { id: "1" },
      data: { custom_id },
    });
    const timestamp = String(Math.floor(now / SECOND));
    const signature = sign(null, Buffer.from(timestamp + body), privateKey).toString("hex");
    const headers = { "x-signature-timestamp": timestamp, "x-signature-ed25519": signature };
    const { statusCode } = await handle({ headers, body });
    if (statusCode !== 202)
      telemetry.setback("A rehearsal went wrong", new Error("It uploaded no picture."));
  };
}
