import { type Accumulator, DoubleCounter, IntCounter, LongCounter } from "../../functions/accumulators.ts";
import { MetricGroup } from "../../functions/metrics.ts";
import type { RuntimeContext, TaskInfo } from "../../functions/rich.ts";
import { functionMessages } from "../../messages/en/functions.ts";
import { stateMessages } from "../../messages/en/state.ts";
import { CodedError, type Message } from "../../messages/message.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { quote } from "../../types/text/show.ts";
import type { Untyped } from "../../types/values/value.ts";
import type { SubtaskContext } from "../context.ts";
import type { ScopeSource } from "../state/scope.ts";
import { type StateCatalogue, StateStore } from "../state/state-store.ts";

export class OperatorRuntimeContext extends StateStore implements RuntimeContext, TaskInfo {
  private metrics: MetricGroup | undefined = undefined;
  private readonly accumulators = new Map<string, Accumulator<Untyped>>();

  constructor(
    readonly context: SubtaskContext,
    private readonly info: OperatorInfo,
    catalogue: StateCatalogue,
    keys: ScopeSource | undefined,
  ) {
    super(catalogue, keys ?? stateMessages.notKeyed);
  }

  getTaskInfo(): TaskInfo {
    return this;
  }

  getTaskName(): string {
    const chain = this.context.evaluation.plan.job.operators.filter(({ task }) => task === this.info.task);
    return chain.map(({ name }) => name).join(" -> ");
  }

  getTaskNameWithSubtasks(): string {
    return `${this.getTaskName()} (${this.context.index + 1}/${this.info.parallelism})`;
  }

  getIndexOfThisSubtask(): number {
    return this.context.index;
  }

  getNumberOfParallelSubtasks(): number {
    return this.info.parallelism;
  }

  getMaxNumberOfParallelSubtasks(): number {
    return this.info.keyGroups;
  }

  getAttemptNumber(): number {
    return this.context.attempt.number;
  }

  getGlobalJobParameters(): ReadonlyMap<string, string> {
    return new Map(this.context.evaluation.plan.graph.config.parameters);
  }

  getMetricGroup(): MetricGroup {
    if (!this.metrics) this.note(functionMessages.unreportedMetrics(this.info.name));
    return (this.metrics ??= new MetricGroup());
  }

  addAccumulator<V, R>(name: string, accumulator: Accumulator<V, R>): void {
    if (this.accumulators.has(name)) throw new CodedError(functionMessages.accumulatorExists(quote(name)));
    if (this.accumulators.size === 0) this.note(functionMessages.unreadAccumulators(this.info.name));
    this.accumulators.set(name, accumulator);
  }

  getAccumulator<V, R>(name: string): Accumulator<V, R> | null {
    return this.accumulators.get(name) ?? null;
  }

  getIntCounter(name: string): IntCounter {
    return this.counter(name, IntCounter);
  }

  getLongCounter(name: string): LongCounter {
    return this.counter(name, LongCounter);
  }

  getDoubleCounter(name: string): DoubleCounter {
    return this.counter(name, DoubleCounter);
  }

  private counter(name: string, Counter: new () => DoubleCounter): DoubleCounter {
    if (!this.accumulators.has(name)) this.addAccumulator(name, new Counter());
    return this.accumulators.get(name) as DoubleCounter;
  }

  /** Logs a warning from the first subtask only, since every subtask would log the same. */
  private note(coded: Message): void {
    const { context, info } = this;
    const { ms, step } = context.now;
    if (context.index === 0)
      context.addLine({ kind: "log", ms, step, operator: info.id, subtask: 0, level: "warn", text: coded.text, coded });
  }
}
