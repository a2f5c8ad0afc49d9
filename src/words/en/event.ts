/** Events: their cards, posts, tables and refusals. */
import { EVENT_LIMITS } from "../../system/limits.ts";
import { agree, count, entry, number } from "./shared.ts";

export const eventCommands = {
  "downfall-event create": entry("create", "Hold a round robin, a Swiss or a knockout"),
  "downfall-event list": entry("list", "List this channel's events, and your own"),
  "downfall-event join": entry("join", "Enter an event, and get its games by DM"),
  "downfall-event leave": entry("leave", "Leave an event. After the start, this resigns its games"),
  "downfall-event standings": entry("standings", "See an event's table or bracket, and its games"),
  "downfall-event start": entry("start", "Start an event now"),
  "downfall-event cancel": entry("cancel", "Cancel an event. Its live games go on"),
  "downfall-event export": entry("export", "Download an event's standings and games as CSV"),
  "downfall-event remove": entry("remove", "Take a player out of an event, for good"),
};

export const eventOptions = {
  event: entry("event", "Which event"),
  name: entry("name", "What the event is called"),
  format: entry("format", "Who plays whom"),
  rounds: entry("rounds", "Rounds of a Swiss. Enough to find a winner if left out"),
  starts: entry("starts", "Hours from now to the start. 48 if left out"),
};

export const eventWords = {
  formats: { "round-robin": "Round robin", swiss: "Swiss", knockout: "Knockout" },
  formatHints: {
    "round-robin": "everyone plays everyone, all at once",
    swiss: "each round pairs players with like scores",
    knockout: "lose once and you are out",
  },
  event: {
    hints: {
      mode: "Which rules to play by. Quick if left out",
      clock: "Time for each move. 1 day if left out",
    },
    by: (organiser: string): string => `held by ${organiser}`,
    rounds: (rounds: number): string => count(rounds, "round", "rounds"),
    round: (round: number): string => `round ${round}`,
    roundOf: (round: number, rounds: number): string => `Round ${round} of ${rounds}`,
    lastRounds: ["Final", "Semi-finals", "Quarter-finals"],
    starts: (date: string, when: string): string => `Starts ${date}, ${when}.`,
    began: (when: string): string => `Began ${when}.`,
    lasts: (game: string, whole: string): string =>
      `A game may last ${game}, and then goes to the fuller tray. The event moves on as soon as games end. At the very most, it can last ${whole}.`,
    mayGrow: "More entrants can add rounds.",
    entrants: (entered: number, most: number): string => `**Entrants** (${entered} of ${most})`,
    players: (players: number): string => count(players, "player", "players"),
    more: (more: number): string => `and ${more} more`,
    nobody: "Nobody has joined yet.",
    consent:
      "Joining lets me DM you its games. Time away does not stop its clocks, and blocks do not change its pairings.",
    stages: { joining: "open to join", playing: "in play", over: "over" },
    closings: {
      played: "The event is over.",
      "no-pairing":
        "The event ended early: the players who were left could not be paired with anyone new.",
      "too-few": "The event was called off: fewer than two players had joined.",
      cancelled: "The event was cancelled. Any live games go on as ordinary games.",
    },
    winners: (names: string, winners: number): string =>
      `${names} ${agree(winners, "wins", "share first place")}!`,
    join: "Join",
    leave: "Leave",
    standings: "Standings",
    games: "Games",
    allPairings: "All pairings",
    again: "Run it again",
    previous: "Previous",
    next: "Next",
    page: (page: number, pages: number): string => `page ${page} of ${pages}`,
    pickGame: "Watch or replay a game",
    pickEvent: "Open an event",
    number,
    points: (points: number): string => `${number(points)} ${agree(points, "pt", "pts")}`,
    tiebreaks: {
      "round-robin": "In brackets: Sonneborn-Berger, which breaks ties",
      swiss: "In brackets: Buchholz, which breaks ties",
      knockout: "In brackets: the seed",
    },
    withdrawn: "withdrawn",
    bye: (player: string): string => `${player} has a bye`,
    versus: "v",
    undecided: "to be decided",
    own: {
      place: (rank: number, field: number, points: string | false): string =>
        `You are **number ${rank}** of ${field}${points ? `, with ${points}` : ""}.`,
      entered: "You have joined.",
      playing: (opponents: string): string => `You are playing ${opponents}.`,
      meets: (opponents: string): string => `Next you meet whoever wins between ${opponents}.`,
      waiting: "Your next opponent is not known yet.",
      out: "You have no more games here.",
    },
    posted: "Your event is posted.",
    joined: (name: string, when: string): string =>
      `You are in ${name}, which starts ${when}. Your games will come by DM.`,
    askLeave: (name: string): string =>
      `Leave ${name}? This resigns your live games in it, and you cannot come back.`,
    confirmLeave: "Leave for good",
    stay: "Stay",
    stayed: "Nothing has changed.",
    left: (name: string): string => `You have left ${name}.`,
    resigned: "Your live games in it are resigned.",
    started: (name: string): string => `${name} has begun. Its boards are on their way.`,
    removed: (player: string, name: string): string => `${player} is out of ${name}.`,
    exported: (name: string): string => `The standings and the games of ${name}.`,
    list: "**Events**",
    none: "There is no event here, and you are in none. Hold one with `/downfall-event create`.",
    endsBy: (date: string): string => `goes to the fuller tray on ${date}`,
    expelled: (player: string): string => `${player} was removed from the event.`,
    tooLong: {
      fuller: "The event could wait no longer, and the winner had the fuller tray.",
      equal: "The event could wait no longer, and the trays were equal.",
    },
    owing: (id: string, what: string): string => `Event ${id}: ${what}`,
    owed: (games: number, tries: number): string =>
      `${count(games, "game", "games")} to start or end, after ${count(tries, "failed try", "failed tries")}`,
    won: (events: number): string => `${count(events, "event", "events")} won`,
  },
};

export const eventRefusals = {
  "event-outside-server":
    "An event must be held in a server that I am a member of, in a channel where I can post.",
  "event-name": `An event needs a name, of ${EVENT_LIMITS.name} characters at most.`,
  "event-rounds": "Only a Swiss takes a number of rounds. Leave `rounds` out, or pick Swiss.",
  "server-events": `This server has ${EVENT_LIMITS.inServer} open events, which is the most. Wait for one to end.`,
  "organiser-events":
    "You have an open event in this server already, and only its managers may hold more. Wait for it to end, or cancel it.",
  "player-events": `You are in ${EVENT_LIMITS.forPlayer} events, which is the most. Finish or leave one first.`,
  "no-such-event":
    "I find no such event here. `/downfall-event list` shows those that you can see.",
  "which-event": "There are several events. Say which with the `event` option.",
  "event-over": "That event is over, so nothing has changed.",
  "event-begun": "That event has begun already, and its list of players is closed.",
  "event-full": "That event is full. You can hold your own with `/downfall-event create`.",
  "event-barred": "You were removed from that event, so you cannot join it again.",
  "not-entered": "You are not playing in that event, so nothing has changed.",
  "player-not-entered": "That player is not playing in that event, so nothing has changed.",
  "not-organiser": "That is for the event's organiser and this server's managers.",
  "event-too-few": "An event needs two players. Wait for more to join, or cancel it.",
  "own-event":
    "You play in that event, so you cannot remove its players or end its games. Ask a manager who does not.",
  "game-not-made": "That game is about to start. Try again in a moment.",
};
