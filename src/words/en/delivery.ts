/** How a notice or a test DM went, and why. */

export const deliveryWords = {
  delivery: {
    by: {
      dm: (when: string): string => `Last notice: by DM, ${when}.`,
      mention: (when: string): string => `Last notice: by a mention, ${when}.`,
      nothing: (when: string): string => `Last notice: not delivered, ${when}.`,
    },
    noNotice: "No notice is on record.",
    noDm: (reason: string): string => `No DM: ${reason}.`,
    noMention: (reason: string): string => `No mention: ${reason}.`,
    reasons: {
      off: "DMs are off in the player's settings",
      untried: "none was tried",
      "no-channel": "the game has no channel where the bot can post",
      closed: "DMs from this bot are closed or blocked",
      "no-server": "no server is shared with the bot",
      "no-user": "Discord knows no such user",
      "no-access": "the bot has no access to the channel",
      "no-permission": "the bot lacks a permission in the channel",
      gone: "the channel has been deleted",
      locked: "the thread is locked",
      "too-fast": "Discord asked the bot to slow down",
      token: "Discord refuses the bot's token",
      outage: "Discord did not answer",
      other: "Discord refused it",
    },
  },
  testDm: {
    button: "Send me a test DM",
    message: "This is the test DM that you asked for. Downfall can reach you here.",
    waiting: (when: string): string => `⏳ Test DM asked for ${when}. I will say how it went.`,
    delivered: (when: string): string => `✅ Test DM delivered ${when}.`,
    failed: (when: string, reason: string): string =>
      `❌ Test DM not delivered ${when}: ${reason}.`,
    turnOn: "Your boards still do not come by DM. For that, use `/downfall settings dms:True`.",
    cures: {
      closed:
        "Allow direct messages in the privacy settings of a server that we share, and unblock me if need be.",
      "no-server": "Join a server that I am in, or add me to one of yours.",
      other:
        "That is nothing that you did. Try again later, and tell the bot's operator if it lasts.",
    },
  },
};
