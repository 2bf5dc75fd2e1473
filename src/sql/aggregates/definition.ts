import type { Logical } from "../../types/model/logical.ts";
import type { AggregateCall, Expression } from "../expressions/expression.ts";
import type { Aggregator } from "./aggregator.ts";

/** Where a call stands in its query. */
export interface CallSite {
  isDistinct: boolean;
  hasFilter: boolean;
  /** Whether the call may have to give a result for no rows, as without `GROUP BY`. */
  mayBeEmpty: boolean;
  isOver: boolean;
}

/** What the rewriting of a call has to work with. */
export interface Rewriting {
  call: AggregateCall;
  args: Expression[];
  /** Whether rows may be retracted. */
  retracts: boolean;
  /** Whether Flink's planner splits each average of this operator into a `SUM` and a `COUNT`. */
  splitsAverages: boolean;
  /** Adds an aggregator with the call's `DISTINCT` and `FILTER`, and gives its result. */
  fold: (aggregator: Aggregator, args: Expression[], type: Logical) => Expression;
}

export interface AggregateDefinition {
  /** The signature that error messages show. */
  signature: string;
  /** What each argument may be. */
  parameters: ((argument: Expression, all: readonly Expression[]) => boolean)[];
  /** How many arguments are required, if some are optional. */
  required?: number;
  /** Whether the last parameter may be repeated. */
  repeats?: boolean;
  /** The clauses that may follow its arguments. */
  keywords?: string[];
  isOverOnly?: boolean;
  /** Whether Flink has no aggregator for the function, and always computes it from sums. */
  isDerived?: boolean;
  /** Converts the arguments that the function takes in only one type. */
  convert?(args: Expression[]): Expression[];
  type(args: Logical[], site: CallSite): Logical;
  /** Expresses the function's value in terms of aggregators. It is absent if the planner computes the value. */
  rewrite?(rewriting: Rewriting): Expression;
}
