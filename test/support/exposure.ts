// The exposure guard. Outside DMs and ephemeral messages, every picture must be, byte for byte, one
// that is known to hold no secret. Its name and its alt text count for nothing.
import { isUtf8 } from "node:buffer";
import { finalPicture } from "../../src/match/screens/ending.ts";
import { facePicture } from "../../src/match/screens/pictures.ts";
import { linksOn } from "../../src/playground/stand-in/stand-in.ts";
import { puzzleOn } from "../../src/puzzle/model/book.ts";
import { startOf } from "../../src/puzzle/model/puzzle.ts";
import { en } from "../../src/words/en.ts";
import { passIn } from "./page.ts";
import { dayOn } from "./puzzling.ts";

/**
 * All that anyone may see, given the matches and the puzzle that a message names. A new public picture is one more
 * `yield`, drawn from what makes it public. They are drawn only until one fits: put slow ones last.
 */
function* publicPictures(matches, puzzle) {
  if (puzzle) yield facePicture(en, startOf(puzzle)).bytes;
  // A game that was taken back has an ending, but its faces are still in play in another.
  const finished = matches.filter((match) => match?.ending && match.ending.reason !== "taken-back");
  for (const match of finished) yield finalPicture(en, match, "still").bytes;
  for (const match of finished) yield finalPicture(en, match, "finish").bytes;
  for (const match of finished) yield finalPicture(en, match, "film").bytes;
}

/** A line for each picture of a public message that cannot be accounted for. */
export async function exposuresIn(discord, message, matchOf) {
  const { id, onlyFor, channelId, attachments } = message;
  if (onlyFor || discord.place(channelId).kind === "dm") return [];
  const pictures = attachments.filter(isPicture);
  const matches = pictures.length > 0 ? await Promise.all(gamesNamedBy(message).map(matchOf)) : [];
  const day = dayOn(message);
  const puzzle = day && (await puzzleOn(day));
  const unknown = pictures.filter(({ bytes }) => !isAmong(publicPictures(matches, puzzle), bytes));
  const exposed = [
    ...unknown.map(({ filename }) => filename),
    ...(await secretLinksOn(message, matchOf)),
  ];
  return exposed.map((what) => `${what} is public in message ${id}, and is not known to be safe`);
}

/** The only key that anyone may have is to the replay of a game that is over. */
async function secretLinksOn(message, matchOf) {
  const found = [];
  for (const { url } of linksOn(message).filter(({ url }) => url.includes("#"))) {
    const { to, game } = passIn(url.split("#")[1]);
    const ending = to === "replay" && (await matchOf(game))?.ending;
    if (!ending || ending.reason === "taken-back") found.push(`a key to a ${to}`);
  }
  return found;
}

function isPicture({ contentType, bytes }) {
  return contentType.startsWith("image/") || !isUtf8(bytes);
}

function gamesNamedBy({ content, components }) {
  const named = JSON.stringify([content, components]).match(/(?<=[`:])[0-9a-z]{8}(?=[`:])/g);
  return [...new Set(named)];
}

function isAmong(pictures, bytes) {
  for (const known of pictures) if (Buffer.compare(known, bytes) === 0) return true;
  return false;
}
