/** What the bot may not do in a channel. Permissions go by the names that Discord shows. */
import { and } from "./shared.ts";

export const permissionsWords = {
  permissions: {
    names: {
      ViewChannel: "View Channel",
      SendMessages: "Send Messages",
      SendMessagesInThreads: "Send Messages in Threads",
      AttachFiles: "Attach Files",
      ReadMessageHistory: "Read Message History",
      ManageThreads: "Manage Threads (the thread is locked)",
    },
    missing: (names: readonly string[]): string =>
      `I am missing ${and(names)} here, which a server manager can grant.`,
    missedAtStart: (names: readonly string[]): string =>
      `As this game began I was missing ${and(names)} here, which a server manager can grant.`,
    mute: "Until then I cannot post here, so turn notices may not arrive.",
    noPictures: "Until then the result comes without its picture.",
    absent: "The bot is not a member here, so turn notices may not arrive.",
    unseen:
      "Only you can see this challenge: the bot is not in this server, and you lack **Use External Apps** here. Ask a manager to add the bot, or challenge somewhere else.",
  },
};
