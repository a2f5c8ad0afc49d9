import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { commandDefinitions } from "../../src/app/definitions.ts";
import { drawOffsets, newGame, play } from "../../src/game/game.ts";
import { MODES, RULES } from "../../src/game/rules.ts";
import { viewOf } from "../../src/game/view.ts";
import { bothFaces, facePicture } from "../../src/match/screens/pictures.ts";
import { entriesOf, readLine } from "../../src/playground/page/slash.ts";
import { commandsForm } from "../../src/playground/stand-in/command-form.ts";
import { menusOf } from "../../src/playground/stand-in/controls.ts";
import { wordsIn as playgroundWordsIn } from "../../src/playground/words/languages.ts";
import { chooseMove } from "../../src/strategy/computer.ts";
import { listOf, turnOf } from "../../src/words/arguments.ts";
import {
  argumentsOf,
  BOT_WORDS,
  codesIn,
  isSupplied,
  PLAYGROUND_WORDS,
  readCatalogue,
  tokensOf,
} from "../../src/words/catalogue.ts";
import { LANGUAGES, wordsIn } from "../../src/words/languages.ts";
import { readTypedMove } from "../../src/words/typed-move.ts";
import { fr } from "../support/french.ts";
import { dmBoard, labels, playMoves, startGame } from "../support/playing.ts";
import { createWorld, seededRandom } from "../support/world.ts";
import { LONGEST, seeFullestScreens } from "./fullest-screens.ts";

const CODES = Object.keys(LANGUAGES);
/** The other languages keep English's names for commands. */
const NAMING = ["en", "fr"];

/** Between them, these fall in every plural category of every language. */
const AMOUNTS = [0, 1, 1.5, 2, 3, 5, 11, 21, 256, 1_000_000];

/** Every set of arguments that could take a message down a different branch. */
function casesOf(...wordings) {
  const tokens = wordings.flatMap(tokensOf);
  const valuesOf = (name) => {
    const uses = tokens.filter(({ arg }) => arg === name);
    const keys = uses.flatMap(({ cases = [] }) => cases.map(({ key }) => key));
    if (uses.every(({ type }) => type === "argument")) return [LONGEST];
    if (uses.some(({ type }) => type === "select")) return [...new Set(keys)];
    return [
      ...new Set([...AMOUNTS, ...keys.flatMap((key) => key.match(/\d+/)?.map(Number) ?? [])]),
    ];
  };
  return [...new Set(wordings.flatMap(givenTo))].reduce(
    (cases, name) => cases.flatMap((one) => valuesOf(name).map((it) => ({ ...one, [name]: it }))),
    [{}],
  );
}

const givenTo = (message) => argumentsOf(message).filter((name) => !isSupplied(name));

/** Each message of a language, with English's, and all that the compiled message can say. */
function messagesOf(code, words = wordsIn(code), folder = BOT_WORDS) {
  const { messages } = readCatalogue(folder, code);
  return [...readCatalogue(folder, "en").messages].map(([path, english]) => {
    const message = messages.get(path) ?? english;
    const say = path.split(".").reduce((section, key) => section[key], words);
    const texts = typeof say === "string" ? [say] : casesOf(english, message).map(say);
    return { path, message, english, texts };
  });
}

const CATALOGUES = [
  ...CODES.map((code) => [code, messagesOf(code)]),
  ...codesIn(PLAYGROUND_WORDS).map((code) => [
    `the playground's ${code}`,
    messagesOf(code, playgroundWordsIn(code), PLAYGROUND_WORDS),
  ]),
];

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
    expect(choices[0].name).toMatch(/(en|sous) roue \d/);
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

  test("an English app gets its own commands, in French answers and in a French server", async () => {
    const world = await createWorld();
    const { one, two } = world;
    await one.run("downfall settings", { language: "fr", dms: false });
    const { message } = await one.run("downfall games");
    expect(message.content).toContain("affronte l’ordinateur avec `/downfall solo`");

    const place = world.discord.addServer({ locale: "fr" });
    await startGame(world, { place });
    expect(two.sees(place).at(-1).content).toMatch(/Pour recevoir ton jeu.*`\/downfall settings`/);
  });

  test("a language that we lack gets English", async () => {
    const { one } = await createWorld();
    one.locale = "th";
    expect((await one.run("downfall rules")).message.content).toContain("Five wheels");
  });
});

