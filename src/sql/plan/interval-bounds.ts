import { evaluateConstant, isConstant } from "../expressions/compile.ts";
import type { Expression } from "../expressions/expression.ts";
import { epochMillis } from "../../types/values/timestamps.ts";
import type { PlanColumn } from "./plan-node.ts";
import { columnsIn, substitute } from "./rewriting.ts";

/** How far the left input's time may be from the right's, and the conditions that say so. Columns count across both. */
export interface IntervalBounds {
  left: number;
  right: number;
  lowerBound: number;
  upperBound: number;
  conjuncts: Expression[];
}

/** Finds the two comparisons, or the one equality, that make a join an interval join. */
export function intervalBoundsOf(
  conjuncts: readonly Expression[],
  columns: readonly PlanColumn[],
  leftWidth: number,
): IntervalBounds | undefined {
  const [first, second, ...more] = conjuncts.flatMap((conjunct) => boundOf(conjunct, columns, leftWidth) ?? []);
  if (!first || more.length > 0) return undefined;
  const isClosed = ({ lowerBound, upperBound }: IntervalBounds): boolean => Number.isFinite(lowerBound + upperBound);
  if (!second) return isClosed(first) ? first : undefined;
  const both = {
    ...first,
    lowerBound: Math.max(first.lowerBound, second.lowerBound),
    upperBound: Math.min(first.upperBound, second.upperBound),
    conjuncts: [...first.conjuncts, ...second.conjuncts],
  };
  return !isClosed(first) && !isClosed(second) && isClosed(both) ? both : undefined;
}

function boundOf(
  comparison: Expression,
  columns: readonly PlanColumn[],
  leftWidth: number,
): IntervalBounds | undefined {
  if (comparison.kind !== "call" || !["<", "<=", "=", ">=", ">"].includes(comparison.name)) return undefined;
  // An equality of computed values becomes one of keys, which are no time attributes.
  if (comparison.name === "=" && comparison.operands.some(({ kind }) => kind !== "column")) return undefined;
  const [a, b] = comparison.operands.map((operand) => timeTermOf(operand, columns));
  if (
    !a ||
    !b ||
    columns[a.column]!.clock !== columns[b.column]!.clock ||
    a.column < leftWidth === b.column < leftWidth
  )
    return undefined;
  const isLeftFirst = a.column < leftWidth;
  const [left, right] = isLeftFirst ? [a, b] : [b, a];
  const difference = right.offset - left.offset;
  const { name } = comparison;
  const margin = name.endsWith("=") ? 0 : 1;
  const isLower = name.startsWith(">") === isLeftFirst;
  return {
    left: left.column,
    right: right.column,
    lowerBound: name === "=" || isLower ? difference + margin : -Infinity,
    upperBound: name === "=" || !isLower ? difference - margin : Infinity,
    conjuncts: [comparison],
  };
}

/** For an expression of one time attribute: as in Flink, its offset is what it gives for the time 0. */
function timeTermOf(term: Expression, columns: readonly PlanColumn[]): { column: number; offset: number } | undefined {
  const [column, ...others] = columnsIn(term);
  if (column === undefined || others.length > 0 || !columns[column]!.clock || !term.type.kind.startsWith("TIMESTAMP"))
    return undefined;
  const atZero = substitute(term, () => ({ kind: "literal", value: 0, type: columns[column]!.type, span: term.span }));
  const value = isConstant(atZero) ? evaluateConstant(atZero, "UTC") : null;
  return value === null ? undefined : { column, offset: epochMillis(value) };
}
