/** Every stored kind. The worker, deletion and import are made from this list. */

import { activityListener } from "../activity/duty.ts";
import { finishedKind, playedKind } from "../activity/kinds.ts";
import { banDuty } from "../admin/duty.ts";
import { auditKind } from "../admin/kinds.ts";
import { eventDuty, eventListener, forgetEvents } from "../event/duty/duty.ts";
import { entryKind, playerCalendarKind, serverCalendarKind } from "../event/kinds/calendars.ts";
import { forgetInCalendar, forgetInEvent } from "../event/kinds/erasure.ts";
import { eventKind } from "../event/kinds/events.ts";
import { lobbyDuty, lobbyListener } from "../lobby/duty.ts";
import { listingKind, lobbyKind } from "../lobby/kinds.ts";
import { createMatchDuty } from "../match/duty/duty.ts";
import { forgetMatch, forgetMatches, traceListener } from "../match/duty/erasure.ts";
import { extensionDuty } from "../match/duty/extensions.ts";
import { extensionsKind } from "../match/kinds/extensions.ts";
import { historyKind } from "../match/kinds/history.ts";
import { matchKind } from "../match/kinds/matches.ts";
import { traceKind } from "../match/kinds/traces.ts";
import { deleteSharedPosts, litterDuty, openDmDuty, testDmDuty } from "../player/duty.ts";
import { dmToOpenKind } from "../player/kinds/dms.ts";
import { erasureKind, noteErasure } from "../player/kinds/erasures.ts";
import { leftoverKind } from "../player/kinds/leftovers.ts";
import { litterKind } from "../player/kinds/litter.ts";
import { playerKind } from "../player/kinds/players.ts";
import { secretKind } from "../player/kinds/secret.ts";
import { shareKind } from "../player/kinds/shares.ts";
import { testDmKind } from "../player/kinds/test-dms.ts";
import type { Player } from "../player/model/player.ts";
import { dailyPostDuty } from "../puzzle/duty.ts";
import { dailyPostKind, solvedKind } from "../puzzle/kinds.ts";
import { forgetRivals, rankingListener } from "../ranking/duty.ts";
import { forgetVersus, monthKind, rankKind, versusKind } from "../ranking/kinds.ts";
import { banKind, bannedKind, openedKind, serverKind } from "../server/kinds.ts";
import type { Key } from "../store/database.ts";
import type { Duty, Forget } from "../store/duty.ts";
import { type Kind, type Names, ownerOf } from "../store/kind.ts";
import { erase, type ForgetIn, finishErasure, forgetInPlayer } from "./erasure.ts";

interface Parts<T> {
  readonly duty?: Duty<T>;
  /** Finds the items that name a player, and takes them out. */
  readonly forget?: Forget<Player>;
  /** The same for one item, which could not be read at the time. */
  readonly forgetIn?: ForgetIn;
}

interface Listed extends Parts<unknown> {
  readonly kind: Kind;
}

/** A kind that names players does not compile without a way to forget one. */
function listed<T, N extends Names>(
  kind: Kind<T, unknown, N>,
  ...[parts]: N extends "players"
    ? [Parts<T> & { forget: Forget<Player>; forgetIn: ForgetIn }]
    : [Parts<T>?]
): Listed {
  return { kind, ...parts } as Listed;
}

const matchDuty = createMatchDuty([
  rankingListener,
  lobbyListener,
  eventListener,
  traceListener,
  activityListener,
]);

/** A deletion goes down the list, so that an event pairs no new game once a player's are ended. */
const KINDS: readonly Listed[] = [
  listed(eventKind, { duty: eventDuty, forget: forgetEvents, forgetIn: forgetInEvent }),
  listed(serverCalendarKind, { forget: forgetEvents, forgetIn: forgetInCalendar }),
  listed(playerCalendarKind),
  listed(entryKind),
  listed(matchKind, {
    duty: matchDuty,
    forget: forgetMatches(forgetVersus),
    forgetIn: (table, key, leaver) => forgetMatch(table, ownerOf(key), leaver, forgetVersus),
  }),
  listed(historyKind),
  listed(traceKind),
  listed(extensionsKind, { duty: extensionDuty(matchDuty) }),
  listed(playerKind, { duty: (worker) => erase(worker, FORGETTERS), forgetIn: forgetInPlayer }),
  listed(erasureKind, { forgetIn: (table, _, { user, at }) => noteErasure(table, user, at) }),
  listed(leftoverKind, {
    duty: (worker) => finishErasure(worker, listedAt(worker.lease.stored.item)),
  }),
  listed(litterKind, { duty: litterDuty }),
  listed(testDmKind, { duty: testDmDuty }),
  listed(dmToOpenKind, { duty: openDmDuty }),
  listed(secretKind),
  listed(serverKind),
  listed(openedKind),
  listed(banKind),
  listed(bannedKind, { duty: banDuty }),
  listed(dailyPostKind, { duty: dailyPostDuty }),
  listed(solvedKind),
  listed(versusKind, { forget: forgetRivals }),
  listed(monthKind),
  listed(rankKind),
  listed(playedKind),
  listed(finishedKind),
  listed(lobbyKind, { duty: lobbyDuty }),
  listed(listingKind),
  listed(auditKind),
  // Last, since it calls Discord, whose outage must hold up nothing else.
  listed(shareKind, { forget: deleteSharedPosts }),
];

const FORGETTERS: readonly Forget<Player>[] = [
  ...new Set(KINDS.flatMap(({ forget }) => forget ?? [])),
];

/** Undefined for an item that this release does not know. */
export function listedAt({ pk, sk }: Key): Listed | undefined {
  const [[owner], [name]] = [pk.split("#"), sk.split("#")];
  return KINDS.find(({ kind }) => kind.owner === owner && kind.name === name);
}
