/** Text as it is compared with what someone types: not every keyboard has accents or curly quotes. */
export function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Bidi_Control}]/gu, "")
    .replace(/[‘’]/g, "'")
    .toUpperCase()
    .toLowerCase()
    .replace(/[œæøłđς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** Letters that Unicode does not take apart. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  œ: "oe",
  æ: "ae",
  ø: "o",
  ł: "l",
  đ: "d",
  ς: "σ",
};
