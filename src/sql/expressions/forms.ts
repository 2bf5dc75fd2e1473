import type { Logical } from "../../types/model/logical.ts";
import type { Span } from "../span.ts";
import type { Expression, ExpressionScope } from "./expression.ts";

/**
 * One way to call an operator or a function: its signature, its result type, its rule for nulls and its implementation.
 *
 *     REPEAT: { takes: [text, int], returns: STRING, run: (value: string, times: number) => value.repeat(times) }
 */
export type Form = Signature & (Rewriting | Computing);

interface Signature {
  takes: readonly Parameter[];
  /** How an error lists this form, if that is not `NAME(a, b)`. */
  written?: string;
}

/** A form that stands for other calls. */
interface Rewriting {
  rewrite(operands: Expression[], call: CallBuilder, span: Span): Expression | undefined;
}

export type CallBuilder = (name: string, ...operands: Expression[]) => Expression;

export type Computing = Implementation & {
  /** Casts operands whose types depend on each other, or returns undefined if they do not go together. */
  unify?(operands: Expression[], span: Span): Expression[] | undefined;
  /**
   * The result type, or a function that derives it from the operands after their casts. The function returns undefined
   * if they do not go together.
   */
  returns: Logical | ((operands: Expression[], span: Span) => Logical | undefined);
  /**
   * By default, the result is null exactly when an operand is. With `possible`, it may also be null when none is. With
   * `handled`, the implementation is given nulls, and `returns` says whether the result may be null.
   */
  nulls?: "possible" | "handled";
  /** Whether two calls with the same operands may differ. */
  isVolatile?: boolean;
};

/** Evaluates a call on values in the form that rows hold. It fails by throwing a `CodedError`. */
export type Evaluate = (...values: never[]) => unknown;

type Implementation =
  | { run: Evaluate }
  /**
   * An implementation that depends on the types, the constants or the scope. It is called once for each place in a
   * query.
   */
  | { bind(site: Site): Evaluate }
  /** An operator that is worth inlining, as a JavaScript expression over these variables and literals. */
  | { code(values: string[], site: Site): string }
  /** The generator writes the code for the forms that skip operands. */
  | { isLazy: true };

/** One call in a query, as it is being compiled. */
export interface Site {
  operands: readonly Expression[];
  types: readonly Logical[];
  result: Logical;
  scope: ExpressionScope;
  /** The name by which generated code knows a value. */
  refer(value: unknown): string;
}

export interface Parameter {
  /** The parameter's name as errors show it. */
  name: string;
  accepts(operand: Expression): boolean;
  /** The type that the operand is cast to. */
  as?: Logical;
  isOptional?: boolean;
  /** The last parameter may take any number of further operands. */
  repeats?: boolean;
}

/** Functions by name. If a function has several forms, the first that fits is used. */
export type Functions = Record<string, Form | Form[]>;

export function parameterAt({ takes }: Form, position: number): Parameter | undefined {
  return takes[position] ?? (takes.at(-1)?.repeats ? takes.at(-1) : undefined);
}

export function fits(form: Form, operands: readonly Expression[]): boolean {
  return (
    form.takes.slice(operands.length).every(({ isOptional }) => isOptional) &&
    operands.every((operand, position) => parameterAt(form, position)?.accepts(operand))
  );
}
