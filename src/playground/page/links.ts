/** From this width, two users are shown side by side. */
export const wide = matchMedia("(min-width: 860px)");

export function paneOf({ currentTarget }: MouseEvent): DOMRect | undefined {
  return (currentTarget as Element).closest(".pane")?.getBoundingClientRect();
}

/**
 * On a wide screen, a link opens in a window over the chat that it is in, so that two seats stand
 * side by side. On a phone it opens a tab.
 */
export function openLink(url: string, pane: DOMRect | undefined): void {
  const place =
    wide.matches && pane && `left=${screenX + pane.left},top=${screenY},width=${pane.width}`;
  const opened = open(url, "_blank", place ? `${place},height=${innerHeight}` : "");
  // A browser may refuse a window that does not come at once with the click.
  if (!opened) location.assign(url);
}
