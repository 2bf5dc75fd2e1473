import { sqlApiMessages } from "../../messages/en/sql-api.ts";
import { CodedError } from "../../messages/message.ts";
import { DataType } from "../../types/declarations/data-types.ts";
import { quote } from "../../types/text/show.ts";
import { TypeMismatchError } from "../../types/checks/type-mismatch.ts";
import type { Untyped } from "../../types/values/value.ts";
import type { Expression, UserFunction } from "../expressions/expression.ts";
import type { DeclaredFunction } from "../resolve/catalog.ts";
import { type Span, SqlError } from "../span.ts";
import { logicalOf } from "./schema.ts";
import { toExternal, toInternal } from "./values.ts";

/** A function for SQL to call. Register it with `createTemporarySystemFunction` or `createTemporaryFunction`. */
export abstract class ScalarFunction {
  /** Gives the result for one row. An argument may be `null`. */
  abstract eval(...args: Untyped[]): unknown;

  /** The type of the result, such as `DataTypes.INT()` or `"INT"`. Java reads it from the signature of `eval`. */
  abstract getResultType(argumentTypes: DataType[]): DataType | string;

  /** Called before the first call of `eval`. */
  open(): void {}
}

/** @internal */
export function declareFunction(name: string, given: unknown, isSystem: boolean): DeclaredFunction {
  const isClass = typeof given === "function" && given.prototype instanceof ScalarFunction;
  const fn = (isClass ? new (given as new () => unknown)() : given) as Partial<ScalarFunction> | null;
  if (typeof fn?.eval !== "function" || typeof fn.getResultType !== "function")
    throw new CodedError(sqlApiMessages.notAScalarFunction(quote(given)));
  let isOpen = false;
  function evaluate(args: unknown[]): unknown {
    if (!isOpen) fn!.open?.();
    isOpen = true;
    return fn!.eval!(...args);
  }
  const leastArguments = fn.eval.length;
  function call(operands: Expression[], span: Span): Expression {
    if (operands.length < leastArguments)
      throw new SqlError(sqlApiMessages.tooFewArguments(name, leastArguments, operands.length), span);
    const types = operands.map((operand) => operand.type);
    const type = logicalOf(fn!.getResultType!(types.map((each) => new DataType(each))), "getResultType");
    const userFunction: UserFunction = {
      evaluate(values) {
        const result = evaluate(values.map((value, position) => toExternal(types[position]!, value)));
        try {
          return toInternal(type, result);
        } catch (error) {
          if (!(error instanceof TypeMismatchError)) throw error;
          throw new SqlError(sqlApiMessages.wrongResult(name, error.coded), span);
        }
      },
    };
    return { kind: "call", name, operands, userFunction, type, span };
  }
  return { kind: "scalar", isSystem, call };
}
