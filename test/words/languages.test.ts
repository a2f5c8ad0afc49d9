import { describe, expect, test } from "vitest";
import { commandDefinitions } from "../../src/app/definitions.ts";
import { LESSONS } from "../../src/coach/model/lessons.ts";
import { drawOffsets, newGame, play } from "../../src/game/game.ts";
import { MODES, RULES } from "../../src/game/rules.ts";
import { viewOf } from "../../src/game/view.ts";
import { bothFaces, facePicture } from "../../src/match/screens/pictures.ts";
import { commandsForm } from "../../src/playground/stand-in/command-form.ts";
import { buttonsOf, menusOf } from "../../src/playground/stand-in/controls.ts";
import { chooseMove } from "../../src/strategy/computer.ts";
import { en } from "../../src/words/en.ts";
import { fr } from "../../src/words/fr.ts";
import { LANGUAGES } from "../../src/words/languages.ts";
import { dmBoard, green, labels, playMoves, resign, startGame } from "../support/playing.ts";
import { createWorld, seededRandom } from "../support/world.ts";

const ALL = Object.entries(LANGUAGES);

/** Every sentence by its path. A list of digits passes for a name, a number and a list alike. */
function sentencesOf(part, path = []) {
  if (typeof part === "string") return [[path.join("."), part]];
  if (typeof part === "function") return sentencesOf(part(["2"], ["3"], ["4"]), path);
  return Object.entries(part).flatMap(([key, inner]) => sentencesOf(inner, [...path, key]));
}

describe("who gets which language", () => {
  test("each player gets their own, in DMs too, and the channel gets the server's", async () => {
    const world = await createWorld();
    const { one, two } = world;
    two.locale = "fr";
    const game = await startGame(world);
    await playMoves(world, game, 1);

    expect(dmBoard(one, game.id).content).toContain("Waiting for **Two**");
    const board = dmBoard(two, game.id);
    expect(board.content).toContain("**À toi de jouer** contre **One**");
    expect(board.attachments[0].description).toMatch(/^Ton côté du jeu\. Glissières/);
    expect(menusOf(board)[0].placeholder).toBe("Choisis où arrêter une roue");
    const { choices } = await two.autocomplete("downfall turn", { move: "" });
    expect(choices[0].name).toContain("la roue");
    const [card] = two.sees();
    expect(card.content).toContain("The game is on");
    expect((await two.press(card, "My board")).message.content).toContain("À toi de jouer");
  });

  test("a French server's card and mentions are French, whoever plays", async () => {
    const world = await createWorld();
    const { one, two, three } = world;
    const place = world.discord.addServer({ locale: "fr" });
    two.closeDms();
    const game = await startGame(world, { place });
    expect(labels(game.card)).toEqual(["Accepter", "Refuser", "Retirer"]);
    await playMoves(world, game, 1);
    const [card, ...mentions] = three.sees(place);
    expect(card.content).toContain("La partie est lancée");
    expect(mentions.at(-1).content).toContain("à toi de jouer contre **One**");
    expect(dmBoard(one, game.id).content).toContain("Waiting for");
  });

  test("the setting overrides Discord's language, until it is set back", async () => {
    const world = await createWorld();
    const { one, two } = world;
    two.locale = "fr";
    const { message } = await one.run("downfall settings", { language: "fr" });
    expect(message.content).toContain("Tes paramètres");
    await two.run("downfall settings", { language: "en" });
    const { id } = await startGame(world);
    expect(dmBoard(one, id).content).toContain("À toi de jouer");
    expect(dmBoard(two, id).content).toContain("Waiting for");
    await two.run("downfall settings", { language: "auto" });
    expect((await two.run("downfall board")).message.content).toContain("**One** doit jouer");
  });

  test("a language that we lack gets English", async () => {
    const { one } = await createWorld();
    one.locale = "ja";
    expect((await one.run("downfall rules")).message.content).toContain("Five wheels");
  });
});

