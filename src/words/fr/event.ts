import { EVENT_LIMITS } from "../../system/limits.ts";
import type * as english from "../en/event.ts";
import { agree, count, number } from "./shared.ts";

export const eventCommands: typeof english.eventCommands = {
  "downfall-event create": ["créer", "Organiser un championnat, un système suisse ou une coupe"],
  "downfall-event list": ["liste", "Lister les tournois de ce salon, et les tiens"],
  "downfall-event join": ["rejoindre", "T’inscrire à un tournoi, et recevoir ses parties par MP"],
  "downfall-event leave": [
    "quitter",
    "Quitter un tournoi. Après le début, tu abandonnes ses parties",
  ],
  "downfall-event standings": ["classement", "Voir le classement ou le tableau, et les parties"],
  "downfall-event start": ["lancer", "Lancer un tournoi maintenant"],
  "downfall-event cancel": ["annuler", "Annuler un tournoi. Ses parties en cours continuent"],
  "downfall-event export": ["exporter", "Télécharger le classement et les parties en CSV"],
  "downfall-event remove": ["exclure", "Exclure quelqu’un d’un tournoi, définitivement"],
};

export const eventOptions: typeof english.eventOptions = {
  event: ["tournoi", "Quel tournoi"],
  name: ["nom", "Le nom du tournoi"],
  format: ["formule", "Qui affronte qui"],
  rounds: ["rondes", "Les rondes d’un système suisse. Par défaut, assez pour départager"],
  starts: ["début", "Dans combien d’heures il commence. 48 par défaut"],
};

export const eventWords: typeof english.eventWords = {
  formats: { "round-robin": "Championnat", swiss: "Système suisse", knockout: "Coupe" },
  formatHints: {
    "round-robin": "tout le monde s’affronte, en même temps",
    swiss: "chaque ronde oppose des scores voisins",
    knockout: "une défaite élimine",
  },
  event: {
    hints: {
      mode: "Les règles des parties. Rapide par défaut",
      clock: "Le temps pour chaque coup. 1 jour par défaut",
    },
    by: (organiser) => `organisé par ${organiser}`,
    rounds: (rounds) => count(rounds, "ronde", "rondes"),
    round: (round) => `ronde ${round}`,
    roundOf: (round, rounds) => `Ronde ${round} sur ${rounds}`,
    lastRounds: ["Finale", "Demi-finales", "Quarts de finale"],
    starts: (date, when) => `Début le ${date}, ${when}.`,
    began: (when) => `A commencé ${when}.`,
    lasts: (game, whole) =>
      `Une partie peut durer ${game}, puis revient au plateau le mieux rempli. Le tournoi avance dès que les parties finissent. Il durera ${whole} au grand maximum.`,
    mayGrow: "D’autres inscriptions peuvent ajouter des rondes.",
    entrants: (entered, most) => `**Inscriptions** (${entered} sur ${most})`,
    players: (players) => count(players, "personne", "personnes"),
    more: (more) => `et ${more} de plus`,
    nobody: "Aucune inscription pour le moment.",
    consent:
      "En t’inscrivant, tu acceptes de recevoir ses parties par MP. Une absence n’arrête pas ses délais, et un blocage ne change pas ses appariements.",
    stages: { joining: "inscriptions ouvertes", playing: "en cours", over: "terminé" },
    closings: {
      played: "Le tournoi est terminé.",
      "no-pairing":
        "Le tournoi s’est arrêté plus tôt : les personnes encore en lice n’avaient plus de nouvel adversaire.",
      "too-few": "Le tournoi n’a pas eu lieu : il y avait moins de deux inscriptions.",
      cancelled:
        "Le tournoi a été annulé. S’il a des parties en cours, elles deviennent des parties ordinaires.",
    },
    winners: (names, winners) =>
      `${names} ${agree(winners, "l’emporte", "se partagent la première place")} !`,
    join: "Rejoindre",
    leave: "Quitter",
    standings: "Classement",
    games: "Parties",
    allPairings: "Tous les appariements",
    again: "Relancer le tournoi",
    previous: "Précédent",
    next: "Suivant",
    page: (page, pages) => `page ${page} sur ${pages}`,
    pickGame: "Suivre ou revoir une partie",
    pickEvent: "Ouvrir un tournoi",
    number,
    points: (points) => `${number(points)} ${agree(points, "pt", "pts")}`,
    tiebreaks: {
      "round-robin": "Entre parenthèses : le départage Sonneborn-Berger",
      swiss: "Entre parenthèses : le départage Buchholz",
      knockout: "Entre parenthèses : la tête de série",
    },
    withdrawn: "forfait",
    bye: (player) => `${player} passe sans jouer`,
    versus: "contre",
    undecided: "à déterminer",
    own: {
      place: (rank, field, points) =>
        `Tu es **numéro ${rank}** sur ${field}${points ? `, avec ${points}` : ""}.`,
      entered: "Ton inscription est faite.",
      playing: (opponents) => `Tu affrontes ${opponents}.`,
      meets: (opponents) => `Ensuite, tu affronteras qui l’emportera entre ${opponents}.`,
      waiting: "Ton prochain adversaire n’est pas encore connu.",
      out: "Tu n’as plus de partie à jouer ici.",
    },
    posted: "Ton tournoi est publié.",
    joined: (name, when) =>
      `Tu participes à ${name}, qui commence ${when}. Tes parties arriveront par MP.`,
    askLeave: (name) =>
      `Quitter ${name} ? Tu abandonnes ses parties en cours, et tu ne pourras pas revenir.`,
    confirmLeave: "Quitter définitivement",
    stay: "Rester",
    stayed: "Rien n’a changé.",
    left: (name) => `Tu as quitté ${name}.`,
    resigned: "Tes parties en cours y sont abandonnées.",
    started: (name) => `${name} a commencé. Les parties arrivent.`,
    removed: (player, name) => `${player} ne participe plus à ${name}.`,
    exported: (name) => `${name} : le classement et les parties.`,
    list: "**Tournois**",
    none: "Il n’y a aucun tournoi ici, et tu ne participes à aucun. Organises-en un avec `/dix-de-chute-tournoi créer`.",
    endsBy: (date) => `revient au plateau le mieux rempli le ${date}`,
    expelled: (player) => `L’organisation a retiré ${player} du tournoi.`,
    tooLong: {
      fuller: "Le tournoi ne pouvait plus attendre, et le plateau le mieux rempli l’emporte.",
      equal: "Le tournoi ne pouvait plus attendre, et les plateaux sont à égalité.",
    },
    owing: (id, what) => `Tournoi ${id} : ${what}`,
    owed: (games, tries) =>
      `${count(games, "partie", "parties")} à lancer ou à clore, après ${count(tries, "échec", "échecs")}`,
    won: (events) => count(events, "tournoi gagné", "tournois gagnés"),
  },
};

