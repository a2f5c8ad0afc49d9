/** From each released format to the next. Once released, an upgrade never changes. */

interface Data1 {
  readonly event: {
    readonly stage: { readonly kind: string };
    readonly entrants: readonly { readonly status: string }[];
  };
  readonly packed: string;
}

/** An event that is over keeps its table. Format 1 marked no walkovers, but each made someone absent. */
export function eventTo2({ event, packed }: Data1): object {
  if (event.stage.kind === "over") {
    return { event: { ...event, stage: { ...event.stage, hasOldScoring: true } }, packed };
  }
  const pairings = packed.split(" ").map((pairing) => pairing.split(":"));
  for (const [index, { status }] of event.entrants.entries()) {
    const last = pairings.findLast((fields) => fields.slice(1, 3).includes(String(index)));
    // If the front won, it had made the first move.
    if (status === "absent") last?.push(last[3] === "f" ? "1" : "0");
  }
  return { event, packed: pairings.map((fields) => fields.join(":")).join(" ") };
}

export function eventLedgerTo2(old: object): object {
  return { ...old, byesTold: [] };
}
