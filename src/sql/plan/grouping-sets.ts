import type { AggregateCall, Expression } from "../expressions/expression.ts";
import type { RelationOf } from "../resolve/relation.ts";
import { changesOfAll, createNode } from "./nodes.ts";
import type { PlanColumn, PlanNode } from "./plan-node.ts";
import {
  bigintLiteral,
  columnsOfCall,
  positionsOf,
  referenceTo,
  renumberCall,
  sortedSet,
  UNWRITTEN,
} from "./rewriting.ts";

/** An aggregate with one set of keys. `results` says which of its keys and calls make the relation's columns. */
export interface Grouping {
  input: PlanNode;
  keys: number[];
  calls: AggregateCall[];
  results: number[];
}

function isGroupingCall({ name }: AggregateCall): boolean {
  return name === "GROUPING" || name === "GROUPING_ID";
}

/** A bit for each of the keys that a set leaves out, of which the first is the highest. */
function maskOf(keys: readonly number[], set: readonly number[]): number {
  return keys.reduce((bits, key) => 2 * bits + Number(!set.includes(key)), 0);
}

/** Repeats each row for each grouping set, with nulls for the keys that the set leaves out, and groups by the set too. */
export function expandGroupingSets(aggregate: RelationOf<"aggregate">, input: PlanNode): Grouping {
  const { keys, sets, calls, span } = aggregate;
  if (!sets) return { input, keys, calls, results: positionsOf([...keys, ...calls]) };
  const flags = calls.filter(isGroupingCall);
  const others = calls.filter((call) => !isGroupingCall(call));
  const args = sortedSet(others.flatMap(columnsOfCall));

  const keyColumns = keys.map((key): PlanColumn => {
    const column = input.columns[key]!;
    return sets.every((set) => set.includes(key))
      ? column
      : { name: column.name, type: { ...column.type, notNull: false } };
  });
  const setColumns = ["$e", ...flags.map(({ name }) => name)].map((name, position) => ({
    name,
    type: bigintLiteral(0).type,
    followsFromSet: position > 0,
  }));
  // Flink tells sets apart by these masks, and hashes them with the key. Where two would be equal, the sets are
  // numbered instead.
  const masks = sets.map((set) => maskOf(keys, set));
  const ids = new Set(masks).size === sets.length && masks.every(Number.isSafeInteger) ? masks : positionsOf(sets);
  const projections = sets.map((set, number) => [
    ...keys.map((key, position): Expression =>
      set.includes(key)
        ? referenceTo(input.columns, key)
        : { kind: "literal", value: null, type: keyColumns[position]!.type, span: UNWRITTEN },
    ),
    bigintLiteral(ids[number]!),
    ...flags.map((flag) => bigintLiteral(maskOf(flag.args, set))),
    ...args.map((arg) => referenceTo(input.columns, arg)),
  ]);
  const columns = [...keyColumns, ...setColumns, ...args.map((arg) => input.columns[arg]!)];
  const keyCount = keyColumns.length + setColumns.length;
  const resultOf = (call: AggregateCall): number =>
    isGroupingCall(call) ? keys.length + 1 + flags.indexOf(call) : keyCount + others.indexOf(call);
  return {
    input: createNode(
      { kind: "Expand", inputs: [input], projections, columns, clauses: [span] },
      changesOfAll([input]),
    ),
    keys: positionsOf(columns).slice(0, keyCount),
    calls: others.map((call) => renumberCall(call, (arg) => keyCount + args.indexOf(arg))),
    results: [...positionsOf(keys), ...calls.map(resultOf)],
  };
}
