/** Keeps a player's save in the browser, in step with other tabs, and never destroys one. */
import { signal } from "@preact/signals";
import type { Player } from "knight-spirit";
import { problemOf } from "./bindings";
import { notify, type Wording } from "./notices";
import { describeProblem } from "./words";

export const SAVE_KEY = "knight-spirit.save";
/** Followed by the time at which an unreadable save was set aside. */
const SET_ASIDE = "knight-spirit.unreadable.";

const timesSetAside = signal(0);

type Trouble = "none" | "refused" | "full" | "unreadable";

export class SaveStore {
  /** The stored text that the player's progress already includes. */
  private known: string | null = null;
  /** What the player was last told, so that a notice does not return with each move. */
  private trouble: Trouble | undefined = "none";

  constructor(private readonly player: Player) {}

  /** Whether anything is stored that would be missed. */
  get holdsProgress(): boolean {
    return /moves=|best=/.test(this.known ?? "");
  }

  /** How many results are stored. */
  get results(): number {
    return this.known?.match(/ best=/g)?.length ?? 0;
  }

  /** Takes in what is stored. Returns whether it is then safe to write over it. */
  read(): boolean {
    let stored: string | null;
    try {
      stored = localStorage.getItem(SAVE_KEY);
    } catch {
      return this.report("refused", ({ notices }) => ({ text: notices.storageRefused }));
    }
    try {
      if (stored && stored !== this.known) this.player.follow(stored);
    } catch (error) {
      return this.report("unreadable", ({ notices }) => ({
        text: `${notices.unreadable} ${describeProblem(problemOf(error))}`,
        action: { label: notices.setAside, run: () => this.setAside() },
      }));
    }
    this.known = stored;
    return true;
  }

  write(): void {
    if (!this.read()) return;
    const save = this.player.save();
    try {
      if (save !== this.known) localStorage.setItem(SAVE_KEY, save);
    } catch {
      this.reportFull();
      return;
    }
    this.known = save;
    this.report("none");
  }

  /** Has the next trouble told afresh, even if the player has heard it before. */
  forgetTrouble(): void {
    this.trouble = undefined;
  }

  /** Moves the unreadable text to a key of its own. If there is no room, it stays where it is. */
  private setAside(): void {
    if (!this.read()) {
      try {
        localStorage.setItem(SET_ASIDE + Date.now(), localStorage.getItem(SAVE_KEY) ?? "");
        localStorage.removeItem(SAVE_KEY);
        timesSetAside.value++;
      } catch {
        this.reportFull();
        return;
      }
    }
    this.write();
  }

  private reportFull(): void {
    this.report("full", ({ notices }) => ({ text: notices.storageFull }));
  }

  private report(trouble: Trouble, notice?: Wording): false {
    if (trouble !== this.trouble) notify("storage", notice);
    this.trouble = trouble;
    return false;
  }
}

/** The unreadable saves that were set aside, oldest first. A component that calls it follows them. */
export function savesSetAside(): string[] {
  timesSetAside.value;
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(SET_ASIDE));
    return keys.sort().map((key) => localStorage.getItem(key) ?? "");
  } catch {
    return [];
  }
}
