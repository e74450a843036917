/** The page's language. A visitor downloads only the catalogue of their own. */
import { signal } from "@preact/signals";
import type { PuzzleView } from "knight-spirit";
import type { Trouble, Words } from "./en";

export type { Words };

export const LANGUAGES = {
  en: { name: "English", load: () => import("./en") },
  "zh-Hans": { name: "简体中文", load: () => import("./zh-Hans") },
  ko: { name: "한국어", load: () => import("./ko") },
};

export type Language = keyof typeof LANGUAGES;

const loaded = signal<{ language: Language; words: Words } | undefined>(undefined);

/** Components that call it are drawn again when the language changes. */
export function words(): Words {
  if (!loaded.value) throw new Error("no language is loaded");
  return loaded.value.words;
}

export function language(): Language {
  return loaded.value?.language ?? "en";
}

/** Rejects, and changes nothing, if the catalogue can't be fetched. */
export async function loadWords(language: Language): Promise<void> {
  loaded.value = { language, words: (await LANGUAGES[language].load()).words };
  document.documentElement.lang = language;
}

export function describeProblem(problem: Trouble | undefined): string {
  const { problems } = words();
  // The compiler can't see that a code picks the function that takes its own fields.
  const describe = problem && (problems[problem.code] as (problem: Trouble) => string);
  return problem && describe ? describe(problem) : words().unknownProblem;
}

/** The title and the line of history of a puzzle on the shelf. */
export function aboutFeatured(name?: string): { title: string; history?: string } | undefined {
  const titles: Record<string, { title: string; history?: string }> = words().shelf.puzzles;
  return name ? titles[name] : undefined;
}

export function titleOf({ date, level, name }: PuzzleView): string {
  const { titles } = words();
  if (date) return titles.daily(date);
  return level ? titles.level(level) : (aboutFeatured(name)?.title ?? titles.free);
}
