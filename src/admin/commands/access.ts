import { type Choice, MOST_CHOICES, matching } from "../../discord/components.ts";
import { details, plain } from "../../discord/markup.ts";
import { readListed } from "../../match/kinds/games.ts";
import { listMatches } from "../../match/kinds/lists.ts";
import type { Stored } from "../../match/kinds/matches.ts";
import { type Match, placeOf, type State, stateOf } from "../../match/model/match.ts";
import { plainName } from "../../match/screens/names.ts";
import type { Request } from "../../player/request.ts";
import { refuse } from "../../system/refusal.ts";
import type { Refusal, Words } from "../../words/en.ts";

/** What an admin may look after: with no server, everything. */
interface Scope {
  readonly server: string | undefined;
}

/** Discord's own command permissions can be overridden, so every admin path starts here. */
export function scopeOf({ operators, interaction: { user, server } }: Request): Scope | undefined {
  if (operators.includes(user.id)) return { server: undefined };
  return server?.managedByUser ? { server: server.id } : undefined;
}

export function isOperator(request: Request): boolean {
  const scope = scopeOf(request);
  return scope !== undefined && scope.server === undefined;
}

function isInScope({ server }: Scope, match: Match): boolean {
  return server === undefined || placeOf(match)?.server === server;
}

/** A game outside the scope is refused in the same words as one that does not exist. */
export function namedInScope(request: Request): Stored | Refusal {
  const scope = scopeOf(request);
  if (!scope) return refuse("not-admin");
  const { named } = request;
  return typeof named === "object" && isInScope(scope, named.match) ? named : refuse("not-found");
}

export function titleOf(words: Words, match: Match, show: (name: string) => string): string {
  if (match.kind === "challenge") return words.admin.challenge(show(match.challenger.name));
  const [front, back] = [plainName(words, match, "front"), plainName(words, match, "back")];
  return `${show(front)} ${words.games.against(show(back))}`;
}

export function adminChoiceOf(words: Words, match: Match): Choice {
  const name = details(match.id, titleOf(words, match, plain), words.states[stateOf(match)]);
  return { name, value: match.id };
}

/** Offers the newest games in these states. */
export function completeInScope(
  ...states: State[]
): (request: Request, typed: string) => Promise<Choice[]> {
  return async (request, typed) => {
    const scope = scopeOf(request);
    if (!scope) return [];
    const listed = await Promise.all(
      states.map((state) => listMatches(request.table, { state, ...scope }, MOST_CHOICES)),
    );
    const ids = listed.flat().map(({ match }) => match);
    // An older game is offered once its whole id has been typed.
    const named = typeof request.named === "object" ? [request.named.match.id] : [];
    const { matches } = await readListed(request, [...named, ...ids]);
    const seen = matches.filter(
      ({ match }) => isInScope(scope, match) && states.includes(stateOf(match)),
    );
    return matching(
      seen.map(({ match }) => adminChoiceOf(request.words, match)),
      typed,
    );
  };
}
