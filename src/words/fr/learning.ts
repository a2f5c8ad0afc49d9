import type { learningWords as english } from "../en/learning.ts";

export const learningWords: typeof english = {
  rules: [
    "## Dix de Chute",
    "Cinq roues traversent un cadre. Tu en vois une face, ton adversaire l’autre, et **chaque coup agit sur les deux**.",
    "**But.** Fais descendre tous tes jetons des glissières au plateau avant ton adversaire, chaque couleur dans l’ordre 1, 2, 3… Si l’un d’eux arrive dans le désordre, tu perds, peu importe qui a tourné la roue.",
    "**Un coup.** Tourne une roue, dans un sens ou dans l’autre, autant que tu veux. Un jeton tombe quand son encoche passe devant une ouverture et qu’une encoche vide attend dessous.",
    "**Roues bloquées.** Tu ne peux pas tourner la roue que ton adversaire vient de tourner, ni la même roue plus de trois fois de suite. Dès que ton dernier jeton a atteint la roue 5, tu peux toujours la tourner.",
    "**Jouer.** Choisis un arrêt sous ton jeu, regarde l’aperçu, puis appuie sur le bouton vert. ❗ signale un arrêt après lequel la roue 5 pourrait faire arriver un jeton dans le désordre. Dans une vraie partie, tu peux aussi taper `/dix-de-chute tourner coup:2+7` pour tourner la roue 2 de 7 crans dans le sens horaire.",
    "**Temps.** Tu reçois un rappel avant la fin de ton délai. Si la limite de coups est atteinte, le plateau le mieux rempli l’emporte.",
    "**Apprends en jouant** avec `/dix-de-chute tutoriel`. Les modes de jeu :",
  ].join("\n"),

  tutorial: {
    heading: (step, steps, title) => `**Tutoriel ${step}/${steps} · ${title}**`,
    lessons: {
      load: {
        title: "Charger un jeton",
        intro:
          "Dix de Chute est une course : fais descendre tes jetons de la glissière, en haut, jusqu’au plateau. Ils voyagent dans les encoches sombres des roues. À chaque coup, tu tournes une roue. Dans le menu, ↻ est le sens horaire, avec la roue avant et les crans après.",
        task: "Fais tomber Rouge 1 dans la roue 1. Choisis un arrêt qui le fait, dans le menu sous l’image : un coup tapé irait à une vraie partie.",
        done: "Un jeton tombe dès qu’une encoche vide passe dessous.",
      },
      pass: {
        title: "D’une roue à l’autre",
        intro:
          "Un jeton change de roue quand deux encoches se rencontrent à une ouverture, marquée d’une flèche blanche. Ton adversaire vient de tourner la roue 2 (d’où le cadenas), et a laissé une encoche vide sous la roue 1.",
        task: "Fais tomber Rouge 1 dans la roue 2.",
        done: "Il faut deux encoches pour faire passer un jeton.",
      },
      shortCut: {
        title: "Le raccourci",
        intro:
          "La roue 2 a deux sorties : vers la roue 3, ou tout droit vers la roue 4, où une encoche vide attend justement.",
        task: "Fais tomber Rouge 1 dans la roue 4.",
        done: "Tu as évité la roue 3. Un jeton prend la première ouverture où une encoche vide l’attend.",
      },
      locked: {
        title: "La roue bloquée",
        intro:
          "Tu ne peux pas tourner la roue que ton adversaire vient de tourner. C’est la roue 4, et Rouge 1 est dedans ! Par chance, il s’est arrêté juste devant une ouverture.",
        task: "Fais tomber Rouge 1 dans la roue 5, sans tourner la roue 4.",
        done: "L’une ou l’autre des deux roues peut aligner les encoches. Et celle que tu tournes est bloquée pour ton adversaire.",
      },
      otherFace: {
        title: "L’autre face",
        intro:
          "Les roues traversent le cadre, et ton adversaire fait la course sur l’autre face, où les encoches sont placées autrement. Dans une vraie partie, cette face est cachée. La voici, à droite.",
        task: "Amène Rouge 1 dans le plateau, et surveille les jetons verts.",
        done: "Chaque coup agit sur les deux faces. Dans une vraie partie, tu aurais aidé ton adversaire sans le savoir.",
      },
      waits: {
        title: "Attendre",
        intro:
          "Rouge 2 est dans la roue 4, et aucune encoche de la roue 5 n’est prête. Un jeton qui **attend** reste devant une ouverture, et tombe dès qu’une encoche vide passe.",
        task: "Laisse Rouge 2 attendre au-dessus de la roue 5.",
        done: "La roue 4 est maintenant bloquée pour ton adversaire, qui ne peut donc pas éloigner Rouge 2. Une encoche vide peut attendre, elle aussi.",
      },
      exposed: {
        title: "En danger",
        intro:
          "Les jetons doivent arriver dans l’ordre 1, 2, 3. Ici, Rouge 3 attend au-dessus de la roue 5 : en la tournant, ton adversaire pourrait le faire arriver avant Rouge 2. Tu es **en danger**.",
        task: "Écarte le danger : joue un arrêt sans ❗.",
        done: "L’anneau a disparu. Bien des parties se perdent ainsi : réfléchis avant de jouer un arrêt marqué ❗.",
      },
      lose: {
        title: "Comment perdre",
        intro: "Tes deux derniers jetons sont maintenant dans la roue 5.",
        task: "Perds exprès, pour une fois : fais arriver Rouge 3 avant Rouge 2.",
        done: "La partie est perdue. Elle le serait aussi si ton adversaire avait tourné la roue : garde donc tes jetons dans l’ordre.",
      },
      win: {
        title: "Comment gagner",
        intro:
          "Annulons ce coup. Pour gagner, fais arriver tous tes jetons dans l’ordre avant ton adversaire.",
        task: "Fais arriver Rouge 2 puis Rouge 3, en un seul coup.",
        done: "La même roue, dans l’autre sens : il n’en fallait pas plus.",
      },
      lastWheel: {
        title: "La dernière roue",
        intro:
          "Cette fois, ton adversaire vient de tourner la roue 5. Mais dès que ton dernier jeton l’a atteinte, elle n’est plus jamais bloquée pour toi. C’est vrai aussi en face !",
        task: "Tourne quand même la roue 5, et gagne.",
        done: "🏆 **Tu as gagné !** Tu connais tout le jeu. On passe à une vraie partie, avec trois jetons de chaque côté et un adversaire indulgent ?",
      },
    },
    hints: {
      otherWheel: (wheel) => `Ici, c’est la roue ${wheel} qu’il faut tourner.`,
      further: () => "C’est la bonne roue, mais il faut la tourner davantage.",
      waits: () => "C’est la bonne roue. Cherche l’arrêt où Rouge 2 « attend ».",
      exposed: () => "Rouge 3 attend toujours au-dessus de la roue 5. Choisis un arrêt sans ❗.",
      inOrder: () => "C’est le bon ordre ! Pour perdre, essaie l’autre sens.",
      outOfOrder: () => "Rouge 3 est arrivé avant Rouge 2. Essaie l’autre sens.",
    },
    again: "Revoici la position.",
    confirm: "Ce n’est qu’un aperçu. Le premier bouton joue le coup.",
    otherFace: (falls) => `**Sur l’autre face** : ${falls}`,
    faces: { front: "Ton côté", back: "Le côté adverse" },
    next: "Suivant",
    firstGame: "Affronter l’ordinateur",
    restart: "Recommencer",
  },
};
