/** Why something was not done. */

import { LIMITS, MOVES_BETWEEN_OFFERS } from "../../system/limits.ts";
import { assistanceRefusals } from "./assistance.ts";
import { eventRefusals } from "./event.ts";
import { puzzleRefusals } from "./puzzle.ts";
import { EXAMPLE } from "./shared.ts";

export const refusalsWords = {
  /** Each says why, and what to do. */
  refusals: {
    ...eventRefusals,
    ...assistanceRefusals,
    unknown: "I do not know that command or button. Try `/downfall board`.",
    "bad-option":
      "One of those options is missing or out of range. Please check them and try again.",
    failed:
      "Something failed on our side, and I cannot tell whether that counted. `/downfall board` shows where things stand. If it did not count, try again.",
    damaged:
      "That cannot be read just now. Nothing was changed, and the operator has been alerted. Please try later.",
    "disk-full":
      "My disk is full, so I could not save that. Tell whoever runs me, and try again once there is room.",
    "no-such-game": "That is not one of your games. `/downfall games` lists them.",
    "not-a-player":
      "Only its two players can do that. Start your own game with `/downfall challenge`.",
    "no-game":
      "You have no live game. Start one with `/downfall challenge`, or `/downfall solo` to play the computer. New to the game? Try `/downfall tutorial`.",
    "none-waiting": "None of your games is waiting for your move. `/downfall games` lists them.",
    "which-game": "You have several games. Say which with the `game` option.",
    "not-begun": "That challenge has not been accepted, so there is no game to play yet.",
    "no-finished-game": "You have not finished a game yet. `/downfall games` lists the live ones.",
    "still-live": "That game is still on, so its faces are secret. Replay it once it has ended.",
    "not-a-move": `I could not read that move. Give the wheel, the direction and the notches. ${EXAMPLE}`,
    "no-such-wheel": `The wheels are numbered 1 to 5. ${EXAMPLE}`,
    "no-notches": `A turn is at least one notch. ${EXAMPLE}`,
    "too-many-notches": `That is more notches than I can count, and 72 reach every position. ${EXAMPLE}`,
    "wheel-locked": "Not played: your opponent has just turned that wheel. Pick another.",
    "repeat-limit": "Not played: you have turned that wheel three times running. Pick another.",
    "not-your-turn": "It is not your move, so nothing was played. Here is the board as it stands.",
    outdated: "The game had moved on, so nothing was played. Here is the board as it stands.",
    "played-already": "That move has been played, once.",
    "game-over": "That game is over, so nothing has changed.",
    "challenge-self": "You cannot challenge yourself. To play alone, try `/downfall solo`.",
    "challenge-bot": "Bots cannot play. Challenge a person, or play me with `/downfall solo`.",
    "challenge-in-dm":
      "Nobody would see a challenge here. Make it in a server or a group DM, or try `/downfall solo`.",
    "challenge-closed":
      "That challenge is no longer open. You can make your own with `/downfall challenge`.",
    "own-challenge": "That is your own challenge. Wait for someone to accept it, or withdraw it.",
    "not-invited":
      "That challenge is for someone else to answer. You can make your own with `/downfall challenge`.",
    "not-challenger": "Only the challenger can withdraw a challenge. You can decline or ignore it.",
    blocked: "That player is not taking games from you. Try someone else.",
    "opponent-busy": "Your opponent cannot take on another game just now. Try again later.",
    "too-many-games": `You have ${LIMITS.open} games and challenges open, which is the most. Finish, resign or withdraw one first.`,
    "too-many-challenges": `You have sent that player ${LIMITS.unaccepted} challenges within a day that they have not accepted, which is the most. Wait for their answer, or try tomorrow.`,
    "too-fast": `You have started ${LIMITS.gamesAnHour} games and challenges within an hour, which is the most. Try again later.`,
    ...puzzleRefusals,
    erasing: "Your data is being deleted. Try again in a few minutes.",
    "draw-with-computer": "The computer plays to the end. Play on, or resign.",
    "draw-too-soon": `You can offer a draw once you have both moved, and again every ${MOVES_BETWEEN_OFFERS} moves. Play on for a little.`,
    "no-offer": "That offer is no longer open. Here is the board as it stands.",
    "no-rematch": "A rematch is no longer open. Start a new game with `/downfall challenge`.",
    "away-spent": `That is more than is left of your ${LIMITS.awayDays} days this year. Ask for fewer.`,
    "block-self": "You cannot block yourself. Name another player.",
    "too-many-blocked": `You have blocked ${LIMITS.blocked} players, which is the most. Unblock one first.`,
    "lobby-in-dm": "A lobby is a channel. Ask in a server or a group DM, or try `/downfall solo`.",
    "share-unseen": "Nobody else would see it here. Share it from a server's channel.",
    "not-solo": "A game between people is posted in its own channel, and only there.",
    "setup-in-server": "A setup belongs to a server. Ask for it in one.",
    "role-everyone": "I never notify everyone. Pick a role that members can choose to have.",
    "not-in-server": "Leaderboards belong to servers. Ask for it in one.",
    "not-served":
      "Sorry, this bot starts new games only in the servers that its operator has chosen, and in DMs for people who have played in one. Games already under way go on.",
    "tested-lately": "You can have one test DM a minute. Wait a moment, and press again.",
    "not-admin": "That is for the bot's operators and this server's managers.",
    "own-game": "You play in that rated game, so you cannot stop it. Resign, or ask another admin.",
    "not-operator": "That is for the bot's operators.",
    "not-found": "There is no such game among those that you may see. Try `/downfall-admin games`.",
  },
};
