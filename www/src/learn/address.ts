/** The screen's state as an address, such as `#/learn/lesson-2` or `#/learn/LETTERS/parity-no`. */
import { problemOf } from "../bindings";
import { viewOf } from "../engine";
import { describeProblem, words as pageWords } from "../words";
import { LESSONS, type Lesson, openingOf } from "./lessons";
import { CONTEST_LIMIT, NO_LIMIT, type Options, type Setup } from "./setup";
import { words } from "./words";

export interface State {
  lesson: Lesson;
  /** What the student has set up. The last lesson shows it. */
  own?: Setup;
}

const VALUES: { [Name in keyof Options]: Options[Name][] } = {
  bound: ["none", "strays", "patterns", "squares", "uncorrected", "doubled"],
  parity: [true, false],
  neverBack: [true, false],
  boundsStart: [true, false],
  order: ["reading", "first-article", "second-article"],
  strategy: ["ida-star", "branch-and-bound"],
  moves: [CONTEST_LIMIT, NO_LIMIT],
};

/** Each value of each switch, spelt as on the command line: `never-back-no`. */
const SWITCHES = Object.entries(VALUES).flatMap(([name, values]) =>
  values.map((value) => {
    const flag = name.replace(/[A-Z]/, "-$&").toLowerCase();
    const word = value === true ? "yes" : value === false ? "no" : value;
    return { name: name as keyof Options, value, flag, segment: `${flag}-${word}` };
  }),
);

const segmentOf = (lesson: Lesson): string => `lesson-${LESSONS.indexOf(lesson) + 1}`;
const defaultLesson = (own?: Setup): Lesson => (own ? "own" : "noBound");

/** Leaves out whatever has its default value. */
export function addressOf({ lesson, own }: State): string {
  const segments = lesson === defaultLesson(own) ? [] : [segmentOf(lesson)];
  if (own) {
    const defaults = openingOf("own").setup.options;
    const changed = SWITCHES.filter(
      ({ name, value }) => value === own.options[name] && value !== defaults[name],
    );
    segments.push(viewOf(own.position).letters, ...changed.map(({ segment }) => segment));
  }
  return ["#/learn", ...segments].join("/");
}

/** Reads the text after `#/learn/`. A link may have picked up the punctuation of a sentence. */
export function readAddress(text: string): State | { error: string } {
  const exact = readSegments(text);
  return "lesson" in exact ? exact : readSegments(text.replace(/[^\p{L}\p{N}]+$/u, ""));
}

function readSegments(text: string): State | { error: string } {
  const { setup } = openingOf("own");
  const rows: string[] = [];
  let lesson: Lesson | undefined;
  let own: Setup | undefined;
  for (const segment of text.split("/").filter(Boolean)) {
    const named = LESSONS.find((it) => segmentOf(it) === segment);
    const chosen = SWITCHES.find((it) => it.segment === segment);
    if (named) lesson = named;
    else if (chosen) {
      own = { ...setup, options: { ...(own ?? setup).options, [chosen.name]: chosen.value } };
    } else if (isSetting(segment)) return { error: words().link.unknown(segment) };
    else rows.push(segment);
  }
  if (rows.length > 0) {
    try {
      const { standard, position } = viewOf(rows.join("/"));
      if (!standard) return { error: pageWords().solver.standardOnly };
      own = { ...(own ?? setup), position };
    } catch (error) {
      return { error: describeProblem(problemOf(error)) };
    }
  }
  return { lesson: lesson ?? defaultLesson(own), own };
}

function isSetting(segment: string): boolean {
  return segment.startsWith("lesson") || SWITCHES.some(({ flag }) => segment.startsWith(flag));
}
