import type { adminWords as english } from "../en/admin.ts";
import { and, count } from "./shared.ts";

export const adminWords: typeof english = {
  admin: {
    challenge: (challenger) => `Défi lancé par ${challenger}`,
    toMove: (name) => `${name} doit jouer`,
    started: (when) => `commencée ${when}`,
    lastMoves: "**Derniers coups**",
    ownGame: "Tu joues dans cette partie : ses faces restent cachées jusqu’à la fin.",
    recorded: "Cette consultation d’une partie en cours a été enregistrée.",
    owed: (debts, since) => `À traiter : ${and(debts)} (demandé ${since})`,
    alsoOwed: (items) => `Également à traiter : ${items}`,
    nothingOwed: "Rien à traiter.",
    debts: {
      front: "le jeu du recto",
      back: "le jeu du verso",
      post: "l’annonce du résultat",
      card: "l’annonce",
      litter: "les vieux messages",
      result: "le résultat",
    },
    lastError: (cause, when) => `Dernière erreur d’envoi : ${cause}, ${when}`,
    audit: {
      look: (by, when) => `Consultée par ${by} ${when}`,
      end: (by, when) => `Arrêtée par ${by} ${when}`,
    },
    beat: (winner, loser) => `${winner} a battu ${loser}`,
    ended: (when) => `terminée ${when}`,
    away: (name, until) => `${name} s’absente jusqu’au ${until}.`,
    notAway: "Pas d’absence en cours.",
    awayDaysLeft: (days) => `Il lui reste ${count(days, "jour", "jours")} d’absence cette année.`,
    dms: (on) => `MP : ${on ? "oui" : "non"}`,
    erasing: "Ses données sont en cours de suppression.",
    playersGames: (live, shown) =>
      `**${count(live, "partie en cours", "parties en cours")}.** ${shown === 1 ? "La plus récente" : `Les ${shown} plus récentes`} :`,
    noGamesOf: "Aucune partie récente que tu puisses voir.",
    noGames: "Aucune partie sur cette page.",
    inspect: "Examiner une partie",
    stopped: (id) => `La partie ${id} est arrêtée, et les deux adversaires sauront pourquoi.`,
    owing: (matches, more) =>
      `**${more ? "Au moins " : ""}${count(matches, "partie attend", "parties attendent")} un traitement**`,
    unreadable: "illisible : voir les journaux",
    overdue: (when) => `⚠️ Un délai a expiré ${when}. Le balayage fonctionne-t-il ?`,
    extended: (hours) =>
      `Chaque délai en cours gagne ${count(hours, "heure", "heures")}. L’affichage des parties suivra.`,
  },
};
