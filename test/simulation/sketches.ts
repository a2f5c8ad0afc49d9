// Stands in for src/picture/pictures.ts in long runs, where drawing would take most of the time.
// A sketch still says what it is of, so that the exposure guard can tell one from another.
const sketch =
  (kind) =>
  (...parts) => {
    const brief = (view) => view?.face && [view.face.offsets, view.rotation];
    return Buffer.from(JSON.stringify([kind, ...parts.map(brief)]));
  };

export const animateGame = sketch("game");
export const animateTurns = sketch("turns");
export const drawBoard = sketch("board");
export const drawBoth = sketch("both");
export const drawPreview = sketch("preview");
