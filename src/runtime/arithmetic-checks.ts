import type { StrayCells } from "../formats/stray-cells.ts";

type Comparison = "<" | "<=" | ">" | ">=";

/**
 * The checks that a script calls once `instrumentArithmetic` has rewritten it. Each returns its operand or the
 * operator's result.
 */
export class ArithmeticChecks {
  /** Undefined at the script's top level, where no file has been read. */
  strayCells: StrayCells | undefined = undefined;
  private lastAddend: unknown = undefined;

  /** Checks the right operand of `+`. The addition and the call of `sum` follow at once. */
  addend<T>(value: T): T {
    this.lastAddend = value;
    return value;
  }

  sum<T>(result: T, ...fields: string[]): T {
    if (typeof result === "string") this.strayCells?.checkJoin(result, this.lastAddend, fields);
    return result;
  }

  number<T>(value: T): T {
    this.strayCells?.checkNumber(value);
    return value;
  }

  /** For `*=`, `++` and the like, whose operand cannot be wrapped. */
  update<T>(before: unknown, result: T): T {
    this.strayCells?.checkNumber(before);
    return result;
  }

  numbers<T>(values: Iterable<T>): T[] {
    return Array.from(values, (value) => this.number(value));
  }

  /** Checks the argument of `new Date`. */
  millis<T>(value: T): T {
    this.strayCells?.checkMillis(value);
    return value;
  }

  compare(a: number, operator: Comparison, b: number): boolean {
    this.strayCells?.checkOrder(a, b);
    if (operator === "<") return a < b;
    if (operator === ">") return a > b;
    return operator === "<=" ? a <= b : a >= b;
  }
}
