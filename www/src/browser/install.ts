/** Guards progress against a browser that clears a site's storage, as Safari does after a week. */
import { signal } from "@preact/signals";
import { offer } from "../notices";
import { choose, settings } from "../settings";
import { go } from "./history";

/** Asks the browser to install the game, where a page may ask. */
export const install = signal<(() => void) | undefined>(undefined);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  install.value = () => {
    install.value = undefined;
    (event as Event & { prompt: () => void }).prompt();
  };
});

function isInstalled(): boolean {
  return (
    matchMedia("(display-mode: standalone)").matches ||
    ("standalone" in navigator && navigator.standalone === true)
  );
}

function offerOnce(about: "keepSafe" | "carryOver"): void {
  if (settings.value.offered) return;
  choose({ offered: true });
  offer("install", ({ notices }) => ({
    text: notices[about],
    action: { label: notices.showHow, run: () => go("#/help/progress") },
  }));
}

/** For a pause in play when there is something to lose: a chapter's end, or a second daily. */
export function offerToProtectProgress(): void {
  if (!settings.value.askedToPersist) navigator.storage?.persist?.().catch(() => {});
  choose({ askedToPersist: true });
  if (!isInstalled()) offerOnce("keepSafe");
}

/** On iOS an installed game has a storage of its own, and so starts empty. */
export function offerToCarryOver(): void {
  if (isInstalled()) offerOnce("carryOver");
}
