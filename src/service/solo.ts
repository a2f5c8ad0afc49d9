import type { Level, Mode } from "../game/rules.ts";
import type { Act } from "../match/match.ts";
import type { Person } from "../match/occupant.ts";
import type { SeatRefusal } from "../match/player.ts";
import { startSolo } from "../match/start.ts";
import { isRefused, type Refused, refuse } from "../system/refusal.ts";
import { type Seated, seatedAt } from "./games.ts";
import { openMatch, reserveSeat } from "./opening.ts";
import type { Service } from "./service.ts";

export async function startSoloGame(
  service: Service,
  setup: { person: Person; mode: Mode; level: Level },
  act: Required<Act>,
): Promise<Seated | Refused<SeatRefusal>> {
  const owner = setup.person.id;
  const stored = await openMatch(service, { seed: act.id, owner }, async (identity) => {
    const full = await reserveSeat(service, owner, identity.id, act.at);
    return full ?? startSolo(identity, setup, act, service.random);
  });
  return isRefused(stored) ? stored : (seatedAt(stored, owner) ?? refuse("erasing"));
}
