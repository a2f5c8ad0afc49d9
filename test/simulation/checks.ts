// The promises about moves and results. Each is judged once the faults have stopped.
import { isDeepStrictEqual as isEqual } from "node:util";
import { otherSeat, SEATS } from "../../src/game/frame.ts";
import { wasTakenBack } from "../../src/match/model/match.ts";
import { ratingOf } from "../../src/player/model/player.ts";
import { rate } from "../../src/player/model/rating.ts";
import { en } from "../../src/words/en.ts";
import { has } from "./people.ts";

const { failed, ...refusals } = en.refusals;

/** Each game as it now is, with the players that it began with. */
export function gamesOf({ journal, table }) {
  return [...journal.versions].flatMap(([id, versions]) => {
    const first = versions.find(({ kind }) => kind === "started");
    const item = table.items.get(`match#${id} match`);
    if (!first) return [];
    const last = versions.at(-1);
    const isNobodys = SEATS.every((seat) => last.players[seat].kind !== "person");
    if (!item && !isNobodys && !wasTakenBack(last)) journal.breach(`moves: game ${id} is gone`);
    return { ...last, began: first.players, versions, ledger: JSON.parse(item?.ledger ?? "{}") };
  });
}

export function checkMoves({ journal }, allGames) {
  const played = new Map();
  for (const { id, record, playedAt, versions } of allGames) {
    for (const [
      n,
      { record: earlier, playedAt: times = [], version, acts },
    ] of versions.entries()) {
      const isKept = times.every(
        (at, m) => playedAt[m] === at && record.moves[m] === earlier.moves[m],
      );
      if (!isKept || version !== n + 1) journal.breach(`moves: ${id} lost its version ${version}`);
      // The computer's reply shares its player's interaction, and its write.
      const from = versions[n - 1]?.playedAt?.length ?? 0;
      if (times.length === from || n === 0) continue;
      const act = acts.at(-1);
      played.set(act, [...(played.get(act) ?? []), `${id} ${earlier.moves[from]}`]);
    }
  }
  checkBranches(journal, allGames);
  for (const [id, moves] of played) {
    const { move } = journal.interaction(id);
    if (!isEqual(moves, [`${move?.game} ${move?.move}`]))
      journal.breach(`moves: ${id} asked for ${JSON.stringify(move)} and played ${moves}`);
  }
  for (const { id, move, answers } of journal.interactions.values()) {
    const [first] = answers;
    if (!move || !first) continue;
    const isRefusal = (answer) =>
      has(answer, "play") || Object.values(refusals).some((text) => answer.content.includes(text));
    if (answers.some(isRefusal) && played.has(id))
      journal.breach(`moves: ${id} was refused, and is in the record`);
    if (!isRefusal(first) && first.content !== failed && !played.has(id))
      journal.breach(`moves: ${id} was confirmed, and is not in the record`);
  }
}

/** A game that is taken back goes on, from its own moves, and no game is counted beside its copy. */
function checkBranches(journal, allGames) {
  const gameOf = (id) => allGames.find((game) => game.id === id);
  for (const { id, ending, origin, versions, helped } of allGames) {
    if (ending?.next && gameOf(ending.next)?.origin.from?.match !== id)
      journal.breach(`moves: ${id} was taken back, and goes on nowhere`);
    if (!origin.from) continue;
    const [{ record, writtenAt }] = versions;
    const original = gameOf(origin.from.match);
    const moves = original.record.moves.slice(0, origin.from.moves);
    if (!helped || !isEqual(record, { ...original.record, moves }))
      journal.breach(`moves: ${id} is not a helped copy of ${original.id}`);
    const then = original.versions.findLast((version) => version.writtenAt <= writtenAt);
    if (!then.ending && !then.helped)
      journal.breach(`results: ${original.id} has a copy, unmarked`);
  }
}

/** A reply is tried six times. Only Discord, or the end of the process, can keep it from a player. */
export function checkAnswers({ journal }) {
  for (const { id, answers, mishaps, refusals } of journal.interactions.values()) {
    if (answers.length > 0) continue;
    const [why] = [...mishaps, ...(refusals >= 5 ? ["Discord refused every try"] : [])];
    if (why) journal.excuse(`no answer, as ${why}`, id);
    else journal.breach(`answers: ${id} got none`);
  }
}

