import type { permissionsWords as english } from "../en/permissions.ts";
import { and } from "./shared.ts";

export const permissionsWords: typeof english = {
  permissions: {
    names: {
      ViewChannel: "Voir le salon",
      SendMessages: "Envoyer des messages",
      SendMessagesInThreads: "Envoyer des messages dans les fils",
      AttachFiles: "Joindre des fichiers",
      ReadMessageHistory: "Voir les anciens messages",
      ManageThreads: "Gérer les fils (le fil est verrouillé)",
    },
    missing: (names) =>
      `Il me manque ${and(names)} ici, ce que l’équipe du serveur peut m’accorder.`,
    missedAtStart: (names) =>
      `Au début de cette partie, il me manquait ${and(names)} ici, ce que l’équipe du serveur peut m’accorder.`,
    mute: "D’ici là, je ne peux rien publier ici : les notifications risquent de ne pas arriver.",
    noPictures: "D’ici là, le résultat s’affiche sans son image.",
    absent: "Le bot n’est pas membre ici : les notifications risquent de ne pas arriver.",
    unseen:
      "Personne d’autre que toi ne voit ce défi : le bot n’est pas sur ce serveur, et il te manque ici **Utiliser des applications externes**. Demande à l’équipe du serveur d’ajouter le bot, ou lance ton défi ailleurs.",
  },
};
