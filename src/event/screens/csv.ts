import { stringify } from "csv-stringify/sync";
import { oneLine } from "../../discord/markup.ts";
import type { File } from "../../discord/message.ts";
import { shownName } from "../../player/model/person.ts";
import type { Words } from "../../words/en.ts";
import { type Event, gameIdOf, memberAt } from "../model/event.ts";
import { standingsOf } from "../model/standings.ts";

/** Excel reads a file as UTF-8 only if it begins with a byte-order mark. */
function csvFile(
  name: string,
  columns: string,
  rows: unknown[][],
  { bom }: { bom?: true } = {},
): File {
  // A spreadsheet would run a name such as =1+1.
  const options = { bom, escape_formulas: true, quoted_match: ";" };
  const text = stringify([columns.split(","), ...rows], options);
  return { name: `${name}.csv`, bytes: Buffer.from(text) };
}

/** Where `;` separates cells, a quote in the middle of the line does not stop one from beginning. */
function cellOf(name: string): string {
  return oneLine(name).replace(/;(?=[\s"]*[=+\-@＝＋－＠])/g, ";'");
}

/** A player who has deleted their data has no id. */
export function eventFiles(words: Words, event: Event): File[] {
  const personAt = (index: number): { id: string; name: string } => {
    const member = memberAt(event, index);
    return member.kind === "person"
      ? { id: member.id, name: shownName(member, words.readIn) }
      : { id: "", name: words.formerPlayer };
  };
  const standings = standingsOf(event).map(({ rank, index, points, tiebreak }) => {
    const { id, name } = personAt(index);
    return [rank, id, cellOf(name), points, tiebreak];
  });
  const games = event.pairings
    .toSorted((one, other) => one.round - other.round)
    .map((pairing) => {
      if (pairing.kind === "bye")
        return [pairing.round, "", personAt(pairing.player).id, "", "front"];
      const { round, front, back, result } = pairing;
      const winner = result === "live" ? "" : result;
      return [round, gameIdOf(event, pairing), personAt(front).id, personAt(back).id, winner];
    });
  return [
    csvFile("standings", "rank,user,name,points,tiebreak", standings, { bom: true }),
    csvFile("games", "round,game,front,back,winner", games),
  ];
}
