/** The one `Player`. Components that read it are drawn again when it changes. */
import { signal } from "@preact/signals";
import { Player } from "knight-spirit";
import { SAVE_KEY, SaveStore } from "./storage";

let player: Player;
let store: SaveStore;
let pendingSave: ReturnType<typeof setTimeout> | undefined;
const revision = signal(0);

export function keepSaved(): void {
  player = new Player();
  store = new SaveStore(player);
  store.read();
  // Two tabs can write at once. Each merges the other's save and writes back what that lacked.
  addEventListener("storage", (event) => {
    if (event.key === SAVE_KEY && event.newValue) changePlayer(() => store.read());
  });
  addEventListener("pagehide", saveNow);
  // Out of sight, a page can be discarded, miss another tab's saves, or see the date change.
  document.addEventListener("visibilitychange", () => {
    saveNow();
    store.read();
    revision.value++;
  });
}

export function readPlayer(): Player {
  revision.value;
  return player;
}

/** Lets `change` act on the player. Saving is the next task, so a long save delays no drawing. */
export function changePlayer<T>(change: (player: Player) => T): T {
  const outcome = change(player);
  pendingSave ??= setTimeout(saveNow);
  revision.value++;
  return outcome;
}

/** Throws if the save is damaged. If it can't be stored, the player is told, even a second time. */
export function importSave(save: string): void {
  changePlayer((player) => player.merge(save));
  store.forgetTrouble();
}

function saveNow(): void {
  if (pendingSave === undefined) return;
  pendingSave = undefined;
  store.write();
}
