// Moves made on the page: the same action, with no Discord between.
import { readMove } from "../../src/game/move.ts";
import { playMove } from "../../src/match/actions/moves.ts";
import { isRefused } from "../../src/system/refusal.ts";
import { en } from "../../src/words/en.ts";
import { callerAs } from "../support/calling.ts";

export async function playOnPage(world, { user }, game, move) {
  const { scheduler, journal, weather, lambda } = world;
  const act = { id: `page-${journal.interactions.size}`, at: scheduler.now() };
  Object.assign(journal.interaction(act.id), { move: { game, move } });
  weather.count("played: on the page");
  const play = async (parts) => {
    const caller = await callerAs(parts, user.id, act);
    const person = { ...caller.person, name: user.name };
    const request = { move: readMove(move).move, onPage: true };
    const outcome = await playMove({ ...caller, person }, game, request);
    return isRefused(outcome) ? en.refusals.outdated : "Played";
  };
  const content = await world.busy(
    lambda.page(act.id, (parts) => play(parts).catch(() => en.refusals.failed)),
  );
  if (content) journal.shown(act.id, { content, components: [] });
}
