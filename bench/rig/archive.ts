// Fills a table with copies of one real game, far faster than they could be played.
import { BatchWriteItemCommand, GetItemCommand } from "@aws-sdk/client-dynamodb";
import { createMatch, matchKey } from "../../src/match/kinds/matches.ts";
import { matchIdFrom } from "../../src/match/model/id.ts";
import { dueAttributes } from "../../src/store/due.ts";
import { DAY } from "../../src/system/time.ts";
import { matchAfter } from "./positions.ts";
import type { Rig } from "./rig.ts";

const BATCH = 25;

/** Gives their ids. Without `of`, they are strangers' games, and a tenth have a clock running. */
export async function storeGames(
  rig: Rig,
  count: number,
  of?: { id: string; name: string },
): Promise<string[]> {
  const { client, name: TableName } = rig.table;
  const [front, back] = [of ?? rig.discord.addUser("front"), rig.discord.addUser("back")];
  const { id: original } = (
    await createMatch(rig.table, matchAfter(rig, { front, back }, { moves: 200 }))
  ).match;
  const { pk, sk } = matchKey(original);
  await rig.wake({ pk, sk });
  const Key = { pk: { S: pk }, sk: { S: sk } };
  const { Item = {} } = await client.send(new GetItemCommand({ TableName, Key }));

  const ids = Array.from({ length: count - 1 }, (_, n) => matchIdFrom(`${original} ${n}`));
  for (let from = 0; from < ids.length; from += BATCH) {
    const puts = ids.slice(from, from + BATCH).map((id, n) => {
      const key = matchKey(id);
      const { dueShard, dueAt } = dueAttributes(key, { queue: "timer", at: Date.now() + DAY });
      const timer = !of &&
        (from + n) % 10 === 0 && { dueShard: { S: `${dueShard}` }, dueAt: { N: `${dueAt}` } };
      const match = { S: String(Item.match.S).replace(original, id) };
      return { PutRequest: { Item: { ...Item, pk: { S: key.pk }, match, ...timer } } };
    });
    const batch = new BatchWriteItemCommand({ RequestItems: { [TableName]: puts } });
    const { UnprocessedItems } = await client.send(batch);
    if (UnprocessedItems?.[TableName]) throw new Error("The table refused part of a batch.");
  }
  return [original, ...ids];
}
