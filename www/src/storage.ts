/** Keeps a player's save in the browser, in step with other tabs. It never destroys a save. */
import { signal } from "@preact/signals";
import type { Player, Problem } from "knight-spirit";
import { problemOf } from "./bindings";
import { notify } from "./notices";
import { describeProblem } from "./words";

export const SAVE_KEY = "knight-spirit.save";
/** Followed by the time at which an unreadable save was set aside. */
const SET_ASIDE = "knight-spirit.unreadable.";

type Failure = "refused" | "full" | "unreadable";

export class SaveStorage {
  /** Why progress is not being saved, if it is not. */
  readonly failure = signal<Failure | undefined>(undefined);
  /** The stored text that the player's progress already includes. */
  private known: string | null = null;

  constructor(private readonly player: Player) {}

  /** Takes in what is stored. Returns whether it is then safe to write over it. */
  read(): boolean {
    let stored: string | null;
    try {
      stored = localStorage.getItem(SAVE_KEY);
    } catch {
      return this.report("refused");
    }
    try {
      if (stored && stored !== this.known) this.player.follow(stored);
    } catch (error) {
      return this.report("unreadable", problemOf(error));
    }
    this.known = stored;
    return true;
  }

  write(): void {
    if (!this.read()) return;
    const save = this.player.save();
    try {
      if (save !== this.known) localStorage.setItem(SAVE_KEY, save);
      this.known = save;
      this.report(undefined);
    } catch {
      this.report("full");
    }
  }

  /** Moves an unreadable save to a key of its own. If there is no room, it stays where it is. */
  setAside(): void {
    try {
      if (!this.read()) {
        localStorage.setItem(SET_ASIDE + Date.now(), localStorage.getItem(SAVE_KEY) ?? "");
        localStorage.removeItem(SAVE_KEY);
      }
      this.write();
    } catch {
      this.report("full");
    }
  }

  /** Shows a notice when the failure changes, and so not again with each move. */
  private report(failure: Failure | undefined, problem?: Problem): false {
    if (failure === this.failure.peek()) return false;
    this.failure.value = failure;
    if (failure !== "unreadable") {
      notify("storage", failure && (({ notices }) => ({ text: notices[failure] })));
      return false;
    }
    notify("storage", ({ notices, join }) => ({
      text: join([notices.unreadable, describeProblem(problem)]),
      action: { label: notices.setAside, run: () => this.setAside() },
    }));
    return false;
  }
}

/** The unreadable saves that were set aside, oldest first. */
export function savesSetAside(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(SET_ASIDE));
    return keys.sort().map((key) => localStorage.getItem(key) ?? "");
  } catch {
    return [];
  }
}
