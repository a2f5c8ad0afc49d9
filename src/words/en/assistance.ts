/** Help against the computer, a replay's steps, and the review. */

export const assistanceWords = {
  assistance: {
    hint: "Hint",
    takeBack: "Take back",
    tryAgain: "Try again from here",
    goOn: "Go to the game",
    mark: "with help, not counted",
    tag: "with help",
    title: (reason: string): string => `💡 **Hint**: ${reason}`,
    notPlayed:
      "Not played yet. A hint sees only your face, and a game with help is left out of your record.",
    reasons: {
      finishes: "This turn brings your last counter home.",
      "least-bad": "No free turn is safe, and this is the best of them.",
      cures: "This turn gets you out of danger: wheel 5 can no longer land a counter out of order.",
      lands: "This turn lands a counter in order, and leaves you safe.",
      "drops-and-prepares":
        "This turn moves a counter down, and gets the next fall ready on a wheel that is then locked to your opponent.",
      drops: "This turn moves a counter down, and leaves you safe.",
      prepares: "This turn gets a fall ready, on a wheel that is then locked to your opponent.",
      passes: "No fall is worth having just now, and this turn does you no harm.",
    },
    takenBack: "↩️ Your last turn is taken back. Play goes on from here, as a new game.",
    afterEnd: "↩️ Your last turn is taken back, in a new game. The old one keeps its result.",
    again: (move: number): string => `🔁 A new game against the computer, from move ${move}.`,
    wentOn: "A turn was taken back, so this game goes on as a new one.",
  },
  replay: {
    open: "Step through",
    arrows: { first: "⏮ First", back: "◀ Back", forward: "Forward ▶", last: "Last ⏭" },
    title: (move: number, moves: number): string => `**Move ${move} of ${moves}**`,
    move: (move: number): string => `Move ${move}`,
    start: "Before the first move.",
    onFace: (name: string, falls: string): string => `${name}'s face: ${falls}`,
    nothingFell: "Nothing fell.",
    exposed: (danger: string): string => `❗ Exposed: ${danger}.`,
    leftExposed: "That left the losing side exposed, and it was never safe again.",
    showing: (name: string): string => `The picture shows ${name}'s face.`,
    picture: (name: string): string => `${name}'s face.`,
    otherFace: (name: string): string => `See ${name}'s face`,
    pickMoment: "Jump to a key moment",
    moments: {
      last: "The last move",
      spoiled: "Out of order for good",
      exposed: "Exposed from here on",
      "took-lead": "Ahead for good",
      exception: "Wheel 5's exception is used",
      "first-landing": "A first counter lands",
    },
  },
  review: {
    open: "My review",
    costliest: (move: number): string => `🔎 Your costliest turn was **move ${move}**.`,
    faultless: "🔎 No turn of yours was at fault.",
    faults: {
      lost: "That landed a counter out of order, and lost the game.",
      "missed-finish": "That missed a chance to bring your last counter home.",
      exposed: "That left you exposed, though a safe turn was there.",
      penalty: "That cost you your next turn.",
      slow: "That did much less for your counters than it could have.",
    },
    better: (turn: string): string => `💡 **Better**, as pictured: ${turn}.`,
    judged: "Judged only by what you could see at the time.",
    seePlayed: "See what you played",
  },
};

export const assistanceRefusals = {
  "no-help": "Hints and taking back are only for games against the computer.",
  "nothing-to-take-back":
    "There is no turn to take back here. Try `/downfall solo` for a new game.",
  "nothing-to-try": "The game was over by then. Step back, and try again from there.",
};
