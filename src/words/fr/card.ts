import type { cardWords as english } from "../en/card.ts";
import { about } from "../grammar.ts";
import { OPEN_DMS } from "./shared.ts";

export const cardWords: typeof english = {
  card: {
    challenges: (challenger, invited) => `${challenger} défie ${invited} à **Dix de Chute** !`,
    challengesAnyone: (challenger) =>
      `${challenger} lance un défi à **Dix de Chute** ! La première personne qui accepte joue.`,
    first: { me: "qui lance le défi commence", opponent: "qui accepte commence" },
    lapses: (when) => `Expire ${when}. Chaque adversaire reçoit son jeu par MP.`,
    closed: {
      declined: (challenger) => `Le défi lancé par ${challenger} a été refusé.`,
      withdrawn: (challenger) => `${challenger} a retiré son défi.`,
      lapsed: (challenger) => `Le défi lancé par ${challenger} a expiré.`,
      erased: () => "Ce défi n’est plus ouvert.",
    },
    posted: "Ton défi est publié.",
    accept: "Accepter",
    decline: "Refuser",
    withdraw: "Retirer",
    versus: (front, back) => `**Dix de Chute** : ${front} contre ${back}`,
    begun:
      "La partie est lancée, et chaque adversaire ne voit que son jeu. Tout le monde ici peut **Suivre** la partie.",
    mayNotArrive:
      "⚠️ Le bot n’est pas membre ici : les notifications risquent de ne pas arriver. **Mon jeu** fonctionne toujours.",
    myBoard: "Mon jeu",
  },
  mention: {
    subjects: {
      yourMove: about((opponent) => `à toi de jouer contre ${opponent}.`),
      reminder: about(
        (opponent) => `⏰ rappel : c’est toujours à toi de jouer contre ${opponent}.`,
      ),
      drawOffered: about((opponent) => `${opponent} propose la nulle.`),
      drawAccepted: about((opponent) => `${opponent} a accepté ta proposition de nulle.`),
      drawDeclined: about((opponent) => `${opponent} a refusé ta proposition de nulle.`),
      rematchOffered: about((opponent) => `${opponent} propose une revanche.`),
      rematchAccepted: about((opponent) => `${opponent} a accepté ta revanche, qui a commencé.`),
      rematchDeclined: about((opponent) => `${opponent} a refusé ta revanche.`),
      away: about((opponent) => `${opponent} s’absente : son délai est suspendu.`),
      over: about((opponent) => `ta partie contre ${opponent} est terminée.`),
    },
    due: (when) => `Ton délai expire ${when}.`,
    why: {
      closed: `Je ne peux pas t’envoyer de MP. Appuie sur **Mon jeu** pour jouer, ou ${OPEN_DMS}.`,
      off: "Tu as désactivé mes MP. Appuie sur **Mon jeu** pour jouer, ou réactive-les avec `/dix-de-chute paramètres`.",
      failing: "Mes MP ne te parviennent pas pour le moment. Appuie sur **Mon jeu** pour jouer.",
    },
  },
};
