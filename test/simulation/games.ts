// How people start a game and play it: by typing and by pressing, in haste and forgetfully.
import { DAY, HOUR, MINUTE, SECOND } from "../../src/system/time.ts";
import { shownOn } from "./journal.ts";
import { keepOpen, playOnPage } from "./page.ts";
import { goAway, has, stopsOn, turnDmsOff } from "./people.ts";

/** Gives up on a game after this many looks that bring no news. */
const MOST_LOOKS = 6;

export async function challenge(world, [challenger, opponent], place) {
  const { scheduler, weather } = world;
  const terms = {
    mode: weather.pick(["quick", "quick", "quick", "quick", "quick", "quick", "short", "manual"]),
    clock: weather.pick([1, 1, 12, 24]),
    rated: weather.chance(0.8),
    ...(weather.chance(0.7) && { opponent: opponent.user }),
  };
  const card = await challenger.run("challenge", terms, place);
  if (!has(card, "accept") || opponent.hasLeft) return;
  await scheduler.sleep(weather.between(SECOND, MINUTE));
  if (weather.chance(0.04)) void challenger.press(card, "withdraw");
  if (weather.chance(0.03) && terms.opponent) return void opponent.press(card, "decline");
  // Accepted in private, its card has to be found.
  const asked = terms.opponent && weather.chance(0.3);
  const own = asked && (await opponent.run("board", { game: shownOn(card).id }, place));
  await opponent.press(has(own, "accept") ? own : card, "accept");
  await playOut(world, [challenger, opponent], shownOn(card).id, place);
}

export async function solo(world, person, place) {
  const board = await person.run("solo", { mode: "quick", level: "easy" }, place);
  if (!board || !shownOn(board)) return;
  world.weather.count("played: against the computer");
  await playOut(world, [person], shownOn(board).id, place);
}

export function playOut(world, people, id, place) {
  return Promise.all(people.map((person) => follow(world, person, id, place)));
}

async function follow(world, person, id, place) {
  const { scheduler, weather } = world;
  let patience = 10 * MINUTE;
  for (let looks = 0; looks < MOST_LOOKS; ) {
    let board = await person.news(id, patience);
    await scheduler.sleep(weather.between(300, MINUTE));
    board = (await person.news(id, 0)) ?? board;
    if (!board) looks++;
    if (!board) board = await person.run("board", { game: id }, place);
    else if (has(board, "board")) board = await person.press(board, "board");
    await person.news(id, 0);
    patience = 10 * MINUTE * 4 ** looks;
    if (!board || shownOn(board)?.id !== id) continue;

    if (has(board, "take-back") && weather.seldom("played: taken back", 0.06, 0.5)) {
      return takeBack(world, person, board, place);
    }
    if (has(board, "replay")) return afterwards(world, person, board, place);
    if (has(board, "accept-draw") && weather.chance(0.8)) {
      await person.press(board, weather.pick(["accept-draw", "accept-draw", "decline-draw"]));
    } else if (stopsOn(board).length > 0) {
      looks = 0;
      await takeTurn(world, person, board, place);
      // Waiting is all that is left to do, unless the answer says otherwise.
      patience = 2 * HOUR;
    }
  }
}

/** A move may race it. With no answer they cannot know the new game, which is then left alone. */
async function takeBack(world, person, board, place) {
  const { id } = shownOn(board);
  const { scheduler, weather } = world;
  const move = stopsOn(board)[0]?.value;
  await person.ready();
  if (move && weather.strikes("interaction: racing")) {
    const typed = () => person.user.draft.run("downfall turn", { move, game: id }, place);
    void scheduler
      .sleep(weather.between(1, 600))
      .then(() => person.send(typed(), { game: id, move }));
  }
  let answer = await person.press(board, "take-back");
  if (has(answer, "confirm-take-back")) answer = await person.press(answer, "confirm-take-back");
  const next = (answer && shownOn(answer)?.id) || id;
  if (next !== id) weather.count("played: taken back");
  return follow(world, person, next, place);
}

async function takeTurn(world, person, board, place) {
  const { scheduler, weather } = world;
  const { draft, dm } = person.user;
  const { id: game } = shownOn(board);
  if (weather.seldom("played: DMs turned off", 0.01)) void turnDmsOff(world, person);
  if (weather.seldom("played: away", 0.006)) await goAway(world, person);
  // One game in six is played to its end.
  const isCareless = game[0] >= "5";
  if (isCareless && weather.chance(0.08)) await scheduler.sleep(weather.between(2 * HOUR, 3 * DAY));
  if (isCareless && has(board, "draw") && weather.seldom("played: draw offered", 0.05)) {
    weather.count("played: draw offered");
    await person.press(board, "draw");
    await scheduler.sleep(weather.between(SECOND, 5 * MINUTE));
  }
  if (isCareless && has(board, "resign") && weather.chance(0.025)) {
    const question = await person.press(board, "resign");
    if (has(question, "confirm-resign")) void person.press(question, "confirm-resign");
  }

  const stops = stopsOn(board);
  const [best, other] = [stops[0], weather.pick(stops)].map(({ value }) => value);
  const type = (move) =>
    person.send(draft.run("downfall turn", { move, game }, weather.pick([place, dm])), {
      game,
      move,
    });
  const pick = (message, move) => person.send(draft.pick(message, move));
  const soon = (act) => void scheduler.sleep(weather.between(1, 600)).then(act);

  // A preview has the menu too, but no link.
  const hasLink = !has(board, "play");
  if (hasLink) keepOpen(world, person, board, best);
  await person.ready();
  const isRacing = weather.strikes("interaction: racing");
  if (hasLink && weather.seldom("played: on the page", 0.15)) {
    if (isRacing) soon(() => type(other));
    return playOnPage(world, person, board, best);
  }
  if (weather.chance(0.7)) {
    if (isRacing) soon(() => type(other));
    return type(best);
  }
  const preview = await pick(board, best);
  if (!has(preview, "play")) return undefined;
  await scheduler.sleep(weather.between(300, 5 * SECOND));
  await person.ready();
  if (isRacing) soon(() => (weather.chance(0.7) ? pick(board, other) : type(other)));
  const move = /play:\w+:\d+:([^"]+)/.exec(JSON.stringify(preview.components))[1];
  return person.press(preview, "play", { game, move });
}

async function afterwards(world, person, final, place) {
  const { id } = shownOn(final);
  const { weather } = world;
  let board = final;
  for (let looks = 0; board && looks < 5; looks++) {
    const isOffered = has(board, "decline-rematch");
    const isOn = JSON.stringify(board.components).includes("Go to the rematch");
    if (isOffered && weather.chance(0.2)) return void person.press(board, "decline-rematch");
    const isKeen = isOffered || (looks === 0 && weather.seldom("played: rematch", 0.08, 0.7));
    if (has(board, "rematch") && (isOn || isKeen)) {
      const answer = await person.press(board, "rematch");
      const next = answer && shownOn(answer)?.id;
      if (next && next !== id) {
        if (isOffered) weather.count("played: rematch");
        return follow(world, person, next, place);
      }
    }
    board = await person.news(id, 10 * MINUTE);
  }
}
