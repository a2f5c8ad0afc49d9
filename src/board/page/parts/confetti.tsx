import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { hrefOf } from "../face/art.ts";
import { sound } from "../face/sound.ts";

const COLOURS = ["R", "Y", "G", "B"] as const;
const ROUNDS = [0, 1, 2, 3, 4, 5, 6];

/** A shower of counters, for a win. It falls once. */
export function Confetti(): JSX.Element {
  useEffect(() => sound("won", true), []);
  const pieces = ROUNDS.flatMap((round) =>
    COLOURS.map((colour) => [colour, 1 + (round % 5)] as const),
  );
  return (
    <div class="confetti">
      {pieces.map(([colour, number], index) => (
        <svg
          viewBox="-30 -30 60 60"
          aria-hidden="true"
          style={{ left: `${(index * 37) % 94}%`, animationDelay: `${(index * 173) % 900}ms` }}
        >
          <use href={hrefOf(`counter:${colour}:${number}`)} />
        </svg>
      ))}
    </div>
  );
}
