import { button, buttons } from "../../discord/components.ts";
import { control, wordField } from "../../discord/controls.ts";
import { lines, mentionChannel, mentionRole } from "../../discord/markup.ts";
import type { Message } from "../../discord/message.ts";
import { permissionNames } from "../../match/screens/permissions.ts";
import { listOf } from "../../words/arguments.ts";
import type { Words } from "../../words/en.ts";
import type { Setup } from "../actions/setup.ts";

export const CLEAR_SETUP = control("clear-setup", { setting: wordField });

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
      `-# ${say.hint}`,
    ),
    rows: buttons(
      channel !== null && button(CLEAR_SETUP.id({ setting: "channel" }), say.clearChannel),
      role !== null && button(CLEAR_SETUP.id({ setting: "role" }), say.clearRole),
      !results && button(CLEAR_SETUP.id({ setting: "results" }), say.clearResults),
      post.state !== "off" && button(CLEAR_SETUP.id({ setting: "puzzle" }), puzzle.clear),
    ),
  };
}
