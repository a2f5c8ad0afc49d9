/** What a replay opens with: the film, the story, the record, and the ways into its steps. */

import { button, buttons } from "../../discord/components.ts";
import { clip, lines } from "../../discord/markup.ts";
import { type File, jsonFile, type Message } from "../../discord/message.ts";
import { perSeat, SEATS } from "../../game/frame.ts";
import { mirrored } from "../../game/move.ts";
import { rewind } from "../../game/record.ts";
import { gameOf } from "../../match/model/match.ts";
import { facesCaption, finalPicture, resultLine } from "../../match/screens/ending.ts";
import { footer, nameOf, plainName } from "../../match/screens/names.ts";
import { bothFaces } from "../../match/screens/pictures.ts";
import { fullRecordOf } from "../../match/screens/records.ts";
import type { Reader } from "../../player/request.ts";
import { momentsOf } from "../../strategy/moments.ts";
import { reviewOf } from "../../strategy/review.ts";
import { type Story, storyOf } from "../../strategy/story.ts";
import { turnOf } from "../../words/arguments.ts";
import type { Words } from "../../words/en.ts";
import type { Finished } from "../actions/following.ts";
import { APART, momentsMenu, reviewButton, stepId, winnerByPlay } from "./controls.ts";
import { verdictLine } from "./review.ts";

export function summaryScreen(finished: Finished, { words, player }: Reader): Message {
  const { ending, seat } = finished;
  const face = seat ?? "front";
  const game = gameOf(finished);
  const story = storyOf(game, winnerByPlay(ending));
  const moments = momentsOf(game, winnerByPlay(ending));
  const hasMoves = finished.moves.length > 0;
  const effects = SEATS.map((side) =>
    words.story.effects({
      name: nameOf(words, finished, side),
      helped: story.helped[side],
      hurt: story.hurt[side],
    }),
  );
  const moment = decisiveMoment(words, finished, story);
  const start = stepId(finished, { face, moves: 0 }, APART);
  const rows = [
    ...buttons(
      button(start, words.replay.open, { style: "blue" }),
      reviewButton(words, finished, APART),
    ),
    ...momentsMenu(words, finished, moments, { face, key: APART }),
  ];
  return {
    content: lines(
      resultLine(words, finished, ending),
      ...(hasMoves ? effects : []),
      hasMoves && (moment?.account ?? words.story.undecided),
      hasMoves && seat && verdictLine(words, game, seat, reviewOf(game, seat)),
      facesCaption(words, finished),
      footer(words, finished, face, words.terms.moves({ moves: finished.moves.length })),
    ),
    rows: hasMoves ? rows : [],
    files: [
      finalPicture(words, finished, hasMoves && player.settings.animation ? "film" : "still"),
      ...(moment ? [moment.picture] : []),
      jsonFile(finished.id, fullRecordOf(finished, finished.record)),
    ],
  };
}

function decisiveMoment(
  words: Words,
  finished: Finished,
  { decisive }: Story,
): { account: string; picture: File } | undefined {
  if (!decisive) return undefined;
  const { move, kind } = decisive;
  const then = rewind(gameOf(finished), move);
  const turn = then.turns.at(-1);
  if (!turn) return undefined;
  const how = words.frame.turn(
    turnOf(turn.move.wheel, mirrored(turn.notches, finished.seat ?? "front")),
  );
  const names = perSeat((side) => plainName(words, finished, side));
  const faces = bothFaces(words, then, names);
  const description = clip(`${words.story.moment({ move })} ${faces.description}`, 1024);
  return {
    account: `${words.story.decided({ move, name: nameOf(words, finished, turn.seat), turn: how })} ${words.story.kinds[kind]}`,
    picture: { ...faces, name: `move-${move}.png`, description },
  };
}
