// Turns an `Intl.DateTimeFormat` into a Java date pattern. It tries the format in the engine that ran the script, since
// locales differ between JavaScript engines, and Java's differ from all of them.

export interface DatePattern {
  pattern: string;
  /** For each letter of the pattern, the words to write where they differ from Java's English. */
  words: Map<string, string[]>;
  /** `format` writes a plain space where `formatToParts` has a narrow one. */
  widensSpaces: boolean;
}

const ENGLISH: Record<string, string[]> = {
  MMMM: "January February March April May June July August September October November December".split(" "),
  EEEE: "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" "),
  a: ["AM", "PM"],
};
for (const letter of "ME") ENGLISH[letter.repeat(3)] = ENGLISH[letter.repeat(4)]!.map((word) => word.slice(0, 3));

/** Sample dates that cover every month, weekday and hour, and numbers both with and without a leading zero. */
const PROBES = Array.from(
  { length: 48 },
  (_, n) => new Date(Date.UTC(1995 + n, n % 12, 1 + ((n * 5) % 28), n % 24, (n * 7) % 60, (n * 11) % 60, n * 19)),
);

type Field = (date: Date) => number;

const NUMBERS: Record<string, Record<string, Field>> = {
  year: { yyyy: (date) => date.getUTCFullYear(), yy: (date) => date.getUTCFullYear() % 100 },
  month: { M: (date) => date.getUTCMonth() + 1 },
  day: { d: (date) => date.getUTCDate() },
  hour: {
    H: (date) => date.getUTCHours(),
    k: (date) => date.getUTCHours() || 24,
    h: (date) => date.getUTCHours() % 12 || 12,
    K: (date) => date.getUTCHours() % 12,
  },
  minute: { m: (date) => date.getUTCMinutes() },
  second: { s: (date) => date.getUTCSeconds() },
  fractionalSecond: {
    S: (date) => Math.floor(date.getUTCMilliseconds() / 100),
    SS: (date) => Math.floor(date.getUTCMilliseconds() / 10),
    SSS: (date) => date.getUTCMilliseconds(),
  },
};

const WORDS: Record<string, [letters: string[], index: Field]> = {
  month: [["MMM", "MMMM"], (date) => date.getUTCMonth()],
  weekday: [["EEE", "EEEE"], (date) => (date.getUTCDay() + 6) % 7],
  dayPeriod: [["a"], (date) => Math.floor(date.getUTCHours() / 12)],
};

/** Returns the pattern letters that write each sample date's value. */
function lettersFor(type: string, values: readonly string[], words: DatePattern["words"]): string | undefined {
  for (const [name, field] of Object.entries(NUMBERS[type] ?? {}))
    for (const letters of name.length === 1 && name !== "S" ? [name, name + name] : [name])
      if (PROBES.every((date, n) => String(field(date)).padStart(letters.length, "0") === values[n])) return letters;
  if (!WORDS[type]) return undefined;
  const [choices, index] = WORDS[type];
  const seen: string[] = [];
  if (!PROBES.every((date, n) => (seen[index(date)] ??= values[n]!) === values[n])) return undefined;
  const english = choices.find((letters) => String(ENGLISH[letters]) === String(seen));
  if (!english) words.set(choices[0]!, seen);
  return english ?? choices[0];
}

const quoted = (text: string): string => (/[a-z'[\]{}#]/i.test(text) ? `'${text.replaceAll("'", "''")}'` : text);

/** The format's zone must be UTC. If no pattern can write one of its parts, this returns that part's type. */
export function datePattern(format: Intl.DateTimeFormat): DatePattern | string {
  const probed = PROBES.map((date) => format.formatToParts(date));
  const layouts = new Set(probed.map((parts) => String(parts.map((p) => (p.type === "literal" ? p.value : p.type)))));
  if (format.resolvedOptions().calendar !== "gregory") return "calendar";
  if (layouts.size > 1) return "literal";
  const result: DatePattern = { pattern: "", words: new Map(), widensSpaces: false };
  for (const [place, { type, value }] of probed[0]!.entries()) {
    const values = probed.map((parts) => parts[place]!.value);
    const letters = type === "literal" ? quoted(value) : lettersFor(type, values, result.words);
    if (letters === undefined) return type;
    result.pattern += letters;
  }
  const joined = probed.map((parts) => parts.map(({ value }) => value).join(""));
  const differs = (change: (text: string) => string): boolean =>
    PROBES.some((date, n) => format.format(date) !== change(joined[n]!));
  result.widensSpaces = differs((text) => text);
  return result.widensSpaces && differs((text) => text.replaceAll("\u202f", " ")) ? "literal" : result;
}
