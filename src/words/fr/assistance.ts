import type {
  assistanceWords as english,
  assistanceRefusals as englishRefusals,
} from "../en/assistance.ts";

export const assistanceWords: typeof english = {
  assistance: {
    hint: "Indice",
    takeBack: "Reprendre le coup",
    tryAgain: "Réessayer d’ici",
    goOn: "Aller à la partie",
    mark: "avec aide, hors bilan",
    tag: "avec aide",
    title: (reason) => `💡 **Indice** : ${reason}`,
    notPlayed:
      "Pas encore joué. Un indice ne voit que ton côté, et une partie avec aide ne compte pas dans ton bilan.",
    reasons: {
      finishes: "Ce coup fait arriver ton dernier jeton.",
      "least-bad": "Aucun coup libre n’est sans danger, et celui-ci est le meilleur.",
      cures:
        "Ce coup te met hors de danger : la roue 5 ne peut plus faire arriver un jeton trop tôt.",
      lands: "Ce coup fait arriver un jeton dans l’ordre, sans te mettre en danger.",
      "drops-and-prepares":
        "Ce coup fait descendre un jeton, et prépare la chute suivante sur une roue alors bloquée pour ton adversaire.",
      drops: "Ce coup fait descendre un jeton, sans te mettre en danger.",
      prepares: "Ce coup prépare une chute, sur une roue alors bloquée pour ton adversaire.",
      passes: "Aucune chute n’en vaut la peine pour l’instant, et ce coup ne te nuit pas.",
    },
    takenBack: "↩️ Ton dernier coup est repris. Le jeu continue d’ici, dans une nouvelle partie.",
    afterEnd:
      "↩️ Ton dernier coup est repris, dans une nouvelle partie. L’ancienne garde son résultat.",
    again: (move) => `🔁 Une nouvelle partie contre l’ordinateur, à partir du coup ${move}.`,
    wentOn: "Un coup a été repris : cette partie continue dans une nouvelle.",
  },
  replay: {
    open: "Coup par coup",
    arrows: { first: "⏮ Début", back: "◀ Avant", forward: "Après ▶", last: "Fin ⏭" },
    title: (move, moves) => `**Coup ${move} sur ${moves}**`,
    move: (move) => `Coup ${move}`,
    start: "Avant le premier coup.",
    onFace: (name, falls) => `Chez ${name} : ${falls}`,
    nothingFell: "Rien n’est tombé.",
    exposed: (danger) => `❗ En danger : ${danger}.`,
    leftExposed: "Ce coup a mis le côté perdant en danger, jusqu’à la fin.",
    showing: (name) => `L’image montre le jeu chez ${name}.`,
    picture: (name) => `Chez ${name}.`,
    otherFace: (name) => `Voir chez ${name}`,
    pickMoment: "Aller à un moment clé",
    moments: {
      last: "Le dernier coup",
      spoiled: "En désordre pour de bon",
      exposed: "En danger jusqu’à la fin",
      "took-lead": "En tête pour de bon",
      exception: "L’exception de la roue 5",
      "first-landing": "Un premier jeton arrive",
    },
  },
  review: {
    open: "Mon analyse",
    costliest: (move) => `🔎 Ton coup le plus coûteux est le **coup ${move}**.`,
    faultless: "🔎 Aucun de tes coups n’est en cause.",
    faults: {
      lost: "Un jeton est alors arrivé dans le désordre, ce qui a fait perdre la partie.",
      "missed-finish": "Tu pouvais pourtant faire arriver ton dernier jeton.",
      exposed: "Après ce coup tu étais en danger, alors qu’un coup sûr existait.",
      penalty: "Ce coup t’a coûté ton tour suivant.",
      slow: "Tes jetons pouvaient avancer bien davantage.",
    },
    better: (turn) => `💡 **Mieux**, comme sur l’image : ${turn}.`,
    judged: "Seul compte ce que tu pouvais voir à ce moment-là.",
    seePlayed: "Voir ton coup",
  },
};

export const assistanceRefusals: typeof englishRefusals = {
  "no-help": "Les indices et la reprise d’un coup sont réservés aux parties contre l’ordinateur.",
  "nothing-to-take-back":
    "Il n’y a ici aucun coup à reprendre. Lance une nouvelle partie avec `/dix-de-chute solo`.",
  "nothing-to-try": "La partie était déjà finie. Recule d’un coup, et réessaie de là.",
};
