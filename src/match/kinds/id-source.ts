import type { Shape } from "../../store/kind.ts";

/** An `idSource` is stored as `seed`, the name under which it was released. */
export function withStoredIdSource<T>(attribute: string, shape: Shape<T>): Shape<T> {
  // Within a JSON string every quote is escaped, so this meets only keys.
  const renaming = <A extends Record<string, unknown>>(item: A, from: string, to: string): A => ({
    ...item,
    [attribute]: String(item[attribute]).replaceAll(`"${from}":`, `"${to}":`),
  });
  return {
    ...shape,
    read: (item) => shape.read(renaming(item, "seed", "idSource")),
    write: (value) => renaming(shape.write(value), "idSource", "seed"),
  };
}
