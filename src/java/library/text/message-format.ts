import { javaTextMessages } from "../../../messages/en/java-text.ts";
import { CodedError } from "../../../messages/message.ts";
import { JavaArray } from "../../runtime/array.ts";
import { JavaNumber } from "../../runtime/boxes.ts";
import { javaClass } from "../../runtime/declare.ts";
import { cast, toText } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { parseDouble } from "../lang/number-parsing.ts";
import { JavaDate } from "../time/date.ts";
import { SimpleDateFormat } from "../time/simple-date-format.ts";
import { DecimalFormat } from "./decimal-format.ts";
import { Format } from "./format.ts";
import { defaultLocale, type Locale } from "./locale.ts";
import { numberFormatOf, type NumberKind } from "./number-format.ts";
import { DecimalFormatSymbols } from "./number-symbols.ts";

/** A placeholder such as `{0,number,#.#}`. */
interface Placeholder {
  index: number;
  type: string;
  style: string;
}

function fail(message: string): never {
  throw exception("IllegalArgumentException", message);
}

function placeholderOf(text: string): Placeholder {
  const [index, written = "", ...style] = text.split(",") as [string, ...string[]];
  const type = written.trim().toLowerCase();
  if (!/^[+-]?\d{1,9}$/.test(index)) fail(`can't parse argument number: ${index}`);
  if (Number(index) < 0) fail(`negative argument number: ${Number(index)}`);
  if (!["", "number", "date", "time", "choice"].includes(type)) fail(`unknown format type: ${written}`);
  return { index: Number(index), type, style: style.join(",") };
}

function parseMessage(pattern: string): (string | Placeholder)[] {
  const parts: (string | Placeholder)[] = [];
  let [text, depth, isQuoted] = ["", 0, false];
  for (const [token] of pattern.matchAll(/''|[^]/g)) {
    if (token === "'") isQuoted = !isQuoted;
    if (token[0] === "'") text += depth > 0 ? token : token.slice(1);
    else if (!isQuoted && ((token === "{" && depth++ === 0) || (token === "}" && depth > 0 && --depth === 0))) {
      parts.push(token === "{" ? text : placeholderOf(text));
      text = "";
    } else text += token;
  }
  // Java overlooks a placeholder that ends within a further brace.
  if (depth === 1) fail("Unmatched braces in the pattern.");
  return depth === 0 ? [...parts, text] : parts;
}

/** Picks from choices such as `0#none|1#one|1<many` the last whose limit the value reaches, or else the first. */
function choose(choices: string, value: number): string {
  const parsed = Array.from(choices.matchAll(/([^#<≤|]+)([#<≤])((?:'[^']*'|[^|])*)/g), ([, limit, relation, text]) => {
    const least = parseDouble(limit!.replace("∞", "Infinity"));
    return { isReached: relation === "<" ? value > least : value >= least, text: text! };
  });
  const chosen = parsed.findLast(({ isReached }) => isReached) ?? parsed[0];
  return chosen ? chosen.text.replace(/'('?)/g, "$1") : fail(`Choice Pattern incorrect: ${choices}`);
}

const NUMBER_KINDS = new Map<string, NumberKind>([
  ["", ""],
  ["integer", "Integer"],
  ["percent", "Percent"],
  ["currency", "Currency"],
]);

/** The time patterns of American English, by type and style. */
const TIME_PATTERNS = new Map([
  [" ", "M/d/yy, h:mm a"],
  ["date short", "M/d/yy"],
  ["date ", "MMM d, y"],
  ["date medium", "MMM d, y"],
  ["date long", "MMMM d, y"],
  ["date full", "EEEE, MMMM d, y"],
  ["time short", "h:mm a"],
  ["time ", "h:mm:ss a"],
  ["time medium", "h:mm:ss a"],
  ["time long", "h:mm:ss a z"],
  ["time full", "h:mm:ss a zzzz"],
]);

class MessageFormat extends Format {
  private readonly parts: (string | Placeholder)[];

  constructor(
    readonly pattern: string,
    readonly locale = defaultLocale(),
  ) {
    super();
    this.parts = parseMessage(pattern);
  }

  formatObject(array: unknown): string {
    const values = array instanceof JavaArray ? array.items : (cast<null>(array, "java.lang.AnyArray") ?? []);
    return this.parts.map((part) => (typeof part === "string" ? part : this.fill(part, values))).join("");
  }

  private fill({ index, type, style }: Placeholder, values: unknown[]): string {
    if (index >= values.length) return `{${index}}`;
    const value = values[index];
    const keyword = type === "" ? "" : style.trim().toLowerCase();
    if (value === null) return "null";
    if (type === "choice") {
      if (!(value instanceof JavaNumber)) fail("Cannot format given Object as a Number");
      const chosen = choose(style, value.doubleValue());
      return chosen.includes("{") ? formatMessage(chosen, new JavaArray(values), this.locale) : chosen;
    }
    if (type === "number" || (type === "" && value instanceof JavaNumber)) {
      const kind = NUMBER_KINDS.get(keyword);
      const symbols = new DecimalFormatSymbols(this.locale);
      const format = kind === undefined ? new DecimalFormat(style, symbols) : numberFormatOf(kind, this.locale);
      return format.formatObject(value);
    }
    if (type === "" && !(value instanceof JavaDate)) return toText(value);
    if (this.locale.toString() !== "en_US")
      throw new CodedError(javaTextMessages.unsupportedFormat(`{${index},date} (${this.locale})`));
    return new SimpleDateFormat(TIME_PATTERNS.get(`${type} ${keyword}`) ?? style).formatObject(value);
  }
}

export function formatMessage(pattern: string, values: JavaArray | null, locale?: Locale): string {
  return new MessageFormat(pattern, locale).formatObject(values);
}

javaClass("class java.text.MessageFormat extends Format", MessageFormat, {
  "MessageFormat(String)": (pattern: string) => new MessageFormat(pattern),
  "MessageFormat(String, Locale)": (pattern: string, locale: Locale) => new MessageFormat(pattern, locale),
  "static String format(String, Object...)": formatMessage,
});
