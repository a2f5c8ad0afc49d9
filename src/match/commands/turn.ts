import { inPlace, privately } from "../../discord/answer.ts";
import type { Control } from "../../discord/controls.ts";
import type { Message } from "../../discord/message.ts";
import { game, optional, text } from "../../discord/options.ts";
import { forbids } from "../../game/bars.ts";
import { WHEELS } from "../../game/frame.ts";
import { type Move, readMove, readTypedMove, shorten } from "../../game/move.ts";
import { command, type Reply } from "../../player/command.ts";
import { personOf, type Request } from "../../player/request.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import type { Refusal } from "../../words/en.ts";
import { hasMovedElsewhere, playMove } from "../actions/moves.ts";
import { ownGames, type Seated } from "../kinds/games.ts";
import { type PlayerFacts, playerFactsOf } from "../model/facts.ts";
import { hasActed } from "../model/match.ts";
import { barToMoving } from "../model/turn.ts";
import { isRash, pickerOf, previewScreen, wheelScreen } from "../screens/stops.ts";
import { isAmbiguous, meantAmong, namedGame, onOwnGame } from "./meant-game.ts";
import { completeLive, showBoard } from "./showing.ts";
import { suggestMoves } from "./suggestions.ts";

export const turn = command({
  name: "downfall turn",
  options: { move: text(200, true), game: optional(game) },

  async run(request, { move: typed }) {
    const reading = readTypedMove(typed);
    const { player, now, act, words } = request;
    const own = request.named ? undefined : await ownGames(request, player, now);
    const found = own ? meantAmong(request, own, "waiting") : namedGame(request);
    if (reading.kind === "refused") return isAmbiguous(found) ? found : reading;
    if (isRefused(found)) return found;
    const { match, ledger, seat } = found;
    const { move } = reading;
    const facts = playerFactsOf(match, ledger, seat);
    const isBarred = barToMoving(match, { seat }, act) ?? refusalOf(facts, move);
    if (isBarred || hasActed(match, act.id)) return play(request, found, move);

    const isUnsure = own && (await hasMovedElsewhere(request, player, { own, game: found }, now));
    if (!isUnsure && !isRash(facts.view, move)) return play(request, found, move);
    const footnote = isUnsure ? words.preview.otherGame : undefined;
    return privately(previewScreen(words, pickerOf(facts, request), move, footnote));
  },

  complete: { move: suggestMoves, game: completeLive },

  controls: {
    wheel: (request, control) => {
      const wheel = WHEELS.find((candidate) => String(candidate) === control.detail);
      const move = wheel && { wheel, notches: 1 };
      return showStep(request, control, move, (facts, { wheel }) =>
        wheelScreen(request.words, pickerOf(facts, request), wheel),
      );
    },
    preview: (request, control) =>
      showStep(request, control, moveIn(request, control), (facts, move) =>
        previewScreen(request.words, pickerOf(facts, request), move),
      ),
    play: onOwnGame((request, found, control) => {
      const move = moveIn(request, control);
      return move ? play(request, found, move, control.match?.version) : refuse("unknown");
    }),
  },
});

/** One wheel turn: one conditional write, and the mover's new board. */
async function play(request: Request, found: Seated, move: Move, seen?: number): Promise<Reply> {
  const played = await playMove(
    request,
    found,
    { move, seen, person: personOf(request) },
    request.act,
  );
  return showBoard(request, played, { animated: !played.refused });
}

function moveIn({ interaction }: Request, { detail }: Control): Move | undefined {
  const reading = readMove(interaction.picked ?? detail);
  return reading.kind === "move" ? shorten(reading.move) : undefined;
}

function refusalOf({ view }: PlayerFacts, { wheel }: Move): Refusal | undefined {
  const bar = view.bars[wheel];
  return forbids(bar) ? refuse(bar) : undefined;
}

/** Shows a step towards a move, and writes nothing. From an old board it brings the current one. */
async function showStep(
  request: Request,
  control: Control,
  move: Move | undefined,
  screen: (facts: PlayerFacts, move: Move) => Message,
): Promise<Reply> {
  const found = namedGame(request);
  if (isRefused(found)) return found;
  if (!move) return refuse("unknown");
  const { match, ledger, seat } = found;
  const facts = playerFactsOf(match, ledger, seat);
  const refused =
    barToMoving(match, { seat, seen: control.match?.version }, request.act) ??
    refusalOf(facts, move);
  return refused
    ? showBoard(request, { game: found, refused })
    : inPlace(screen(facts, move), found);
}
