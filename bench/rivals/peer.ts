// What a developer would otherwise build: slash-create around the same engine, store and words,
// drawing with resvg-js. It knows one button, and has no logger, no deferral and no other command.
import { BaseSlashCreator, type ComponentContext, GenericServer } from "slash-create/web";
import { readCustomId } from "../../src/discord/controls.ts";
import { payloadOf } from "../../src/discord/message.ts";
import type { HttpEvent, HttpResult } from "../../src/discord/request.ts";
import { createVerifier } from "../../src/discord/signature.ts";
import { readMove } from "../../src/game/move.ts";
import { factsAt, seatedAt } from "../../src/match/kinds/games.ts";
import { changeMatch, matchKind } from "../../src/match/kinds/matches.ts";
import type { StartedMatch } from "../../src/match/model/match.ts";
import { playTurn } from "../../src/match/model/turn.ts";
import { boardOf } from "../../src/match/screens/board.ts";
import { playerKind } from "../../src/player/kinds/players.ts";
import { getAll, openTable } from "../../src/store/database.ts";
import { valueIn } from "../../src/store/items.ts";
import { required } from "../../src/system/settings.ts";
import { wordsOfPlayer } from "../../src/words/languages.ts";

const table = openTable(required("DOWNFALL_TABLE"));
const verify = createVerifier(required("DISCORD_PUBLIC_KEY"));

/** Spares it the library's defaults for Node: Ed25519 in JavaScript, and a second copy of undici. */
class Creator extends BaseSlashCreator {
  protected override _verify(body: string, signature: string, timestamp: string): Promise<boolean> {
    return verify({ body: Buffer.from(body), signature, timestamp }, Date.now());
  }
}

const server = new GenericServer();
const creator = new Creator(
  {
    applicationID: "0",
    publicKey: required("DISCORD_PUBLIC_KEY"),
    postCallbacks: true,
    disableTimeouts: true,
    rest: { baseURL: required("DISCORD_API_URL") },
  },
  { fetch, FormData, Blob },
).withServer(server);

async function play(context: ComponentContext): Promise<void> {
  const { customID, user, interactionID, locale = "en-US" } = context;
  const control = readCustomId(customID);
  const [own, named] = [playerKind.at(user.id), matchKind.at(control?.match?.id ?? "")];
  const items = await getAll(table, [own.key, named.key]);
  const [player, stored] = [valueIn(own, items[0]), valueIn(named, items[1])];
  const game = stored && seatedAt(stored, user.id);
  const reading = readMove(control?.detail ?? "");
  if (!game || reading.kind === "refused") throw new Error("That is not a move.");

  const act = { id: interactionID, at: Date.now() };
  const person = { kind: "person", id: user.id, name: user.username, locale } as const;
  const attempt = { person, seat: game.seat, move: reading.move, seen: control?.match?.version };
  const { stored: saved, refused } = await changeMatch(table, game, act, (match) =>
    playTurn(match as StartedMatch, attempt, act, () => reading.move),
  );
  if (refused) throw new Error(`The move was refused: ${refused.code}.`);
  const reader = { player, words: wordsOfPlayer(player, locale), now: act.at };
  const board = boardOf(factsAt({ ...game, match: saved.match as StartedMatch }), reader);
  const files = board.files?.map(({ name, bytes }) => ({
    name,
    file: new Blob([bytes], { type: "image/png" }),
  }));
  await context.editParent({ ...payloadOf(board), allowedMentions: {}, files });
}

export async function handler({ headers, body }: HttpEvent): Promise<HttpResult> {
  // The library answers first and works afterwards, and Lambda would freeze that work.
  const played = new Promise((resolve) => {
    creator.once("componentInteraction", (context) => resolve(play(context)));
  });
  const init = { method: "POST", headers: Object(headers), body };
  const { status } = await server.endpoint(new Request("http://127.0.0.1", init));
  if (status === 202) await played;
  return { statusCode: status };
}
