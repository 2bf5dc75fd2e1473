import type { Relation } from "../resolve/relation.ts";
import { columnsIn, includesAll } from "./rewriting.ts";

/** Whether Flink knows, before it has chosen any operator, that no two rows are equal in these columns. */
export function isUniqueBy(relation: Relation, columns: readonly number[]): boolean {
  switch (relation.kind) {
    case "scan": {
      // Flink loses sight of a key behind a watermark.
      const { primaryKey, watermark } = relation.table;
      return primaryKey !== undefined && !watermark && includesAll(columns, primaryKey);
    }
    case "filter":
      return isUniqueBy(relation.input, columns);
    case "project": {
      const plain = columns.map((column) => relation.expressions[column]!).filter(({ kind }) => kind === "column");
      return isUniqueBy(relation.input, columnsIn(...plain));
    }
    case "aggregate": {
      const { keys, calls, sets, groupWindow } = relation;
      const namesWindow = !groupWindow || columns.some((column) => column >= keys.length + calls.length);
      if (sets || !namesWindow) return false;
      const present = keys.filter((_, position) => columns.includes(position));
      return present.length === keys.length || (!groupWindow && isUniqueBy(relation.input, present));
    }
    default:
      return false;
  }
}
