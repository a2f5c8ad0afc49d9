import type { Choice } from "../../discord/components.ts";
import { details } from "../../discord/markup.ts";
import type { Message } from "../../discord/message.ts";
import { forbids } from "../../game/bars.ts";
import { WHEELS } from "../../game/frame.ts";
import {
  type Move,
  readMove,
  readTypedMove,
  shorten,
  toNotation,
  writeMove,
} from "../../game/move.ts";
import { type PlayerFacts, playerFactsOf } from "../../match/facts.ts";
import { hasActed } from "../../match/match.ts";
import { barToMoving } from "../../match/turn.ts";
import type { Control } from "../../screens/custom-id.ts";
import { matching } from "../../screens/list.ts";
import { stopLabel } from "../../screens/phrases.ts";
import { asStop, isRash, pickerOf, previewScreen, wheelScreen } from "../../screens/stops.ts";
import type { Refusal } from "../../screens/words/en.ts";
import type { Seated } from "../../service/games.ts";
import { isWaiting } from "../../service/games.ts";
import { playMove } from "../../service/moves.ts";
import { menuStops } from "../../strategy/menu.ts";
import { type Stop, stopsFor } from "../../strategy/stops.ts";
import type { Refused } from "../../system/refusal.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import { inPlace, privately } from "../answer.ts";
import { command, type Reply } from "../command.ts";
import { meantGame, namedGame, onOwnGame } from "../meant-game.ts";
import { game, optional, text } from "../options.ts";
import { personOf, type Request } from "../request.ts";
import { completeLive, showBoard } from "../showing.ts";

export const turn = command({
  name: "downfall turn",
  options: { move: text(200, true), game: optional(game) },

  async run(request, { move: typed }) {
    const reading = readTypedMove(typed);
    const found = await meantGame(request, "waiting");
    if (reading.kind === "refused") return isAmbiguous(found) ? found : reading;
    if (isRefused(found)) return found;
    const { match, ledger, seat } = found;
    const { move } = reading;
    const mayMove = !hasActed(match, request.act.id) && !barToMoving(match, { seat }, request.act);
    const facts = playerFactsOf(match, ledger, seat);
    if (mayMove && !refusalOf(facts, move) && isRash(facts.view, move)) {
      return privately(previewScreen(request.words, pickerOf(facts), shorten(move)));
    }
    return play(request, found, move);
  },

  complete: { move: completeMove, game: completeLive },

  controls: {
    wheel: (request, control) => {
      const wheel = WHEELS.find((candidate) => String(candidate) === control.detail);
      const move = wheel && { wheel, notches: 1 };
      return showStep(request, control, move, (facts, { wheel }) =>
        wheelScreen(request.words, pickerOf(facts), wheel),
      );
    },
    preview: (request, control) =>
      showStep(request, control, moveIn(request, control), (facts, move) =>
        previewScreen(request.words, pickerOf(facts), move),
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

function isAmbiguous(found: Seated | Refusal): found is Refused<"which-game"> {
  return isRefused(found) && found.code === "which-game";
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

async function completeMove(request: Request, typed: string): Promise<Choice[]> {
  const found = await meantGame(request, "waiting");
  if (isAmbiguous(found))
    return [{ name: request.words.games.nameFirst, value: typed.slice(0, 100) || "?" }];
  if (isRefused(found) || !isWaiting(found)) return [];
  const facts = playerFactsOf(found.match, found.ledger, found.seat);
  const choiceOf = (stop: Stop): Choice => {
    const { label, description } = stopLabel(request.words, facts.view, stop);
    return { name: details(label, description), value: writeMove(stop.move) };
  };
  const stops = stopsFor(facts.view);
  if (typed === "") return menuStops(facts.view, stops).map(choiceOf);

  const all = stops.map(choiceOf);
  const begun = all.filter(({ value }) => value.startsWith(toNotation(typed)));
  const reading = readTypedMove(typed);
  if (reading.kind === "refused") return begun.length > 0 ? begun : matching(all, typed);
  // What was typed comes first, since pressing Enter takes the first choice.
  if (refusalOf(facts, reading.move)) return [];
  const exact = choiceOf(asStop(facts.view, reading.move));
  return [exact, ...begun.filter(({ value }) => value !== exact.value)];
}
