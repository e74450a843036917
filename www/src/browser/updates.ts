/** Registers the service worker for offline play, and switches to new releases. */
import { notify } from "../notices";

/** In a sandboxed frame, even reading `navigator.serviceWorker` throws. */
const workers: ServiceWorkerContainer | undefined =
  origin === "null" ? undefined : navigator.serviceWorker;

/** A browser that lacks or refuses service workers still plays online. */
export async function keepUpToDate(): Promise<void> {
  if (!workers) return;
  reloadOnNewRelease(workers);
  const registration = await workers.register("sw.js").catch(() => undefined);
  if (!registration) return;
  // A hard reload runs the server's release, but the next visit would get the stored one, which may
  // be too old to read this page's saves.
  const isHardReload = registration.active && !workers.controller;
  if (isHardReload) await registration.update().catch(() => {});
  const isRunningUpdate = isHardReload && (registration.installing || registration.waiting);
  whenReleaseWaits(registration, (accept) => {
    if (isRunningUpdate && !workers.controller) return accept();
    notify("update", ({ notices }) => ({
      text: notices.newVersion,
      action: { label: notices.update, run: accept },
    }));
  });
}

/** Once another release takes over, this one's files are gone, so every open tab reloads. */
function reloadOnNewRelease(workers: ServiceWorkerContainer): void {
  let { controller } = workers;
  workers.oncontrollerchange = () => {
    // A page's first service worker brings no new release.
    if (controller) location.reload();
    controller = workers.controller;
  };
}

function whenReleaseWaits(
  registration: ServiceWorkerRegistration,
  act: (accept: () => void) => void,
): void {
  const check = (): void => {
    if (!registration.waiting || !registration.active) return;
    act(() => registration.waiting?.postMessage("accepted"));
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", watch);
  watch();
  check();
}
