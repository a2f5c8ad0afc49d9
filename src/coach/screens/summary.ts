/** What a replay opens with: the film, the story, the record, and the ways into its steps. */
import { button, buttons } from "../../discord/components.ts";
import { clip, lines } from "../../discord/markup.ts";
import type { File, Message } from "../../discord/message.ts";
import { jsonFile } from "../../discord/message.ts";
import { otherSeat, perSeat, SEATS } from "../../game/frame.ts";
import type { Game } from "../../game/game.ts";
import { mirrored } from "../../game/move.ts";
import { rewind } from "../../game/record.ts";
import { publicFactsOf } from "../../match/model/facts.ts";
import { gameOf } from "../../match/model/match.ts";
import { facesCaption, finalPicture, resultLine } from "../../match/screens/ending.ts";
import { footer, nameOf, plainName } from "../../match/screens/names.ts";
import { bothFaces } from "../../match/screens/pictures.ts";
import { fullRecordOf } from "../../match/screens/records.ts";
import type { Reader } from "../../player/request.ts";
import { momentsOf } from "../../strategy/moments.ts";
import { exposedSince, reviewOf } from "../../strategy/review.ts";
import { type Story, storyOf } from "../../strategy/story.ts";
import type { Words } from "../../words/en.ts";
import {
  APART,
  type Finished,
  momentsMenu,
  reviewButton,
  stepId,
  winnerByPlay,
} from "./controls.ts";
import { verdictLine } from "./review.ts";

export function summaryScreen(finished: Finished, { words, player }: Reader): Message {
  const { match, ledger, ending, seat } = finished;
  const face = seat ?? "front";
  const facts = publicFactsOf(match, ledger);
  const game = gameOf(match);
  const story = storyOf(game, winnerByPlay(ending));
  const moments = momentsOf(game, winnerByPlay(ending));
  const hasMoves = facts.moves.length > 0;
  const effects = SEATS.map((side) =>
    words.story.effects(nameOf(words, facts, side), story.helped[side], story.hurt[side]),
  );
  const moment = decisiveMoment(words, finished, story);
  const start = stepId(match, { face, moves: 0 }, APART);
  const rows = [
    ...buttons(
      button(start, words.replay.open, { style: "blue" }),
      reviewButton(words, finished, APART),
    ),
    ...momentsMenu(words, match, moments, { face, key: APART }),
  ];
  return {
    content: lines(
      resultLine(words, facts, ending),
      ...(hasMoves ? effects : []),
      hasMoves && (moment?.account ?? words.story.undecided),
      hasMoves && seat && verdictLine(words, reviewOf(game, seat)),
      facesCaption(words, facts),
      footer(words, facts, face, words.terms.moves(facts.moves.length)),
    ),
    rows: hasMoves ? rows : [],
    files: [
      finalPicture(words, match, hasMoves && player.settings.animation ? "film" : "still"),
      ...(moment ? [moment.picture] : []),
      jsonFile(match.id, fullRecordOf(match)),
    ],
  };
}

/** A game lost by order was decided when its loser was exposed for good, if not spoiled before. */
function blame(words: Words, game: Game, { decisive }: Story): [number, string] | undefined {
  if (!decisive) return undefined;
  const { winner, reason } = game.result ?? {};
  const exposed = winner && reason === "out-of-order" ? exposedSince(game, otherSeat(winner)) : 0;
  return exposed > 0 && exposed < decisive.move
    ? [exposed, words.replay.leftExposed]
    : [decisive.move, words.story.kinds[decisive.kind]];
}

function decisiveMoment(
  words: Words,
  { match, seat: reader = "front" }: Finished,
  story: Story,
): { account: string; picture: File } | undefined {
  const [move = 0, effect] = blame(words, gameOf(match), story) ?? [];
  const then = rewind(gameOf(match), move);
  const turn = then.turns.at(-1);
  if (!turn) return undefined;
  const how = words.frame.turn(turn.move.wheel, mirrored(turn.notches, reader));
  const names = perSeat((side) => plainName(words, match, side));
  const faces = bothFaces(words, then, names);
  const description = clip(`${words.story.moment(move)} ${faces.description}`, 1024);
  return {
    account: `${words.story.decided(move, nameOf(words, match, turn.seat), how)} ${effect}`,
    picture: { ...faces, name: `move-${move}.png`, description },
  };
}
