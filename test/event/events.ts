import { join, withdraw } from "../../src/event/model/entrants.ts";
import { gamesOf, isOver, keyOf, liveGamesOf } from "../../src/event/model/event.ts";
import { begin, newEvent, takeResult } from "../../src/event/model/life.ts";
import { advance } from "../../src/event/model/rounds.ts";
import { pick, seeded } from "../../src/strategy/random.ts";

export const ACT = { id: "1", at: 0 };

/** An event whose player N has the id "N", the name "PN", and in the end the index N. */
export function gathered(format, size, { rounds, name = (n) => `P${n}` } = {}) {
  const person = (n) => ({ kind: "person", id: String(n), name: name(n), locale: "en-GB" });
  const terms = { mode: "quick", hours: 24, rated: true };
  const place = { channel: "1", server: "2", locale: "en-GB" };
  const plan = { name: name("Cup"), format, terms, rounds, place, startsAt: 0 };
  let event = newEvent({ id: "00000000", idSource: "" }, { ...plan, organiser: person(999) }, ACT);
  for (let n = 0; n < size; n++) event = join(event, person(n), ACT);
  return event;
}

export function begun(format, size, options) {
  return advance(begin(gathered(format, size, options), new Map(), ACT), 0);
}

export function report(event, board, result, isNoShow = false) {
  const how = isNoShow
    ? { reason: "timeout", moves: Number(result === "front") }
    : { reason: "resigned", moves: 2 };
  return takeResult(event, { key: keyOf(event, board), result, ...how });
}

/**
 * Plays the live games that are named: "0>1" is a win for player 0, "2=3" a draw, and "0!1"
 * a win because 1 never moved.
 */
export function played(start, games) {
  return games.split(" ").reduce((event, game) => {
    const [one, other] = game.split(/[>=!]/).map(Number);
    const board = liveGamesOf(event).find(({ front, back }) =>
      [one, other].every((index) => index === front || index === back),
    );
    if (!board) throw new Error(`${game} is not live among ${JSON.stringify(gamesOf(event))}`);
    const winner = board.front === one ? "front" : "back";
    return advance(
      report(event, board, game.includes("=") ? "draw" : winner, game.includes("!")),
      0,
    );
  }, start);
}

/**
 * Plays to the end, with results in any order, draws, and players who go at the given rate.
 * `watch` sees the event before and after each time that it is paired.
 */
export function playOut(start, seed, { going = 0.05, watch = () => {} } = {}) {
  const random = seeded(seed);
  let event = start;
  while (!isOver(event)) {
    const [unplayed, live] = [event, liveGamesOf(event)];
    for (const board of live.filter((_, n) => n === 0 || random() < 0.7)) {
      const result = pick(["front", "front", "back", "back", "draw"], random);
      event = report(event, board, result, result !== "draw" && random() < going);
      const leaver = random() < going && pick(event.entrants, random);
      if (leaver?.status === "in") event = withdraw(event, leaver.who.id, "left", ACT);
    }
    const before = event;
    event = advance(before, 0);
    // No time limit can stop a loop that never yields.
    if (event === unplayed) throw new Error("The event is stuck.");
    if (event.pairings.length > before.pairings.length) watch(before, event);
  }
  return event;
}
