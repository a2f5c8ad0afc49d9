import { button, buttons } from "./components.ts";
import type { Message } from "./message.ts";

interface Offer {
  readonly id: string;
  readonly label: string;
}

/** Asks before an act that cannot be undone. Its yes is the message's one red button. */
export function question(content: string, { yes, no }: { yes: Offer; no: Offer }): Message {
  return {
    content,
    rows: buttons(button(yes.id, yes.label, { style: "red" }), button(no.id, no.label)),
  };
}
