/** A live board, and the steps towards a turn. */
import { OPEN_DMS } from "./shared.ts";

export const boardWords = {
  board: {
    yourMove: (opponent: string): string => `**Your move** against ${opponent}`,
    reminder: (opponent: string): string => `⏰ **Still your move** against ${opponent}`,
    waiting: (opponent: string): string => `Waiting for ${opponent}`,
    due: (when: string): string => `time runs out ${when}`,
    start: "Bring your counters down to the tray, in order. Pick a stop to see what it does.",
    startSecond: "The game has begun, and they move first. This is your side: they cannot see it.",
    seatsChanged: {
      front: "🔁 Seats have changed: you now have the front, in red, and the first move.",
      back: "🔁 Seats have changed: you now have the back, in green, so the frame is mirrored.",
    },
    rematchBegun: "🔁 The rematch has begun, and seats have changed. Its board comes to your DMs.",
    shortened: (asked: number, played: number): string =>
      `${asked} notches are shortened to ${played}, which does the same.`,
    youTurned: (turn: string): string => `You turned ${turn}.`,
    theyTurned: (opponent: string, turn: string): string => `${opponent} turned ${turn}.`,
    nothingFell: "None of your counters fell.",
    bars: {
      "wheel-locked": (wheel: number): string =>
        `🔒 Wheel ${wheel} is locked: your opponent has just turned it.`,
      "repeat-limit": (wheel: number): string =>
        `🔒 Wheel ${wheel} is locked: you have turned it three times running.`,
      penalty: (wheel: number): string =>
        `⚠️ Your opponent has just turned wheel ${wheel}: turning it costs your next turn.`,
    },
    missed: (opponent: string): string => `${opponent} misses a turn, for turning a locked wheel.`,
    youMissed: "You miss this turn, for turning a locked wheel.",
    penalised: "You miss your next turn, for turning a locked wheel.",
    away: (opponent: string, until: string): string =>
      `${opponent} is away until ${until}, so their clock waits.`,
    youAreAway: (until: string): string => `You are away until ${until}, so your clock waits.`,
    drawOffered: (opponent: string): string => `🤝 ${opponent} offers a draw.`,
    youOfferedDraw: "You have offered a draw. The offer lapses with the next move.",
    drawDeclined: "The draw was declined.",
    trouble: {
      closed: `⚠️ I cannot send you DMs, so turn notices are not arriving. To get them, ${OPEN_DMS}.`,
      failing: "⚠️ Turn notices are not arriving just now. I keep trying.",
    },
    pickStop: "Pick where to stop a wheel",
    pickAnother: "Or pick another stop",
    wheel: (wheel: number): string => `Wheel ${wheel}`,
    refresh: "Refresh",
    offerDraw: "Offer draw",
    acceptDraw: "Accept draw",
    declineDraw: "Decline draw",
    resign: "Resign",
    nextGame: "Next game",
  },
  solo: {
    offer: "Looking for your first win? There is a gentler game: three counters, against Beginner.",
    accept: "Play Beginner instead",
    record: (computer: string, tally: string): string => `Against ${computer}: ${tally}`,
  },
  wheel: {
    title: (wheel: number): string => `**Wheel ${wheel}**: pick a stop, or go notch by notch.`,
    clockwise: "Clockwise stops",
    anticlockwise: "Anticlockwise stops",
    oneClockwise: "↻ One notch",
    oneAnticlockwise: "↺ One notch",
  },
  preview: {
    title: (turn: string): string => `**Preview**: ${turn}`,
    loses: "⚠️ **This loses the game**: a counter would land out of order.",
    finishes: "🏁 This brings your last counter home.",
    penalty: "⚠️ **This costs your next turn**: your opponent has just turned this wheel.",
    notPlayed: "Not played yet. It will also turn your opponent's face, which you cannot see.",
    which: (opponent: string, game: string): string => `Against ${opponent} · ${game}`,
    otherGame:
      "Not played yet: you have been playing another game, or the puzzle. Is this the game that you mean?",
    play: "Play it",
    playAnyway: "Play it anyway",
    less: "−1 notch",
    more: "+1 notch",
    revolution: "+1 revolution",
    reverse: "Other way",
    back: "Back",
  },
};
