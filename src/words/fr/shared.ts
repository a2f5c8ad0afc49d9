import { grammarOf } from "../grammar.ts";

export const { and, count, agree, number } = grammarOf({
  locale: "fr",
  and: "et",
  isSingular: (amount) => amount < 2,
});

export const EXAMPLE =
  "Par exemple, `2+7` tourne la roue 2 de 7 crans dans le sens horaire, et `2-7` dans l’autre sens.";
export const OPEN_DMS =
  "autorise les messages privés de ce serveur dans ses paramètres de confidentialité";
export const NEW_GAME =
  "Lances-en une avec `/dix-de-chute défier`, ou affronte l’ordinateur avec `/dix-de-chute solo`. Tu découvres le jeu ? Essaie `/dix-de-chute tutoriel`.";

/** "de la roue 3", but "du plateau". */
export const de = (place: string): string => `de ${place}`.replace(/^de le /, "du ");
