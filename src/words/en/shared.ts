import { grammarOf } from "../grammar.ts";

export const { and, count, agree, number } = grammarOf({
  locale: "en-GB",
  and: "and",
  isSingular: (amount) => amount === 1,
});

export const EXAMPLE =
  "For example, `2+7` turns wheel 2 clockwise by 7 notches, and `2-7` anticlockwise.";
export const OPEN_DMS = "allow direct messages from this server in its Privacy Settings";

/** A command's or an option's name, and its description. */
export type Entry = readonly [name: string, description: string];
export const entry = (name: string, description: string): Entry => [name, description];
