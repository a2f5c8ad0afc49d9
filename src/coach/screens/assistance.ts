import { lines } from "../../discord/markup.ts";
import type { Message } from "../../discord/message.ts";
import type { PlayerFacts } from "../../match/model/facts.ts";
import { pickerOf, previewScreen } from "../../match/screens/stops.ts";
import type { Reader } from "../../player/request.ts";
import { hintFor } from "../../strategy/hint.ts";

export function hintScreen(facts: PlayerFacts, reader: Reader): Message {
  const { words } = reader;
  const { stop, why } = hintFor(facts.view);
  const preview = previewScreen(
    { ...pickerOf(facts, reader), footnote: words.assistance.notPlayed },
    stop.move,
  );
  return {
    ...preview,
    content: lines(
      words.assistance.title({ reason: words.assistance.reasons[why] }),
      preview.content,
    ),
  };
}
