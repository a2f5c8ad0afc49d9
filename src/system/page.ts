/** The one kind of paging. A cursor is text that a button can carry, and the first page's is "". */
export interface Page<T> {
  readonly items: readonly T[];
  readonly previous?: string | undefined;
  readonly next?: string | undefined;
}

/** Of a list that is all at hand. Its cursors count from 1, and one past the end gives the last. */
export function pageOf<T>(
  all: readonly T[],
  size: number,
  cursor: string,
): Page<T> & { readonly number: number; readonly pages: number } {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const number = Math.min(/^[1-9]\d*$/.test(cursor) ? Number(cursor) : 1, pages);
  return {
    number,
    pages,
    items: all.slice((number - 1) * size, number * size),
    previous: number > 1 ? String(number - 1) : undefined,
    next: number < pages ? String(number + 1) : undefined,
  };
}

/** Of stored rows. One more than a page holds must have been asked for, to learn if another follows. */
export function firstPageOf<T extends { readonly cursor: string }>(
  rows: readonly T[],
  size: number,
): Page<T> {
  const items = rows.slice(0, size);
  return { items, next: rows.length > size ? items.at(-1)?.cursor : undefined };
}