describe("French", () => {
  const sentences = sentencesOf(fr).filter(([path]) => !path.startsWith("language."));
  const matching = (pattern) => sentences.filter(([, text]) => pattern.test(text));

  test("has no sentence left in English", () => {
    const english = new Map(sentencesOf(en));
    const same = sentences.filter(
      ([path, text]) => text === english.get(path) && /\p{L}/u.test(text),
    );
    expect(same.map(([, text]) => text)).toEqual([
      "solo",
      "stats",
      "mode",
      "animation",
      "Normal",
      "2 points",
    ]);
    const telltale = /\b(the|you|your|is|and|of|to|wheel|game|move|turn|downfall)\b/i;
    expect(matching(telltale)).toEqual([]);
  });

  test("keeps its punctuation from starting a line", () => {
    expect(matching(/[^\u00a0]([;!?»]|:(?!\d))|«[^\u00a0]|'/)).toEqual([]);
  });

  test("agrees, contracts and lists", () => {
    const { frame, stats } = fr;
    expect(frame.dropped(["Rouge 1"], frame.tray)).toBe("Rouge 1 est tombé dans le plateau");
    expect(frame.drop(["A", "B", "C"], frame.wheel(2))).toBe("A, B et C tombent dans la roue 2");
    expect(frame.waits("A", frame.tray)).toBe("A attend au-dessus du plateau");
    expect(stats.tally(0, 1, 2)).toBe("0 victoire, 1 défaite, 2 nulles");
  });
});

describe("in every language", () => {
  test("Discord accepts the commands, translations and all", () => {
    const { data, error } = commandsForm.safeParse(commandDefinitions());
    expect(error).toBeUndefined();
    expect(data[0].name_localizations.fr).toBe("dix-de-chute");
  });

  test.each(ALL)("a command that a sentence quotes can be typed: %s", (_, words) => {
    const nameOf = (it) => it.name_localizations[words.language.locales[0]] ?? it.name;
    const typable = commandDefinitions().flatMap((group) =>
      group.options.flatMap((command) => {
        const line = `/${nameOf(group)} ${nameOf(command)}`;
        return [line, ...command.options.map((option) => `${line} ${nameOf(option)}`)];
      }),
    );
    const quoted = sentencesOf(words).flatMap(([, text]) => text.match(/(?<=`)\/[^`:]+/g) ?? []);
    expect(quoted.length).toBeGreaterThan(20);
    expect(quoted.filter((line) => !typable.includes(line))).toEqual([]);
  });

  /** The most that a name can take: 32 characters, each of two units, set apart as right-to-left. */
  const LONGEST = "\u{10800}".repeat(32);
  const MOST_ESCAPED = `\u05d0${"*".repeat(31)}`;

  test.each(MODES)("alt text is whole when the wheels are full: %s", (mode) => {
    const loaded = ({ faces }) => Object.values(faces.front.wheels).flat().filter(Boolean).length;
    let game = newGame(RULES[mode], drawOffsets(seededRandom(3)));
    let fullest = game;
    while (game.toMove && game.turns.length < 40) {
      ({ game } = play(game, chooseMove(viewOf(game, game.toMove), "normal", 1)));
      if (loaded(game) > loaded(fullest)) fullest = game;
    }
    for (const [, words] of ALL) {
      const own = facePicture(words, viewOf(fullest, "front"));
      const both = bothFaces(words, fullest, { front: LONGEST, back: LONGEST });
      expect(own.description).not.toContain("…");
      expect(`${words.story.moment(300)} ${both.description}`.length).toBeLessThan(1024);
    }
  });

  // The stand-in refuses whatever is over one of Discord's limits, so arriving is the test.
  test("the fullest screens arrive, with the longest names", async () => {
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
      for (const [, { language }] of ALL) {
        [hero.locale] = language.locales;
        [operator.locale] = language.locales;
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
      await press(await see(hero.run("downfall challenge", terms, place)), "withdraw");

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
  });
});
