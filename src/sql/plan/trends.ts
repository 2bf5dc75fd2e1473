import { evaluateConstant, isConstant } from "../expressions/compile.ts";
import type { AggregateCall, Expression } from "../expressions/expression.ts";
import { isInsertOnly } from "../table.ts";
import type { PlanNode, PlanNodeOf } from "./plan-node.ts";
import { columnsIn, conjunctsOf, withoutCasts } from "./rewriting.ts";

/** How updates move a column's value. Flink calls this its modified monotonicity. */
export type Trend = "constant" | "rising" | "falling" | "any";

/** Each column's trend, or undefined if rows may be deleted or Flink does not derive trends there. */
type Trends = Trend[] | undefined;

export function trendsOf(node: PlanNode): Trends {
  const all = (trend: Trend): Trend[] => node.columns.map(() => trend);
  switch (node.kind) {
    case "TableSourceScan":
      return all(isInsertOnly(node.changes) ? "constant" : "any");
    case "OverAggregate":
    case "OrderedOverAggregate":
    case "IntervalJoin":
      return all("constant");
    case "Calc":
      return trendsOfCalc(node);
    case "GroupAggregate":
      return trendsOfAggregate(node);
    case "Deduplicate":
    case "ChangelogNormalize": {
      const neverUpdates = node.kind === "Deduplicate" && !node.keepsLast && node.time.clock === "processing";
      return all("any").map((trend, column) => (neverUpdates || node.keys.includes(column) ? "constant" : trend));
    }
    case "GroupWindowAggregate":
      return isInsertOnly(node.changes) && isAppended(trendsOf(node.inputs[0]!)) ? all("constant") : undefined;
    case "Expand":
    case "Correlate":
    case "LookupJoin": {
      const input = trendsOf(node.inputs[0]!);
      return input && all(isAppended(input) ? "constant" : "any");
    }
    case "Union": {
      const inputs = node.inputs.map(trendsOf);
      if (inputs.includes(undefined)) return undefined;
      return new Set(inputs.map(String)).size === 1 ? inputs[0] : all("any");
    }
    case "Join":
    case "TemporalJoin":
      return trendsOfJoin(node);
    default:
      return undefined;
  }
}

function isAppended(trends: Trends): boolean {
  return trends?.every((trend) => trend === "constant") ?? false;
}

function trendsOfCalc({ inputs, expressions, condition }: PlanNodeOf<"Calc">): Trends {
  const input = trendsOf(inputs[0]!);
  if (!input) return undefined;
  const trendOf = (expression: Expression): Trend => {
    const source = withoutCasts(expression);
    return isAppended(input) ? "constant" : source.kind === "column" ? input[source.index]! : "any";
  };
  // A row that an update takes out of the filter is as good as deleted.
  const keepsRows = conjunctsOf(condition).every((conjunct) => {
    if (columnsIn(conjunct).every((index) => input[index] === "constant")) return true;
    if (conjunct.kind !== "call" || conjunct.operands.length !== 2) return false;
    const trend = trendOf(conjunct.operands[0]!);
    return [">", ">="].includes(conjunct.name)
      ? trend === "rising"
      : ["<", "<="].includes(conjunct.name) && trend === "falling";
  });
  return expressions.map((expression) => (keepsRows ? trendOf(expression) : "any"));
}

function trendsOfAggregate({ inputs, keys, calls }: PlanNodeOf<"GroupAggregate">): Trends {
  const input = trendsOf(inputs[0]!);
  if (!input || keys.some((key) => input[key] !== "constant")) return undefined;
  const trendOf = (call: AggregateCall): Trend => {
    if (call.name === "COUNT") return "rising";
    const own = { MAX: "rising", MIN: "falling", SUM: signOf(inputs[0]!, call.args[0]!) }[call.name] as
      Trend | undefined;
    return own && (isAppended(input) || input[call.args[0]!] === own) ? own : "any";
  };
  return [...keys.map((): Trend => "constant"), ...calls.map(trendOf)];
}

/** Which way a sum of a column goes, as far as a constant or a filter such as `v >= 0` tells. */
function signOf(input: PlanNode, column: number): Trend {
  const expression = input.kind === "Calc" ? input.expressions[column] : undefined;
  if (input.kind !== "Calc" || !expression) return "any";
  const valueOf = (constant: Expression): number =>
    isConstant(constant) ? Number(evaluateConstant(constant, "UTC") ?? NaN) : NaN;
  if (valueOf(expression) >= 0) return "rising";
  for (const conjunct of conjunctsOf(input.condition)) {
    if (conjunct.kind !== "call" || conjunct.operands.length !== 2) continue;
    const [subject, bound] = [withoutCasts(conjunct.operands[0]!), valueOf(conjunct.operands[1]!)];
    if (subject.kind !== "column" || expression.kind !== "column" || subject.index !== expression.index) continue;
    if ([">", ">=", "="].includes(conjunct.name) && bound >= 0) return "rising";
    if (["<", "<="].includes(conjunct.name) && bound <= 0) return "falling";
  }
  return "any";
}

function trendsOfJoin({ inputs, join }: PlanNodeOf<"Join" | "TemporalJoin">): Trends {
  const [left, right] = inputs.map(trendsOf);
  if (!left || !right || join.type === "anti") return undefined;
  const keepsKeys = isAppended([
    ...join.leftKeys.map((key) => left[key]!),
    ...join.rightKeys.map((key) => right[key]!),
  ]);
  if (!keepsKeys || (join.rest && !isAppended([...left, ...right]))) return undefined;
  return join.type === "semi" ? left : [...left, ...right];
}
