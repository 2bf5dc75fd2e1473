import { callsText } from "../plan/explain.ts";
import { expressionText, type ShownColumn } from "../plan/expression-text.ts";
import type { PlanColumn, PlanNode } from "../plan/plan-node.ts";

const MADE_UP_NAME = /^(\$f|EXPR\$|w0\$o)\d+$/;

/**
 * A version of the node for display, in which an input column with a name such as `$f1` has its defining expression.
 */
export function withShownInputs(node: PlanNode): PlanNode {
  return { ...node, inputs: node.inputs.map((input) => ({ ...input, columns: shownColumnsOf(input) })) };
}

function shownColumnsOf(node: PlanNode): (PlanColumn & ShownColumn)[] {
  if (!node.columns.some(({ name }) => MADE_UP_NAME.test(name))) return [...node.columns];
  const sources = sourcesOf(node);
  return node.columns.map((column, position) =>
    MADE_UP_NAME.test(column.name) ? { ...column, source: sources[position] } : column,
  );
}

function sourcesOf(node: PlanNode): (string | undefined)[] {
  switch (node.kind) {
    case "Calc": {
      const input = shownColumnsOf(node.inputs[0]!);
      return node.expressions.map((expression) => expressionText(expression, input));
    }
    case "GroupAggregate":
    case "WindowAggregate":
    case "GroupWindowAggregate": {
      const input = shownColumnsOf(node.inputs[0]!);
      return [...node.keys.map((key) => input[key]!.source), ...callsText(node.calls, input)];
    }
    case "OverAggregate":
    case "OrderedOverAggregate": {
      const input = shownColumnsOf(node.inputs[0]!);
      return [...input.map(({ source }) => source), ...callsText(node.calls, input)];
    }
    default:
      return [];
  }
}
