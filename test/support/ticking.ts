import { dmBoard, matchOf, playMoves, startGame } from "./playing.ts";
import { createWorld } from "./world.ts";

/** Both have moved, and One's clock has just started. */
export async function ticking(hours = 24, moves = 2) {
  const world = await createWorld();
  const { one, two, clock } = world;
  for (const user of [one, two]) await user.run("downfall settings", { animation: false });
  const game = await startGame(world, { clock: hours });
  await playMoves(world, game, moves);
  const { since } = (await matchOf(world, game.id)).turn;
  return {
    ...world,
    world,
    game,
    since,
    until: (time) => world.pass(since + time - clock.now()),
    ending: async () => (await matchOf(world, game.id)).ending,
    reminders: () => one.notifications.filter(({ content }) => content.includes("⏰")),
    deadline: (user = one) =>
      1000 * Number(/time runs out <t:(\d+):R>/.exec(dmBoard(user, game.id).content)[1]),
  };
}
