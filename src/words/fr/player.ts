import type { playerWords as english } from "../en/player.ts";
import { count, NEW_GAME } from "./shared.ts";

export const playerWords: typeof english = {
  games: {
    title: "**Tes parties**",
    none: `Tu n’as aucune partie en cours. ${NEW_GAME}`,
    nameFirst: "Plusieurs parties t’attendent : remplis d’abord l’option partie",
    noneWaiting: "Aucune autre partie n’attend ton coup.",
    finishedTitle: "**Tes parties terminées**",
    noneFinished: "Il n’y a pas d’autre partie terminée.",
    against: (opponent) => `contre ${opponent}`,
    yourMove: "À toi de jouer",
    theirMove: "En attente",
    received: "Défi",
    from: (challenger) => `lancé par ${challenger}`,
    sent: "Ton défi",
    to: (invited) => `lancé à ${invited}`,
    toAnyone: "ouvert à tout le monde",
    won: "Victoire",
    lost: "Défaite",
    drawn: "Nulle",
    aborted: "Sans résultat",
    damaged: (games) =>
      `⚠️ ${count(games, "partie est illisible", "parties sont illisibles")} pour le moment. L’équipe du bot est prévenue.`,
    pick: "Ouvrir une partie",
    more: "Suite",
    current: "Parties en cours",
    finished: "Parties terminées",
  },
  stats: {
    rating: (rating, provisional) => `Cote : **${rating}**${provisional ? " (provisoire)" : ""}`,
    unrated: "Pas encore de cote",
    tally: (wins, losses, draws) =>
      `${count(wins, "victoire", "victoires")}, ${count(losses, "défaite", "défaites")}, ${count(draws, "nulle", "nulles")}`,
    record: (tally) => `Contre des personnes, en partie classée ou non : ${tally}`,
    versus: (tally) => `Ton bilan contre cette personne : ${tally}`,
  },
  settings: {
    title: "**Tes paramètres**",
    automatic: "Comme Discord",
    language: (language) => `Langue : ${language}`,
    animation: (on) => `Animation : ${on ? "oui" : "non, images fixes"}`,
    dms: (on) => `MP : ${on ? "oui" : "non, je te mentionne dans le salon"}`,
    hint: "Pour en changer un, ajoute son option à `/dix-de-chute paramètres`.",
    blocked: (player) =>
      `${player} ne peut plus te défier ni accepter tes défis. Pour annuler, utilise \`/dix-de-chute débloquer\`.`,
    unblocked: (player) => `${player} peut te défier.`,
  },
  away: {
    until: (until) => `Tes délais sont suspendus jusqu’au ${until}, et tu peux quand même jouer.`,
    back: "Tu n’as pas d’absence en cours : tes délais courent.",
    left: (days) => `Il te reste ${count(days, "jour", "jours")} cette année.`,
    exception: "Les parties à une heure par coup et les tournois n’attendent pas.",
    stillRunning: (games) =>
      `⚠️ Les parties à une heure par coup et les tournois n’attendent pas. Le délai court dans ${count(games, "partie", "parties")} :`,
    comeBack: "Je suis de retour",
  },
  data: {
    here: "Voici les données que nous gardons sur toi. Pour une partie en cours, seul ton côté y figure.",
    older: "Parties plus anciennes",
    delete: "Supprimer mes données",
    ask: "Supprimer tes données ? Tes parties en cours seront abandonnées, ta cote et tes paramètres effacés, tes derniers partages supprimés, et ton nom retiré des parties terminées. **C’est irréversible.**",
    confirm: "Oui, tout supprimer",
    cancel: "Les garder",
    kept: "Demande annulée. Une suppression déjà confirmée reste définitive.",
    deleting: "Tes données sont en cours de suppression. Cela prend en général une minute ou deux.",
  },
};
