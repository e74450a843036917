/** A `Player` that components can watch, and the one whose progress is saved. */
import { signal } from "@preact/signals";
import { type GameView, Player, today } from "knight-spirit";
import { go } from "./browser/history";
import { offerToCarryOver } from "./browser/install";
import { keepUpToDate } from "./browser/updates";
import { notify } from "./notices";
import { SAVE_KEY, SaveStorage } from "./storage";

const CLOCK_CHECK_MS = 30_000;

/** Components that read the player are drawn again when it changes. */
export class PlayerStore {
  protected readonly player = new Player();
  private readonly revision = signal(0);
  private cached?: { key: string; view: GameView };

  read(): Player {
    this.revision.value;
    return this.player;
  }

  /** The open game's view, computed once for each change. */
  game(par: number | undefined, turned: boolean): GameView {
    const key = `${this.revision.value} ${par} ${turned}`;
    if (this.cached?.key !== key) this.cached = { key, view: this.player.game(par, turned) };
    return this.cached.view;
  }

  change<T>(change: (player: Player) => T): T {
    return this.changeUnsaved(change);
  }

  /** For a change that does not affect the save, such as opening a puzzle. */
  changeUnsaved<T>(change: (player: Player) => T): T {
    const outcome = change(this.player);
    this.revision.value++;
    return outcome;
  }

  free(): void {
    this.player.free();
  }
}

class SavedPlayerStore extends PlayerStore {
  readonly storage = new SaveStorage(this.player);
  private day = today();

  constructor() {
    super();
    this.storage.read();
    // Two tabs can write at once. Each reads the other's save and writes back what that lacked.
    addEventListener("storage", (event) => {
      if (event.key === SAVE_KEY && event.newValue) this.change(() => {});
    });
    // A hidden page can miss another tab's saves, or a change of date.
    document.addEventListener("visibilitychange", () => {
      this.changeUnsaved(() => this.storage.read());
      this.checkDate();
    });
    setInterval(() => this.checkDate(), CLOCK_CHECK_MS);
    if (this.player.isEmpty()) offerToCarryOver();
  }

  override change<T>(change: (player: Player) => T): T {
    return this.changeUnsaved((player) => {
      const outcome = change(player);
      this.storage.write();
      return outcome;
    });
  }

  private checkDate(): void {
    const [earlier, day] = [this.day, today()];
    if (day === earlier) return;
    this.day = day;
    this.changeUnsaved(() => {});
    if (day < earlier) return;
    notify("daily", ({ notices }) => ({
      text: notices.newDaily,
      action: { label: notices.playDaily, run: () => go("#/daily") },
    }));
  }
}

let saved: SavedPlayerStore | undefined;

/** Storage and offline play start with the first call, which an embedded board never makes. */
export function savedPlayer(): SavedPlayerStore {
  if (!saved) keepUpToDate();
  saved ??= new SavedPlayerStore();
  return saved;
}
