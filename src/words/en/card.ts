/** What a channel is told. */
import { about } from "../grammar.ts";
import { OPEN_DMS } from "./shared.ts";

export const cardWords = {
  card: {
    challenges: (challenger: string, invited: string): string =>
      `${challenger} challenges ${invited} to **Downfall**!`,
    challengesAnyone: (challenger: string): string =>
      `${challenger} challenges anyone to **Downfall**! The first to accept plays.`,
    first: { me: "the challenger moves first", opponent: "the challenger moves second" },
    lapses: (when: string): string => `Lapses ${when}. Players get their boards by DM.`,
    closed: {
      declined: (challenger: string): string => `The challenge from ${challenger} was declined.`,
      withdrawn: (challenger: string): string => `${challenger} withdrew their challenge.`,
      lapsed: (challenger: string): string => `The challenge from ${challenger} has lapsed.`,
      erased: (): string => "This challenge is no longer open.",
    },
    posted: "Your challenge is posted.",
    accept: "Accept",
    decline: "Decline",
    withdraw: "Withdraw",
    versus: (front: string, back: string): string => `**Downfall**: ${front} against ${back}`,
    begun: "The game is on, and each player sees only their own board. Anyone here can **Watch**.",
    mayNotArrive:
      "⚠️ The bot is not a member here, so turn notices may not arrive. **My board** always works.",
    myBoard: "My board",
  },
  /** Said in the channel to a player who gets no DMs. */
  mention: {
    subjects: {
      yourMove: about((opponent) => `it is your move against ${opponent}.`),
      reminder: about((opponent) => `⏰ a reminder: it is still your move against ${opponent}.`),
      drawOffered: about((opponent) => `${opponent} offers a draw.`),
      drawAccepted: about((opponent) => `${opponent} accepted your draw offer.`),
      drawDeclined: about((opponent) => `${opponent} declined your draw offer.`),
      rematchOffered: about((opponent) => `${opponent} offers a rematch.`),
      rematchAccepted: about((opponent) => `${opponent} accepted your rematch, and it has begun.`),
      rematchDeclined: about((opponent) => `${opponent} declined your rematch.`),
      away: about((opponent) => `${opponent} is away, so their clock waits.`),
      over: about((opponent) => `your game against ${opponent} is over.`),
    },
    due: (when: string): string => `Your time runs out ${when}.`,
    why: {
      closed: `I cannot send you DMs. Press **My board** to play, or ${OPEN_DMS}.`,
      off: "Your DMs from me are off. Press **My board** to play, or turn them on in `/downfall settings`.",
      failing: "My DMs are not reaching you just now. Press **My board** to play.",
    },
  },
};
