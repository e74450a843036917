/** Numbers, plurals, lists and dates, as a language writes them. */

/** One message for each code of an error type, which takes that code's fields. */
export type Messages<Coded extends { code: string }> = {
  [Code in Coded["code"]]: (error: Extract<Coded, { code: Code }>) => string;
};

/** Missing sentences are left out. */
export type Sentences = (string | false | undefined)[];

export interface Formats {
  /** Chinese has no space between sentences. */
  join: (sentences: Sentences) => string;
  number: (amount: number) => string;
  /** The English form for this amount, with the number in place of `#`. */
  plural: (amount: number, forms: { one: string; other: string }) => string;
  /** Counts an English noun whose plural ends in s: "1 move", "2 moves". */
  counted: (noun: string) => (amount: number) => string;
  list: (items: string[], type?: "conjunction" | "disjunction") => string;
  /** A date such as `2027-01-31`. */
  date: (date: string, parts: Intl.DateTimeFormatOptions) => string;
}

export function formats(locale: string): Formats {
  // Making a formatter takes far longer than using it.
  const made = new Map<string, unknown>();
  const once = <T>(key: string, make: () => T): T => {
    if (!made.has(key)) made.set(key, make());
    return made.get(key) as T;
  };
  const number: Formats["number"] = (amount) =>
    once("number", () => new Intl.NumberFormat(locale)).format(amount);
  const plural: Formats["plural"] = (amount, { one, other }) =>
    (amount === 1 ? one : other).replace("#", number(amount));
  return {
    join: (sentences) => sentences.filter(Boolean).join(locale.startsWith("zh") ? "" : " "),
    number,
    plural,
    counted: (noun) => (amount) => plural(amount, { one: `# ${noun}`, other: `# ${noun}s` }),
    list: (items, type = "conjunction") =>
      once(type, () => new Intl.ListFormat(locale, { type })).format(items),
    date: (date, parts) => {
      const make = (): Intl.DateTimeFormat =>
        new Intl.DateTimeFormat(locale, { ...parts, timeZone: "UTC" });
      return once(JSON.stringify(parts), make).format(new Date(date));
    },
  };
}
