// A press often removes what was pressed, and a browser then sends the keyboard back to the top.

/** From now on, when the focused element goes, the likeliest next one takes its place. */
export function keepFocus(): void {
  let last: { element: Element; message: Element | null; pane: Element | null } | undefined;

  document.addEventListener("focusin", ({ target: element }) => {
    if (!(element instanceof Element)) return;
    last = { element, message: element.closest(".message"), pane: element.closest(".pane") };
  });

  new MutationObserver(() => {
    if (!last || (last.element.isConnected && !last.element.matches(":disabled"))) return;
    const pane = last.pane?.isConnected ? last.pane : document.querySelector(".pane");
    const message = last.message?.isConnected
      ? last.message
      : pane?.querySelector(".message:last-child");
    // Never a grey or red button: a second Enter must not resign.
    const next = [
      message?.querySelector("button.green:enabled"),
      message?.querySelector(".menu:enabled"),
      message,
      pane?.querySelector(".starters button"),
    ].find((it) => it instanceof HTMLElement);
    next?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ["disabled"] });
}