describe.each(CATALOGUES)("every message of %s", (_, messages) => {
  const pathsWhere = (isWrong) => messages.filter(isWrong).map(({ path }) => path);

  test("formats, in every branch", () => {
    const isUnreached = ({ message, texts }) =>
      tokensOf(message).some(
        ({ type, value }) => type === "content" && !texts.some((text) => text.includes(value)),
      );
    expect(pathsWhere(isUnreached)).toEqual([]);
    const isBroken = (text) => text.trim() === "" || /undefined|NaN|[{}]/.test(text);
    expect(pathsWhere(({ texts }) => texts.some(isBroken))).toEqual([]);
  });

  // An argument that only picks a branch may be left out, since not every language has plurals.
  test("takes English's arguments, and shows all that English shows", () => {
    const shown = (message) =>
      tokensOf(message)
        .filter(({ type, arg }) => ["argument", "function"].includes(type) && !isSupplied(arg))
        .map(({ arg }) => arg);
    const picks = (message) =>
      tokensOf(message)
        .filter(({ type }) => type === "select")
        .flatMap(({ arg, cases }) => cases.map(({ key }) => `${arg} ${key}`));
    const lacks = (whole, part) => part.some((name) => !whole.includes(name));
    const disagrees = ({ message, english }) =>
      lacks(givenTo(english), givenTo(message)) ||
      lacks(shown(message), shown(english)) ||
      lacks(picks(message), picks(english));
    expect(pathsWhere(disagrees)).toEqual([]);
  });
});

