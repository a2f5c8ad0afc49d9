/** Who may look after what. Discord's own command permissions can be overridden, so they decide nothing. */

import { type Match, placeOf } from "../../match/model/match.ts";
import type { Caller } from "../../player/request.ts";
import type { Service } from "../../store/service.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";

/** Someone in Discord or at a terminal. */
export interface Admin extends Service, Pick<Caller, "isOperator" | "manages" | "act"> {
  /** Who they are, for the record. At a terminal that costs a call, so it is asked only then. */
  identify(): Promise<string>;
}

export function adminOf(caller: Caller): Admin {
  return { ...caller, identify: async () => caller.player.id };
}

/** With no server, everything. */
export interface Scope {
  readonly server: string | undefined;
}

export function scopeOf(
  admin: Pick<Admin, "isOperator" | "manages">,
): Scope | Refused<"not-admin"> {
  if (admin.isOperator) return { server: undefined };
  return admin.manages ? { server: admin.manages } : refuse("not-admin");
}

export type ManagingRefusal = "not-admin" | "setup-in-server";

/** The server that the caller is in, if they may set it up. */
export function managedServer(caller: Caller): string | Refused<ManagingRefusal> {
  const scope = scopeOf(caller);
  return isRefused(scope) ? scope : (caller.here.server ?? refuse("setup-in-server"));
}

export function isInScope({ server }: Scope, match: Match): boolean {
  return server === undefined || placeOf(match)?.server === server;
}
