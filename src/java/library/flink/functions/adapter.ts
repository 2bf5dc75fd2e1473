import type { OperatorRuntimeContext } from "../../../../engine/operators/runtime-context.ts";
import { Specializer } from "../../../../engine/specializer.ts";
import type { FunctionInitializationContext } from "../../../../functions/checkpointed.ts";
import { AbstractRichFunction } from "../../../../functions/rich.ts";
import type { Untyped } from "../../../../types/value.ts";
import { isInstance } from "../../../runtime/object.ts";
import { requireNonNull } from "../../../runtime/throwable.ts";
import { initializeState } from "../state/operator-state.ts";
import type { JavaEnvironment } from "../wrappers.ts";
import { isRich, JavaRuntimeContext, openContext } from "./rich.ts";
import { checkSerializable, serializedCopy } from "./serialization.ts";

/** An object of the user's, whose methods are called by their slots. */
export type JavaFunction = Record<string, (...args: Untyped[]) => Untyped>;

/** Stands for a Java function in the engine, and takes it through its life cycle. */
export class FunctionAdapter<F extends object = JavaFunction> extends AbstractRichFunction {
  constructor(
    readonly env: JavaEnvironment,
    /** From `open` on, it is the subtask's own copy. */
    public fn: F,
  ) {
    super();
    checkSerializable(requireNonNull(fn));
  }

  private initialization: FunctionInitializationContext | undefined = undefined;

  initializeState(context: FunctionInitializationContext): void {
    this.initialization = context;
  }

  override open(): void {
    const fn = (this.fn = serializedCopy(this.fn));
    const context = this.getRuntimeContext() as OperatorRuntimeContext;
    if (isRich(fn)) fn.setRuntimeContext(new JavaRuntimeContext(this.env, context));
    if (isInstance(fn, "CheckpointedFunction")) initializeState(fn as JavaFunction, this.initialization!);
    if (isRich(fn)) fn.open(openContext());
  }

  override close(): void {
    if (isRich(this.fn)) this.fn.close();
  }
}

/** An adapter with the methods that the engine calls. */
export function adapt<M extends object>(
  env: JavaEnvironment,
  fn: object,
  methodsOf: (adapter: FunctionAdapter) => M,
): FunctionAdapter & M {
  const adapter = new FunctionAdapter(env, fn as JavaFunction);
  return Object.assign(adapter, methodsOf(adapter));
}

/** A copy of one of `calls.ts` for one place in the job, in which each call has one target. */
export function specialized<F>(call: F): F {
  return new Specializer().copyOf(call, "");
}

/** The engine hands an operator's function the same context and collector each time, so Java's are made once too. */
export function remembering<From, To>(make: (from: From) => To): (from: From) => To {
  let last: From | undefined;
  let made: To;
  return (from) => (from === last ? made : (made = make((last = from))));
}
