import { once } from "../../system/once.ts";

export interface Grammar {
  /** "a, b and c". */
  and(items: readonly string[]): string;
  /** "1 notch", "7 notches". */
  count(amount: number, one: string, other: string): string;
  /** The form of a word that agrees with an amount. */
  agree(amount: number, one: string, other: string): string;
  number(amount: number): string;
}

/** Each formatter loads locale data, which a cold start should pay for only if it is used. */
export function grammarOf(locale: string): Grammar {
  const lists = once(() => new Intl.ListFormat(locale));
  const plurals = once(() => new Intl.PluralRules(locale));
  const numbers = once(() => new Intl.NumberFormat(locale));
  const agree: Grammar["agree"] = (amount, one, other) =>
    plurals().select(amount) === "one" ? one : other;
  return {
    and: (items) => (items.length === 1 ? String(items[0]) : lists().format(items)),
    count: (amount, one, other) => `${amount} ${agree(amount, one, other)}`,
    agree,
    number: (amount) => numbers().format(amount),
  };
}

/** A sentence about an opponent, which opens by calling on the player. */
export function about(
  news: (opponent: string) => string,
): (player: string, opponent: string) => string {
  return (player, opponent) => `${player}, ${news(opponent)}`;
}
