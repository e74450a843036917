/** Keeps a player's save in the browser, in step with other tabs, and never destroys one. */
import type { Player } from "knight-spirit";
import { reason } from "./engine";
import { download } from "./files";
import { notify } from "./notices";

export const SAVE_KEY = "knight-spirit.save";

export class SaveStore {
  /** The stored text that the player's progress already includes. */
  private known: string | null = null;
  /** What the player was last told, so that a notice does not return with each move. */
  private trouble: string | undefined = "";

  constructor(private readonly player: Player) {}

  /** Takes in what is stored. Returns whether it is then safe to write over it. */
  read(): boolean {
    let stored: string | null;
    try {
      stored = localStorage.getItem(SAVE_KEY);
    } catch {
      return this.report("This browser refuses to store your progress. You can export it in Help.");
    }
    try {
      if (stored && stored !== this.known) this.player.merge(stored);
    } catch (error) {
      const text = `Your stored progress can't be opened: ${reason(error)}. It is kept, but new moves are not saved.`;
      return this.report(text, () => this.setAside(stored ?? ""));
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
      this.report("Storage is full, so new moves are not saved. You can export them in Help.");
      return;
    }
    this.known = save;
    this.report("");
  }

  /** Has the next trouble told afresh, even if the player has heard it before. */
  forgetTrouble(): void {
    this.trouble = undefined;
  }

  private setAside(unreadable: string): void {
    download("knight-spirit-unreadable.txt", unreadable);
    this.known = unreadable;
    this.write();
  }

  private report(text: string, replace?: () => void): false {
    const action = replace && { label: "Download and replace", run: replace };
    if (text !== this.trouble) notify("storage", text ? { text, action } : undefined);
    this.trouble = text;
    return false;
  }
}
