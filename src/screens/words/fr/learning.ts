import type { learningWords as english } from "../en/learning.ts";

export const learningWords: typeof english = {
  rules: [
    "## Dix de Chute",
    "Cinq roues traversent un cadre. Tu en vois une face, ton adversaire l’autre, et **chaque coup agit sur les deux**.",
    "**But.** Fais descendre tous tes jetons des glissières au plateau avant ton adversaire, chaque couleur dans l’ordre 1, 2, 3… Si l’un d’eux arrive dans le désordre, tu perds, peu importe qui a tourné la roue.",
    "**Un coup.** Tourne une roue, dans un sens ou dans l’autre, autant que tu veux. Un jeton tombe quand son encoche passe devant une ouverture et qu’une encoche vide attend dessous.",
    "**Roues bloquées.** Tu ne peux pas tourner la roue que ton adversaire vient de tourner, ni la même roue plus de trois fois de suite. Dès que ton dernier jeton a atteint la roue 5, tu peux toujours la tourner.",
    "**Jouer.** Choisis un arrêt sous ton jeu, regarde l’aperçu, puis appuie sur le bouton vert. Ou tape `/dix-de-chute tourner coup:2+7` pour tourner la roue 2 de 7 crans dans le sens horaire.",
    "**Temps.** Tu reçois un rappel avant la fin de ton délai. Si la limite de coups est atteinte, le plateau le mieux rempli l’emporte.",
    "**Apprends en jouant** avec `/dix-de-chute tutoriel`. Les modes de jeu :",
  ].join("\n"),

  tutorial: {
    heading: (step, steps, title) => `**Tutoriel ${step}/${steps} · ${title}**`,
    lessons: {
      load: {
        title: "Charger un jeton",
        intro:
          "Dix de Chute est une course : fais descendre tes jetons de la glissière, en haut, jusqu’au plateau. Ils voyagent dans les encoches sombres des roues. À chaque coup, tu tournes une roue : `1 ↻ 13`, c’est la roue 1, dans le sens horaire, de 13 crans.",
        task: "Fais tomber Rouge 1 dans la roue 1. Choisis un arrêt qui le fait, dans le menu sous l’image.",
        done: "Un jeton tombe dès qu’une encoche vide passe dessous.",
      },
      pass: {
        title: "D’une roue à l’autre",
        intro:
          "Un jeton change de roue quand deux encoches se rencontrent à une ouverture, marquée d’une flèche blanche. Ton adversaire vient de tourner la roue 2 (d’où le cadenas), et a laissé une encoche vide sous la roue 1.",
        task: "Fais tomber Rouge 1 dans la roue 2.",
        done: "Il faut deux encoches pour faire passer un jeton. Quand aucune n’est prête, un arrêt qui « attend » en prépare une.",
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
      lose: {
        title: "Comment perdre",
        intro:
          "Quelques coups plus tard, tes deux derniers jetons sont dans la roue 5. Chaque couleur doit arriver dans l’ordre 1, 2, 3.",
        task: "Perds exprès, pour une fois : fais arriver Rouge 3 avant Rouge 2.",
        done: "La partie est perdue. Elle le serait aussi si ton adversaire avait tourné la roue : garde donc tes jetons dans l’ordre.",
      },
      win: {
        title: "Comment gagner",
        intro:
          "Annulons ce coup. Pour gagner, fais arriver tous tes jetons dans l’ordre avant ton adversaire.",
        task: "Fais arriver Rouge 2 puis Rouge 3, en un seul coup.",
        done: "🏆 **Tu as gagné !** Tu connais tout le jeu. On passe à une vraie partie, avec trois jetons de chaque côté ?",
      },
    },
    hints: {
      otherWheel: (wheel) => `Ici, c’est la roue ${wheel} qu’il faut tourner.`,
      further: () => "C’est la bonne roue, mais il faut la tourner davantage.",
      inOrder: () => "C’est le bon ordre ! Pour perdre, essaie l’autre sens.",
      outOfOrder: () => "Rouge 3 est arrivé avant Rouge 2. Essaie l’autre sens.",
    },
    again: "Revoici la position.",
    confirm: "Ce n’est qu’un aperçu. Le bouton vert joue le coup.",
    otherFace: (falls) => `**Sur l’autre face** : ${falls}`,
    faces: { front: "Ton côté", back: "Le côté adverse" },
    next: "Suivant",
    firstGame: "Affronter l’ordinateur",
    restart: "Recommencer",
  },
};
