const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*";
const WEEKDAY = "(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*";

/** The parts of a written time, in the order in which they are looked for. A clock is one part. */
const PART = new RegExp(
  [
    String.raw`(?<clock>\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?)(?![\d:])(?<half> ?[AP]M)?(?<offset> ?(?:Z\b|[+-]\d\d(?::?\d\d)?(?!\d)))?`,
    String.raw`(?<number>\d+)`,
    `(?<month>${MONTH})`,
    `(?<weekday>${WEEKDAY})`,
    "(?<other>[^])",
  ].join("|"),
  "gi",
);

const COMPACT: Record<number, string> = { 8: "yyyyMMdd", 12: "yyyyMMddHHmm", 14: "yyyyMMddHHmmss" };
/** What may stand around and between the parts. Anything else means that the text is more than a time. */
const FILLER = /^(?:[\s\-/.,:[\]()T年月日_]|UTC|GMT)*$/;

/**
 * The patterns that a time could be written in: two if the day and the month could change places.
 * `[03/05/2024:10:05:03 +0000]` gives `[dd/MM/yyyy:HH:mm:ss Z]` and `[MM/dd/yyyy:HH:mm:ss Z]`.
 */
export function patternsFor(text: string, isPadded: boolean): string[] {
  if (/^(19|20)\d+$/.test(text)) return COMPACT[text.length] ? [COMPACT[text.length]!] : [];
  const parts = [...text.matchAll(PART)].map(({ groups }) => groups!);
  if (!FILLER.test(parts.map(({ other }) => other ?? "").join(""))) return [];
  const numbers = parts.flatMap(({ number }) => number ?? []);
  const letters = (letter: string): string => letter.repeat(isPadded ? 2 : 1);

  return ordersOf(
    numbers,
    parts.some(({ month }) => month),
    parts.some(({ clock }) => clock),
  ).map((order) => {
    const units = [...order];
    const tokens = parts.map(({ clock, half, offset, number, month, weekday, other }) => {
      if (clock) {
        const minutes = clock
          .replace(/^\d+:\d\d/, ":mm")
          .replace(/:\d\d/, ":ss")
          .replace(/\d/g, "S");
        const rest = (half?.replace(/\w+/, "a") ?? "") + (offset?.replace(/\S+/, "Z") ?? "");
        return letters(half ? "h" : "H") + minutes + rest;
      }
      if (number) return units[0] === "y" ? units.shift()!.repeat(number.length) : letters(units.shift()!);
      if (month) return month.length > 3 ? "MMMM" : "MMM";
      if (weekday) return weekday.length > 3 ? "EEEE" : "EEE";
      return /[a-z[\]]/i.test(other!) ? `'${other}'` : other!;
    });
    return tokens.join("").replaceAll("''", "");
  });
}

/** What the numbers outside the clock could be, a letter for each. */
function ordersOf(numbers: readonly string[], hasMonthName: boolean, hasClock: boolean): string[] {
  const shape = numbers.map(({ length }) => (length === 4 ? "Y" : length <= 2 ? "n" : "?")).join("");
  const orders: Record<string, string[]> = hasMonthName
    ? { nY: ["dy"], Yn: ["yd"], nn: ["dy"], n: hasClock ? ["d"] : [] }
    : {
        Ynn: ["yMd"],
        nnY: ["dMy", "Mdy"],
        nnn: hasClock ? ["dMy", "Mdy", "yMd"] : [],
        nn: hasClock ? ["dM", "Md"] : [],
        "": hasClock ? [""] : [],
      };
  return orders[shape] ?? [];
}
