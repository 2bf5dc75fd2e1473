import type { Expression } from "../expressions/expression.ts";
import type { Relation } from "../resolve/relation.ts";
import { columnsIn, columnsOfCall, positionsOf, referenceTo, UNWRITTEN } from "./rewriting.ts";

/**
 * Removes an `OVER` whose results the select lists right above it leave out. Flink keeps one that is unread for any other
 * reason, and that shows: it still makes rows wait, and drops the late ones.
 */
export function withoutUnreadOvers(relation: Relation, read = positionsOf(relation.columns)): Relation {
  switch (relation.kind) {
    case "scan":
    case "values":
      return relation;
    case "project": {
      const below = columnsIn(...read.map((column) => relation.expressions[column]));
      return { ...relation, input: withoutUnreadOvers(relation.input, [...new Set(below)]) };
    }
    case "aggregate": {
      const { keys, calls, groupWindow } = relation;
      const below = [...keys, ...calls.flatMap(columnsOfCall), ...(groupWindow ? [groupWindow.timeColumn] : [])];
      return { ...relation, input: withoutUnreadOvers(relation.input, below) };
    }
    case "over": {
      const { input, columns } = relation;
      const width = input.columns.length;
      if (read.some((column) => column >= width)) return { ...relation, input: withoutUnreadOvers(input) };
      const expressions = columns.map(({ type }, column): Expression =>
        column < width ? referenceTo(columns, column) : { kind: "literal", value: null, type, span: UNWRITTEN },
      );
      return { kind: "project", input: withoutUnreadOvers(input, read), expressions, columns, span: UNWRITTEN };
    }
    case "union":
      return { ...relation, inputs: relation.inputs.map((input) => withoutUnreadOvers(input)) };
    case "join":
      return { ...relation, left: withoutUnreadOvers(relation.left), right: withoutUnreadOvers(relation.right) };
    default:
      return { ...relation, input: withoutUnreadOvers(relation.input) };
  }
}
