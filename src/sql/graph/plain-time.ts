import type { Expression } from "../expressions/expression.ts";
import type { PlanColumn, PlanNode, PlanNodeOf } from "../plan/plan-node.ts";
import { columnsIn, conjunctsOf } from "../plan/rewriting.ts";

/** The plain timestamp that would have given the query a time-based operator here, if it were a time attribute. */
export function plainTimeOf(node: PlanNode): PlanColumn | undefined {
  const input = node.inputs[0]?.columns ?? [];
  if (node.kind === "Join") return plainTimeOfJoin(node);
  if (node.kind === "OrderedOverAggregate") return plainAmong([input[node.order.column]!]);
  if (node.kind !== "Rank" || node.range.last !== 1 || node.orderBy.length !== 1) return undefined;
  // Ranking by a timestamp that never was a time attribute is an ordinary thing to do.
  const column = input[node.orderBy[0]!.column]!;
  return column.lost?.by === "expression" || column.lost?.by === "join" ? plainAmong([column]) : undefined;
}

function isTimestamp({ type }: Pick<PlanColumn, "type">): boolean {
  return type.kind.startsWith("TIMESTAMP");
}

function plainAmong(columns: readonly PlanColumn[]): PlanColumn | undefined {
  const plain = columns.filter((column) => isTimestamp(column) && !column.clock);
  return plain.find(({ lost }) => lost) ?? plain[0];
}

/** An interval join bounds a time of one input, from below and from above, by one of the other. */
function plainTimeOfJoin({ join, inputs }: PlanNodeOf<"Join">): PlanColumn | undefined {
  if (join.type === "semi" || join.type === "anti") return undefined;
  const columns = inputs.flatMap((input) => input.columns);
  const isLeft = (column: number): boolean => column < inputs[0]!.columns.length;
  const orders = conjunctsOf(join.rest).flatMap((conjunct) => orderOf(conjunct) ?? []);
  const bounded = orders.find(
    ({ earlier, later }) =>
      isLeft(earlier) !== isLeft(later) && orders.some((other) => other.earlier === later && other.later === earlier),
  );
  return bounded && plainAmong([columns[bounded.earlier]!, columns[bounded.later]!]);
}

/** Which of two compared times is the earlier, if each is made from one column. */
function orderOf(comparison: Expression): { earlier: number; later: number } | undefined {
  if (comparison.kind !== "call" || !/^[<>]=?$/.test(comparison.name)) return undefined;
  const sides = comparison.operands.filter(isTimestamp).map((operand) => columnsIn(operand));
  if (sides.length < 2 || sides.some(({ length }) => length !== 1)) return undefined;
  const [earlier, later] = comparison.name.startsWith("<") ? sides.flat() : sides.flat().reverse();
  return { earlier: earlier!, later: later! };
}
