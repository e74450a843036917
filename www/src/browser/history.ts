/** The session's history: its steps, where each was scrolled to, and changes to the address. */

/** WebKit refuses more than 100 changes in ten seconds, navigations included. */
const MOST_REWRITES = 30;
const WINDOW_MS = 10_000;
const RETRY_MS = 500;

const scrolled = new Map<number, number>();
/** The state of the current entry: a number to know it by, and what its screen keeps in it. */
let entry: { id: number; kept?: unknown } = { id: 0 };
let rewrites: number[] = [];
let waiting: { address: string; timer: ReturnType<typeof setTimeout> } | undefined;

/** Calls `arrive` now and after each navigation, and tells it whether the step was visited before. */
export function onNavigation(arrive: (isReturn: boolean) => void): void {
  const onStep = (): void => {
    clearTimeout(waiting?.timer);
    waiting = undefined;
    scrolled.set(entry.id, scrollY);
    const isReturn = Boolean(history.state?.id);
    entry = isReturn ? history.state : { id: Math.random() };
    if (!isReturn) replace(location.hash);
    arrive(isReturn);
  };
  history.scrollRestoration = "manual";
  addEventListener("click", ({ target }) => {
    const link = target instanceof Element ? target.closest("a") : null;
    if (link) finishRewriting();
    // A link to the current address fires no event, but should open its screen afresh.
    if (link?.href === location.href) arrive(true);
  });
  addEventListener("hashchange", ({ oldURL }) => {
    onStep();
    // A link such as `#/daily` led to the same address, so go back over the duplicate entry.
    if (oldURL === location.href) history.back();
  });
  onStep();
}

/** Scrolls to where the player left this step, or to the top of a new one. */
export function restoreScroll(): void {
  scrollTo(0, scrolled.get(entry.id) ?? 0);
}

/** A value that is made once for this step, and is the same after Back, Forward or a reload. */
export function keptInHistory<T>(make: () => T): T {
  if (entry.kept === undefined) {
    entry.kept = make();
    replace(location.hash);
  }
  return entry.kept as T;
}

export function go(address: string): void {
  finishRewriting();
  location.hash = address;
}

/** Goes to `address` as if by Back, so that a finished game there stays as it is. */
export function returnTo(address: string): void {
  history.pushState({ id: Math.random() }, "", address);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Changes the address without adding a step for Back. */
export function rewriteAddress(address: string): void {
  clearTimeout(waiting?.timer);
  waiting = undefined;
  rewrites = rewrites.filter((time) => performance.now() - time < WINDOW_MS);
  if (address === location.hash) return;
  if (rewrites.length < MOST_REWRITES) replace(address);
  else waiting = { address, timer: setTimeout(() => replace(address), RETRY_MS) };
}

/** Before a step is left, so that Back returns to its latest address. */
function finishRewriting(): void {
  if (waiting) replace(waiting.address);
}

function replace(address: string): void {
  rewrites.push(performance.now());
  try {
    history.replaceState(entry, "", location.pathname + location.search + address);
  } catch {
    // Refused, as in a sandboxed frame. The screen does not depend on it.
  }
}
