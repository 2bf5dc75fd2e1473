/** `unscaled` × 10^-`scale`, as in Java's `BigDecimal`. Records hold one as text, which keeps every digit. */
export interface Decimal {
  unscaled: bigint;
  scale: number;
}

/** A larger scale is written with an exponent, and not with zeros. */
const LARGEST_PLAIN_SCALE = 1000;

export function parseDecimal(value: unknown): Decimal | undefined {
  if (typeof value !== "string" && typeof value !== "number" && typeof value !== "bigint") return undefined;
  const [, sign, whole, fraction = "", exponent = "0"] =
    /^([+-]?)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,10}))?$/i.exec(String(value)) ?? [];
  const scale = fraction.length - Number(exponent);
  if (whole === undefined || whole + fraction === "" || scale !== (scale | 0)) return undefined;
  return { unscaled: BigInt(sign + whole + fraction), scale };
}

export function decimalText({ unscaled, scale }: Decimal): string {
  if (scale < 0 || scale > LARGEST_PLAIN_SCALE) return `${unscaled}E${scale < 0 ? "+" : ""}${-scale}`;
  const digits = String(unscaled < 0n ? -unscaled : unscaled).padStart(scale + 1, "0");
  return (unscaled < 0n ? "-" : "") + (scale === 0 ? digits : `${digits.slice(0, -scale)}.${digits.slice(-scale)}`);
}

/** Rounds half away from zero, as Flink does. Undefined if the result has more digits than `precision`. */
export function rescale({ unscaled, scale: from }: Decimal, precision: number, scale: number): Decimal | undefined {
  if (Math.abs(from) > LARGEST_PLAIN_SCALE) return undefined;
  const factor = 10n ** BigInt(Math.abs(scale - from));
  const size = unscaled < 0n ? -unscaled : unscaled;
  const scaled = scale >= from ? size * factor : (size + factor / 2n) / factor;
  return scaled < 10n ** BigInt(precision) ? { unscaled: unscaled < 0n ? -scaled : scaled, scale } : undefined;
}
