/** When the focused control is removed, the focus goes to the board or a new screen's title. */
export function catchFocus(root: HTMLElement): void {
  let focused: EventTarget | null = null;
  let screen: Element | null = null;
  addEventListener("focusin", ({ target }) => {
    focused = target;
    screen = root.querySelector("main");
  });
  new MutationObserver(() => {
    const isLost = focused instanceof Element && !focused.isConnected;
    if (!isLost || document.activeElement !== document.body) return;
    // Later, so that a new screen can place the focus itself first.
    setTimeout(() => {
      if (document.activeElement !== document.body) return;
      const square = screen?.querySelector<HTMLElement>("[data-square][tabindex='0']");
      (square?.isConnected ? square : root.querySelector("h1"))?.focus({ preventScroll: true });
    });
  }).observe(root, { childList: true, subtree: true });
}
