import type { Logical } from "../../types/model/logical.ts";
import type { Expression } from "../expressions/expression.ts";
import { coerce, commonType } from "../expressions/typing.ts";
import type { JoinType } from "../resolve/relation.ts";
import { evaluable, project, referencesTo } from "./calc.ts";
import type { JoinCondition, PlanNode } from "./plan-node.ts";
import { conjunctionOf, renumber, sidesOf, UNWRITTEN } from "./rewriting.ts";

export type Sides<T> = [left: T, right: T];

/** A join's inputs, each with any keys that have to be computed as further columns. */
export interface KeyedInputs {
  inputs: Sides<PlanNode>;
  join: JoinCondition;
}

/** An equality between the two inputs. Each side is in terms of its own input. */
export interface Equality {
  sides: Sides<Expression>;
  matchesNulls: boolean;
}

export function isEquality(conjunct: Expression): conjunct is Extract<Expression, { kind: "call" }> {
  return conjunct.kind === "call" && (conjunct.name === "=" || conjunct.name === "IS NOT DISTINCT FROM");
}

export function equalityOf(conjunct: Expression, leftWidth: number): Equality | undefined {
  if (!isEquality(conjunct)) return undefined;
  const [left, right] = ["left", "right"].map((side) =>
    conjunct.operands.find((operand) => sidesOf(operand, leftWidth) === side),
  );
  if (!left || !right) return undefined;
  const type = areStoredAlike(left.type, right.type) ? undefined : commonType([left.type, right.type]);
  if (!type && !areStoredAlike(left.type, right.type)) return undefined;
  const sides = [left, renumber(right, (index) => index - leftWidth)].map((side) => (type ? coerce(side, type) : side));
  return { sides: sides as Sides<Expression>, matchesNulls: conjunct.name !== "=" };
}

/** Equal keys must have equal bytes, or they would go to different subtasks. */
function areStoredAlike(a: Logical, b: Logical): boolean {
  const sizeOf = (type: Logical): string =>
    JSON.stringify({ ...type, notNull: undefined, length: undefined, isFixed: undefined });
  return a.kind === b.kind && sizeOf(a) === sizeOf(b);
}

/** `isKey` may turn down an equality, which is then tested like the rest of the condition. */
export function keyedInputs(
  type: JoinType,
  sources: Sides<PlanNode>,
  conjuncts: readonly Expression[],
  isKey: (equality: Equality) => boolean = () => true,
): KeyedInputs {
  const leftWidth = sources[0].columns.length;
  const equalities: Equality[] = [];
  const others: Expression[] = [];
  for (const conjunct of conjuncts) {
    const equality = equalityOf(conjunct, leftWidth);
    if (equality && isKey(equality)) equalities.push(equality);
    else others.push(conjunct);
  }
  const [left, right] = sources.map((source, side) =>
    withKeys(
      source,
      equalities.map(({ sides }) => sides[side]!),
    ),
  ) as Sides<Keyed>;
  const added = left.input.columns.length - leftWidth;
  const rest = conjunctionOf(
    others.map((other) => renumber(other, (index) => (index < leftWidth ? index : index + added))),
  );
  return {
    inputs: [left.input, right.input],
    join: {
      type,
      leftKeys: left.keys,
      rightKeys: right.keys,
      matchesNulls: equalities.map(({ matchesNulls }) => matchesNulls),
      rest: rest && evaluable(rest, { columns: [...left.input.columns, ...right.input.columns] }),
    },
  };
}

interface Keyed {
  input: PlanNode;
  keys: number[];
}

function withKeys(source: PlanNode, expressions: readonly Expression[]): Keyed {
  const computed = expressions.filter(({ kind }) => kind !== "column");
  const keys = expressions.map((key) =>
    key.kind === "column" ? key.index : source.columns.length + computed.indexOf(key),
  );
  const columns = [...source.columns, ...computed.map(({ type }, position) => ({ name: `$key${position}`, type }))];
  return { input: project(source, [...referencesTo(source), ...computed], columns, UNWRITTEN), keys };
}
