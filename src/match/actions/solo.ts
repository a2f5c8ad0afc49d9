import type { Level, Mode } from "../../game/rules.ts";
import type { Person } from "../../player/model/person.ts";
import type { SeatRefusal } from "../../player/model/player.ts";
import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import { type Seated, seatedAt } from "../kinds/games.ts";
import { openMatch, reserveSeat } from "../kinds/reservations.ts";
import { startSolo } from "../model/start.ts";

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
