import type { helpWords as english } from "../en/help.ts";

export const helpWords: typeof english = {
  help: {
    text: [
      "**Dix de Chute** est une course à deux. Tourne les roues pour faire descendre tes jetons, dans l’ordre. Chaque coup agit aussi sur la face adverse, que tu ne vois pas.",
      "Tu découvres le jeu ? Commence par le tutoriel. Pour affronter quelqu’un que tu connais, utilise `/dix-de-chute défier`.",
      "-# Tu t’absentes ? `/dix-de-chute absence` suspend tes délais. `/dix-de-chute mes-données` montre ou supprime tes données.",
    ].join("\n"),
    topics: {
      tutorial: "Tutoriel",
      rules: "Règles",
      puzzle: "Casse-tête du jour",
      lobby: "Hall",
      events: "Tournois",
      games: "Mes parties",
      stats: "Mon bilan",
      leaderboard: "Classement",
      settings: "Paramètres",
    },
  },
};
