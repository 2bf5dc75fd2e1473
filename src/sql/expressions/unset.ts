import type { Expression } from "./expression.ts";
import { type Kind, partsOf } from "./types.ts";

/** What Flink's generated code reads where a value that is `NOT NULL` is null after all. */
export const UNSET_VALUES: Partial<Record<Kind, string | number | boolean>> = {
  STRING: "",
  BOOLEAN: false,
  TINYINT: -1,
  SMALLINT: -1,
  INT: -1,
  BIGINT: -1,
  FLOAT: -1,
  DOUBLE: -1,
  DATE: "1969-12-31",
};

/**
 * The code for a value that becomes a column or is tested for null. Flink takes what it looks up among elements that are
 * `NOT NULL` to be there, so the missing `ARRAY[1, 2][3]` is -1.
 */
export function orUnset(value: string, expression: Expression): string {
  const isItem = expression.kind === "call" && expression.name === "ITEM";
  const element = isItem ? partsOf(expression.operands[0]!.type).at(-1) : undefined;
  const unset = element?.notNull ? UNSET_VALUES[element.kind] : undefined;
  return unset === undefined ? value : `(${value} ?? ${JSON.stringify(unset)})`;
}
