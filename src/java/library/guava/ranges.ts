import { javaClass } from "../../runtime/declare.ts";
import { compareTo, equals, hashCode, JavaObject, toText } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import { asMethods } from "../util/declaring.ts";
import { illegalArgument, illegalState } from "../util/iteration.ts";
import { COLLECT } from "./packages.ts";

/** An end that is null is infinite. The brackets say which ends belong to it, as in `[)`. */
class Range extends JavaObject {
  constructor(
    readonly lower: unknown,
    readonly upper: unknown,
    readonly brackets: string,
  ) {
    super();
    const order = lower === null || upper === null ? -1 : compareTo(lower, upper);
    if (order > 0 || (order === 0 && brackets === "()")) throw illegalArgument(`Invalid range: ${String(this)}`);
  }

  contains(value: unknown): boolean {
    const { lower, upper, brackets } = this;
    requireNonNull(value);
    return (
      (lower === null || compareTo(lower, value) < Number(brackets[0] === "[")) &&
      (upper === null || compareTo(value, upper) < Number(brackets[1] === "]"))
    );
  }

  override equals(other: unknown): boolean {
    return (
      other instanceof Range &&
      other.brackets === this.brackets &&
      equals(other.lower, this.lower) &&
      equals(other.upper, this.upper)
    );
  }

  override hashCode(): number {
    const { lower, upper, brackets } = this;
    const hashOf = (end: unknown, isAbove: boolean): number => (isAbove ? ~hashCode(end) : hashCode(end));
    return (Math.imul(hashOf(lower, brackets[0] === "("), 31) + hashOf(upper, brackets[1] === "]")) | 0;
  }

  override toString(): string {
    return `${this.brackets[0]}${toText(this.lower ?? "-∞")}..${toText(this.upper ?? "+∞")}${this.brackets[1]}`;
  }
}

const FACTORY = "static <C extends Comparable<?>> Range<C>";
const between = (brackets: string) => (lower: unknown, upper: unknown) =>
  new Range(requireNonNull(lower), requireNonNull(upper), brackets);

function bounded(end: unknown): unknown {
  if (end === null) throw illegalState("range unbounded on this side");
  return end;
}

javaClass(`final class ${COLLECT}.Range<C extends Comparable> implements Serializable`, Range, {
  [`${FACTORY} closed(C, C)`]: between("[]"),
  [`${FACTORY} open(C, C)`]: between("()"),
  [`${FACTORY} closedOpen(C, C)`]: between("[)"),
  [`${FACTORY} openClosed(C, C)`]: between("(]"),
  [`${FACTORY} atLeast(C)`]: (lower: unknown) => new Range(lower, null, "[)"),
  [`${FACTORY} greaterThan(C)`]: (lower: unknown) => new Range(lower, null, "()"),
  [`${FACTORY} atMost(C)`]: (upper: unknown) => new Range(null, upper, "(]"),
  [`${FACTORY} lessThan(C)`]: (upper: unknown) => new Range(null, upper, "()"),
  "boolean contains(C)": "contains",
  ...asMethods<Range>({
    "C lowerEndpoint()": ({ lower }) => bounded(lower),
    "C upperEndpoint()": ({ upper }) => bounded(upper),
    "boolean hasLowerBound()": ({ lower }) => lower !== null,
    "boolean hasUpperBound()": ({ upper }) => upper !== null,
  }),
});
