import { folded } from "../../system/folding.ts";

export function same(one: string, other: string): boolean {
  return folded(one) === folded(other);
}

export function has(text: string, part: string): boolean {
  return folded(text).includes(folded(part));
}
