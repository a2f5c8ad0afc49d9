import { deleteMessage, isLasting } from "../discord/channels.ts";
import { forgetEvents } from "../event/duty/erasure.ts";
import { forgetGames, leaveMatches, removePlayer } from "../match/duty/erasure.ts";
import { forgetShared } from "../player/actions/sharing.ts";
import { playerDocument, playerIdOf } from "../player/kinds/players.ts";
import type { Player } from "../player/model/player.ts";
import type { Duty, Failure, Worker } from "../store/duty.ts";
import { leasableDocument } from "../store/lease.ts";

const STEPS = ["events", "leave", "forget", "unshare", "remove"] as const;
type Step = (typeof STEPS)[number];

/** A step is through, has more to do at once, or must wait for another worker. */
type Outcome = { readonly kind: "through" | "more" | "waiting" };

interface Erasure {
  readonly player: Player;
  readonly left: readonly Step[];
  readonly last?: Outcome | Failure;
}

/** Deletes the data of a player who has asked for it. */
export const erasureDuty: Duty<Player, Erasure, Step, Outcome> = {
  item: (key) => leasableDocument(playerDocument(playerIdOf(key))),
  load: async ({ lease: { stored: player } }) => ({ player, left: STEPS }),
  plan: ({ player, left, last }) =>
    player.erasing && (!last || last.kind === "through") ? left : [],

  async perform(worker, { player }, step) {
    const act = { at: worker.clock.now() };
    if (step === "remove")
      return { kind: (await removePlayer(worker, player.id)) ? "through" : "more" };
    if (step === "events" || step === "unshare") {
      await (step === "events" ? forgetEvents(worker, player.id, act) : unshare(worker, player));
      return { kind: "through" };
    }
    // Their results are counted first, so that nothing is written about them afterwards.
    if (step === "leave")
      return { kind: (await leaveMatches(worker, player, act)) ? "waiting" : "through" };
    const { found, forgotten } = await forgetGames(worker, player.id, act);
    if (found === 0) return { kind: "through" };
    return { kind: forgotten > 0 ? "more" : "waiting" };
  },

  record: (erasure, step, last) => ({
    ...erasure,
    last,
    left: last.kind === "through" ? erasure.left.filter((one) => one !== step) : erasure.left,
  }),

  part({ left, last }, now) {
    if (!last) return {};
    if (left.length === 0) return undefined;
    const errors = last.kind === "failed" ? [last.error] : [];
    return { errors, due: last.kind === "more" ? "now" : { queue: "owed", at: now } };
  },
};

/** A message that Discord will not delete stays. After a passing failure, the rest are tried again. */
async function unshare(worker: Worker, { id, shared }: Player): Promise<void> {
  for (const posted of shared) {
    await deleteMessage(worker.rest, posted).catch((error: unknown) => {
      if (!isLasting(error)) throw error;
    });
    await forgetShared(worker, id, posted);
  }
}
