declare module "edmonds-blossom-fixed" {
  /** Gives each vertex its partner, or −1. The list ends at the last vertex that has an edge. */
  export default function blossom(
    edges: readonly (readonly [from: number, to: number, weight: number])[],
    asManyAsCanBe: boolean,
  ): number[];
}
