// People who meet through a lobby, and the promises about it and about result posts.
import { MINUTE, SECOND } from "../../src/system/time.ts";
import { playOut } from "./games.ts";
import { shownOn } from "./journal.ts";

/** Two people ask for a game, often in the same second, and play whatever each is given. */
export function meet(world, pair, place) {
  const { scheduler, weather } = world;
  const wish = { mode: "quick", clock: weather.pick([1, 12]) };
  const seek = async (person) => {
    await scheduler.sleep(weather.between(1, weather.pick([SECOND, MINUTE])));
    const answer = await person.run("play", wish, place);
    const id = answer && shownOn(answer)?.id;
    if (!id) return;
    weather.count("played: the lobby");
    await playOut(world, [person], id, place);
  };
  return Promise.all(pair.map(seek));
}

export function checkLobby({ journal, people }, games, places) {
  const seatedBy = new Map();
  for (const { id, versions } of games) {
    const { acts, origin } = versions.find(({ kind }) => kind === "started");
    // The first act made the challenge, and the last accepted it.
    for (const act of origin.kind === "challenge" ? new Set([acts[0], acts.at(-1)]) : []) {
      if (seatedBy.has(act))
        journal.breach(`lobby: ${act} seated its player in ${seatedBy.get(act)} and ${id}`);
      seatedBy.set(act, id);
    }
  }

  const posted = new Set();
  for (const message of [...new Set(places)].flatMap((place) => people[0].user.sees(place))) {
    if (message.origin || !JSON.stringify(message.components).includes(':result"')) continue;
    const { id } = shownOn(message);
    if (posted.has(id)) journal.breach(`posts: the result of ${id} was posted twice`);
    posted.add(id);
  }
  return posted.size;
}
