export const helpWords = {
  help: {
    text: [
      "**Downfall** is a race for two. Turn the wheels to bring your counters down, in order. Every turn also moves your opponent's face, which you cannot see.",
      "New here? Start with the tutorial. To play a friend, use `/downfall challenge`.",
      "-# Going away? `/downfall away` stops your clocks. `/downfall my-data` shows or deletes what we keep.",
    ].join("\n"),
    topics: {
      tutorial: "Tutorial",
      rules: "Rules",
      puzzle: "Daily puzzle",
      lobby: "Lobby",
      events: "Events",
      games: "My games",
      stats: "My stats",
      leaderboard: "Leaderboard",
      settings: "Settings",
    },
  },
};
