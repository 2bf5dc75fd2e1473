import { boxDouble, boxLong } from "../../../runtime/boxes.ts";
import { javaClass } from "../../../runtime/declare.ts";
import { addLongs, type Long, MAX_LONG, MIN_LONG } from "../../../runtime/long.ts";
import { classOf, JavaObject } from "../../../runtime/object.ts";
import { format } from "../../text/formatter.ts";
import { construct } from "../collection.ts";
import { SPECIALIZED, type Specialized } from "../functions.ts";

export abstract class Statistics extends JavaObject {
  count = 0;
  abstract min: Long;
  abstract max: Long;

  abstract accept(value: Long): void;
  abstract combine(other: this): void;
  abstract getSum(): Long;

  getAverage(): number {
    return this.count === 0 ? 0 : Number(this.getSum()) / this.count;
  }

  protected describe(conversion: string, box: (value: number) => unknown): string {
    const name = classOf(this).name.replace(/.*[.$]/, "");
    const [sum, min, max] = [this.getSum(), this.min, this.max].map((value) => box(value as number));
    const pattern = `%s{count=%d, sum=%${conversion}, min=%${conversion}, average=%f, max=%${conversion}}`;
    return format(pattern, [name, boxLong(this.count), sum, min, boxDouble(this.getAverage()), max]);
  }
}

class LongStatistics extends Statistics {
  private sum: Long = 0;
  min: Long = MAX_LONG;
  max: Long = MIN_LONG;

  accept(value: Long): void {
    this.include(1, value, value, value);
  }

  combine(other: this): void {
    this.include(other.count, other.sum, other.min, other.max);
  }

  getSum(): Long {
    return this.sum;
  }

  override toString(): string {
    return this.describe("d", boxLong);
  }

  private include(count: number, sum: Long, min: Long, max: Long): void {
    this.count += count;
    this.sum = addLongs(this.sum, sum);
    if (min < this.min) this.min = min;
    if (max > this.max) this.max = max;
  }
}

class IntStatistics extends LongStatistics {
  override min = 0x7fffffff;
  override max = -0x80000000;
}

/** This class sums by Kahan's method, as Java's streams do. So 0.1, 0.2 and 0.3 give 0.6, where a loop does not. */
class DoubleStatistics extends Statistics {
  private sum = 0;
  private excess = 0;
  private plainSum = 0;
  min = Infinity;
  max = -Infinity;

  accept(value: number): void {
    this.include(1, value, value, value);
    this.add(value);
  }

  combine(other: this): void {
    this.include(other.count, other.plainSum, other.min, other.max);
    this.add(other.sum);
    this.add(-other.excess);
  }

  getSum(): number {
    const sum = this.sum - this.excess;
    return Number.isNaN(sum) && Math.abs(this.plainSum) === Infinity ? this.plainSum : sum;
  }

  override toString(): string {
    return this.describe("f", boxDouble);
  }

  private include(count: number, plainSum: number, min: number, max: number): void {
    this.count += count;
    this.plainSum += plainSum;
    this.min = Math.min(this.min, min);
    this.max = Math.max(this.max, max);
  }

  private add(value: number): void {
    const corrected = value - this.excess;
    const sum = this.sum + corrected;
    this.excess = sum - this.sum - corrected;
    this.sum = sum;
  }
}

export const STATISTICS: Record<Specialized, new () => Statistics> = {
  Int: IntStatistics,
  Long: LongStatistics,
  Double: DoubleStatistics,
};

for (const name of SPECIALIZED) {
  const type = name.toLowerCase();
  const self = `${name}SummaryStatistics`;
  javaClass(`class java.util.${self} implements ${name}Consumer`, STATISTICS[name], {
    [`${self}()`]: construct,
    [`void accept(${type})`]: "accept",
    [`void combine(${self})`]: "combine",
    [`${name === "Double" ? type : "long"} getSum()`]: "getSum",
    "double getAverage()": "getAverage",
    "long getCount()"(): number {
      return this.count;
    },
    [`${type} getMin()`](): Long {
      return this.min;
    },
    [`${type} getMax()`](): Long {
      return this.max;
    },
  });
}
