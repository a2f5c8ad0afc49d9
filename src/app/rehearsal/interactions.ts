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
import { ACTORS, REHEARSED_GAME, REHEARSED_MOVE, withProps } from "./props.ts";

export function rehearsalOf(endpoint: Endpoint): () => Promise<void> {
  const { clock, telemetry } = endpoint;
  const stage = once(() => setStage(endpoint));
  let calledAt = Number.NEGATIVE_INFINITY;
  return async () => {
    await loadCommands();
    const at = { on: { id: REHEARSED_GAME, version: 1 }, move: REHEARSED_MOVE };
    await stage()(GAME_TURN.preview.id(at));
    await stage()(GAME_TURN.play.id(at));

    // Waiting for Discord is billed, so its connection is used only as often as keeps it open.
    if (clock.now() < calledAt + KEPT_OPEN - 1.5 * MINUTE) return;
    calledAt = clock.now();
    await callDiscord(endpoint, { method: "GET", path: "/gateway", timeout: SECOND }).catch(
      (error: unknown) => telemetry.setback("A rehearsal could not reach Discord", error),
    );
  };
}

/** A second endpoint, with a key of its own and no way out. Gives the way to press a button there. */
function setStage(endpoint: Endpoint): (customId: string) => Promise<void> {
  const { clock, telemetry } = endpoint;
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const handle = createEndpoint({
    ...withProps(endpoint, clock.now()),
    publicKey: Buffer.from(publicKey.export({ format: "jwk" }).x ?? "", "base64url").toString(
      "hex",
    ),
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
      user: { id: ACTORS.front },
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
