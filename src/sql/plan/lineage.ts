import { isTimestamp } from "../expressions/types.ts";
import type { Relation } from "../resolve/relation.ts";

type Place = [relation: Relation, column: number];

/** A column, and the columns below it that it copies, down to the relation that produces it. */
export function lineageOf(relation: Relation, column: number): Place[] {
  const places: Place[] = [];
  for (let place: Place | undefined = [relation, column]; place; place = sourceOf(...place)) places.push(place);
  return places;
}

function sourceOf(relation: Relation, column: number): Place | undefined {
  switch (relation.kind) {
    case "project": {
      const expression = relation.expressions[column]!;
      return expression.kind === "column" ? [relation.input, expression.index] : undefined;
    }
    case "aggregate": {
      // An aggregate of timestamps, such as their `MAX`, picks one of them.
      const picked = relation.calls.map(({ args, type }) => (isTimestamp(type) ? args[0] : undefined));
      const source = [...relation.keys, ...picked][column];
      return source === undefined ? undefined : [relation.input, source];
    }
    case "join": {
      const width = relation.left.columns.length;
      return column < width ? [relation.left, column] : [relation.right, column - width];
    }
    default:
      return "input" in relation && column < relation.input.columns.length ? [relation.input, column] : undefined;
  }
}
