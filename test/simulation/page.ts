// People who turn the wheels by hand: they follow a board's link, and ask the page's real function.
import { createHash } from "node:crypto";
import { SEATS } from "../../src/game/frame.ts";
import { readMove, writeMove } from "../../src/game/move.ts";
import { gameOf } from "../../src/match/model/match.ts";
import { chooseMove } from "../../src/strategy/computer.ts";
import { MINUTE, SECOND } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { actId, bodyOf, keyOn, pageEvent, passIn } from "../support/page.ts";
import { shownOn } from "./journal.ts";

const MOST_TRIES = 4;

/** Undefined if no answer came. */
async function askOnce({ scheduler, weather, lambda, busy }, question) {
  const send = () => lambda.visit(pageEvent("POST", "/board", JSON.stringify(question)));
  if (weather.strikes("page: sent twice"))
    void busy(scheduler.sleep(weather.between(1, 20 * SECOND)).then(send));
  const result = await busy(send());
  if (result?.statusCode !== 200 || weather.strikes("page: answer lost")) return undefined;
  return JSON.parse(bodyOf(result));
}

async function ask(world, question) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const answer = await askOnce(world, question);
    if (answer) return answer;
    await world.busy(world.scheduler.sleep(world.weather.between(300, 10 * SECOND)));
  }
  return undefined;
}

/** Journals the answer as Discord would word it, so that both kinds of move are judged alike. */
async function play(world, { key, version }, move) {
  const { journal, scheduler } = world;
  const act = actId(journal.interactions.size);
  const id = createHash("sha256").update(`${key} ${act}`).digest("base64url").slice(0, 22);
  journal.interaction(id).move = { game: passIn(key).game, move };
  scheduler.note(`the page sends ${move} in ${passIn(key).game}`);
  const answer = await ask(world, { ask: "play", key, version, act, move: readMove(move).move });
  if (answer?.kind === "refused" && isStillGood(world, key, id))
    journal.breach(`page: a good key to ${passIn(key).game} was refused`);
  const verdict = answer?.note ? en.refusals.outdated : "Played";
  const content = answer?.kind === "game" ? verdict : en.refusals.failed;
  journal.interaction(id).answers.push({ content, components: [] });
  return answer;
}

/** Unspent, or spent by this very move, and its player is still there. */
function isStillGood({ journal, table, people }, key, act) {
  const { user, game, turns } = passIn(key);
  const match = journal.versions.get(game).at(-1);
  const { hasLeft } = people.find((person) => person.user.id === user);
  if (hasLeft || !table.items.has(`match#${game} match`)) return false;
  const seat = SEATS.find((one) => match.players[one].id === user);
  const played = gameOf(match).turns.filter((turn) => turn.seat === seat).length;
  return played === turns || (played === turns + 1 && match.acts.includes(act));
}

/** Watches for a while, and gives the game if it comes round to them. */
async function nextTurn(world, first) {
  let sheet = first;
  for (let wait = SECOND; wait < MINUTE && sheet?.kind === "game" && !sheet.ending; wait *= 3) {
    if (sheet.view.toMove === sheet.view.seat) return sheet;
    await world.scheduler.sleep(wait);
    const news = await ask(world, { ask: "news", key: sheet.key, version: sheet.version });
    if (news?.kind !== "no-news") sheet = news;
  }
  return undefined;
}

/** Some stay for the reply and move again. The rest go, and must be told in Discord after all. */
export async function playOnPage(world, person, board, move) {
  const { weather } = world;
  weather.count("played: on the page");
  let answer = await play(world, { key: keyOn(board), version: shownOn(board).version }, move);
  while (weather.seldom("played: again on the page", 0.4)) {
    const sheet = await nextTurn(world, answer);
    if (!sheet) return;
    await person.ready();
    weather.count("played: again on the page");
    answer = await play(world, sheet, writeMove(chooseMove(sheet.view, "easy", 1)));
  }
}

/** Their latest board stays open in a tab, and is played once they have begun to delete their data. */
export function keepOpen(world, person, board, move) {
  const { scheduler, weather, journal, table } = world;
  const isWatched = person.tab !== undefined;
  person.tab = { key: keyOn(board), version: shownOn(board).version, move };
  if (isWatched) return;
  const erasing = new Promise((resolve) =>
    table.onChange(({ pk, sk, after }) => {
      const isTheirs = pk === `player#${person.user.id}` && sk === "player";
      if (isTheirs && after && JSON.parse(after.data).erasing) resolve();
    }),
  );
  void erasing.then(async () => {
    await scheduler.sleep(weather.between(1, 5 * MINUTE));
    await world.mayAct();
    weather.count("played: on the page after a deletion");
    const answer = await play(world, person.tab, person.tab.move);
    if (answer && answer.kind !== "refused")
      journal.breach(`page: a key of ${person.user.name} outlived their data`);
  });
}
