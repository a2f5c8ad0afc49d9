/** The lobby, onlookers, leaderboards and a server's setup. */
import { and, number } from "./shared.ts";

export const communityWords = {
  lobby: {
    title: (channel: string): string => `**The lobby** in ${channel}`,
    nobody: "Nobody else is waiting. Post a challenge, or play the computer meanwhile.",
    waiting: "**Waiting for an opponent**",
    live: "**In progress**",
    over: "**Latest results**",
    pair: (front: string, back: string): string => `${front} against ${back}`,
    beat: (winner: string, loser: string): string => `🏆 ${winner} beat ${loser}`,
    drew: (front: string, back: string): string => `${front} drew with ${back}`,
    goThere: (channel: string): string => `To watch or replay these, open the lobby in ${channel}.`,
    accept: "Accept a challenge",
    watch: "Watch a game",
    replay: "Replay a game",
    play: "Find an opponent",
    computer: "Play the computer",
    open: "Open the lobby",
    found: "You have an opponent, and the game is on.",
    postedIn: (channel: string): string =>
      `Nobody fitting is waiting, so your challenge goes up in ${channel}.`,
    queuedIn: (channel: string): string =>
      `Nobody fitting is waiting, so your challenge waits in the lobby of ${channel}.`,
    waitingIn: (channel: string): string =>
      `You are waiting already, in ${channel}. Withdraw this challenge to post another.`,
    call: (role: string, terms: string): string =>
      `${role}, someone is looking for a game: ${terms}`,
    anyMode: "Which rules to play by. Quick, short or classic if left out",
    anyClock: "Time for each move. One to three days if left out",
  },
  watch: {
    button: "Watch",
    toMove: (name: string): string => `${name} to move`,
    hidden: "Both faces stay hidden until the game ends.",
  },
  share: {
    button: "Share",
    by: (player: string): string => `Shared by ${player}`,
    done: "It is posted in this channel.",
  },
  leaderboard: {
    periods: { all: "All time", month: "This month" },
    title: { all: "**This server's leaderboard**", month: "**This month in this server**" },
    nobody: {
      all: "Nobody has finished a rated game here yet. Be the first.",
      month: "Nobody has finished a rated game here this month. One win would top the list.",
    },
    points: (points: number): string => `${number(points)} ${points === 1 ? "point" : "points"}`,
    own: (place: number, figure: string): string => `You are number ${place}, with ${figure}`,
    record: {
      all: "Records count all games against people, rated or not, in any server.",
      month: "Rated games here since the 1st (UTC). A win is a point, and a draw a half.",
    },
    provisional: "A question mark means too few recent games to be sure. Those ratings come last.",
  },
  setup: {
    title: "**This server's setup**",
    channel: (channel: string): string => `Lobby: ${channel}`,
    noChannel: "Lobby: whichever channel a command is used in",
    missing: (names: readonly string[]): string =>
      `I was missing ${and(names)} there. Once that is mended, set the channel again.`,
    lostChannel:
      "I could not post there: it is deleted, or closed to me. Challenges go up where they are made, until you set the channel again.",
    role: (role: string): string => `Notified of open challenges, at most once an hour: ${role}`,
    noRole: "Notified of open challenges: nobody",
    lostRole:
      "That role was not notified: it is deleted, or I may not mention it. Set it again once that is mended.",
    unmentionable: "I cannot notify that role until it is made mentionable.",
    noBot: "The bot is not a member of this server, so it can post nothing here by itself.",
    results: (on: boolean): string => `Result posts: ${on ? "on" : "off"}`,
    hint: "Change one by giving its option to `/downfall-admin setup`.",
    clearChannel: "Clear the lobby",
    clearRole: "Clear the role",
    clearResults: "Post results again",
  },
};