export const eventRefusals: typeof english.eventRefusals = {
  "event-outside-server":
    "Un tournoi doit se tenir sur un serveur dont je suis membre, dans un salon où je peux écrire.",
  "event-name": `Un tournoi doit avoir un nom, de ${EVENT_LIMITS.name} caractères au plus.`,
  "event-rounds":
    "Seul un système suisse a un nombre de rondes. Retire `rondes`, ou choisis cette formule.",
  "server-events": `Ce serveur a ${EVENT_LIMITS.inServer} tournois ouverts, soit le maximum. Attends que l’un se termine.`,
  "organiser-events":
    "Tu as déjà un tournoi ouvert sur ce serveur, et il faut le gérer pour en organiser plus. Attends sa fin, ou annule-le.",
  "player-events": `Tu participes à ${EVENT_LIMITS.forPlayer} tournois, soit le maximum. Termines-en ou quittes-en un d’abord.`,
  "no-such-event":
    "Je ne trouve pas ce tournoi ici. `/dix-de-chute-tournoi liste` montre ceux que tu peux voir.",
  "which-event": "Il y a plusieurs tournois. Précise lequel avec l’option `tournoi`.",
  "event-over": "Ce tournoi est terminé, donc rien n’a changé.",
  "event-begun": "Ce tournoi a déjà commencé, et ses inscriptions sont closes.",
  "event-full": "Ce tournoi est complet. Organise le tien avec `/dix-de-chute-tournoi créer`.",
  "event-barred": "Ton inscription à ce tournoi a été retirée, et tu ne peux pas y revenir.",
  "not-entered": "Tu ne participes pas à ce tournoi, donc rien n’a changé.",
  "player-not-entered": "Cette personne ne participe pas à ce tournoi, donc rien n’a changé.",
  "not-organiser":
    "C’est réservé à la personne qui organise le tournoi et aux gestionnaires de ce serveur.",
  "event-too-few":
    "Il faut être deux pour un tournoi. Attends d’autres inscriptions, ou annule-le.",
  "own-event":
    "Tu joues dans ce tournoi, et ne peux donc ni exclure quelqu’un ni arrêter ses parties. Demande à un admin qui n’y joue pas.",
  "game-not-made": "Cette partie va commencer. Réessaie dans un instant.",
};
