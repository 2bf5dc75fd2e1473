import type { ListState } from "../../../../functions/state.ts";
import { javaClass } from "../../../runtime/declare.ts";
import { type Optional, optionalOf } from "../../util/optional.ts";
import type { JavaInitializationContext, JavaSnapshotContext } from "../functions/checkpointed.ts";
import { STREAMING_FUNCTIONS } from "../functions/interfaces.ts";
import { JavaRichFunction } from "../functions/rich.ts";

/** A transaction may be null, so each is in a list of its own. */
type Held = [transaction: unknown];

interface SavedTransactions {
  open: Held | null;
  prepared: unknown[];
  userContext: unknown;
}

/** Each checkpoint prepares the open transaction and begins another. Its completion commits those that are prepared. */
abstract class TwoPhaseCommitSink extends JavaRichFunction {
  userContext: unknown = null;
  private current: Held | null = null;
  private prepared: [checkpointId: number, transaction: unknown][] = [];
  private saved: ListState<SavedTransactions> | null = null;
  private hasFinished = false;

  abstract beginTransaction(): unknown;
  abstract invokeIn(transaction: unknown, value: unknown, context: unknown): void;
  abstract preCommit(transaction: unknown): void;
  abstract commit(transaction: unknown): void;
  abstract abort(transaction: unknown): void;

  recoverAndCommit(transaction: unknown): void {
    this.commit(transaction);
  }

  recoverAndAbort(transaction: unknown): void {
    this.abort(transaction);
  }

  initializeUserContext(): Optional {
    return optionalOf(null);
  }

  finishProcessing(_transaction: unknown): void {}

  currentTransaction(): unknown {
    return this.current && this.current[0];
  }

  initializeState(context: JavaInitializationContext): void {
    this.saved = context.listState("state");
    for (const { open, prepared, userContext } of this.saved.get()) {
      this.userContext = userContext;
      for (const transaction of prepared) this.recoverAndCommit(transaction);
      if (open) this.recoverAndAbort(open[0]);
    }
    this.userContext ??= this.initializeUserContext().value;
    this.current = [this.beginTransaction()];
  }

  invoke(value: unknown, context: unknown): void {
    this.invokeIn(this.currentTransaction(), value, context);
  }

  snapshotState({ engine }: JavaSnapshotContext): void {
    if (this.current) {
      this.preCommit(this.current[0]);
      this.prepared.push([engine.getCheckpointId(), this.current[0]]);
    }
    this.current = this.hasFinished ? null : [this.beginTransaction()];
    const prepared = this.prepared.map(([, transaction]) => transaction);
    this.saved!.update([{ open: this.current, prepared, userContext: this.userContext }]);
  }

  notifyCheckpointComplete(checkpointId: number): void {
    while (this.prepared.length > 0 && this.prepared[0]![0] <= checkpointId) this.commit(this.prepared.shift()![1]);
  }

  finish(): void {
    this.hasFinished = true;
    this.finishProcessing(this.currentTransaction());
  }

  override close(): void {
    if (this.current) this.abort(this.current[0]);
    this.current = null;
  }
}

const SINKS = `${STREAMING_FUNCTIONS}.sink`;
const SINK = "TwoPhaseCommitSinkFunction<IN, TXN, CONTEXT>";

function returnSelf(this: unknown): unknown {
  return this;
}

javaClass(
  `abstract class ${SINKS}.${SINK} extends RichSinkFunction<IN> implements CheckpointedFunction, CheckpointListener`,
  TwoPhaseCommitSink,
  {
    "TwoPhaseCommitSinkFunction(TypeSerializer<TXN>, TypeSerializer<CONTEXT>)"() {
      return new (this as unknown as new () => object)();
    },
    "protected abstract void invoke(TXN, IN, SinkFunction.Context) throws Exception": "invokeIn",
    "protected abstract TXN beginTransaction() throws Exception": "beginTransaction",
    "protected abstract void preCommit(TXN) throws Exception": "preCommit",
    "protected abstract void commit(TXN)": "commit",
    "protected abstract void abort(TXN)": "abort",
    "protected void recoverAndCommit(TXN)": "recoverAndCommit",
    "protected void recoverAndAbort(TXN)": "recoverAndAbort",
    "protected void finishProcessing(TXN)": "finishProcessing",
    "protected TXN currentTransaction()": "currentTransaction",
    "protected Optional<CONTEXT> initializeUserContext()": "initializeUserContext",
    "protected Optional<CONTEXT> getUserContext()"() {
      return optionalOf(this.userContext);
    },
    // A commit takes no time here, so no transaction times out.
    [`protected ${SINK} setTransactionTimeout(long)`]: returnSelf,
    [`protected ${SINK} ignoreFailuresAfterTransactionTimeout()`]: returnSelf,
    [`protected ${SINK} enableTransactionTimeoutWarnings(double)`]: returnSelf,
    "final void invoke(IN, SinkFunction.Context) throws Exception": "invoke",
    "final void finish() throws Exception": "finish",
    "void initializeState(FunctionInitializationContext) throws Exception": "initializeState",
    "void snapshotState(FunctionSnapshotContext) throws Exception": "snapshotState",
    "final void notifyCheckpointComplete(long) throws Exception": "notifyCheckpointComplete",
    "void close() throws Exception": "close",
  },
).alsoKnownAs(`${SINKS}.legacy.TwoPhaseCommitSinkFunction`);
