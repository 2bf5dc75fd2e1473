import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { CodedError } from "../../../messages/message.ts";
import { decimalText } from "../../../types/values/decimal.ts";
import type { Logical } from "../../../types/model/logical.ts";
import { printValue } from "../printing.ts";
import { isApproximate, isInteger, isNumeric, typeName } from "../types.ts";
import { wellFormed } from "../../../jdk/characters.ts";
import { withScale } from "../../../jdk/decimals.ts";
import { decimalOfDouble } from "../values/decimals.ts";
import { INTEGER_BITS, type Long } from "../values/integers.ts";

// Java's `Formatter`. Each function gives undefined where that fails.

interface Specifier {
  flags: string;
  width: number;
  precision: number | undefined;
  conversion: string;
}

function refuse(part: string): never {
  throw new CodedError(sqlExpressionMessages.unsupportedFormat(part));
}

function signed(digits: string, isNegative: boolean, { flags, width }: Specifier): string {
  const grouped = flags.includes(",")
    ? digits.replace(/^\d+/, (whole) => BigInt(whole).toLocaleString("en-US"))
    : digits;
  const [before, after] = !isNegative ? [/[+ ]/.exec(flags)?.[0] ?? "", ""] : flags.includes("(") ? "()" : ["-", ""];
  return before + (flags.includes("0") ? grouped.padStart(width - (before! + after).length, "0") : grouped) + after;
}

function integerText(value: Long, type: Logical, specifier: Specifier): string | undefined {
  const { flags, width, precision, conversion } = specifier;
  if (precision !== undefined || (conversion === "d" ? /#/ : /[+ ,(]/).test(flags)) return undefined;
  if (conversion === "d") return signed(String(value).replace("-", ""), value < 0, specifier);
  const prefix = !flags.includes("#") ? "" : conversion === "x" ? "0x" : "0";
  const digits = BigInt.asUintN(INTEGER_BITS[type.kind]!, BigInt(value)).toString(conversion === "x" ? 16 : 8);
  return prefix + (flags.includes("0") ? digits.padStart(width - prefix.length, "0") : digits);
}

function floatingText(value: number, specifier: Specifier): string {
  const { precision = 6, conversion } = specifier;
  if (!Number.isFinite(value)) return String(value);
  const isNegative = value < 0 || Object.is(value, -0);
  const decimal = decimalOfDouble(Math.abs(value));
  if (conversion === "f") return signed(decimalText(withScale(decimal, precision)), isNegative, specifier);
  const whole = String(decimal.unscaled).length - 1;
  const rounded = String(withScale({ unscaled: decimal.unscaled, scale: whole }, precision).unscaled);
  const exponent = value === 0 ? 0 : whole - decimal.scale + rounded.length - 1 - precision;
  const mantissa = decimalText({ unscaled: BigInt(rounded.slice(0, precision + 1)), scale: precision });
  const power = (exponent < 0 ? "-" : "+") + String(Math.abs(exponent)).padStart(2, "0");
  return signed(`${mantissa}e${power}`, isNegative, specifier);
}

function valueText(value: unknown, type: Logical, specifier: Specifier): string | undefined {
  const { flags, precision, conversion } = specifier;
  if ("sbc".includes(conversion) && /[^-<]/.test(flags)) return undefined;
  if (conversion === "b") return String(value !== null && value !== false).slice(0, precision);
  if (value === null) return "null".slice(0, precision);
  // Flink hands over the objects that it holds these in.
  if (!isNumeric(type) && !["STRING", "BOOLEAN", "TIMESTAMP"].includes(type.kind)) refuse(typeName(type));
  if (conversion === "s") return wellFormed(printValue(value, type).slice(0, precision));
  if ("fe".includes(conversion)) return isApproximate(type) ? floatingText(value as number, specifier) : undefined;
  if (!isInteger(type)) return undefined;
  if (conversion !== "c") return integerText(value as Long, type, specifier);
  const isCharacter = type.kind !== "BIGINT" && (value as number) >= 0 && (value as number) <= 0x10ffff;
  return isCharacter ? String.fromCodePoint(value as number) : undefined;
}

export function printf(format: string, values: readonly unknown[], types: readonly Logical[]): string | null {
  let [next, last, hasFailed] = [0, -1, false];
  const written = format.replace(
    /%(?:(\d+)\$)?([-#+ 0,(<]*)(\d*)(?:\.(\d+))?(.?)/gs,
    (whole, ...groups: (string | undefined)[]) => {
      const [position, flags = "", width, precision, letter = ""] = groups;
      if (/[gaht]/i.test(letter)) refuse(whole);
      const specifier = {
        flags,
        width: Number(width),
        precision: precision ? Number(precision) : undefined,
        conversion: letter.toLowerCase(),
      };
      let text = letter === "%" ? "%" : letter === "n" ? "\n" : undefined;
      if (/[sbcxe]/i.test(letter) || /[dof]/.test(letter)) {
        last = flags.includes("<") ? last : position ? Number(position) - 1 : next++;
        text = types[last] && valueText(values[last], types[last]!, specifier);
      }
      hasFailed ||= text === undefined || (!width && /[-0]/.test(flags)) || /-.*0|0.*-/.test(flags);
      const padded = flags.includes("-") ? text?.padEnd(specifier.width) : text?.padStart(specifier.width);
      return (letter === specifier.conversion ? padded : padded?.toUpperCase()) ?? "";
    },
  );
  return hasFailed ? null : written;
}
