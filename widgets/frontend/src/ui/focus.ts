/** Keeps the keyboard's focus in a view. Outside it, the next key would be a notebook's shortcut. */

/**
 * If the click or key removes or hides the control that has the focus, the focus goes to what was
 * around that control, or to the tab that it opened. Listen with this in the capture phase.
 */
export function keepFocus(event: Event): void {
  const widget = event.currentTarget as HTMLElement;
  const root = widget.getRootNode() as ShadowRoot;
  const control = root.activeElement;
  if (!control) return;
  const around: HTMLElement[] = [];
  for (let one = control.parentElement; one && one !== widget; one = one.parentElement)
    around.push(one);
  const isShown = (one: Element) => one.getClientRects().length > 0;
  requestAnimationFrame(() => {
    const hasMovedOn = root.activeElement !== control && document.activeElement !== document.body;
    if (isShown(control) || hasMovedOn) return;
    const next = [...around, ...widget.querySelectorAll<HTMLElement>(".body")].find(isShown);
    if (next && !next.hasAttribute("tabindex")) {
      next.tabIndex = -1;
      next.addEventListener("blur", () => next.removeAttribute("tabindex"), { once: true });
    }
    next?.focus({ preventScroll: true });
  });
}
