import * as z from "zod/mini";
import { type PerSeat, SEATS, type Seat } from "../../game/frame.ts";
import { LEVELS, type Level } from "../../game/rules.ts";
import { type Person, personSchema } from "../../player/model/person.ts";

export const occupantSchema = z.discriminatedUnion("kind", [
  personSchema,
  z.object({ kind: z.literal("computer"), level: z.enum(LEVELS) }),
  /** A person who has deleted their data. */
  z.object({ kind: z.literal("departed") }),
]);

/** Who is in a seat. */
export type Occupant = z.infer<typeof occupantSchema>;

export interface Seating {
  readonly players: PerSeat<Occupant>;
}

export function personAt({ players }: Seating, seat: Seat): Person | undefined {
  const occupant = players[seat];
  return occupant.kind === "person" ? occupant : undefined;
}

export function peopleIn(seating: Seating): Person[] {
  return SEATS.flatMap((seat) => personAt(seating, seat) ?? []);
}

export function seatOf(seating: Seating, user: string): Seat | undefined {
  return SEATS.find((seat) => personAt(seating, seat)?.id === user);
}

export function computerIn({ players }: Seating): { seat: Seat; level: Level } | undefined {
  const [computer] = SEATS.flatMap((seat) => {
    const occupant = players[seat];
    return occupant.kind === "computer" ? { seat, level: occupant.level } : [];
  });
  return computer;
}
