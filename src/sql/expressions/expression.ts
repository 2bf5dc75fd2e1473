import type { Logical } from "../../types/model/logical.ts";
import type { AggregateDefinition } from "../aggregates/definition.ts";
import type { Span } from "../span.ts";

/**
 * An expression with its names looked up and its types resolved. Every conversion is an explicit cast. A type says
 * `notNull` exactly where Flink's does.
 */
export type Expression = Literal | ColumnReference | Call;

/**
 * A constant, whose value is in the form that a row would hold. A keyword, such as the unit of `EXTRACT`, is text with
 * `isKeyword`.
 */
export interface Literal {
  kind: "literal";
  value: unknown;
  isKeyword?: boolean;
  type: Logical;
  span: Span;
}

/** A column of the input row. In a join's condition, the right input's columns follow the left's. */
export interface ColumnReference {
  kind: "column";
  index: number;
  type: Logical;
  span: Span;
}

/**
 * An operator or a function, named as in `CallSyntax`. Beyond those, `CAST` and `TRY_CAST` convert their operand to the
 * call's type, and `FIELD` takes a row and a literal position. `BETWEEN` and `IN` have become comparisons.
 */
export interface Call {
  kind: "call";
  name: string;
  operands: Expression[];
  /** The function, if the user registered it. */
  userFunction?: UserFunction;
  type: Logical;
  span: Span;
}

export interface UserFunction {
  /** Evaluates the function. Arguments and result are in the form that rows hold. */
  evaluate(values: unknown[], operands: readonly Logical[], result: Logical): unknown;
}

/** One call of an aggregate or ranking function. Its arguments and its filter are columns of the input. */
export interface AggregateCall {
  /** The function's name in capitals. `COUNT(*)` has no arguments. */
  name: string;
  /** The definition, if the user registered the function. */
  definition?: AggregateDefinition;
  args: number[];
  /** For each argument that is a constant, its value: the offset of `LAG`, or the separator of `LISTAGG`. */
  constants: unknown[];
  /** The keywords that follow its arguments, such as `IGNORE NULLS`. */
  keywords?: string[];
  argTypes: Logical[];
  isDistinct: boolean;
  filter?: number;
  type: Logical;
  span: Span;
}

/** What an expression may ask of the operator that evaluates it. */
export interface ExpressionScope {
  readonly zone: string;
  currentTime(): number;
  /** The current watermark, which is negative infinity before the first. */
  currentWatermark(): number;
  random(): number;
}
