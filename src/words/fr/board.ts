import type { boardWords as english } from "../en/board.ts";
import { OPEN_DMS } from "./shared.ts";

export const boardWords: typeof english = {
  board: {
    yourMove: (opponent) => `**À toi de jouer** contre ${opponent}`,
    reminder: (opponent) => `⏰ **Toujours à toi de jouer** contre ${opponent}`,
    waiting: (opponent) => `${opponent} doit jouer`,
    due: (when) => `fin du délai ${when}`,
    start:
      "Fais descendre tes jetons jusqu’au plateau, dans l’ordre. Choisis un arrêt pour voir son effet.",
    startSecond:
      "La partie est lancée, et ton adversaire commence. Voici ton côté : personne d’autre ne le voit.",
    seatsChanged: {
      front: "🔁 Les côtés ont changé : tu as maintenant le recto, en rouge, et le premier coup.",
      back: "🔁 Les côtés ont changé : tu as maintenant le verso, en vert, et le cadre est en miroir.",
    },
    rematchBegun: "🔁 La revanche est lancée, et les côtés ont changé. Ton jeu arrive en MP.",
    shortened: (asked, played) =>
      `${asked} crans sont ramenés à ${played}, ce qui revient au même.`,
    youTurned: (turn) => `Tu as tourné ${turn}.`,
    theyTurned: (opponent, turn) => `${opponent} a tourné ${turn}.`,
    nothingFell: "Aucun de tes jetons n’est tombé.",
    bars: {
      "wheel-locked": (wheel) =>
        `🔒 La roue ${wheel} est bloquée : ton adversaire vient de la tourner.`,
      "repeat-limit": (wheel) =>
        `🔒 La roue ${wheel} est bloquée : tu l’as tournée trois fois de suite.`,
      penalty: (wheel) =>
        `⚠️ Ton adversaire vient de tourner la roue ${wheel} : la tourner te coûte ton prochain tour.`,
    },
    missed: (opponent) => `${opponent} passe un tour, pour avoir tourné une roue bloquée.`,
    youMissed: "Tu passes ce tour, pour avoir tourné une roue bloquée.",
    penalised: "Tu passeras ton prochain tour, pour avoir tourné une roue bloquée.",
    away: (opponent, until) => `${opponent} s’absente jusqu’au ${until} : son délai est suspendu.`,
    youAreAway: (until) => `Tu t’absentes jusqu’au ${until} : ton délai est suspendu.`,
    drawOffered: (opponent) => `🤝 ${opponent} propose la nulle.`,
    youOfferedDraw: "Tu as proposé la nulle. L’offre expire au prochain coup.",
    drawDeclined: "La nulle a été refusée.",
    trouble: {
      closed: `⚠️ Je ne peux pas t’envoyer de MP, donc tu ne reçois pas les notifications. Pour les recevoir, ${OPEN_DMS}.`,
      failing: "⚠️ Les notifications n’arrivent pas en ce moment. Je continue d’essayer.",
    },
    pickStop: "Choisis où arrêter une roue",
    pickAnother: "Ou choisis un autre arrêt",
    wheel: (wheel) => `Roue ${wheel}`,
    refresh: "Actualiser",
    offerDraw: "Proposer la nulle",
    acceptDraw: "Accepter la nulle",
    declineDraw: "Refuser la nulle",
    resign: "Abandonner",
    nextGame: "Partie suivante",
  },
  solo: {
    offer:
      "En quête d’une première victoire ? Il y a plus doux : trois jetons, contre le niveau Débutant.",
    accept: "Jouer plutôt en Débutant",
    record: (computer, tally) => `Contre ${computer} : ${tally}`,
  },
  wheel: {
    title: (wheel) => `**Roue ${wheel}** : choisis un arrêt, ou avance cran par cran.`,
    clockwise: "Arrêts dans le sens horaire",
    anticlockwise: "Arrêts dans le sens antihoraire",
    oneClockwise: "↻ Un cran",
    oneAnticlockwise: "↺ Un cran",
  },
  preview: {
    title: (turn) => `**Aperçu** : tourner ${turn}`,
    loses: "⚠️ **Ce coup te fait perdre** : un jeton arriverait dans le désordre.",
    finishes: "🏁 Ce coup fait arriver ton dernier jeton.",
    penalty:
      "⚠️ **Ce coup te coûte ton prochain tour** : ton adversaire vient de tourner cette roue.",
    notPlayed:
      "Rien n’est encore joué. La roue tournera aussi sur la face adverse, que tu ne vois pas.",
    which: (opponent, game) => `Contre ${opponent} · ${game}`,
    otherGame:
      "Rien n’est encore joué : tu viens de jouer dans une autre partie, ou au casse-tête. Est-ce bien cette partie ?",
    play: "Jouer",
    playAnyway: "Jouer quand même",
    less: "−1 cran",
    more: "+1 cran",
    revolution: "+1 tour de roue",
    reverse: "Autre sens",
    back: "Retour",
  },
};
