import type { communityWords as english } from "../en/community.ts";
import { and, number } from "./shared.ts";

export const communityWords: typeof english = {
  lobby: {
    title: (channel) => `**Le hall** dans ${channel}`,
    nobody: "Personne d’autre n’attend. Lance un défi, ou affronte l’ordinateur en attendant.",
    waiting: "**En attente d’adversaire**",
    live: "**En cours**",
    over: "**Derniers résultats**",
    pair: (front, back) => `${front} contre ${back}`,
    beat: (winner, loser) => `🏆 ${winner} a battu ${loser}`,
    drew: (front, back) => `${front} a fait nulle contre ${back}`,
    goThere: (channel) => `Pour suivre ou revoir ces parties, ouvre le hall dans ${channel}.`,
    accept: "Accepter un défi",
    watch: "Suivre une partie",
    replay: "Revoir une partie",
    play: "Trouver un adversaire",
    computer: "Affronter l’ordinateur",
    open: "Ouvrir le hall",
    found: "Tu as un adversaire : la partie est lancée.",
    postedIn: (channel) => `Aucun défi ne convient : le tien est publié dans ${channel}.`,
    queuedIn: (channel) => `Aucun défi ne convient : le tien attend dans le hall de ${channel}.`,
    waitingIn: (channel) =>
      `Tu attends déjà, dans ${channel}. Retire ce défi pour en lancer un autre.`,
    call: (role, terms) => `${role}, quelqu’un cherche une partie : ${terms}`,
    anyMode: "Les règles de la partie. Rapide, courte ou classique par défaut",
    anyClock: "Le temps pour chaque coup. D’un à trois jours par défaut",
  },
  watch: {
    button: "Suivre",
    toMove: (name) => `À ${name} de jouer`,
    hidden: "Les deux faces restent cachées jusqu’à la fin de la partie.",
  },
  share: {
    button: "Partager",
    by: (player) => `Partagé par ${player}`,
    done: "C’est publié dans ce salon.",
  },
  leaderboard: {
    periods: { all: "Depuis le début", month: "Ce mois-ci" },
    title: { all: "**Classement de ce serveur**", month: "**Ce mois-ci sur ce serveur**" },
    nobody: {
      all: "Personne n’a encore terminé de partie classée ici. Ouvre le bal.",
      month:
        "Personne n’a terminé de partie classée ici ce mois-ci. Une victoire suffit pour mener.",
    },
    points: (points) => `${number(points)} ${points < 2 ? "point" : "points"}`,
    own: (place, figure) => `Tu es numéro ${place}, avec ${figure}`,
    record: {
      all: "Les bilans comptent toutes les parties entre personnes, classées ou non, sur tout serveur.",
      month:
        "Parties classées ici depuis le 1er (UTC). Une victoire vaut un point, une nulle un demi.",
    },
    provisional:
      "Un point d’interrogation signale une cote incertaine, faute de parties récentes. Ces cotes viennent en dernier.",
  },
  setup: {
    title: "**Réglages de ce serveur**",
    channel: (channel) => `Hall : ${channel}`,
    noChannel: "Hall : le salon où la commande est utilisée",
    missing: (names) =>
      `Il m’y manquait ${and(names)}. Une fois ce point réglé, choisis de nouveau le salon.`,
    lostChannel:
      "Je n’ai pas pu y publier : il est supprimé, ou m’est fermé. Les défis sont publiés là où ils sont lancés, jusqu’à ce que tu choisisses de nouveau le salon.",
    role: (role) => `Rôle prévenu des défis ouverts, une fois par heure au plus : ${role}`,
    noRole: "Rôle prévenu des défis ouverts : aucun",
    lostRole:
      "Ce rôle n’a pas été prévenu : il est supprimé, ou je ne peux pas le mentionner. Choisis-le de nouveau une fois ce point réglé.",
    unmentionable: "Je ne peux pas prévenir ce rôle tant qu’il n’est pas mentionnable.",
    noBot: "Le bot n’est pas membre de ce serveur : il ne peut rien y publier de lui-même.",
    results: (on) => `Annonce des résultats : ${on ? "activée" : "désactivée"}`,
    hint: "Pour changer un réglage, donne son option à `/dix-de-chute-admin configurer`.",
    clearChannel: "Effacer le hall",
    clearRole: "Effacer le rôle",
    clearResults: "Annoncer de nouveau les résultats",
  },
};
