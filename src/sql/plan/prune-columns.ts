import type { Relation, RelationOf, SortKey } from "../resolve/relation.ts";
import { withoutConstantKeys } from "./constant-keys.ts";
import { hasOneRowPerGroup, valuesOfOnlyRow } from "./needless-aggregates.ts";
import { outerSideAlone } from "./needless-joins.ts";
import { rankingBelow } from "./ranks.ts";
import {
  columnsIn,
  columnsOfCall,
  positionsOf,
  referenceTo,
  renumber,
  renumberCall,
  sortedSet,
  UNWRITTEN,
} from "./rewriting.ts";
import { comesFromClock } from "./time-attributes.ts";

/** A relation that was cut down to some of its columns, and where each of those now is. */
interface Pruned {
  relation: Relation;
  at(index: number): number;
}

/**
 * Gives the relation with just these columns, which are in their order, and drops what only the others needed.
 * A changelog shows this, since an operator is silent when the columns that it has do not change.
 */
export function pruneColumns(
  relation: Relation,
  wanted = positionsOf(relation.columns),
  ignoresRepeats = false,
): Relation {
  const columns = wanted.map((index) => relation.columns[index]!);
  switch (relation.kind) {
    case "scan":
    case "values":
      return narrowed(relation, positionsOf(relation.columns), wanted);
    case "project": {
      const expressions = wanted.map((index) => relation.expressions[index]!);
      // Flink finds a top-N only after it has pruned, so what a ranking's subquery selects is still computed.
      const read = rankingBelow(relation.input) ? relation.expressions : expressions;
      const { relation: input, at } = pruned(
        relation.input,
        [...columnsIn(...read), ...columnsOfRanking(relation.input)],
        ignoresRepeats,
      );
      return { ...relation, input, columns, expressions: expressions.map((expression) => renumber(expression, at)) };
    }
    case "filter": {
      const kept = sortedSet([...wanted, ...columnsIn(relation.condition), ...columnsOfRanking(relation)]);
      const { relation: input, at } = pruned(relation.input, kept);
      const condition = renumber(relation.condition, at);
      return narrowed({ ...relation, input, condition, columns: input.columns }, kept, wanted);
    }
    case "sort": {
      const kept = sortedSet([...wanted, ...relation.keys.map(({ column }) => column)]);
      const { relation: input, at } = pruned(relation.input, kept);
      return narrowed(
        { ...relation, input, keys: renumberKeys(relation.keys, at), columns: input.columns },
        kept,
        wanted,
      );
    }
    case "union":
      return { ...relation, columns, inputs: relation.inputs.map((input) => pruneColumns(input, wanted)) };
    case "windowTable": {
      const { window, timeColumn } = relation;
      const partitionBy = window.kind === "session" ? window.partitionBy : [];
      return pruneExtension(relation, wanted, [timeColumn, ...partitionBy], (at) => ({
        timeColumn: at(timeColumn),
        window: window.kind === "session" ? { ...window, partitionBy: partitionBy.map(at) } : window,
      }));
    }
    case "unnest": {
      // Flink prunes nothing below an unnest, unless the collection is constant and so is joined as a table.
      const read = columnsIn(relation.collection).length > 0 ? positionsOf(relation.input.columns) : [];
      return pruneExtension(relation, wanted, read, () => ({}));
    }
    case "over": {
      const { partitionBy, orderBy, calls } = relation;
      const read = [...partitionBy, ...orderBy.map(({ column }) => column), ...calls.flatMap(columnsOfCall)];
      return pruneExtension(relation, wanted, read, (at) => ({
        partitionBy: partitionBy.map(at),
        orderBy: renumberKeys(orderBy, at),
        calls: calls.map((call) => renumberCall(call, at)),
      }));
    }
    case "aggregate":
      return pruneAggregate(relation, wanted);
    case "join": {
      const side = outerSideAlone(relation, wanted, ignoresRepeats);
      return side ? pruneColumns(side.relation, side.wanted, ignoresRepeats) : pruneJoin(relation, wanted);
    }
  }
}

/**
 * The columns that are kept up to the select list above a ranking's filter, so that no other step separates the
 * ranking, its filter and that list.
 */
function columnsOfRanking(relation: Relation): number[] {
  const ranking = rankingBelow(relation);
  if (!ranking) return [];
  const { over, rest, range } = ranking;
  const limit = range.lastColumn === undefined ? [] : [range.lastColumn];
  return [...over.partitionBy, ...over.orderBy.map(({ column }) => column), ...columnsIn(...rest), ...limit];
}

