// What an option's text may be. Commander names the option beside each refusal.
import { InvalidArgumentError } from "commander";

export function wholeNumber(most: number, least = 0): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function userId(text: string): string {
  if (/^\d{1,20}$/.test(text)) return text;
  throw new InvalidArgumentError("It must be a Discord user id, which is all digits.");
}

/** An unset shell variable must not come to mean production, or the current folder. */
export function notEmpty(text: string): string {
  if (text.trim() !== "") return text;
  throw new InvalidArgumentError("It must not be empty.");
}
