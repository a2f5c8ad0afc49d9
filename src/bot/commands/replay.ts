import { MOST_CHOICES } from "../../discord/components.ts";
import { lines } from "../../discord/markup.ts";
import type { File } from "../../discord/message.ts";
import { perSeat, SEATS } from "../../game/frame.ts";
import { mirrored } from "../../game/move.ts";
import { rewind } from "../../game/record.ts";
import { publicFactsOf } from "../../match/facts.ts";
import { gameOf } from "../../match/match.ts";
import { facesCaption, finalPicture, resultLine } from "../../screens/ending.ts";
import { jsonFile } from "../../screens/files.ts";
import { choiceOf, matching } from "../../screens/list.ts";
import { footer, nameOf, plainName } from "../../screens/names.ts";
import { bothFaces } from "../../screens/pictures.ts";
import { fullRecordOf } from "../../screens/records.ts";
import type { Words } from "../../screens/words/en.ts";
import type { Seated } from "../../service/games.ts";
import { finishedGames, ownGames } from "../../service/games.ts";
import { type Story, storyOf } from "../../strategy/story.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import { privately } from "../answer.ts";
import { command, type Reply } from "../command.ts";
import { openedGame } from "../meant-game.ts";
import { game, optional } from "../options.ts";
import type { Request } from "../request.ts";

export const replay = command({
  name: "downfall replay",
  options: { game: optional(game) },
  slow: true,

  async run(request) {
    if (request.named) return tell(request, openedGame(request));
    const { finished, live } = await ownGames(request, request.player, request.now);
    return tell(
      request,
      finished[0] ?? refuse(live.length === 1 ? "still-live" : "no-finished-game"),
    );
  },

  complete: {
    async game(request, typed) {
      const { matches } = await finishedGames(request, request.player.id, MOST_CHOICES);
      return matching(
        matches.map((stored) => choiceOf(stored, request)),
        typed,
      );
    },
  },

  controls: { replay: async (request) => tell(request, openedGame(request)) },
});

function tell({ words, player }: Request, found: ReturnType<typeof openedGame>): Reply {
  if (isRefused(found)) return found;
  const { match, ledger, seat = "front" } = found;
  const { ending } = match;
  if (!ending) return refuse("still-live");
  const facts = publicFactsOf(match, ledger);
  // A clock, and no move, decides a game that is lost on time.
  const story = storyOf(gameOf(match), ending.reason === "timeout" ? null : ending.winner);
  const hasMoves = facts.moves.length > 0;
  const effects = SEATS.map((side) =>
    words.story.effects(nameOf(words, facts, side), story.helped[side], story.hurt[side]),
  );
  const moment = decisiveMoment(words, { ...found, seat }, story);
  return privately({
    content: lines(
      resultLine(words, facts, ending),
      ...(hasMoves ? effects : []),
      hasMoves && (moment?.account ?? words.story.undecided),
      facesCaption(words, facts),
      footer(words, facts, seat, words.terms.moves(facts.moves.length)),
    ),
    files: [
      finalPicture(words, match, hasMoves && player.settings.animation ? "film" : "still"),
      ...(moment ? [moment.picture] : []),
      jsonFile(match.id, fullRecordOf(match)),
    ],
  });
}

function decisiveMoment(
  words: Words,
  { match, seat: reader }: Seated,
  { decisive }: Story,
): { account: string; picture: File } | undefined {
  const then = decisive && rewind(gameOf(match), decisive.move);
  const turn = then?.turns.at(-1);
  if (!decisive || !then || !turn) return undefined;
  const { move, seat, kind } = decisive;
  const how = words.frame.turn(turn.move.wheel, mirrored(turn.notches, reader));
  const faces = bothFaces(
    words,
    then,
    perSeat((side) => plainName(words, match, side)),
  );
  const description = `${words.story.moment(move)} ${faces.description}`.slice(0, 1024);
  return {
    account: `${words.story.decided(move, nameOf(words, match, seat), how)} ${words.story.kinds[kind]}`,
    picture: { ...faces, name: `move-${move}.png`, description },
  };
}
