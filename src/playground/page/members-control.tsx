import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MOST_MEMBERS } from "../limits.ts";
import type { Scene } from "../protocol.ts";
import { localeOf, wordsIn } from "../words/languages.ts";
import { Icon } from "./avatar.tsx";
import { act } from "./connection.ts";
import { Sheet } from "./sheet.tsx";

const COUNTS = Array.from({ length: MOST_MEMBERS + 1 }, (_, index) => MOST_MEMBERS - index);

export function MembersControl({ scene, locale }: { scene: Scene; locale: string }): VNode {
  const [open, setOpen] = useState(false);
  const words = wordsIn(locale);
  const say = words.members;
  const here = scene.members.filter(({ isHere }) => isHere).length;
  return (
    <div class="members">
      <button
        type="button"
        aria-haspopup="listbox"
        aria-expanded={open}
        onClick={() => setOpen(true)}
      >
        <Icon name="people" />
        <span class="roomy">{say.label}</span>
        <b>{here || "+"}</b>
      </button>
      {open && (
        <Sheet title={say.label} words={words} onClose={() => setOpen(false)}>
          <small>{say.hint}</small>
          <div role="listbox" aria-label={say.label}>
            {COUNTS.map((count) => (
              <button
                key={count}
                type="button"
                role="option"
                class="option"
                aria-selected={count === here}
                onClick={() => {
                  setOpen(false);
                  void act({ kind: "members", count, locale: localeOf(locale) });
                }}
              >
                {say.bring({ count })}
              </button>
            ))}
          </div>
        </Sheet>
      )}
    </div>
  );
}
