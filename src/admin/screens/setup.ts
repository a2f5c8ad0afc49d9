import { button, buttons } from "../../discord/components.ts";
import { choiceField, control, flagField, idField } from "../../discord/controls.ts";
import { lines, mentionChannel, mentionRole } from "../../discord/markup.ts";
import type { Message, Row } from "../../discord/message.ts";
import { channelPicker, rolePicker } from "../../discord/pickers.ts";
import { permissionNames } from "../../match/screens/permissions.ts";
import { listOf } from "../../words/arguments.ts";
import type { Words } from "../../words/en.ts";
import type { Setup } from "../actions/setup.ts";

const PICKED = ["channel", "role"] as const;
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

/** `warnings` are those that only the interaction itself could give. */
export function setupScreen(
  words: Words,
  { server, post }: Setup,
  warnings: readonly (string | false)[],
): Message {
  const say = words.setup;
  const puzzle = words.puzzle.setup;
  const { channel, lacks, role, results, lost } = server;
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
      ...warnings.map((warning) => warning && `⚠️ ${warning}`),
    ),
    rows: controlsOf(words, { server, post }),
  };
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
    ...buttons(...switches),
    ...buttons(...clearers),
  ];
}
