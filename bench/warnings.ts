// What warnings add to a board: the danger of every stop, the board's line, and the ring.
import { RULES } from "../src/game/rules.ts";
import { preview, type View, viewOf } from "../src/game/view.ts";
import { facePicture } from "../src/match/screens/pictures.ts";
import { dangerIn, exposureLine } from "../src/match/screens/warnings.ts";
import { dangerOf } from "../src/strategy/danger.ts";
import { menuStops } from "../src/strategy/menu.ts";
import { stopsFor } from "../src/strategy/stops.ts";
import { en } from "../src/words/en.ts";
import { playOut, seededGame, seeds } from "../test/game/games.ts";
import { interleave, printTable, type Scale, type Verdict, verdict } from "./figures.ts";
import { heedless } from "./players/novices.ts";

export async function warnings(scale: Scale): Promise<Verdict[]> {
  const rounds = scale({ quick: 20, usual: 700 });
  const views = seeds(10)
    .flatMap((seed) => playOut(seededGame(RULES.classic, seed), (view) => heedless(view, seed)))
    .flatMap((game) => (game.toMove ? viewOf(game, game.toMove) : []));
  const exposed = views.filter((view) => dangerIn({ view }));
  const [any, worst] = [await added(views, rounds), await added(exposed, rounds)];
  printTable(`What warnings add to a warm board, ms of processor time (${rounds} each)`, {
    any,
    exposed: worst,
  });
  return [verdict("warnings, on an exposed board", worst.added, "at most 1 ms")];
}

/** The menu's order needs each stop's danger even with warnings off, but here they pay for it. */
async function added(views: View[], rounds: number) {
  // A board has made its menu by the time that it asks for a cure.
  for (const view of views) menuStops(view);
  const cases = views.map((view) => ({
    view,
    ends: stopsFor(view).map(({ move }) => preview(view, move)),
  }));
  const timed = (work: (one: (typeof cases)[number]) => void) => async (round: number) => {
    const started = process.cpuUsage();
    work(cases[round % cases.length]);
    const { user, system } = process.cpuUsage(started);
    return (user + system) / 1000;
  };
  const { bare, warned } = await interleave(rounds, {
    bare: timed(({ view }) => facePicture(en, view)),
    warned: timed(({ view, ends }) => {
      for (const { face, rotation } of ends) dangerOf(face, rotation);
      exposureLine(en, { view });
      facePicture(en, view, 0, dangerIn({ view }));
    }),
  });
  return {
    picture: bare.median,
    "with warnings": warned.median,
    added: warned.median - bare.median,
  };
}
