export function same(one: string, other: string): boolean {
  return folded(one) === folded(other);
}

export function has(text: string, part: string): boolean {
  return folded(text).includes(folded(part));
}

/** Without capitals or accents, which not every keyboard has. */
export function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
