import { narrowLong } from "../../../types/checks/basic-values.ts";
import { hashLong, type Long, MAX_LONG, MIN_LONG } from "../../runtime/long.ts";
import { cast, JavaObject } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";

export const SECOND = 10n ** 9n;

export function floorDivide(value: bigint, divisor: bigint): bigint {
  return value / divisor - (value % divisor < 0n ? 1n : 0n);
}

export function exactLong(value: bigint): Long {
  if (value < MIN_LONG || value > MAX_LONG) throw exception("ArithmeticException", "long overflow");
  return narrowLong(value);
}

export class Duration extends JavaObject {
  constructor(readonly nanos: bigint) {
    super();
    if (nanos > MAX_LONG || nanos < MIN_LONG) exactLong(floorDivide(nanos, SECOND));
  }

  static ofMillis(millis: Long): Duration {
    return new Duration(BigInt(millis) * 1_000_000n);
  }

  /** The whole seconds, rounded down so that the nanoseconds after them are never negative. */
  getSeconds(): Long {
    return narrowLong(floorDivide(this.nanos, SECOND));
  }

  getNano(): number {
    return Number(this.nanos - BigInt(this.getSeconds()) * SECOND);
  }

  toMillis(): Long {
    return exactLong(this.nanos / 1_000_000n);
  }

  compareTo(other: unknown): number {
    const that = cast<Duration>(other, "java.time.Duration");
    if (this.getSeconds() === that.getSeconds()) return this.getNano() - that.getNano();
    return this.nanos < that.nanos ? -1 : 1;
  }

  override equals(other: unknown): boolean {
    return other instanceof Duration && other.nanos === this.nanos;
  }

  override hashCode(): number {
    return (hashLong(this.getSeconds()) + Math.imul(51, this.getNano())) | 0;
  }

  override toString(): string {
    const [sign, size] = this.nanos < 0n ? ["-", -this.nanos] : ["", this.nanos];
    const fraction = `.${String(size % SECOND).padStart(9, "0")}`.replace(/\.?0*$/, "");
    const parts = [
      `${size / SECOND / 3600n}H`,
      `${(size / SECOND / 60n) % 60n}M`,
      `${(size / SECOND) % 60n}${fraction}S`,
    ];
    const shown = parts.filter((part) => !/^0.$/.test(part)).map((part) => sign + part);
    return `PT${shown.join("") || "0S"}`;
  }

  override toPlain(): unknown {
    return this.toString();
  }
}
