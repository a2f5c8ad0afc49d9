/** The pictures' art, as SVG. A sprite is defined in the page when it is first needed. */
import { type Art, catalogue } from "../../../picture/art/catalogue.ts";
import { group, LIGHTING, tag } from "../../../picture/art/svg.ts";
import type { SpriteName } from "../../../picture/marks.ts";

const ARTS = catalogue();
const defined = new Set<SpriteName>();

/** The markup is the art's own. No player's text is ever part of it. */
function define(...markup: string[]): void {
  document.getElementById("art")?.insertAdjacentHTML("beforeend", tag("defs", {}, ...markup));
}

define(...LIGHTING);

export function artOf(sprite: SpriteName): Art {
  const art = ARTS.get(sprite);
  if (!art) throw new Error(`There is no art for ${sprite}.`);
  return art;
}

/** For a `use` element. */
export function hrefOf(sprite: SpriteName): string {
  if (!defined.has(sprite)) define(group({ id: sprite }, artOf(sprite).svg));
  defined.add(sprite);
  return `#${sprite}`;
}
