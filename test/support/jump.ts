import { changeMatch, readMatch } from "../../src/match/kinds/matches.ts";

/** Puts a match at a record's position, after all of its moves or the first `count`. */
export async function jumpTo({ table }, { id }, record, count = record.moves.length) {
  const moves = record.moves.slice(0, count);
  await changeMatch(table, await readMatch(table, id), { at: 0 }, (match) => ({
    ...match,
    record: { ...record, moves },
    playedAt: moves.map(() => 0),
  }));
}