describe.each(CODES)("in %s", (code) => {
  const lengthOf = ({ texts }) => Math.max(...texts.map((text) => [...text].length));
  const inEnglish = new Map(messagesOf("en").map((one) => [one.path, lengthOf(one)]));

  /** What has no full stop in English, and fits a button or a menu's line there, may be on one. */
  function limitOf({ path, english }) {
    if (/^(groups|commands|options)\./.test(path)) return path.endsWith(".name") ? 32 : 100;
    if (/[.!?:]\W*$/.test(english)) return 2000;
    if (givenTo(english).length === 0) return inEnglish.get(path) <= 80 ? 80 : 2000;
    return inEnglish.get(path) <= 80 ? 100 : 2000;
  }

  test("every branch is within Discord's limits, with the longest names", () => {
    expect(messagesOf(code).filter((one) => lengthOf(one) > limitOf(one))).toEqual([]);
  });

  test.each(NAMING)("every command that is named is one that an app in %s lists", (app) => {
    const entries = entriesOf(commandDefinitions(), LANGUAGES[app].locales[0]);
    const isListed = (text) => {
      const line = readLine(text, entries);
      const options = line?.given.every(({ field, start }) => text.startsWith(field.label, start));
      return options && text.startsWith(`/${line.entry.label}`);
    };
    const named = messagesOf(code, wordsIn(code, app))
      .flatMap(({ texts }) => texts)
      .flatMap((text) => text.match(/(?<=`)\/[^`]+(?=`)/g) ?? []);
    expect(named.length).toBeGreaterThan(20);
    expect(named.filter((text) => !isListed(text))).toEqual([]);
  });

  test("a turn can be typed as the bot words it", () => {
    for (const notches of [1, 2, 5, 21, -1, -2, -5, -21]) {
      const text = wordsIn(code).frame.turn(turnOf(3, notches));
      expect(readTypedMove(text).move, text).toEqual({ wheel: 3, notches });
    }
  });

  test("nothing that is compiled needs Intl, which is slow to load", () => {
    const compiled = readFileSync(`${BOT_WORDS}/compiled/${code}.cjs`, "utf8");
    expect(compiled).not.toMatch(/Intl|toLocale/);
  });
});

test("each part of every message's key is named somewhere in the code", () => {
  const code = readdirSync("src", { recursive: true })
    .filter((name) => /\.tsx?$/.test(name) && !name.includes("compiled"))
    .map((name) => readFileSync(`src/${name}`, "utf8").replace(/^\s*(\/\/|\/?\*).*/gm, ""))
    .join("\n");
  const named = new Set([...code.match(/\w+/g), ...code.match(/(?<=")[\w -]+(?=")/g)]);
  const paths = [BOT_WORDS, PLAYGROUND_WORDS].flatMap((folder) => [
    ...readCatalogue(folder, "en").messages.keys(),
  ]);
  expect(paths.filter((path) => path.split(".").some((key) => !named.has(key)))).toEqual([]);
});

describe("French", () => {
  const messages = messagesOf("fr");
  const matching = (pattern) =>
    messages.filter(({ texts }) => texts.some((text) => pattern.test(text)));

  test("has no sentence left in English", () => {
    const hasWords = ({ type, value }) => type === "content" && /\p{L}/u.test(value);
    const same = messages.filter(
      ({ message, english }) => message === english && tokensOf(message).some(hasWords),
    );
    expect(same.map(({ path }) => path).sort()).toEqual([
      "commands.downfall solo.name",
      "commands.downfall stats.name",
      "commands.downfall-admin stats.name",
      "leaderboard.points",
      "levels.normal",
      "options.animation.name",
      "options.mode.name",
    ]);
    const telltale = /\b(the|you|your|is|and|of|to|wheel|game|move|turn|downfall)\b/i;
    expect(matching(telltale)).toEqual([]);
  });

  test("keeps its punctuation from starting a line", () => {
    expect(matching(/[^\u00a0]([;!?»]|:(?!\d))|«[^\u00a0]|'/)).toEqual([]);
  });

  test("agrees, contracts and lists", () => {
    const { frame, stats, leaderboard } = fr;
    const counters = listOf(fr, ["A", "B", "C"]);
    expect(frame.dropped({ counters: "A", count: 1, into: "tray" })).toBe(
      "A est tombé dans le plateau.",
    );
    expect(frame.drop({ counters, count: 3, into: 2 })).toBe("A, B et C tombent dans la roue 2.");
    expect(frame.waits({ counter: "A", into: "tray" })).toBe("A attend au-dessus du plateau.");
    expect(stats.tally({ wins: 0, losses: 1, draws: 2 })).toBe("0 victoire, 1 défaite, 2 nulles");
    expect(leaderboard.points({ points: 1.5 })).toBe("1,5 point");
  });
});

describe("Polish", () => {
  test.each([
    ["koło 2 o 7 ząbków w prawo", 7],
    ["Obróć koło 2 o 7 ząbków w lewo.", -7],
    ["kolo 2 w lewo o 7 zabkow", -7],
  ])("reads the move %s", (text, notches) => {
    expect(readTypedMove(text).move).toEqual({ wheel: 2, notches });
  });

  test("does not take a mistyped 10 for 1 and the word o", () => {
    expect(readTypedMove("koło 2 w prawo o 1o")).toEqual({ kind: "refused", code: "not-a-move" });
  });
});

describe("in every language", () => {
  test("Discord accepts the commands, translations and all", () => {
    const { data, error } = commandsForm.safeParse(commandDefinitions());
    expect(error).toBeUndefined();
    expect(data[0].name_localizations.fr).toBe("dix-de-chute");
  });

  test("only English and French have names of their own for commands", () => {
    const hasNames = (code) =>
      [...readCatalogue(BOT_WORDS, code).messages.keys()].some((path) =>
        /^(groups|commands|options)\.[^.]+\.name$/.test(path),
      );
    expect(CODES.filter(hasNames)).toEqual(NAMING);
  });

  test.each(MODES)("alt text is whole when the wheels are full: %s", (mode) => {
    const loaded = ({ faces }) => Object.values(faces.front.wheels).flat().filter(Boolean).length;
    let game = newGame(RULES[mode], drawOffsets(seededRandom(3)));
    let fullest = game;
    while (game.toMove && game.turns.length < 40) {
      ({ game } = play(game, chooseMove(viewOf(game, game.toMove), "normal", 1)));
      if (loaded(game) > loaded(fullest)) fullest = game;
    }
    for (const words of CODES.map((code) => wordsIn(code))) {
      const own = facePicture(words, viewOf(fullest, "front"));
      const both = bothFaces(words, fullest, { front: LONGEST, back: LONGEST });
      expect(own.description).not.toContain("…");
      expect(`${words.story.moment({ move: 300 })} ${both.description}`.length).toBeLessThan(1024);
    }
  });

  // The other languages are in test/hunts, which keeps this suite quick.
  test("the fullest screens arrive in English and French, with the longest names", () =>
    seeFullestScreens(NAMING));
});
