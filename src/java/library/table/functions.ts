import { javaConnectorMessages } from "../../../messages/en/java-connectors.ts";
import { CodedError } from "../../../messages/message.ts";
import type { Aggregator } from "../../../sql/aggregates/aggregator.ts";
import type { AggregateDefinition } from "../../../sql/aggregates/definition.ts";
import type { Expression } from "../../../sql/expressions/expression.ts";
import type { RegisteredFunction } from "../../../sql/resolve/catalog.ts";
import type { Span } from "../../../sql/span.ts";
import type { MethodSymbol } from "../../check/symbols.ts";
import { asSuper, type Type } from "../../check/types.ts";
import { JavaArray } from "../../runtime/array.ts";
import { classObjectOf } from "../../runtime/class-object.ts";
import { javaClass } from "../../runtime/declare.ts";
import { javaEnum } from "../../runtime/enum.ts";
import { classOf, implement, JavaObject } from "../../runtime/object.ts";
import { methodOf, symbolOf } from "../../runtime/reflection.ts";
import { newMetricGroup } from "../connectors/metrics.ts";
import type { TypeInfo } from "../flink/types/type-info.ts";
import { FixedList } from "../util/array-list.ts";
import { construct } from "../util/collection.ts";
import { findOverload, methodsNamed, resultOf } from "./function-signatures.ts";

const FUNCTIONS = "org.apache.flink.table.functions";

class UserDefinedFunction extends JavaObject {
  open(_context: JavaObject): void {}

  /** The older way to say the type of results. */
  getResultType(_signature?: JavaArray): TypeInfo | null {
    return null;
  }
}

class ScalarFunction extends UserDefinedFunction {}

class TableFunction extends UserDefinedFunction {
  /** The rows that the current call has collected. */
  collectedRows: unknown[] = [];

  collect(row: unknown): void {
    this.collectedRows.push(row);
  }
}

abstract class AggregateFunction extends UserDefinedFunction {
  abstract createAccumulator(): unknown;
  abstract getValue(accumulator: unknown): unknown;
}

const signatureOf = ({ parameters }: MethodSymbol): JavaArray =>
  new JavaArray(
    parameters.map(({ type }) => classObjectOf(type)),
    "java.lang.Class",
  );

/** The first type argument of a function's superclass. */
function resultArgumentOf(fn: object, className: string): Type | undefined {
  const symbol = symbolOf(classOf(fn))!;
  return asSuper(
    symbol.type,
    [...symbol.ancestors.keys()].find(({ name }) => name === `${FUNCTIONS}.${className}`)!,
  )?.args[0];
}

/** Lets SQL call a user's function, which is opened before its first call. */
export function registrationOf(
  name: string,
  given: object,
  isSystem: boolean,
  parameter: (key: string) => string | null,
): RegisteredFunction {
  const fn = given as UserDefinedFunction;
  let isOpen = false;
  function opened(): void {
    if (!isOpen)
      fn.open(
        implement("FunctionContext", {
          getJobParameter: (key: string, fallback: string | null) => parameter(key) ?? fallback,
        }),
      );
    isOpen = true;
  }

  function call(operands: Expression[], span: Span): Expression {
    const overload = findOverload(fn, "eval", 0, operands, span);
    const isTable = fn instanceof TableFunction;
    const declared = isTable ? resultArgumentOf(fn, "TableFunction") : overload.method.result;
    const result = resultOf(fn, overload.method, declared, fn.getResultType(signatureOf(overload.method)));
    function evaluate(values: unknown[]): unknown {
      opened();
      if (!isTable) return result.toInternal(overload.invoke([], values));
      fn.collectedRows = [];
      overload.invoke([], values);
      return fn.collectedRows.map(result.toInternal);
    }
    const type = isTable ? ({ kind: "ARRAY", element: result.type } as const) : result.type;
    return { kind: "call", name, operands: overload.operands, userFunction: { evaluate }, type, span };
  }

  if (fn instanceof AggregateFunction)
    return {
      kind: "aggregate",
      isSystem,
      define: (operands, span) => defineAggregate(name, fn, opened, operands, span),
    };
  if (fn instanceof ScalarFunction || (fn as object) instanceof TableFunction)
    return { kind: fn instanceof TableFunction ? "table" : "scalar", isSystem, call };
  throw new CodedError(javaConnectorMessages.unknownFunctionKind(classOf(fn).name));
}

