/** The one `Player`. Components that read it are drawn again when it changes. */
import { signal } from "@preact/signals";
import { Player } from "knight-spirit";
import { SAVE_KEY, SaveStore } from "./storage";

let player: Player;
let store: SaveStore;
const revision = signal(0);

export function keepSaved(): void {
  player = new Player();
  store = new SaveStore(player);
  store.read();
  // Two tabs can write at once. Each merges the other's save and writes back what that lacked.
  addEventListener("storage", (event) => {
    if (event.key === SAVE_KEY && event.newValue) changePlayer(() => {});
  });
  // The date may have changed while the page was out of sight.
  document.addEventListener("visibilitychange", () => revision.value++);
}

export function readPlayer(): Player {
  revision.value;
  return player;
}

/** Lets `change` act on the latest progress of all tabs, and saves the outcome. */
export function changePlayer<T>(change: (player: Player) => T): T {
  store.read();
  const outcome = change(player);
  store.write();
  revision.value++;
  return outcome;
}
