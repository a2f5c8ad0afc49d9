/** What the playground itself says, around the bot's messages. */
export const en = {
  title: "Downfall playground",
  game: "Downfall",
  simulation: "Local simulation",
  simulationOf: " of Discord · nothing leaves this machine",
  stopped: "The playground has stopped. Start it again, and this page carries on.",
  unanswered: "The playground is not answering. Is it still running?",
  failed: (reason: string): string => `This interaction failed: ${reason}`,
  impossible: (reason: string): string => reason,
  close: "Close",
  users: {
    label: "Users",
    lookOn: (name: string): string => `Look on as ${name}`,
    hasMessage: (name: string): string => `${name} has a message`,
    switchTo: "Switch",
    unread: (count: number): string => `${count} unread`,
  },
  members: {
    label: "Simulated members",
    name: (number: number): string => `Simulated Member ${number}`,
    bring: (count: number): string =>
      count === 0 ? "None" : count === 1 ? "1 simulated member" : `${count} simulated members`,
    invite: { title: "Fill the server", hint: "Seven simulated members come to play" },
    hint: "They use the lobby, accept challenges, join events and play their turns.",
  },
  time: {
    label: "Move time forward",
    hour: { label: "+1 h", title: "Move time forward by an hour" },
    day: { label: "+1 day", title: "Move time forward by a day" },
    midnight: { label: "Next day", title: "Move time to midnight UTC, when the puzzle changes" },
    due: { label: "Next due", title: "Move time to the next reminder or deadline" },
    nothingDue: "Nothing is due. Start a game first.",
  },
  pane: {
    channels: "Channels",
    dms: "DMs",
    directMessages: "Direct messages",
    allowDms: "Allow DMs",
    language: "Language",
  },
  message: {
    app: "APP",
    edited: "(edited)",
    silent: "Sent without a notification",
    thinking: (name: string): string => `${name} is thinking…`,
    onlyYou: "Only you can see this",
    dismiss: "Dismiss",
    used: "used",
    select: "Make a selection",
    closePicture: "Close the picture",
    unknown: "unknown",
  },
  welcome: {
    hello: (name: string): string => `Hello, ${name}`,
    pitch: "Five wheels, two faces, and each player sees only one.",
    noDms: "No DMs yet",
    boardsArrive: "Your boards arrive here once a game begins.",
    startOfChannel: (name: string): string => `The start of #${name}`,
    startOfDms: (name: string): string => `The start of your DMs with ${name}`,
  },
  starters: {
    challenge: (name: string) => ({
      title: `Challenge ${name}`,
      hint: "A quick game, with you on both sides",
    }),
    solo: { title: "Play the computer", hint: "A quick game against a beginner" },
    tutorial: { title: "Learn to play", hint: "A few short steps, by doing" },
    puzzle: { title: "Solve the daily puzzle", hint: "Two minutes, and the same for everyone" },
    games: { title: "List the games", hint: "As the bot's operator" },
    status: { title: "Check on the bot", hint: "What it still has to send" },
  },
  composer: {
    start: "Start something",
    command: "Command",
    commands: "Commands",
    suggestions: "Suggestions",
    placeholder: "Type / for commands",
    send: "Send",
    true: "True",
    false: "False",
    notACommand: "That is not a command. Type / to see them.",
    needs: (option: string): string => `This command needs ${option}.`,
    oneOf: (option: string, values: readonly string[]): string =>
      `${option} must be ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(values)}.`,
    number: (option: string): string => `${option} must be a whole number.`,
    between: (option: string, least: number, most: number): string =>
      `${option} must be a whole number from ${least} to ${most}.`,
    tooLong: (option: string, most: number): string =>
      `${option} must have at most ${most} characters.`,
  },
};

export type Words = typeof en;
