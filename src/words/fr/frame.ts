import type { frameWords as english } from "../en/frame.ts";
import { agree, and, count, de } from "./shared.ts";

export const frameWords: typeof english = {
  frame: {
    wheel: (wheel) => `la roue ${wheel}`,
    chute: "la glissière",
    tray: "le plateau",
    turn: (wheel, notches) =>
      `la roue ${wheel} de ${count(Math.abs(notches), "cran", "crans")} dans le sens ${notches > 0 ? "horaire" : "antihoraire"}`,
    drop: (counters, into) =>
      `${and(counters)} ${agree(counters.length, "tombe", "tombent")} dans ${into}`,
    dropped: (counters, into) =>
      `${and(counters)} ${agree(counters.length, "est tombé", "sont tombés")} dans ${into}`,
    waits: (counter, above) => `${counter} attend au-dessus ${de(above)}`,
    pocketWaits: (under, within) => `une encoche de ${within} attend sous ${under}`,
    rests: (counter, hour) => `${counter} s’arrête à ${hour} h`,
    nothingFalls: "rien ne tombe",
    loses: "fait perdre la partie",
    finishes: "tous tes jetons sont arrivés",
    costsTurn: "coûte ton prochain tour",
  },
  danger: {
    could: (early, due) => `${early} risque d’arriver avant ${due}`,
    would: (early, due) => `${early} arriverait avant ${due}.`,
    left: (early, due) =>
      `❗ **Ce coup te laisse en danger** : tourner la roue 5 pourrait faire arriver ${early} avant ${due}, et tu perdrais.`,
    now: (early, due) =>
      `❗ **Tu es en danger** : tourner la roue 5 pourrait faire arriver ${early} avant ${due}, et tu perdrais.`,
    curable: "Le premier arrêt du menu y remédie.",
    curableAtAPrice: "Seul un arrêt qui coûte ton prochain tour y remédie.",
    incurable: "Aucun arrêt n’y remédie ce tour-ci.",
    cured: "✅ Tu ne serais plus en danger.",
    setting: (on) => `Alertes de danger : ${on ? "oui" : "non"}`,
    ringed: (danger) => `Entouré en signe d’alerte : ${danger}.`,
  },
  lastWheel: {
    locked: "La roue 5 sera bloquée pour ton adversaire, sauf si son dernier jeton l’a atteinte.",
    costly:
      "Tourner la roue 5 juste après coûtera un tour à ton adversaire, sauf si son dernier jeton l’a atteinte.",
    mayBeFirst:
      "Si le dernier jeton adverse arrive en chemin, la roue s’arrête là, et ton adversaire termine avant toi.",
    isFree: "🔓 La roue 5 n’est pas bloquée pour toi, car ton dernier jeton l’a atteinte.",
    youUsed:
      "🔓 C’était permis : la roue 5 n’est plus jamais bloquée dès que ton dernier jeton l’a atteinte.",
    theyUsed:
      "🔓 C’était permis : son dernier jeton avait atteint la roue 5, qui ne lui est alors plus bloquée.",
    theyMayHave: "Cela lui coûte un tour, sauf si son dernier jeton avait atteint la roue 5.",
  },
  picture: {
    own: "Ton côté du jeu.",
    preview: "Ton côté du jeu après ce coup.",
    crowned: "Une couronne marque sa victoire.",
    of: (name) => `${name}.`,
    notches: "Les crans se comptent depuis le haut, dans le sens horaire.",
    chutes: (counters) =>
      counters.length > 0 ? `Glissières : ${counters.join(", ")}.` : "Glissières vides.",
    wheel: (wheel, pockets) =>
      `Roue ${wheel} : ${pockets.length > 0 ? pockets.join(", ") : "vide"}.`,
    at: (counter, notch) => `${counter} au cran ${notch}`,
    emptyPocket: "encoche vide",
    tray: (counters) =>
      counters.length > 0 ? `Plateau : ${counters.join(", ")}.` : "Plateau vide.",
  },
};
