import { LIMITS, MOVES_BETWEEN_OFFERS } from "../../system/limits.ts";
import type { refusalsWords as english } from "../en/refusals.ts";
import { assistanceRefusals } from "./assistance.ts";
import { eventRefusals } from "./event.ts";
import { puzzleRefusals } from "./puzzle.ts";
import { EXAMPLE, NEW_GAME } from "./shared.ts";

export const refusalsWords: typeof english = {
  refusals: {
    ...eventRefusals,
    ...assistanceRefusals,
    unknown: "Je ne connais pas cette commande ou ce bouton. Essaie `/dix-de-chute voir`.",
    "bad-option": "Une option manque ou sort des limites. Vérifie-les, puis réessaie.",
    failed:
      "Une erreur est survenue de notre côté, et je ne sais pas si ton action a compté. `/dix-de-chute voir` montre où en est la partie. Si elle n’a pas changé, réessaie.",
    damaged:
      "Ces données sont illisibles pour le moment. Rien n’a changé, et l’équipe du bot est prévenue. Réessaie plus tard.",
    "disk-full":
      "Mon disque est plein, et je n’ai pas pu enregistrer ton action. Préviens l’équipe du bot, puis réessaie quand il y aura de la place.",
    "no-such-game": "Ce n’est pas une de tes parties. `/dix-de-chute parties` en donne la liste.",
    "not-a-player":
      "C’est réservé aux deux adversaires. Lance ta propre partie avec `/dix-de-chute défier`.",
    "no-game": `Tu n’as aucune partie en cours. ${NEW_GAME}`,
    "none-waiting":
      "Aucune de tes parties n’attend ton coup. `/dix-de-chute parties` en donne la liste.",
    "which-game": "Tu as plusieurs parties. Précise laquelle avec l’option `partie`.",
    "not-begun": "Ce défi n’a pas été accepté : il n’y a pas encore de partie à jouer.",
    "no-finished-game":
      "Tu n’as encore terminé aucune partie. `/dix-de-chute parties` liste celles en cours.",
    "still-live":
      "Cette partie est en cours, donc ses faces sont secrètes. Tu pourras la revoir une fois terminée.",
    "not-a-move": `Je n’ai pas compris ce coup. Indique la roue, le sens et les crans. ${EXAMPLE}`,
    "no-such-wheel": `Les roues sont numérotées de 1 à 5. ${EXAMPLE}`,
    "no-notches": `Un coup fait au moins un cran. ${EXAMPLE}`,
    "too-many-notches": `C’est plus de crans que je ne sais en compter, et 72 suffisent pour toutes les positions. ${EXAMPLE}`,
    "wheel-locked":
      "Coup non joué : ton adversaire vient de tourner cette roue. Choisis-en une autre.",
    "repeat-limit":
      "Coup non joué : tu as tourné cette roue trois fois de suite. Choisis-en une autre.",
    "not-your-turn": "Ce n’est pas ton tour, donc rien n’a été joué. Voici la position actuelle.",
    outdated: "La partie avait avancé, donc rien n’a été joué. Voici la position actuelle.",
    "played-already": "Ce coup a bien été joué, une seule fois.",
    "game-over": "Cette partie est terminée, donc rien n’a changé.",
    "challenge-self":
      "Tu ne peux pas te défier toi-même. Pour jouer sans attendre personne, essaie `/dix-de-chute solo`.",
    "challenge-bot":
      "Les bots ne jouent pas. Défie une personne, ou affronte-moi avec `/dix-de-chute solo`.",
    "challenge-in-dm":
      "Ici, personne ne verrait ton défi. Lance-le sur un serveur ou dans un groupe privé, ou essaie `/dix-de-chute solo`.",
    "challenge-closed":
      "Ce défi n’est plus ouvert. Tu peux lancer le tien avec `/dix-de-chute défier`.",
    "own-challenge": "C’est ton propre défi. Attends que quelqu’un l’accepte, ou retire-le.",
    "not-invited":
      "Ce défi s’adresse à quelqu’un d’autre. Tu peux lancer le tien avec `/dix-de-chute défier`.",
    "not-challenger":
      "Seule la personne qui a lancé un défi peut le retirer. Tu peux le refuser ou l’ignorer.",
    blocked: "Cette personne n’accepte pas de partie avec toi. Essaie avec quelqu’un d’autre.",
    "opponent-busy":
      "Ton adversaire ne peut pas commencer d’autre partie pour le moment. Réessaie plus tard.",
    "too-many-games": `Tu as ${LIMITS.open} parties et défis en cours, soit le maximum. Termine ou abandonne d’abord une partie, ou retire un défi.`,
    "too-many-challenges": `En un jour, tu as lancé à cette personne ${LIMITS.unaccepted} défis qu’elle n’a pas acceptés, ce qui est le maximum. Attends sa réponse, ou réessaie demain.`,
    "too-fast": `Tu as lancé ${LIMITS.gamesAnHour} parties et défis en une heure, soit le maximum. Réessaie plus tard.`,
    ...puzzleRefusals,
    erasing: "Tes données sont en cours de suppression. Réessaie dans quelques minutes.",
    "draw-with-computer": "L’ordinateur joue jusqu’au bout. Continue, ou abandonne.",
    "draw-too-soon": `Tu peux proposer la nulle après un coup de chaque côté, puis tous les ${MOVES_BETWEEN_OFFERS} coups. Joue encore un peu.`,
    "no-offer": "Cette offre n’est plus valable. Voici la position actuelle.",
    "no-rematch":
      "La revanche n’est plus possible. Lance une nouvelle partie avec `/dix-de-chute défier`.",
    "away-spent": `C’est plus qu’il ne te reste sur tes ${LIMITS.awayDays} jours de l’année. Demandes-en moins.`,
    "block-self": "Tu ne peux pas te bloquer toi-même. Indique quelqu’un d’autre.",
    "too-many-blocked": `Tu as bloqué ${LIMITS.blocked} personnes, soit le maximum. Débloques-en une d’abord.`,
    "lobby-in-dm":
      "Un hall est un salon. Demande-le sur un serveur ou dans un groupe, ou essaie `/dix-de-chute solo`.",
    "share-unseen": "Personne d’autre ne le verrait ici. Partage-le depuis un salon de serveur.",
    "not-solo": "Une partie entre personnes est annoncée dans son propre salon, et seulement là.",
    "setup-in-server": "Les réglages appartiennent à un serveur. Demande-les sur l’un d’eux.",
    "role-everyone":
      "Je ne préviens jamais tout le monde. Choisis un rôle que les membres peuvent prendre.",
    "not-in-server": "Chaque classement est propre à un serveur. Demande-le depuis un serveur.",
    "not-served":
      "Désolé, ce bot ne lance de nouvelles parties que sur les serveurs choisis par son équipe, et en MP pour les personnes qui y ont joué. Les parties en cours continuent.",
    "tested-lately": "Un seul MP de test par minute. Attends un instant, puis réessaie.",
    "not-admin": "C’est réservé à l’équipe du bot et aux gestionnaires de ce serveur.",
    "own-game":
      "Tu joues cette partie classée et ne peux donc pas l’arrêter. Abandonne, ou demande à un autre admin.",
    "not-operator": "C’est réservé à l’équipe du bot.",
    "not-found":
      "Cette partie ne figure pas parmi celles que tu peux voir. Essaie `/dix-de-chute-admin parties`.",
  },
};
