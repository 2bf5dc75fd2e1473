import type { Relation, RelationOf } from "../resolve/relation.ts";
import { matchesOneRow } from "./uniqueness.ts";

/** The one input of a join that has to be read, and the wanted columns' positions in it. */
export interface OuterSide {
  relation: Relation;
  wanted: number[];
}

/**
 * Flink leaves out an outer join if only its outer side is read, and the join cannot repeat a row or repeats do not
 * matter. The changelog then has no padded rows to retract.
 */
export function outerSideAlone(
  join: RelationOf<"join">,
  wanted: readonly number[],
  ignoresRepeats: boolean,
): OuterSide | undefined {
  const { type, left, right, asOf } = join;
  if (asOf || (type !== "left" && type !== "right")) return undefined;
  const width = left.columns.length;
  const isLeft = type === "left";
  if (wanted.some((column) => column < width !== isLeft)) return undefined;
  if (!ignoresRepeats && !matchesOneRow(join, isLeft ? "right" : "left")) return undefined;
  return { relation: isLeft ? left : right, wanted: wanted.map((column) => (isLeft ? column : column - width)) };
}
