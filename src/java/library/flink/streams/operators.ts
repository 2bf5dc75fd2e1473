import type { SingleOutputStreamOperator } from "../../../../api/data-stream.ts";
import type { Untyped } from "../../../../types/values/value.ts";
import type { Members } from "../../../runtime/declare.ts";
import type { Implementation } from "../../../runtime/java-class.ts";
import { requireNonNull } from "../../../runtime/throwable.ts";
import { checkArgument } from "../exceptions.ts";
import { adaptProcess, type ProcessKind } from "../functions/process.ts";
import { typeArgumentOf } from "../types/function-types.ts";
import type { TypeInfo } from "../types/type-info.ts";
import { JavaKeyedStream, JavaOperator, type JavaStream, OutputType } from "../wrappers.ts";

// What the classes of streams share in adding an operator.

export const DATA_STREAMS = "org.apache.flink.streaming.api.datastream";

export const DEFAULT_PARALLELISM = -1;

/** Declares a method twice: as it is, and with a last parameter for its result's type. */
export function withResultType<This>(signature: string, body: (this: This, ...args: Untyped[]) => unknown): Members {
  return {
    [signature]: body as Implementation,
    [signature.replace(/\)$/, ", TypeInformation<R>)")]: body as Implementation,
  };
}

/** The output of a function whose type is the last of its interface's parameters, after those of its inputs. */
export function outputOf(
  fn: object | null,
  interfaceName: string,
  inputs: readonly JavaStream[],
  given: TypeInfo | undefined,
): OutputType {
  const types = inputs.map(({ type }) => type);
  return new OutputType(given ?? (() => typeArgumentOf(requireNonNull(fn), interfaceName, types.length, types)));
}

/**
 * Sets up an operator that keeps its records. It gets them as Java values and, like Flink's heap, never copies them.
 */
export function keeping<T>(added: SingleOutputStreamOperator<T>, ...inputs: TypeInfo[]): SingleOutputStreamOperator<T> {
  added.node.forms = inputs.map(({ toJava, toEngine }) => ({ enter: toJava, leave: toEngine }));
  return added;
}

/** `add` is given the engine's function. */
export function addProcess(
  inputs: readonly [JavaStream, ...JavaStream[]],
  fn: object | null,
  kind: ProcessKind,
  given: TypeInfo | undefined,
  add: (adapter: Untyped) => SingleOutputStreamOperator<unknown>,
): JavaOperator {
  const [first] = inputs;
  const types = inputs.map(({ type }) => type);
  const keyType = first instanceof JavaKeyedStream ? first.keyType : undefined;
  const output = new OutputType(
    given ?? (() => typeArgumentOf(requireNonNull(fn), kind.name, kind.outputPosition, types)),
  );
  return new JavaOperator(
    first.env,
    add(adaptProcess(first.env, requireNonNull(fn), kind, types, keyType, output)),
    output,
  );
}

/** Declares `setParallelism` for an operator or a sink. The engine has further limits of its own. */
export function parallelismSetter(result: string): Members {
  return {
    [`${result} setParallelism(int)`](this: { engine: Untyped }, parallelism: number): unknown {
      checkArgument(
        parallelism === 1 || this.engine.node.canBeParallel,
        "The parallelism of non parallel operator must be 1.",
      );
      checkArgument(
        parallelism > 0 || parallelism === DEFAULT_PARALLELISM,
        "The parallelism of an operator must be at least 1, or ExecutionConfig.PARALLELISM_DEFAULT (use system default).",
      );
      if (parallelism === DEFAULT_PARALLELISM) this.engine.node.parallelism = undefined;
      else this.engine.setParallelism(parallelism);
      return this;
    },
  };
}

/** A method that passes its arguments to that of the same name in the engine's API, and returns its own object. */
function forwarded(name: string): Implementation {
  return function (this: { engine: Untyped }, ...args: unknown[]): unknown {
    this.engine[name](...args.map((argument) => (typeof argument === "bigint" ? Number(argument) : argument)));
    return this;
  };
}

/** Declares methods that are forwarded to the engine, from their names and parameters. */
export function forwardedMembers(result: string, ...methods: string[]): Members {
  return Object.fromEntries(
    methods.map((method) => [`${result} ${method}`, forwarded(method.slice(0, method.indexOf("(")))]),
  );
}
