/** For managers and operators. */
import { and, count } from "./shared.ts";

export const adminWords = {
  admin: {
    challenge: (challenger: string): string => `Challenge from ${challenger}`,
    toMove: (name: string): string => `${name} to move`,
    started: (when: string): string => `Started ${when}`,
    lastMoves: "**Last moves**",
    ownGame: "You play in this game, so its faces stay hidden until it ends.",
    recorded: "This look at a live game has been recorded.",
    owed: (debts: readonly string[], since: string): string => `Owed: ${and(debts)}, from ${since}`,
    alsoOwed: (items: string): string => `Also waiting for the worker: ${items}`,
    nothingOwed: "Nothing is owed.",
    debts: {
      front: "the front's board",
      back: "the back's board",
      card: "the card",
      post: "the result's post",
      litter: "deleting old messages",
      result: "the result",
    },
    lastError: (cause: string, when: string): string => `Last delivery error: ${cause}, ${when}`,
    audit: {
      look: (by: string, when: string): string => `Looked at by ${by} ${when}`,
      end: (by: string, when: string): string => `Stopped by ${by} ${when}`,
    },
    beat: (winner: string, loser: string): string => `${winner} beat ${loser}`,
    ended: (when: string): string => `ended ${when}`,
    away: (name: string, until: string): string => `${name} is away until ${until}.`,
    notAway: "Not away.",
    awayDaysLeft: (days: number): string => `${count(days, "day", "days")} away left this year.`,
    dms: (on: boolean): string => `DMs: ${on ? "on" : "off"}`,
    erasing: "Their data is being deleted.",
    playersGames: (live: number, shown: number): string =>
      `**${count(live, "live game", "live games")}.** The latest ${shown === 1 ? "game" : `${shown} games`}:`,
    noGamesOf: "No recent game that you may see.",
    noGames: "No games on this page.",
    inspect: "Inspect a game",
    stopped: (id: string): string => `Game ${id} is stopped, and both players will be told why.`,
    owing: (matches: number, more: boolean): string =>
      `**${more ? "At least " : ""}${count(matches, "match is", "matches are")} owed something**`,
    unreadable: "cannot be read: see the logs",
    overdue: (when: string): string => `⚠️ A clock came due ${when}. Is the sweep running?`,
    extended: (hours: number): string =>
      `Every running clock gains ${count(hours, "hour", "hours")}. The boards will follow.`,
  },
};
