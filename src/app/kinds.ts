/** Every stored kind. The worker, deletion and import are made from this list. */

import { auditKind } from "../admin/kinds.ts";
import { eventDuty, eventListener, forgetEvents } from "../event/duty/duty.ts";
import { entryKind, playerCalendarKind, serverCalendarKind } from "../event/kinds/calendars.ts";
import { eventKind } from "../event/kinds/events.ts";
import { lobbyDuty, lobbyListener } from "../lobby/duty.ts";
import { listingKind, lobbyKind } from "../lobby/kinds.ts";
import { createMatchDuty } from "../match/duty/duty.ts";
import { forgetMatches } from "../match/duty/erasure.ts";
import { extensionDuty } from "../match/duty/extensions.ts";
import { extensionsKind } from "../match/kinds/extensions.ts";
import { historyKind } from "../match/kinds/history.ts";
import { matchKind } from "../match/kinds/matches.ts";
import { deleteSharedPosts, openDmDuty, testDmDuty } from "../player/duty.ts";
import { dmToOpenKind } from "../player/kinds/dms.ts";
import { erasureKind } from "../player/kinds/erasures.ts";
import { playerKind } from "../player/kinds/players.ts";
import { secretKind } from "../player/kinds/secret.ts";
import { testDmKind } from "../player/kinds/test-dms.ts";
import type { Player } from "../player/model/player.ts";
import { dailyPostDuty } from "../puzzle/duty.ts";
import { dailyPostKind, solvedKind } from "../puzzle/kinds.ts";
import { rankingListener } from "../ranking/duty.ts";
import { forgetVersus, monthKind, rankKind, versusKind } from "../ranking/kinds.ts";
import { openedKind, serverKind } from "../server/kinds.ts";
import type { Key } from "../store/database.ts";
import type { Duty, Forget } from "../store/duty.ts";
import type { Kind, Names } from "../store/kind.ts";
import { erase } from "./erasure.ts";

interface Listed {
  readonly kind: Kind;
  readonly duty?: Duty<unknown>;
  readonly forget?: Forget<Player>;
}

/** A kind that names players does not compile without a way to forget one. */
function listed<T, N extends Names>(
  kind: Kind<T, unknown, N>,
  ...[parts]: N extends "players"
    ? [{ duty?: Duty<T>; forget: Forget<Player> }]
    : [{ duty?: Duty<T>; forget?: Forget<Player> }?]
): Listed {
  return { kind, ...parts } as Listed;
}

const matchDuty = createMatchDuty([rankingListener, lobbyListener, eventListener]);

/** A deletion goes down the list, so that an event pairs no new game once a player's are ended. */
const KINDS: readonly Listed[] = [
  listed(eventKind, { duty: eventDuty, forget: forgetEvents }),
  listed(serverCalendarKind, { forget: forgetEvents }),
  listed(playerCalendarKind),
  listed(entryKind),
  listed(matchKind, { duty: matchDuty, forget: forgetMatches(forgetVersus) }),
  listed(historyKind),
  listed(extensionsKind, { duty: extensionDuty(matchDuty) }),
  listed(playerKind, { duty: (worker) => erase(worker, FORGETTERS), forget: deleteSharedPosts }),
  listed(erasureKind),
  listed(testDmKind, { duty: testDmDuty }),
  listed(dmToOpenKind, { duty: openDmDuty }),
  listed(secretKind),
  listed(serverKind),
  listed(openedKind),
  listed(dailyPostKind, { duty: dailyPostDuty }),
  listed(solvedKind),
  listed(versusKind),
  listed(monthKind),
  listed(rankKind),
  listed(lobbyKind, { duty: lobbyDuty }),
  listed(listingKind),
  listed(auditKind),
];

const FORGETTERS: readonly Forget<Player>[] = [
  ...new Set(KINDS.flatMap(({ forget }) => forget ?? [])),
];

/** Undefined for an item that this release does not know. */
export function listedAt({ pk, sk }: Key): Listed | undefined {
  const [[owner], [name]] = [pk.split("#"), sk.split("#")];
  return KINDS.find(({ kind }) => kind.owner === owner && kind.name === name);
}
