/**
 * Numbers, plurals, lists and dates, as the page's three languages write them. They are written out
 * here because the first use of `Intl` blocks a slow phone for a tenth of a second or more.
 */

/** One message for each code of an error type, which takes that code's fields. */
export type Messages<Coded extends { code: string }> = {
  [Code in Coded["code"]]: (error: Extract<Coded, { code: Code }>) => string;
};

/** Missing sentences are left out. */
export type Sentences = (string | false | undefined)[];

const PUNCTUATION = {
  "en-GB": { space: " ", comma: ", ", conjunction: " and ", disjunction: " or " },
  "zh-Hans": { space: "", comma: "、", conjunction: " 和 ", disjunction: " 或 " },
  ko: { space: " ", comma: ", ", conjunction: ", ", disjunction: " 또는 " },
};

export interface Formats {
  join: (sentences: Sentences) => string;
  number: (amount: number) => string;
  /** The English form for this amount, with the number in place of `#`. */
  plural: (amount: number, forms: { one: string; other: string }) => string;
  /** Counts an English noun whose plural ends in s: "1 move", "2 moves". */
  counted: (noun: string) => (amount: number) => string;
  list: (items: string[], type?: "conjunction" | "disjunction") => string;
}

export function formats(locale: keyof typeof PUNCTUATION): Formats {
  const { space, comma, ...last } = PUNCTUATION[locale];
  const number = (amount: number): string => `${BigInt(amount)}`.replace(/\B(?=(\d{3})+$)/g, ",");
  const plural: Formats["plural"] = (amount, { one, other }) =>
    (amount === 1 ? one : other).replace("#", number(amount));
  return {
    join: (sentences) => sentences.filter(Boolean).join(space),
    number,
    plural,
    counted: (noun) => (amount) => plural(amount, { one: `# ${noun}`, other: `# ${noun}s` }),
    list: (items, type = "conjunction") =>
      [items.slice(0, -1).join(comma), items.at(-1)].filter(Boolean).join(last[type]),
  };
}

/** Makes a function that writes a date such as `2027-01-31`. Its `weekday` is 0 on Monday. */
export function dated(
  write: (date: Record<"year" | "month" | "day" | "weekday", number>) => string,
): (date: string) => string {
  return (date) => {
    const [year = 0, month = 0, day = 0] = date.split("-").map(Number);
    return write({ year, month, day, weekday: (new Date(date).getUTCDay() + 6) % 7 });
  };
}
