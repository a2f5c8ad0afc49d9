import { button, buttons } from "../../discord/components.ts";
import { customId } from "../../discord/controls.ts";
import { lines, mentionChannel, mentionRole } from "../../discord/markup.ts";
import type { Message } from "../../discord/message.ts";
import { permissionNames } from "../../match/screens/permissions.ts";
import type { DailyPost } from "../../puzzle/model/post.ts";
import type { Server } from "../../server/model.ts";
import type { Words } from "../../words/en.ts";

/** `warnings` are those that only the interaction itself could give. */
export function setupScreen(
  words: Words,
  server: Server,
  post: DailyPost,
  warnings: readonly (string | false)[],
): Message {
  const say = words.setup;
  const puzzle = words.puzzle.setup;
  const { channel, lacks, role, results, lost } = server;
  return {
    content: lines(
      say.title,
      channel ? say.channel(mentionChannel(channel)) : say.noChannel,
      channel && lacks && `⚠️ ${say.missing(permissionNames(words, lacks.permissions))}`,
      lost.channel && `⚠️ ${say.lostChannel}`,
      role ? say.role(mentionRole(role)) : say.noRole,
      lost.role && `⚠️ ${say.lostRole}`,
      say.results(results),
      post.state === "on" ? puzzle.on(mentionChannel(channel ?? post.channel)) : puzzle[post.state],
      ...warnings.map((warning) => warning && `⚠️ ${warning}`),
      `-# ${say.hint}`,
    ),
    rows: buttons(
      channel !== null && button(customId("clear-setup", undefined, "channel"), say.clearChannel),
      role !== null && button(customId("clear-setup", undefined, "role"), say.clearRole),
      !results && button(customId("clear-setup", undefined, "results"), say.clearResults),
      post.state !== "off" && button(customId("clear-setup", undefined, "puzzle"), puzzle.clear),
    ),
  };
}
