/** A made-up game for a rehearsal. It is in no table, and nothing here can reach one. */

import { marshall } from "@aws-sdk/util-dynamodb";
import { perSeat } from "../../game/frame.ts";
import type { Move } from "../../game/move.ts";
import { ledgerAttributes, matchKind } from "../../match/kinds/matches.ts";
import { NEW_LEDGER } from "../../match/model/ledger.ts";
import { startMatch } from "../../match/model/start.ts";
import { playerKind } from "../../player/kinds/players.ts";
import { newPlayer } from "../../player/model/player.ts";
import { type Item, openTable, type Table } from "../../store/database.ts";
import { attributesOf } from "../../store/items.ts";
import type { Service, Signer } from "../../store/service.ts";

/** No real id has a letter l. */
export const MOCK_GAME = "rehearsl";
export const MOCK_USERS = { front: "1", back: "2" };
export const MOCK_MOVE: Move = { wheel: 1, notches: 24 };

const signer: Signer = { unread: () => [], secret: async () => "rehearsal" };

/** The real service, with a table in which the front is always about to play the first move. */
export function withMockTable<S extends Service>(service: S, now: number): S & { signer: Signer } {
  const page = service.page && { ...service.page, signer };
  return { ...service, table: tableOf(itemsAt(service, now)), servers: [], page, signer };
}

function itemsAt({ random }: Service, at: number): Item[] {
  const place = { channel: "1", server: null, locale: "en-US", canPost: false };
  const match = startMatch(
    {
      id: MOCK_GAME,
      terms: { mode: "classic", rated: false },
      origin: { kind: "challenge", card: null, place },
      players: perSeat((seat) => ({
        kind: "person",
        id: MOCK_USERS[seat],
        name: seat,
        locale: "en-US",
      })),
    },
    { at },
    random,
  );
  const [game, player] = [matchKind.at(match.id), playerKind.at(MOCK_USERS.front)];
  const stored = attributesOf(game, { match, ledger: NEW_LEDGER });
  return [
    { ...game.key, ...stored, ...ledgerAttributes(NEW_LEDGER) },
    { ...player.key, ...attributesOf(player, newPlayer(MOCK_USERS.front)), version: 1 },
  ];
}

/** The SDK builds, signs and parses each call, which gets one ready answer in place of being sent. */
function tableOf(items: readonly Item[]): Table {
  const found = items.map((item) => marshall(item, { removeUndefinedValues: true }));
  const body = Buffer.from(JSON.stringify({ Responses: { mock: found }, Attributes: found[0] }));
  const handle = async (): Promise<object> => ({
    response: { statusCode: 200, headers: {}, body },
  });
  const credentials = { accessKeyId: "mock", secretAccessKey: "mock" };
  return openTable("mock", { region: "us-east-1", credentials, requestHandler: { handle } });
}
