/**
 * An event is one item, written whole for every result. The longest Swiss has 16,384 pairings,
 * which as objects would not fit, so each is stored as a few characters: `3:17:40:f`.
 */
import { type Pairing, RESULTS } from "./event.ts";

export function pack(pairings: readonly Pairing[]): string {
  const fieldsOf = (pairing: Pairing): unknown[] =>
    pairing.kind === "bye"
      ? [pairing.round, pairing.player]
      : [pairing.round, pairing.front, pairing.back, pairing.result.charAt(0)];
  return pairings.map((pairing) => fieldsOf(pairing).join(":")).join(" ");
}

/** It checks nothing: the event's schema does. */
export function unpack(text: string): unknown[] {
  return (text.match(/\S+/g) ?? []).map((packed) => {
    const fields = packed.split(":");
    const [round, front, back] = fields.map(Number);
    if (fields.length === 2) return { kind: "bye", round, player: front };
    const result = RESULTS.find((one) => one.charAt(0) === fields[3]);
    return { kind: "game", round, front, back, result };
  });
}
