// For calling an action with no interaction.
import { readPlayer } from "../../src/player/kinds/players.ts";

export async function callerAs(service, id, act) {
  return {
    ...service,
    act,
    player: await readPlayer(service.table, id),
    person: { kind: "person", id, name: id, locale: "en-US" },
    here: { channel: "here", server: null, locale: "en-US", canPost: false },
    isOperator: false,
  };
}
