// Uses every command and every control, so that a new one is tried without a change here.
import { COMMANDS, CONTROLS } from "../../src/app/commands.ts";
import { customId, readCustomId } from "../../src/discord/controls.ts";
import { buttonsOf, menusOf } from "../../src/playground/stand-in/stand-in.ts";

export const GAME_COMMANDS = COMMANDS.filter(({ options }) => options.game);

/** These start a game, or send a DM, of the user's own, whatever game they name. */
export const GAME_CONTROLS = CONTROLS.filter(
  (name) => !["first-game", "test-dm", "find-game", "share-leaderboard"].includes(name),
);

/** A valid value for each of a command's options, or for those that it requires. */
export function valuesFor({ options }, known, which = "all") {
  const wanted = Object.entries(options).filter(
    ([, { definition }]) => which === "all" || definition.required,
  );
  return Object.fromEntries(
    wanted.map(([name, { definition, choices }]) => {
      const byName = { date: "2027-03-01" };
      const byType = {
        3: "text",
        4: definition.min_value,
        5: true,
        6: known.user,
        7: known.channel,
        8: known.role,
      };
      return [name, known[name] ?? byName[name] ?? choices?.[0].value ?? byType[definition.type]];
    }),
  );
}

/** A control for a game. Version 1 is its challenge, so a move or a draw with it is outdated. */
export function forgery(name, id, version = 1) {
  const details = { wheel: "5", board: "live", "confirm-resign": "early", "admin-games": "live" };
  const places = { step: "back 1", "try-again": "1" };
  return customId(name, { id, version }, details[name] ?? places[name] ?? "1+1");
}

/** These would begin or end a game, or play a move, so the crawl uses only their outdated forgeries. */
const DECISIVE = /^(accept|find-game|play|confirm-resign|accept-draw):|^erase:.*yes$/;

/** `act` sends a draft and gives its outcome. Gives the names of all that was used. */
export async function crawl({ user, act, known, commands = COMMANDS }) {
  const used = [];
  const screens = [...user.sees(), ...user.sees(user.dm)].filter(({ onlyFor }) => !onlyFor);
  const use = async (name, draft) => {
    used.push(name);
    screens.push(...(await act(name, draft)).messages);
  };

  // A solo game comes last: a move typed for no game in particular would be played there.
  const isSolo = ({ name }) => Number(name === "downfall solo");
  for (const command of commands.toSorted((a, b) => isSolo(a) - isSolo(b))) {
    const { name, options, complete = {} } = command;
    const values = valuesFor(command, known);
    // An admin would end the game, and with it the secret.
    if (name === "downfall-admin end") values.game = "00000000";
    await use(name, user.draft.run(name, values));
    if (options.game?.definition.required === false) {
      await use(name, user.draft.run(name, valuesFor(command, known, "required")));
    }
    for (const option of Object.keys(complete)) {
      const { [option]: typed, ...others } = valuesFor(command, known);
      for (const begun of option === "game" ? [""] : ["", typed, "5"]) {
        await use(name, user.draft.autocomplete(name, { ...others, [option]: begun }));
      }
    }
  }

  for (const screen of screens) {
    for (const { custom_id, options, disabled } of [...menusOf(screen), ...buttonsOf(screen)]) {
      const { name } = readCustomId(custom_id);
      if (disabled || used.includes(name) || DECISIVE.test(custom_id)) continue;
      await use(name, user.draft.forge(screen, custom_id, options && [options[0].value]));
    }
  }

  const own = screens.findLast(({ onlyFor }) => onlyFor);
  for (const name of commands === COMMANDS ? CONTROLS : []) {
    if (!used.includes(name)) await use(name, user.draft.forge(own, forgery(name, known.game)));
  }
  return used;
}
