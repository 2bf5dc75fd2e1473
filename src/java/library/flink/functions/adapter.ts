import type { OperatorRuntimeContext } from "../../../../engine/operators/runtime-context.ts";
import type { WithOwnFields } from "../../../../engine/recovery/field-values.ts";
import { Specializer } from "../../../../engine/specializer.ts";
import type {
  CheckpointedFunction,
  CheckpointListener,
  FunctionInitializationContext,
} from "../../../../functions/checkpointed.ts";
import { AbstractRichFunction } from "../../../../functions/rich.ts";
import type { Untyped } from "../../../../types/values/value.ts";
import { requireNonNull } from "../../../runtime/throwable.ts";
import type { JavaEnvironment } from "../wrappers.ts";
import {
  initializeState,
  isCheckpointListener,
  JavaInitializationContext,
  keepsOperatorState,
} from "./checkpointed.ts";
import { ownFieldsOf } from "./own-fields.ts";
import { isRich, JavaRuntimeContext, openContext } from "./rich.ts";
import { checkSerializable, serializedCopy } from "./serialization.ts";

/** An object of the user's, whose methods are called by their slots. */
export type JavaFunction = Record<string, (...args: Untyped[]) => Untyped>;

/** Stands for a Java function in the engine, and takes it through its life cycle. */
export class FunctionAdapter<F extends object = JavaFunction> extends AbstractRichFunction implements WithOwnFields {
  /**
   * The engine notifies a function of checkpoints only if it has one of these methods, so they exist only if the Java
   * function has them.
   */
  snapshotState: CheckpointedFunction["snapshotState"] | undefined = undefined;
  notifyCheckpointComplete: CheckpointListener["notifyCheckpointComplete"] | undefined = undefined;

  constructor(
    readonly env: JavaEnvironment,
    /** From `initializeState` on, this is the subtask's own copy of the function. */
    public fn: F,
    /** Flink wraps the functions of windows, and the wrapper does not pass notifications on. */
    private readonly isWrapped = false,
  ) {
    super();
    checkSerializable(requireNonNull(fn));
  }

  initializeState(context: FunctionInitializationContext): void {
    const fn = (this.fn = serializedCopy(this.fn)) as JavaFunction;
    if (isRich(fn))
      fn.setRuntimeContext(new JavaRuntimeContext(this.env, this.getRuntimeContext() as OperatorRuntimeContext));
    if (keepsOperatorState(fn)) this.snapshotState = initializeState(fn, new JavaInitializationContext(context));
    if (isCheckpointListener(fn) && !this.isWrapped)
      this.notifyCheckpointComplete = (id) => fn.notifyCheckpointComplete!(id);
  }

  override open(): void {
    if (isRich(this.fn)) this.fn.open(openContext());
  }

  override close(): void {
    if (isRich(this.fn)) this.fn.close();
  }

  ownFields(): [name: string, value: unknown][] {
    return ownFieldsOf(this.fn);
  }
}

/** An adapter with the methods that the engine calls. */
export function adapt<M extends object>(
  env: JavaEnvironment,
  fn: object,
  methodsOf: (adapter: FunctionAdapter) => M,
  { isWrapped = false } = {},
): FunctionAdapter & M {
  const adapter = new FunctionAdapter(env, fn as JavaFunction, isWrapped);
  return Object.assign(adapter, methodsOf(adapter));
}

/** Copies a function from `calls.ts` for one place in the job, so that each call in it has one target. */
export function specialized<F>(call: F): F {
  return new Specializer().copyOf(call, "");
}

/** The engine hands an operator's function the same context and collector each time, so Java's are made once too. */
export function remembering<From, To>(make: (from: From) => To): (from: From) => To {
  let last: From | undefined;
  let made: To;
  return (from) => (from === last ? made : (made = make((last = from))));
}
