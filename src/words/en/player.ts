/** A player's games, record, settings and data. */
import { count } from "./shared.ts";

export const playerWords = {
  games: {
    title: "**Your games**",
    none: "You have no games under way. Start one with `/downfall challenge`, or `/downfall solo` to play the computer. New to the game? Try `/downfall tutorial`.",
    nameFirst: "Several games wait for you: fill in the game option first",
    noneWaiting: "No other game is waiting for your move.",
    finishedTitle: "**Your finished games**",
    noneFinished: "There are no more finished games.",
    against: (opponent: string): string => `against ${opponent}`,
    yourMove: "Your move",
    theirMove: "Their move",
    received: "Challenge",
    from: (challenger: string): string => `from ${challenger}`,
    sent: "Your challenge",
    to: (invited: string): string => `to ${invited}`,
    toAnyone: "to anyone",
    won: "Won",
    lost: "Lost",
    drawn: "Drawn",
    aborted: "No result",
    damaged: (games: number): string =>
      `⚠️ ${count(games, "game", "games")} cannot be read just now. The operator has been alerted.`,
    pick: "Open a game",
    more: "More",
    current: "Current games",
    finished: "Finished games",
  },
  stats: {
    rating: (rating: number, provisional: boolean): string =>
      `Rating **${rating}**${provisional ? " (provisional)" : ""}`,
    unrated: "No rating yet",
    tally: (wins: number, losses: number, draws: number): string =>
      `${count(wins, "win", "wins")}, ${count(losses, "loss", "losses")}, ${count(draws, "draw", "draws")}`,
    record: (tally: string): string => `Against people, rated or not: ${tally}`,
    versus: (tally: string): string => `You against them: ${tally}`,
  },
  settings: {
    title: "**Your settings**",
    automatic: "Same as Discord",
    language: (language: string): string => `Language: ${language}`,
    animation: (on: boolean): string => `Animation: ${on ? "on" : "off, stills only"}`,
    dms: (on: boolean): string => `DMs: ${on ? "on" : "off, you are mentioned in the channel"}`,
    hint: "Change one by giving its option to `/downfall settings`.",
    blocked: (player: string): string =>
      `${player} can no longer challenge you or accept your challenges. \`/downfall unblock\` undoes this.`,
    unblocked: (player: string): string => `${player} can challenge you.`,
  },
  away: {
    until: (until: string): string => `Your clocks wait until ${until}, and you can still move.`,
    back: "You are not away, and your clocks are running.",
    left: (days: number): string => `You have ${count(days, "day", "days")} left this year.`,
    exception: "One-hour games and events do not wait.",
    stillRunning: (games: number): string =>
      `⚠️ One-hour games and events do not wait, so the clock runs on in ${count(games, "game", "games")}:`,
    comeBack: "I am back",
  },
  data: {
    here: "Here is what we keep about you. Of a live game it holds only your side.",
    older: "Older games",
    delete: "Delete my data",
    ask: "Delete your data? Your live games are resigned, your rating and settings are erased, your latest shared posts are deleted, and finished games no longer name you. **This cannot be undone.**",
    confirm: "Yes, delete it all",
    cancel: "Keep it",
    kept: "Cancelled. This does not undo a deletion that you confirmed earlier.",
    deleting: "Your data is being deleted. That usually takes a minute or two.",
  },
};
