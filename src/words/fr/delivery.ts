import type { deliveryWords as english } from "../en/delivery.ts";

export const deliveryWords: typeof english = {
  delivery: {
    by: {
      dm: (when) => `Dernière notification : par MP, ${when}.`,
      mention: (when) => `Dernière notification : par mention, ${when}.`,
      nothing: (when) => `Dernière notification : non remise, ${when}.`,
    },
    noNotice: "Aucune notification enregistrée.",
    noDm: (reason) => `Pas de MP : ${reason}.`,
    noMention: (reason) => `Pas de mention : ${reason}.`,
    reasons: {
      off: "les MP sont désactivés dans ses paramètres",
      untried: "aucun n’a été tenté",
      "no-channel": "la partie n’a pas de salon où le bot peut écrire",
      closed: "les MP de ce bot sont fermés ou bloqués",
      "no-server": "aucun serveur n’est partagé avec le bot",
      "no-user": "Discord ne connaît pas ce compte",
      "no-access": "le bot n’a pas accès au salon",
      "no-permission": "il manque au bot une permission dans le salon",
      gone: "le salon a été supprimé",
      locked: "le fil est verrouillé",
      "too-fast": "Discord a demandé au bot de ralentir",
      token: "Discord refuse le jeton du bot",
      outage: "Discord n’a pas répondu",
      other: "Discord a refusé",
    },
  },
  testDm: {
    button: "M’envoyer un MP de test",
    message: "Voici le MP de test que tu as demandé. Dix de Chute peut te joindre ici.",
    waiting: (when) => `⏳ MP de test demandé ${when}. Je te dirai s’il est arrivé.`,
    delivered: (when) => `✅ MP de test remis ${when}.`,
    failed: (when, reason) => `❌ MP de test non remis ${when} : ${reason}.`,
    turnOn:
      "Ton jeu ne t’arrive toujours pas par MP. Pour cela, active l’option mp de `/dix-de-chute paramètres`.",
    cures: {
      closed:
        "Autorise les messages privés dans les paramètres de confidentialité d’un serveur que nous partageons, et débloque-moi au besoin.",
      "no-server": "Rejoins un serveur où je suis, ou ajoute-moi à l’un des tiens.",
      other: "Tu n’y es pour rien. Réessaie plus tard, et préviens l’équipe du bot si cela dure.",
    },
  },
};
