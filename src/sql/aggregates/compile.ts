import type { Logical } from "../../types/model/logical.ts";
import { GenericRow } from "../../types/rows/object-array-row.ts";
import { type RowData, RowKind } from "../../types/rows/row-base.ts";
import { Code } from "../../types/code-generation.ts";
import { compileExpression } from "../expressions/compile.ts";
import type { AggregateCall, Expression, ExpressionScope } from "../expressions/expression.ts";
import { UNSET_VALUES } from "../expressions/unset.ts";
import type { Aggregator } from "./aggregator.ts";
import type { AggregateDefinition } from "./definition.ts";
import { distinct } from "./distinct.ts";
import { AGGREGATE_FUNCTIONS } from "./functions.ts";

/** The state of each aggregator of the calls. It is plain data, which a snapshot can serialize. */
export type Accumulator = unknown[];

export interface AggregateOptions {
  retracts: boolean;
  scope: ExpressionScope;
  /** The positions of those calls of `MIN` and `MAX` that may ignore retractions, since their values only move one way. */
  monotonicCalls?: readonly number[];
  isOver?: boolean;
  /** The time to live of the values that `DISTINCT` has seen. With 0, they are kept for ever. */
  stateTtl?: number;
}

/** The steps of all of an operator's calls. None of them uses `this`. */
export interface Aggregates {
  create: () => Accumulator;
  add: (accumulator: Accumulator, row: RowData) => void;
  retract: (accumulator: Accumulator, row: RowData) => void;
  /** Merges `other` into `accumulator`. `other` is not changed, and can be used again. */
  merge: (accumulator: Accumulator, other: Accumulator) => void;
  /** Pushes each call's value. */
  results: (accumulator: Accumulator, into: unknown[]) => void;
  /**
   * The values that Flink's own operator would have, from which the results follow. They are the results, except that a
   * variance is still its sums and its count.
   */
  partialResults: (accumulator: Accumulator) => unknown[];
  /** Pushes each call's value. */
  finish: (partialResults: unknown[], into: unknown[]) => void;
}

interface Fold {
  aggregator: Aggregator;
  args: Expression[];
  filter: number | undefined;
}

function definitionOf({ name, definition }: AggregateCall): AggregateDefinition {
  return definition ?? AGGREGATE_FUNCTIONS.get(name)!;
}

/** Flink's planner splits sums and averages into `$SUM0` and `COUNT` where it must, or where that leaves fewer calls. */
function splitsAverages(calls: readonly AggregateCall[]): boolean {
  if (calls.some((call) => definitionOf(call).isDerived)) return true;
  const split = calls.flatMap(({ name, args, argTypes, isDistinct, filter }) => {
    const signature = (part: string, columns: number[]): string => JSON.stringify([part, columns, isDistinct, filter]);
    const isNullable = !argTypes[0]?.notNull;
    const count = signature("COUNT", isNullable || isDistinct ? args : []);
    if (name === "AVG" || (name === "SUM" && isNullable)) return [signature("$SUM0", args), count];
    return name === "COUNT" ? count : signature(name === "SUM" ? "$SUM0" : name, args);
  });
  return new Set(split).size < calls.length;
}

/** Gives each call's value as an expression on the results of the folds. */
function rewrite(calls: readonly AggregateCall[], options: AggregateOptions): { values: Expression[]; folds: Fold[] } {
  const { retracts, scope, monotonicCalls, isOver, stateTtl } = options;
  const expiry = stateTtl ? { ttl: stateTtl, now: () => scope.currentTime(), renews: retracts } : undefined;
  const splits = Boolean(isOver) || splitsAverages(calls);
  const folds: Fold[] = [];
  const values = calls.map((call, place) => {
    const column = (index: number, type: Logical): Expression => ({ kind: "column", index, type, span: call.span });
    return definitionOf(call).rewrite!({
      call,
      args: call.args.map((index, position) => column(index, call.argTypes[position]!)),
      retracts: retracts && !monotonicCalls?.includes(place),
      splitsAverages: splits,
      fold(plain, args, type) {
        const aggregator = call.isDistinct && args.length > 0 ? distinct(plain, args.length, expiry) : plain;
        return column(folds.push({ aggregator, args, filter: call.filter }) - 1, type);
      },
    });
  });
  return { values, folds };
}

/** The code is written out for the folds, so that each call in it has one target and each column is read once. */
function compileStep(step: "add" | "retract", folds: readonly Fold[], scope: ExpressionScope): Aggregates["add"] {
  const code = new Code();
  const columns = new Set<number>();
  const read = (index: number): string => {
    columns.add(index);
    return `column${index}`;
  };
  const statements = folds.map(({ aggregator, args, filter }, slot) => {
    const values = args.map((argument) =>
      argument.kind === "column" ? read(argument.index) : `${code.refer(compileExpression(argument, scope))}(row)`,
    );
    const [first = "undefined", ...others] = values;
    const apply = `states[${slot}] = ${code.refer(aggregator)}.${step}(${[`states[${slot}]`, "value", ...others].join()});`;
    const body = `{ const value = ${first}; ${aggregator.takesNulls ? "" : "if (value !== null)"} ${apply} }`;
    return filter === undefined ? body : `if (${read(filter)} === true) ${body}`;
  });
  const reads = Array.from(columns, (index) => `const column${index} = row.valueAt(${index});`);
  return code.compile(`(states, row) => { ${reads.join(" ")} ${statements.join(" ")} }`);
}

function compileFinish(
  values: readonly Expression[],
  calls: readonly AggregateCall[],
  scope: ExpressionScope,
): Aggregates["finish"] {
  const unset = calls.map(({ type }) => (type.notNull ? (UNSET_VALUES[type.kind] ?? null) : null));
  if (values.every(({ kind }) => kind === "column")) {
    return (partialResults, into) => {
      for (let place = 0; place < unset.length; place++) into.push(partialResults[place] ?? unset[place]);
    };
  }
  const evaluators = values.map((value) => compileExpression(value, scope));
  return (partialResults, into) => {
    const row = new GenericRow(RowKind.INSERT, partialResults, undefined);
    evaluators.forEach((evaluate, place) => into.push(evaluate(row) ?? unset[place]));
  };
}

export function compileAggregates(calls: readonly AggregateCall[], options: AggregateOptions): Aggregates {
  const { scope } = options;
  const { values, folds } = rewrite(calls, options);
  const aggregators = folds.map(({ aggregator }) => aggregator);
  const finish = compileFinish(values, calls, scope);
  const partialResults = (states: Accumulator): unknown[] =>
    aggregators.map((aggregator, slot) => aggregator.result(states[slot]));
  return {
    create: () => aggregators.map((aggregator) => aggregator.create()),
    add: compileStep("add", folds, scope),
    retract: compileStep("retract", folds, scope),
    merge(states, others) {
      for (let slot = 0; slot < aggregators.length; slot++)
        states[slot] = aggregators[slot]!.merge(states[slot], others[slot]);
    },
    results: (states, into) => finish(partialResults(states), into),
    partialResults,
    finish,
  };
}
