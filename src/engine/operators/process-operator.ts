import type { ProcessSpec } from "../../api/graph.ts";
import type { Collector } from "../../functions/collector.ts";
import type { KeyedBroadcastContext, OnTimerContext, TimerService } from "../../functions/process.ts";
import type { BroadcastState, ReadOnlyBroadcastState, State } from "../../functions/state.ts";
import type { MapStateDescriptor, StateDescriptor } from "../../functions/state-descriptors.ts";
import { withMethod } from "../../functions/user-function.ts";
import { stateMessages } from "../../messages/en/state.ts";
import { CodedError, type Message } from "../../messages/message.ts";
import { TimeDomain } from "../../time/characteristic.ts";
import { NO_TIMESTAMP } from "../../time/instant.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { copyValue } from "../../types/values/copy.ts";
import { quote } from "../../types/text/show.ts";
import type { SubtaskContext } from "../context.ts";
import type { KeyTable } from "../state/key-table.ts";
import type { KeyScope } from "../state/scope.ts";
import { TimerQueue } from "../state/timer-queue.ts";
import { processing, type Step } from "../steps.ts";
import { Operator } from "./operator.ts";

/** Every kind of process function gets this one context. The types restrict each kind to its own methods. */
type Context = OnTimerContext<unknown> & KeyedBroadcastContext<unknown>;
type Callback = (subject: unknown, ctx: Context, out: Collector<unknown>) => void;

/** Runs a process function: plain, keyed, over two connected streams, or beside a broadcast. */
export class ProcessOperator extends Operator {
  override readonly eventTimers = this.createTimers(TimeDomain.EVENT_TIME);
  override readonly processingTimers = this.createTimers(TimeDomain.PROCESSING_TIME);
  private readonly fn: Partial<Record<string, Callback>>;
  private readonly ctx = this.createContext();
  /** Which input the current record came from. It is 0 for a timer. */
  currentInput = 0;
  private timeDomain = TimeDomain.EVENT_TIME;

  constructor(
    context: SubtaskContext,
    info: OperatorInfo,
    private readonly spec: ProcessSpec,
  ) {
    super(context, info);
    this.fn = this.adopt(spec.fn);
  }

  protected createStep(input: number): Step {
    const { fn, spec, ctx, collector } = this;
    return this.specialize(processing, input)(fn, spec.methods[input]!, ctx, collector, this, input);
  }

  private createTimers(domain: TimeDomain): TimerQueue<KeyScope> {
    const isEventTime = domain === TimeDomain.EVENT_TIME;
    return new TimerQueue(
      isEventTime,
      this,
      (scope, time, event) => {
        this.beginTimer(scope, time, event);
        this.timeDomain = domain;
        this.currentInput = 0;
        this.fn.onTimer?.(time, this.ctx, this.collector.begin(isEventTime ? time : NO_TIMESTAMP, event));
        this.endTimer();
      },
      this.context.hasFlinkTimerOrder,
    );
  }

  private keysFor(feature: () => Message): KeyTable {
    if (this.keys) return this.keys;
    throw new CodedError(stateMessages.keyedOnly(feature()));
  }

  private createContext(): Context {
    const currentProcessingTime = (): number => this.context.currentTime();
    const currentWatermark = (): number => this.watermark;
    const timerScope = (): KeyScope => (this.keys ?? this.keysFor(stateMessages.timersWork)).scope;
    const timerService: TimerService = {
      currentProcessingTime,
      currentWatermark,
      registerEventTimeTimer: (time) => this.eventTimers.register(timerScope(), time),
      registerProcessingTimeTimer: (time) => this.processingTimers.register(timerScope(), time),
      deleteEventTimeTimer: (time) => this.eventTimers.delete(timerScope(), time),
      deleteProcessingTimeTimer: (time) => this.processingTimers.delete(timerScope(), time),
    };
    return {
      currentProcessingTime,
      currentWatermark,
      timerService: () => timerService,
      // In onTimer this is the timer's time on either clock, though only event time stamps the output.
      timestamp: () =>
        this.currentTimer ?? (this.collector.timestamp === NO_TIMESTAMP ? null : this.collector.timestamp),
      output: (tag, value) => this.collector.collectToSide(tag, value),
      getCurrentKey: () => copyValue(this.keysFor(stateMessages.thereIsAKey).scope.key),
      timeDomain: () => this.timeDomain,
      getBroadcastState: (descriptor) => this.getBroadcastState(descriptor),
      applyToKeyedState: (descriptor, visitor) => this.applyToKeyedState(descriptor, visitor),
    };
  }

  private getBroadcastState<K, V>(descriptor: MapStateDescriptor<K, V>): BroadcastState<K, V> {
    const name = descriptor?.getName?.();
    if (!this.spec.broadcastStates?.includes(name)) {
      throw new CodedError(stateMessages.noBroadcastState(quote(name)));
    }
    if (descriptor.ttl) throw new CodedError(stateMessages.broadcastTtl());
    const state = this.operatorState.getBroadcastState(descriptor);
    return this.currentInput === 1 ? state : readOnly(state);
  }

  private applyToKeyedState<S extends State>(descriptor: StateDescriptor<S>, visitor: unknown): void {
    const keys = this.keysFor(stateMessages.thereIsKeyedState);
    const fn = withMethod<{ process(key: unknown, state: S): void }>(visitor, "process", "applyToKeyedState");
    const state = this.state.handle(descriptor, keys);
    for (const scope of keys.all()) {
      keys.current = scope;
      if (this.state.isStoredIn(scope, descriptor)) fn.process(copyValue(scope.key), state);
      keys.release();
    }
  }
}

function readOnly<K, V>(state: ReadOnlyBroadcastState<K, V>): BroadcastState<K, V> {
  const refuse = (): never => {
    throw new CodedError(stateMessages.broadcastReadOnly());
  };
  return {
    get: (key) => state.get(key),
    contains: (key) => state.contains(key),
    immutableEntries: () => state.immutableEntries(),
    entries: () => state.immutableEntries(),
    put: refuse,
    putAll: refuse,
    remove: refuse,
    clear: refuse,
  };
}
