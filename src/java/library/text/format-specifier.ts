import { byText } from "../../../jdk/by-text.ts";
import { exception } from "../../runtime/throwable.ts";
import { javaException } from "../lang/exceptions.ts";
import { checkLength } from "../lang/limits.ts";

/** One `%…` of a format. */
export interface Specifier {
  /** The explicit argument position, from 1, if there is one. */
  position: number | undefined;
  /** The flags, in the order in which Java's messages list them. `^` stands for a capital conversion. */
  flags: string;
  width: number | undefined;
  precision: number | undefined;
  /** A small letter, or `%`. For a time it is the letter after the `t`, in either case. */
  conversion: string;
  isTime: boolean;
}

javaException("java.util.IllegalFormatException", "IllegalArgumentException");
for (const name of [
  "DuplicateFormatFlags",
  "FormatFlagsConversionMismatch",
  "IllegalFormatArgumentIndex",
  "IllegalFormatCodePoint",
  "IllegalFormatConversion",
  "IllegalFormatFlags",
  "IllegalFormatPrecision",
  "IllegalFormatWidth",
  "MissingFormatArgument",
  "MissingFormatWidth",
  "UnknownFormatConversion",
])
  javaException(`java.util.${name}Exception`, "IllegalFormatException");

export function failFormat(kind: string, message: string | number): never {
  throw exception(`java.util.${kind}Exception`, String(message));
}

export function specifierText({ position, flags, width, precision, conversion, isTime }: Specifier): string {
  const cased = (letter: string): string => (flags.includes("^") ? letter.toUpperCase() : letter);
  const sizes = `${width ?? ""}${precision === undefined ? "" : `.${precision}`}`;
  const place = position && !flags.includes("<") ? `${position}$` : "";
  return `%${flags.replace("^", "")}${place}${sizes}${isTime ? cased("t") : ""}${cased(conversion)}`;
}

/** Fails on the first of these flags that the specifier has. */
export function forbidFlags({ flags, conversion }: Specifier, forbidden: string): void {
  const flag = [...forbidden].find((each) => flags.includes(each));
  if (flag) failFormat("FormatFlagsConversionMismatch", `Conversion = ${conversion}, Flags = ${flag}`);
}

const NUMERIC_FORBIDDEN: Record<string, string> = { d: "#", o: ",", x: ",", f: "", e: ",", g: "#", a: "(," };

/** The checks are in Java's order, which decides which mistake is reported. */
function check(specifier: Specifier): void {
  const { flags, width, precision, conversion, isTime } = specifier;
  const needsWidth = (): void => {
    if (width === undefined && /[-0]/.test(flags)) failFormat("MissingFormatWidth", specifierText(specifier));
  };
  const noPrecision = (): void => {
    if (precision !== undefined) failFormat("IllegalFormatPrecision", precision);
  };
  const illegalFlags = (): never => failFormat("IllegalFormatFlags", `Flags = '${flags}'`);
  if (isTime || conversion === "c") {
    noPrecision();
    if (isTime && !"HIklMNLQpsSTzZaAbBCdehjmrRyYcDF".includes(conversion))
      failFormat("UnknownFormatConversion", `Conversion = 't${conversion}'`);
    forbidFlags(specifier, "#+ 0,(");
    needsWidth();
  } else if ("bhs".includes(conversion)) {
    if (conversion !== "s") forbidFlags(specifier, "#");
    if (flags.includes("-")) needsWidth();
    forbidFlags(specifier, "+ 0,(");
  } else if (conversion in NUMERIC_FORBIDDEN) {
    needsWidth();
    if (/\+ |-.*0/.test(flags)) illegalFlags();
    if ("dox".includes(conversion)) noPrecision();
    forbidFlags(specifier, NUMERIC_FORBIDDEN[conversion]!);
  } else {
    noPrecision();
    if (conversion === "n" && width !== undefined) failFormat("IllegalFormatWidth", width);
    if (flags !== "" && (conversion === "n" || flags !== "-")) illegalFlags();
    needsWidth();
  }
}

function sizeOf(digits: string | undefined, kind: string): number | undefined {
  if (digits === undefined) return undefined;
  return Number(digits) < 2 ** 31 ? checkLength(Number(digits), "String.format") : failFormat(kind, -(2 ** 31));
}

function specifierOf([
  ,
  position,
  given = "",
  widthText,
  precisionText,
  time,
  letter = "",
]: RegExpExecArray): Specifier {
  if (Number(position) === 0) failFormat("IllegalFormatArgumentIndex", "Illegal format argument index = 0");
  const repeated = [...given].find((flag, place) => given.indexOf(flag) < place);
  if (repeated) failFormat("DuplicateFormatFlags", `Flags = '${repeated}'`);
  const [width, precision] = [sizeOf(widthText, "IllegalFormatWidth"), sizeOf(precisionText, "IllegalFormatPrecision")];
  if (!time && !"bBhHsScCdoxXeEfgGaAn%".includes(letter))
    failFormat("UnknownFormatConversion", `Conversion = '${letter}'`);
  const all = /[A-Z]/.test(time ?? letter) ? `${given}^` : given;
  const specifier: Specifier = {
    position: position === undefined || (!time && "%n".includes(letter)) ? undefined : Number(position),
    flags: [..."-^#+ 0,(<"].filter((flag) => all.includes(flag)).join(""),
    width,
    precision,
    conversion: time ? letter : letter.toLowerCase(),
    isTime: time !== undefined,
  };
  check(specifier);
  return specifier;
}

const SPECIFIER = /%(?:(\d+)\$)?([-#+ 0,(<]*)(\d+)?(?:\.(\d+))?([tT])?([a-zA-Z%])/y;

/** Plain text and specifiers, in their order. */
export const parseFormat = byText((pattern): (string | Specifier)[] => {
  const parts: (string | Specifier)[] = [];
  let from = 0;
  for (let at = pattern.indexOf("%"); at >= 0; at = pattern.indexOf("%", from)) {
    SPECIFIER.lastIndex = at;
    const found =
      SPECIFIER.exec(pattern) ?? failFormat("UnknownFormatConversion", `Conversion = '${pattern[at + 1] ?? "%"}'`);
    parts.push(pattern.slice(from, at), specifierOf(found));
    from = at + found[0].length;
  }
  return [...parts, pattern.slice(from)].filter((part) => part !== "");
});