function defineAggregate(
  name: string,
  fn: AggregateFunction,
  opened: () => void,
  operands: Expression[],
  span: Span,
): AggregateDefinition {
  const accumulate = findOverload(fn, "accumulate", 1, operands, span);
  const result = resultOf(fn, accumulate.method, resultArgumentOf(fn, "AggregateFunction"), fn.getResultType());

  function aggregatorFor(retracts: boolean): Aggregator {
    const retract = retracts ? findOverload(fn, "retract", 1, accumulate.operands, span) : undefined;
    const stepBy =
      (overload: typeof retract) =>
      (state: unknown, ...values: unknown[]) => {
        // A restored accumulator may be the first that the function sees.
        opened();
        overload!.invoke([state], values);
        return state;
      };
    return {
      takesNulls: true,
      create() {
        opened();
        return fn.createAccumulator();
      },
      add: stepBy(accumulate),
      retract: stepBy(retract),
      merge(state, other) {
        opened();
        const [merge] = methodsNamed(fn, "merge");
        if (!merge)
          throw new CodedError(javaConnectorMessages.noMatchingMethod(classOf(fn).name, "merge", "ACC, Iterable<ACC>"));
        methodOf(merge)(fn, state, new FixedList([other]));
        return state;
      },
      result(state) {
        opened();
        return result.toInternal(fn.getValue(state));
      },
    };
  }

  return {
    signature: name,
    parameters: operands.map(() => () => true),
    convert: () => accumulate.operands,
    type: () => result.type,
    rewrite: ({ args, retracts, fold }) => fold(aggregatorFor(retracts), args, result.type),
  };
}

javaClass(`class ${FUNCTIONS}.FunctionContext`, {
  "abstract String getJobParameter(String, String)": "getJobParameter",
  "MetricGroup getMetricGroup()": newMetricGroup,
});
javaClass(`abstract class ${FUNCTIONS}.UserDefinedFunction implements Serializable`, UserDefinedFunction, {
  "void open(FunctionContext) throws Exception": "open",
  "void close() throws Exception"() {},
  "boolean isDeterministic()": () => true,
});
javaClass(`abstract class ${FUNCTIONS}.ScalarFunction extends UserDefinedFunction`, ScalarFunction, {
  "ScalarFunction()": construct,
  "TypeInformation<?> getResultType(Class<?>[])": "getResultType",
});
javaClass(`abstract class ${FUNCTIONS}.TableFunction<T> extends UserDefinedFunction`, TableFunction, {
  "TableFunction()": construct,
  "final void collect(T)": "collect",
  "TypeInformation<T> getResultType()": "getResultType",
});
javaClass(`abstract class ${FUNCTIONS}.AggregateFunction<T, ACC> extends UserDefinedFunction`, AggregateFunction, {
  "AggregateFunction()": construct,
  "abstract ACC createAccumulator()": "createAccumulator",
  "abstract T getValue(ACC)": "getValue",
  "TypeInformation<ACC> getAccumulatorType()": () => null,
  "TypeInformation<T> getResultType()": "getResultType",
});
// This class is declared so that registering one can be refused by name.
javaClass(`abstract class ${FUNCTIONS}.TableAggregateFunction<T, ACC> extends UserDefinedFunction`, {
  "TableAggregateFunction()": construct,
  "abstract ACC createAccumulator()": "createAccumulator",
});
javaEnum("enum org.apache.flink.table.annotation.InputGroup", ["UNKNOWN", "ANY"]);
