/** The player's few choices. They last for the visit even where storage is refused. */
import { signal } from "@preact/signals";

const KEY = "knight-spirit.settings";

interface Settings {
  /** Missing until the player has chosen one. */
  language?: string;
  sound: boolean;
  shortcuts: boolean;
  links: boolean;
  /** Whether installing has been offered. */
  offered: boolean;
  /** Whether the browser has been asked to keep the storage. Firefox prompts each time. */
  askedToPersist?: boolean;
}

const DEFAULTS: Settings = { sound: true, shortcuts: true, links: false, offered: false };

function stored(): Partial<Settings> {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

export const settings = signal<Settings>({ ...DEFAULTS, ...stored() });

export function choose(choice: Partial<Settings>): void {
  settings.value = { ...settings.value, ...choice };
  try {
    // Merge with what is stored now, as another tab may have changed other settings.
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...choice }));
  } catch {
    // The player hears of refused storage when a game is saved.
  }
}