function tallyOf(user, games) {
  const tally = { wins: 0, losses: 0, draws: 0 };
  for (const { ending, began } of games) {
    if (ending.winner === null) tally.draws++;
    else tally[began[ending.winner].id === user ? "wins" : "losses"]++;
  }
  return tally;
}

const seatIn = ({ began }, user) => SEATS.find((seat) => began[seat]?.id === user);

export function checkResults(world, allGames) {
  const { journal, table, people } = world;
  const read = (user, sk) => JSON.parse(table.items.get(`player#${user} ${sk}`)?.data ?? "null");
  const staying = people.filter(({ hasLeft }) => !hasLeft).map(({ user }) => user.id);
  for (const user of staying) {
    const player = read(user, "player");
    const own = allGames.filter((game) => seatIn(game, user));
    const over = own.filter((game) => game.ending && !wasTakenBack(game));
    const decided = over.filter(({ ending, origin }) => !ending.aborted && origin.kind !== "solo");
    const expect = (what, found, wanted) => {
      if (isEqual(found, wanted)) return;
      const [is, not] = [found, wanted].map((value) => JSON.stringify(value));
      journal.breach(`results: ${what} of ${user} is ${is}, not ${not}`);
    };

    expect("the tally", player?.tally ?? tallyOf(user, []), tallyOf(user, decided));
    const unhelped = over.filter(
      (it) => it.origin.kind === "solo" && !it.ending.aborted && !it.helped,
    );
    const level = player?.levels.easy ?? tallyOf(user, []);
    expect("the record against the computer", level, tallyOf(user, unhelped));
    for (const rival of staying.filter((id) => id !== user)) {
      const met = decided.filter((game) => seatIn(game, rival));
      const found = read(user, `versus#${rival}`)?.tally ?? tallyOf(user, []);
      expect(`the score against ${rival}`, found, tallyOf(user, met));
    }
    const rows = [...table.items.keys()].filter((key) => key.startsWith(`player#${user} game#`));
    const ids = (games) => games.map(({ id }) => id).sort();
    expect("the history", rows.map((key) => key.slice(-8)).sort(), ids(over));
    const listed = own.filter(({ id }) => player?.open.some((entry) => entry.id === id));
    expect("the list of games", ids(listed), ids(own.filter(({ ending }) => !ending)));
    const rated = decided.filter(({ terms }) => terms.rated);
    expect("what moved the rating", ratingSteps(world, user, rated).sort(), ids(rated));
  }
}

/** Follows a rating through every write, and names the game that explains each change. */
function ratingSteps({ journal }, user, rated) {
  const states = journal.players.get(user) ?? [];
  return states.flatMap((after, n) => {
    const before = states[n - 1];
    if (!before || isEqual(before.rating, after.rating)) return [];
    const game = rated.find(({ id }) => id === after.finished[0]);
    if (!game) return "no rated game";
    const seat = seatIn(game, user);
    const { winner, at } = game.ending;
    const points = winner === null ? 0.5 : Number(winner === seat);
    // The opponent counts as they stood at some time before this game changed their own rating.
    const theirs = journal.players.get(game.began[otherSeat(seat)].id);
    const end = theirs.findIndex(({ finished }) => finished.includes(game.id));
    const isRight = theirs
      .slice(0, end < 0 ? undefined : end)
      .some((rival) =>
        isEqual(
          after.rating,
          rate(ratingOf(before, at), [{ opponent: ratingOf(rival, at), points }]),
        ),
      );
    return isRight ? game.id : `${game.id}, wrongly`;
  });
}

export function checkPoison({ journal, table, poison }) {
  for (const item of poison) {
    if (!isEqual(table.items.get(`${item.pk} ${item.sk}`), item))
      journal.breach(`poison: ${item.pk} was written to`);
    if (!journal.reports.some((report) => report.includes(item.pk)))
      journal.breach(`poison: ${item.pk} was never reported`);
  }
}