function pruned(relation: Relation, read: readonly number[], ignoresRepeats = false): Pruned {
  const kept = sortedSet(read);
  return { relation: pruneColumns(relation, kept, ignoresRepeats), at: (index) => kept.indexOf(index) };
}

/** `present` says which of the original columns the relation still has. */
function narrowed(input: Relation, present: readonly number[], wanted: readonly number[]): Relation {
  if (present.length === wanted.length) return input;
  const positions = wanted.map((index) => present.indexOf(index));
  const expressions = positions.map((position) => referenceTo(input.columns, position));
  const columns = positions.map((position) => input.columns[position]!);
  return { kind: "project", input, expressions, columns, span: UNWRITTEN };
}

function withColumns(relation: Relation, present: readonly number[], wanted: readonly number[]): Relation {
  return narrowed({ ...relation, columns: present.map((index) => relation.columns[index]!) }, present, wanted);
}

function renumberKeys(keys: readonly SortKey[], at: Pruned["at"]): SortKey[] {
  return keys.map((key) => ({ ...key, column: at(key.column) }));
}

/** Prunes a relation that adds columns to its input's. */
function pruneExtension<Extension extends RelationOf<"windowTable" | "unnest" | "over">>(
  relation: Extension,
  wanted: readonly number[],
  read: readonly number[],
  renumbered: (at: Pruned["at"]) => Partial<Extension>,
): Relation {
  const width = relation.input.columns.length;
  const kept = sortedSet([...wanted.filter((index) => index < width), ...read]);
  const { relation: input, at } = pruned(relation.input, kept);
  const present = [...kept, ...positionsOf(relation.columns).slice(width)];
  return withColumns({ ...relation, ...renumbered(at), input }, present, wanted);
}

function pruneAggregate(aggregate: RelationOf<"aggregate">, wanted: readonly number[]): Relation {
  const simpler = withoutConstantKeys(aggregate);
  if (simpler) return pruneColumns(simpler, [...wanted]);
  const { keys, sets, groupWindow } = aggregate;
  const callColumns = positionsOf(aggregate.calls, keys.length);
  const wantedCalls = callColumns.filter((index) => wanted.includes(index));
  const keptCalls = keys.length + wantedCalls.length === 0 ? callColumns.slice(0, 1) : wantedCalls;
  const calls = keptCalls.map((index) => aggregate.calls[index - keys.length]!);
  if (!sets && hasOneRowPerGroup(aggregate, calls)) {
    const columns = wanted.map((index) => aggregate.columns[index]!);
    const expressions = valuesOfOnlyRow(aggregate, wanted, columns);
    return pruneColumns({ kind: "project", input: aggregate.input, expressions, columns, span: aggregate.span });
  }
  const timeColumns = groupWindow ? [groupWindow.timeColumn] : [];
  // Flink drops a call that nothing reads, but still works out its arguments.
  const { relation: input, at } = pruned(
    aggregate.input,
    [...keys, ...timeColumns, ...aggregate.calls.flatMap(columnsOfCall)],
    calls.every(({ isDistinct }) => isDistinct),
  );
  const present = positionsOf(aggregate.columns).filter(
    (index) => !callColumns.includes(index) || keptCalls.includes(index),
  );
  const renumbered = {
    input,
    keys: keys.map(at),
    sets: sets?.map((set) => set.map(at)),
    calls: calls.map((call) => renumberCall(call, at)),
    groupWindow: groupWindow && { ...groupWindow, timeColumn: at(groupWindow.timeColumn) },
  };
  return withColumns({ ...aggregate, ...renumbered }, present, wanted);
}

function pruneJoin(join: RelationOf<"join">, wanted: readonly number[]): Relation {
  const { asOf } = join;
  const width = join.left.columns.length;
  // A versioned table's key and time are found only later, so it keeps every column.
  const versioning = asOf ? positionsOf(join.right.columns, width) : [];
  // A lookup does not read its time. That is then at position -1, unless something else reads it.
  const time = asOf && !comesFromClock(join.left, asOf.column) ? [asOf.column] : [];
  const kept = sortedSet([...wanted, ...columnsIn(join.condition), ...versioning, ...time]);
  const left = pruneColumns(
    join.left,
    kept.filter((index) => index < width),
  );
  const right = pruneColumns(
    join.right,
    kept.filter((index) => index >= width).map((index) => index - width),
  );
  const condition = renumber(join.condition, (index) => kept.indexOf(index));
  const renumbered = { left, right, condition, asOf: asOf && { ...asOf, column: kept.indexOf(asOf.column) } };
  return withColumns(
    { ...join, ...renumbered },
    kept.filter((index) => index < join.columns.length),
    wanted,
  );
}
