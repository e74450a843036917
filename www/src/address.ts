/** The screens' addresses, as text. */
import type { PuzzleView } from "knight-spirit";

export interface Address {
  name?: string;
  /** What lies between the name and the flags, such as a level's number or a puzzle's letters. */
  argument: string;
  flags: Set<string>;
}

const FLAGS = ["review", "best", "turned"];

/** The punctuation of a sentence after a link. It never takes `*`, `#` or a last row such as `...`. */
const PUNCTUATION = /(?<=[\p{L}\p{N}*#])(\/[^\p{L}\p{N}]|[^\p{L}\p{N}/*#]+)$/u;

/** The ways to read `hash`: as it is, and then without any punctuation after it. */
export function readings(hash: string): Address[] {
  // Trackers append their parameters to the whole link, wherever it ends.
  const path = decodeURIComponent(hash.replace(/[?&].*/, ""));
  return [path, path.replace(PUNCTUATION, "")].map((text) => {
    const [name, ...rest] = text.replace(/^#+/, "").split("/").filter(Boolean);
    const argument = rest.filter((part) => !FLAGS.includes(part)).join("/");
    return { name, argument, flags: new Set(rest.filter((part) => FLAGS.includes(part))) };
  });
}

export function addressOf({ date, level, letters }: PuzzleView, turned = false): string {
  const puzzle = date ? `daily/${date}` : level ? `level/${level}` : `play/${letters}`;
  return `#/${puzzle}${turned ? "/turned" : ""}`;
}

/** A link to pass on, without whatever a tracker added to this visit's. */
export function absolute(address: string): string {
  return new URL(location.pathname + address, location.href).href;
}
