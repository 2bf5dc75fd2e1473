import type { Rounding } from "../../../jdk/decimals.ts";
import { javaClass } from "../../runtime/declare.ts";
import { javaEnum, type LibraryEnum } from "../../runtime/enum.ts";
import { JavaObject } from "../../runtime/object.ts";
import { exception, requireNonNull } from "../../runtime/throwable.ts";

/** A rounding mode, whose value is null for `UNNECESSARY`. */
export type RoundingMode = LibraryEnum<Rounding | null>;

export const ROUNDING_MODES = javaEnum<string, Rounding | null>(
  "enum java.math.RoundingMode",
  {
    UP: "up",
    DOWN: "down",
    CEILING: "ceiling",
    FLOOR: "floor",
    HALF_UP: "halfUp",
    HALF_DOWN: "halfDown",
    HALF_EVEN: "halfEven",
    UNNECESSARY: null,
  },
  { "static RoundingMode valueOf(int)": (number: number) => numberedMode(number, "argument out of range") },
);

/** Finds a rounding mode by the number of a constant such as `BigDecimal.ROUND_UP`. */
export function numberedMode(number: number, problem = "Invalid rounding mode"): RoundingMode {
  const mode = Object.values(ROUNDING_MODES)[number];
  if (!mode) throw exception("IllegalArgumentException", problem);
  return mode;
}

/** Rounds by a mode. If no rounding is allowed, rounding down and rounding up have to agree. */
export function roundBy<T extends { unscaled: bigint }>(mode: RoundingMode, round: (rounding: Rounding) => T): T {
  const result = round(mode.value ?? "down");
  if (mode.value === null && result.unscaled !== round("up").unscaled)
    throw exception("ArithmeticException", "Rounding necessary");
  return result;
}

export class MathContext extends JavaObject {
  constructor(
    readonly precision: number,
    readonly mode = ROUNDING_MODES.HALF_UP!,
  ) {
    super();
    if (precision < 0) throw exception("IllegalArgumentException", "Digits < 0");
    requireNonNull(mode, "null RoundingMode");
  }

  override equals(other: unknown): boolean {
    return other instanceof MathContext && other.toString() === this.toString();
  }

  override hashCode(): number {
    return this.precision + 59 * this.mode.position;
  }

  override toString(): string {
    return `precision=${this.precision} roundingMode=${this.mode.constantName}`;
  }
}

javaClass("final class java.math.MathContext implements Serializable", MathContext, {
  "MathContext(int)": (precision: number) => new MathContext(precision),
  "MathContext(int, RoundingMode)": (precision: number, mode: RoundingMode) => new MathContext(precision, mode),
  "static final MathContext UNLIMITED": () => new MathContext(0),
  "static final MathContext DECIMAL32": () => new MathContext(7, ROUNDING_MODES.HALF_EVEN),
  "static final MathContext DECIMAL64": () => new MathContext(16, ROUNDING_MODES.HALF_EVEN),
  "static final MathContext DECIMAL128": () => new MathContext(34, ROUNDING_MODES.HALF_EVEN),
  "int getPrecision()"(): number {
    return this.precision;
  },
  "RoundingMode getRoundingMode()"(): RoundingMode {
    return this.mode;
  },
});
