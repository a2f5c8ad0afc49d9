import { expect } from "vitest";
import { LESSONS } from "../../src/coach/model/lessons.ts";
import { MODES } from "../../src/game/rules.ts";
import { buttonsOf, menusOf } from "../../src/playground/stand-in/controls.ts";
import { LANGUAGES } from "../../src/words/languages.ts";
import { green, labels, resign, startGame } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

/** The most that a name can take: 32 characters, each of two units, set apart as right-to-left. */
export const LONGEST = "\u{10800}".repeat(32);
const MOST_ESCAPED = `\u05d0${"*".repeat(31)}`;

/** The stand-in refuses whatever is over one of Discord's limits, so arriving is the test. */
export async function seeFullestScreens(codes) {
  const world = await createWorld();
  const { discord, operator } = world;
  const hero = discord.addUser(LONGEST);
  await hero.run("downfall settings", { animation: false, dms: false });

  async function see(action) {
    const { failure, message } = await action;
    expect(failure).toBeUndefined();
    for (const { description = "" } of message.attachments) expect(description).not.toMatch(/…$/);
    return message;
  }
  const press = (message, control, user = hero) =>
    see(user.press(message, ({ custom_id }) => custom_id.startsWith(`${control}:`)));
  const rowsOf = (list) => menusOf(list)[0].options.length;
  async function inEachLanguage(look) {
    for (const code of codes) {
      [hero.locale] = LANGUAGES[code].locales;
      [operator.locale] = LANGUAGES[code].locales;
      await look();
    }
  }

  const games = [];
  for (let n = 0; n < 10; n++) {
    const back = discord.addUser(n % 2 ? LONGEST : MOST_ESCAPED);
    await back.run("downfall settings", { dms: false });
    const game = await startGame(world, { front: hero, back, mode: MODES[n % MODES.length] });
    await hero.run("downfall turn", { move: "1+24", game: game.id });
    await back.run("downfall turn", { move: "2+24" });
    games.push(game);
  }
  const manual = games[MODES.indexOf("manual")];
  await hero.run("downfall away", { days: 2 });
  await manual.back.run("downfall draw");

  await inEachLanguage(async () => {
    expect(rowsOf(await see(hero.run("downfall games")))).toBe(10);
    expect(rowsOf(await see(operator.run("downfall-admin games")))).toBe(8);
    await see(operator.run("downfall-admin inspect", { game: manual.id }));
    await see(operator.run("downfall-admin status"));
    for (const command of ["rules", "settings", "stats"])
      await see(hero.run(`downfall ${command}`));
    await press(await see(hero.run("downfall my-data")), "erase");
    for (const { id } of games.slice(0, MODES.length - 1))
      await see(hero.run("downfall board", { game: id }));
    const board = await see(hero.run("downfall board", { game: manual.id }));
    expect(
      buttonsOf(board)
        .map(({ custom_id }) => custom_id)
        .join(),
    ).toContain("accept-draw");
    await see(hero.pick(board, /⚠️/));
    await press(board, "wheel");
    await press(board, "resign");

    const place = discord.addServer({ locale: hero.locale });
    const terms = { opponent: games[0].back, mode: "reversed", first: "opponent" };
    // One player may send another only a few challenges a day.
    const challenger = discord.addUser(LONGEST);
    challenger.locale = hero.locale;
    const card = await see(challenger.run("downfall challenge", terms, place));
    await press(card, "withdraw", challenger);

    const tutorial = await see(hero.run("downfall tutorial"));
    for (const { name } of LESSONS) await see(hero.forge(tutorial, `lesson:::${name}`));
    await see(hero.press(await see(hero.forge(tutorial, "lesson-preview:::win 5+23")), green));
  });

  const [stopped, ...others] = games;
  await operator.run("downfall-admin end", { game: stopped.id, reason: "*".repeat(200) });
  for (const { id, back } of others) await resign(back, id);
  await press(
    await see(manual.back.run("downfall board", { game: manual.id })),
    "rematch",
    manual.back,
  );

  await inEachLanguage(async () => {
    expect(rowsOf(await press(await see(hero.run("downfall games")), "history"))).toBe(10);
    expect((await see(hero.run("downfall leaderboard"))).content).toContain("\n10. ");
    expect(rowsOf(await see(operator.run("downfall-admin games", { state: "over" })))).toBe(8);
    await see(operator.run("downfall-admin inspect", { game: stopped.id }));
    await see(hero.run("downfall replay", { game: stopped.id }));
    expect(labels(await see(hero.run("downfall board", { game: manual.id })))).toHaveLength(3);
  });
}
