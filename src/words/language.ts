/** What a catalogue says of its own language, which the bot knows without loading the rest. */
export interface Language {
  readonly name: string;
  /** The Discord locales that get it. */
  readonly locales: readonly string[];
  /** The words of a typed move. Each is a list, with commas between. */
  readonly typedMove: Readonly<Record<"wheel" | "clockwise" | "anticlockwise" | "ignored", string>>;
}
