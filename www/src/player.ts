/** A `Player` that components can watch, and the one whose progress is saved. */
import { signal } from "@preact/signals";
import type { Imported } from "knight-spirit";
import { Player, today } from "knight-spirit";
import { go } from "./browser/history";
import { offerToCarryOver, protectProgress } from "./browser/install";
import { keepUpToDate } from "./browser/updates";
import { notify } from "./notices";
import { SAVE_KEY, SaveStore } from "./storage";

const CLOCK_CHECK_MS = 30_000;

/** Components that read the player are drawn again when it changes. */
export class Seat {
  protected readonly player = new Player();
  private readonly revision = signal(0);

  read(): Player {
    this.revision.value;
    return this.player;
  }

  change<T>(change: (player: Player) => T): T {
    const outcome = change(this.player);
    this.revision.value++;
    return outcome;
  }

  free(): void {
    this.player.free();
  }
}

class SavedSeat extends Seat {
  readonly store = new SaveStore(this.player);
  private isUnsaved = false;
  private day = today();

  constructor() {
    super();
    this.store.read();
    // Two tabs can write at once. Each follows the other's save and writes back what that lacked.
    addEventListener("storage", (event) => {
      if (event.key === SAVE_KEY && event.newValue) this.change(() => this.store.read());
    });
    addEventListener("pagehide", () => this.save());
    // Out of sight, a page can be discarded, miss another tab's saves, or see the date change.
    document.addEventListener("visibilitychange", () => {
      this.save();
      super.change(() => this.store.read());
      this.checkDate();
    });
    setInterval(() => this.checkDate(), CLOCK_CHECK_MS);
    if (!this.store.holdsProgress) offerToCarryOver();
  }

  /** Saving is the next task, so a long save delays no drawing. */
  override change<T>(change: (player: Player) => T): T {
    if (!this.isUnsaved) setTimeout(() => this.save());
    this.isUnsaved = true;
    return super.change(change);
  }

  /** Throws if the save is damaged. If it can't be stored, the player is told, even a second time. */
  import(save: string): Imported {
    this.store.forgetTrouble();
    return this.change((player) => player.merge(save));
  }

  private save(): void {
    if (!this.isUnsaved) return;
    this.isUnsaved = false;
    this.store.write();
    if (this.store.holdsProgress) protectProgress(this.store.results);
  }

  private checkDate(): void {
    const [earlier, day] = [this.day, today()];
    if (day === earlier) return;
    this.day = day;
    super.change(() => {});
    if (day < earlier) return;
    notify("daily", ({ notices }) => ({
      text: notices.newDaily,
      action: { label: notices.playDaily, run: () => go("#/daily") },
    }));
  }
}

let saved: SavedSeat | undefined;

/** Storage and offline play begin with its first use, which an embedded board never makes. */
export function savedPlayer(): SavedSeat {
  if (!saved) setTimeout(keepUpToDate, 0);
  saved ??= new SavedSeat();
  return saved;
}
