import { button, buttons } from "../../discord/components.ts";
import { choiceField, control, flagField, idField } from "../../discord/controls.ts";
import { lines, mentionChannel, mentionRole } from "../../discord/markup.ts";
import type { Message, Row } from "../../discord/message.ts";
import { channelPicker, rolePicker } from "../../discord/pickers.ts";
import { permissionNames } from "../../match/screens/permissions.ts";
import { LANGUAGE_CHOICES, languageMenu } from "../../player/screens/settings.ts";
import { listOf } from "../../words/arguments.ts";
import type { Words } from "../../words/en.ts";
import { LANGUAGES } from "../../words/languages.ts";
import type { Setup } from "../actions/setup.ts";
import { BANS, bansInBrief, SETUP } from "./bans.ts";

const PICKED = ["channel", "role", "organisers"] as const;
const SWITCHES = ["results", "puzzle"] as const;

export const PICK_SETUP = control(
  "setup-pick",
  { setting: choiceField(PICKED), id: idField },
  { picks: "id" },
);
export const CLEAR_SETUP = control("clear-setup", { setting: choiceField(PICKED) });
/** It carries the value to set, so that a double tap does not set it back. */
export const SWITCH_SETUP = control("setup-switch", {
  setting: choiceField(SWITCHES),
  isOn: flagField("on"),
});

export const SETUP_LANGUAGES = control("setup-languages");
export const SETUP_LANGUAGE = control(
  "setup-language",
  { language: choiceField(LANGUAGE_CHOICES) },
  { picks: "language" },
);

/** `warnings` are those that only the interaction itself could give. */
export function setupScreen(
  words: Words,
  setup: Setup,
  warnings: readonly (string | false)[],
): Message {
  const say = words.setup;
  const puzzle = words.puzzle.setup;
  const { server, post, bans } = setup;
  const { channel, lacks, role, results, organisers, lost } = server;
  return {
    content: lines(
      say.title,
      channel ? say.channel({ channel: mentionChannel(channel) }) : say.noChannel,
      channel &&
        lacks &&
        `⚠️ ${say.missing({ names: listOf(words, permissionNames(words, lacks.permissions)) })}`,
      lost.channel && `⚠️ ${say.lostChannel}`,
      role ? say.role({ role: mentionRole(role) }) : say.noRole,
      lost.role && `⚠️ ${say.lostRole}`,
      say.results({ on: results }),
      post.state === "on"
        ? puzzle.on({ channel: mentionChannel(channel ?? post.channel) })
        : puzzle[post.state],
      organisers
        ? words.server.organisers.role({ role: mentionRole(organisers) })
        : words.server.organisers.anyone,
      languageLine(words, setup),
      ...warnings.map((warning) => warning && `⚠️ ${warning}`),
      bansInBrief(words, bans),
    ),
    rows: controlsOf(words, setup),
  };
}

/** A message has five rows, and the setup's own has none left for this menu. */
export function languageScreen(words: Words, setup: Setup): Message {
  return {
    content: languageLine(words, setup),
    rows: [
      ...languageMenu(words, SETUP_LANGUAGE.menuId()),
      ...buttons(button(SETUP.id({}), words.server.back)),
    ],
  };
}

function languageLine({ server: { language: say } }: Words, { server: { locale } }: Setup): string {
  const chosen = Object.values(LANGUAGES).find(({ locales }) => locale && locales.includes(locale));
  return chosen ? say.chosen({ language: chosen.name }) : say.automatic;
}

function controlsOf(words: Words, { server, post }: Setup): Row[] {
  const say = words.server;
  const current = { results: server.results, puzzle: post.state === "on" };
  const switches = SWITCHES.map((setting) => {
    const isOn = !current[setting];
    return button(SWITCH_SETUP.id({ setting, isOn }), say.turn[setting]({ on: isOn }));
  });
  const clearers = PICKED.map(
    (setting) => !!server[setting] && button(CLEAR_SETUP.id({ setting }), say.clear[setting]),
  );
  // No menu shows its value as picked: then it could not be picked again, once it is mended.
  return [
    channelPicker(PICK_SETUP.menuId({ setting: "channel" }), say.choose.channel),
    rolePicker(PICK_SETUP.menuId({ setting: "role" }), say.choose.role),
    rolePicker(PICK_SETUP.menuId({ setting: "organisers" }), say.choose.organisers),
    ...buttons(
      ...switches,
      button(SETUP_LANGUAGES.id({}), say.language.button),
      button(BANS.id({ cursor: "" }), words.bans.button),
    ),
    ...buttons(...clearers),
  ];
}
