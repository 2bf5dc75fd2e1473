import type { Expression } from "../expressions/expression.ts";
import type { JoinCondition, PlanNode, PlanNodeOf } from "./plan-node.ts";
import { includesAll, positionsOf, sortedSet } from "./rewriting.ts";

type Keys = number[][];

/** The most unique keys that are tracked. Joins multiply their inputs' keys, and a few are all that is ever needed. */
const MOST_KEYS = 32;
const INTEGER_KINDS = ["TINYINT", "SMALLINT", "INT", "BIGINT"];

/** The keys that Flink knows for a node's rows. It knows none for some that have one, such as a window aggregate's. */
export function upsertKeysOf(node: PlanNode): Keys {
  const [input] = node.inputs as [PlanNode];
  switch (node.kind) {
    case "TableSourceScan":
      return node.table.primaryKey ? [sortedSet(node.table.primaryKey)] : [];
    case "Calc":
      return input.upsertKeys.flatMap((key) => projectedKeys(key, node.expressions)).slice(0, MOST_KEYS);
    case "DropUpdateBefore":
    case "Sink":
      return input.upsertKeys;
    case "GroupAggregate":
      return [positionsOf(node.keys)];
    case "GroupWindowAggregate":
      return positionsOf(node.properties, node.keys.length + node.calls.length).map((at) => [
        ...positionsOf(node.keys),
        at,
      ]);
    case "Deduplicate":
    case "ChangelogNormalize":
    case "SinkMaterializer":
      return [sortedSet(node.keys)];
    case "OverAggregate":
    case "OrderedOverAggregate":
    case "Limit":
      return withinPartitions(input.upsertKeys, node.keys);
    case "SortLimit":
    case "TemporalSort":
      return withinPartitions(
        input.upsertKeys,
        node.orderBy.map(({ column }) => column),
      );
    case "Rank":
      return keysOfRank(node);
    case "Join":
    case "IntervalJoin":
    case "TemporalJoin":
    case "LookupJoin":
      return keysOfJoin(node.join, node.inputs as [PlanNode, PlanNode], node.kind === "LookupJoin");
    default:
      return [];
  }
}

/** An exchange keeps the order of one row's changes only if they all go the same way. */
export function withinPartitions(keys: Keys, partitionBy: readonly number[]): Keys {
  return keys.filter((key) => includesAll(key, partitionBy));
}

export function isTopOne({ range, numbered }: PlanNodeOf<"Rank">): boolean {
  return !numbered && range.first === 1 && range.last === 1 && range.lastColumn === undefined;
}

function keysOfRank(rank: PlanNodeOf<"Rank">): Keys {
  if (isTopOne(rank)) return [sortedSet(rank.keys)];
  const inherited = withinPartitions(rank.inputs[0]!.upsertKeys, rank.keys);
  return rank.numbered ? [sortedSet([...rank.keys, rank.columns.length - 1]), ...inherited] : inherited;
}

function projectedKeys(key: readonly number[], expressions: readonly Expression[]): Keys {
  return key.reduce<Keys>(
    (heads, column) => {
      const copies = positionsOf(expressions).filter((position) => sourceOf(expressions[position]!) === column);
      return heads.flatMap((head) => copies.map((copy) => sortedSet([...head, copy]))).slice(0, MOST_KEYS);
    },
    [[]],
  );
}

/** The column that an expression repeats, perhaps in a wider type. */
function sourceOf(expression: Expression): number | undefined {
  if (expression.kind === "column") return expression.index;
  const [first] = expression.kind === "call" && expression.name === "COALESCE" ? expression.operands : [];
  if (first?.type.notNull) return sourceOf(first);
  const operand = expression.kind === "call" && expression.name === "CAST" ? expression.operands[0] : undefined;
  if (operand?.kind !== "column") return undefined;
  const [from, to] = [operand.type.kind, expression.type.kind];
  const widens = INTEGER_KINDS.includes(from) && INTEGER_KINDS.indexOf(to) > INTEGER_KINDS.indexOf(from);
  return from === to || widens ? operand.index : undefined;
}

function keysOfJoin(
  { type, leftKeys, rightKeys }: JoinCondition,
  [left, right]: [PlanNode, PlanNode],
  isLookup: boolean,
): Keys {
  const ofLeft = isLookup ? left.upsertKeys : withinPartitions(left.upsertKeys, leftKeys);
  if (type === "semi" || type === "anti") return ofLeft;
  const isLeftUnique = left.upsertKeys.some((key) => includesAll(leftKeys, key));
  const isRightUnique = right.upsertKeys.some((key) => includesAll(rightKeys, key));
  const ownOfRight = isLookup ? (isRightUnique ? right.upsertKeys : []) : withinPartitions(right.upsertKeys, rightKeys);
  const ofRight = ownOfRight.map((key) => key.map((column) => column + left.columns.length));
  return [
    ...(isRightUnique && (type === "inner" || type === "left") ? ofLeft : []),
    ...(isLeftUnique && (type === "inner" || type === "right") ? ofRight : []),
    ...ofLeft.flatMap((leftKey) => ofRight.map((rightKey) => [...leftKey, ...rightKey])),
  ].slice(0, MOST_KEYS);
}
