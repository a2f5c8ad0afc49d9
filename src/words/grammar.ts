export interface Grammar {
  /** "a, b and c". */
  and(items: readonly string[]): string;
  /** "1 notch", "7 notches". */
  count(amount: number, one: string, other: string): string;
  /** The form of a word that agrees with an amount. */
  agree(amount: number, one: string, other: string): string;
  number(amount: number): string;
}

interface Habits {
  readonly locale: string;
  readonly and: string;
  isSingular(amount: number): boolean;
}

/** `Intl` loads locale data at first use, which nearly every cold turn would pay for a plural or a list. */
export function grammarOf({ locale, and, isSingular }: Habits): Grammar {
  const agree: Grammar["agree"] = (amount, one, other) => (isSingular(amount) ? one : other);
  return {
    and: (items) =>
      [items.slice(0, -1).join(", "), ...items.slice(-1)].filter(Boolean).join(` ${and} `),
    count: (amount, one, other) => `${amount} ${agree(amount, one, other)}`,
    agree,
    number: (amount) => amount.toLocaleString(locale),
  };
}

/** A sentence about an opponent, which opens by calling on the player. */
export function about(
  news: (opponent: string) => string,
): (player: string, opponent: string) => string {
  return (player, opponent) => `${player}, ${news(opponent)}`;
}
