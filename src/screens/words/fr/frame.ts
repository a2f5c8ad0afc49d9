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
    pocketWaits: (under) => `une encoche attend sous ${under}`,
    rests: (counter, hour) => `${counter} s’arrête à ${hour} h`,
    nothingFalls: "rien ne tombe",
    loses: "fait perdre la partie",
    finishes: "tous tes jetons sont arrivés",
    costsTurn: "coûte ton prochain tour",
  },
  picture: {
    own: "Ton côté du jeu.",
    preview: "Ton côté du jeu après ce coup.",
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
