/** The post that tells a channel of a result. It is made once, and edited only to drop a name. */
import { isLasting } from "../../discord/channels.ts";
import { readCustomId } from "../../discord/controls.ts";
import { isOurFault, mayHaveArrived } from "../../discord/errors.ts";
import type { Failure } from "../../store/duty.ts";
import { postEditionOf } from "../model/debts.ts";
import { placeOf } from "../model/match.ts";
import { errorOf, type Outcome, type Step, type Visit, withError, withLedger } from "./visit.ts";

export function resultPostStep(visit: Visit): Step | undefined {
  const { post } = visit.ledger;
  const channel = placeOf(visit.match)?.channel;
  const hasFailed = (["search-post", "post-result", "edit-post"] as const).some((kind) =>
    errorOf(visit, kind),
  );
  if (!post || !channel || hasFailed) return undefined;
  if (post.message) return { kind: "edit-post", posted: { channel, message: post.message } };
  return post.mayBeStray ? { kind: "search-post" } : { kind: "post-result" };
}

export function recordResultPost(visit: Visit, step: Step, outcome: Outcome | Failure): Visit {
  const { match, ledger } = visit;
  const { post } = ledger;
  if (!post) return visit;
  const shown = (message: string | null, shows = postEditionOf(match)): Visit =>
    withLedger(visit, { post: { message, shows, mayBeStray: false } });
  // It is off, or refused, or may be in a channel that we cannot read: there is no second try.
  const dropped = withLedger(visit, { post: null });

  switch (outcome.kind) {
    case "posted":
      return shown(outcome.posted.message);
    case "found": {
      const stray = outcome.recent.find(({ customIds }) =>
        customIds
          .map(readCustomId)
          .some((it) => it?.detail === "result" && it.match?.id === match.id),
      );
      // Without that permission Discord lists nothing, rather than refusing.
      if (!stray && placeOf(match)?.lacks?.permissions.includes("ReadMessageHistory"))
        return dropped;
      return shown(stray?.posted.message ?? null, "");
    }
    case "failed": {
      const { error } = outcome;
      if (isLasting(error)) return isOurFault(error) ? withError(dropped, error) : dropped;
      const mayBeStray = post.mayBeStray || (step.kind === "post-result" && mayHaveArrived(error));
      return withError(withLedger(visit, { post: { ...post, mayBeStray } }), error);
    }
    default:
      return step.kind === "edit-post" ? shown(post.message) : dropped;
  }
}
