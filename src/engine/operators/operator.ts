import type { RecordForm } from "../../api/graph.ts";
import type { HashingKeySelector } from "../../api/keys.ts";
import type { CheckpointedFunction, CheckpointListener } from "../../functions/checkpointed.ts";
import { AbstractRichFunction } from "../../functions/rich.ts";
import { stateMessages } from "../../messages/en/state.ts";
import type { Message } from "../../messages/message.ts";
import type { Checkpoint } from "../../trace/checkpoint-schedule.ts";
import { EventKind, NONE } from "../../trace/events.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { TraceRecorder } from "../../trace/recorder.ts";
import type { Stamp } from "../../trace/stamp.ts";
import type { Identity } from "../../types/values/identity.ts";
import { quote } from "../../types/text/show.ts";
import type { SubtaskContext } from "../context.ts";
import type { Subject } from "../outcome.ts";
import { logName } from "../recovery/attempt.ts";
import { shareKeyGroups } from "../recovery/redistribution.ts";
import {
  keyFilterOf,
  type OperatorSnapshot,
  restoredCheckpointIdOf,
  savedStatesOf,
  serializeState,
} from "../recovery/saved-state.ts";
import { ChangeWatcher } from "../state/change-watcher.ts";
import { KeyTable } from "../state/key-table.ts";
import { OperatorState } from "../state/operator-state.ts";
import { ScopeNumbering } from "../state/scope-numbering.ts";
import { KeyScope, type Scope } from "../state/scope.ts";
import { type Cells, StateCatalogue, StateStore } from "../state/state-store.ts";
import type { TimerQueue } from "../state/timer-queue.ts";
import { type Parts, restoreParts, snapshotOf, type Stateful } from "../stateful.ts";
import { entering, keying, mapping, type Step } from "../steps.ts";
import type { EventTime } from "../watermarks/event-time.ts";
import type { WatermarkListener } from "../watermarks/valve.ts";
import { CallCollector, Output } from "./output.ts";
import { OperatorRuntimeContext } from "./runtime-context.ts";

const NOTHING = Symbol("no record");

/** The life cycle methods, which a plain object may have as well as a rich function. */
type LifeCycle = Partial<Pick<AbstractRichFunction, "open" | "close"> & CheckpointedFunction & CheckpointListener>;

/** An operator's timers. Only keyed timers are saved in checkpoints. */
type Timers = Pick<TimerQueue<Scope>, "earliest" | "fireUpTo"> & Partial<Pick<TimerQueue<Scope>, "size" | "stateful">>;

/** One subtask's copy of an operator. This class does what all have in common: keys, life cycle, watermarks, trace. */
export abstract class Operator<S extends KeyScope = KeyScope> implements WatermarkListener {
  readonly trace: TraceRecorder | undefined;
  readonly watcher: ChangeWatcher | undefined;
  readonly output: Output;
  /** The table of keys, which exists only if an input is keyed. */
  readonly keys: KeyTable<S> | undefined;
  watermark = -Infinity;
  eventTimers: Timers | undefined = undefined;
  processingTimers: Timers | undefined = undefined;
  /** The timestamp assigner and watermark generators, if the operator generates watermarks. */
  eventTime: EventTime | undefined = undefined;
  /** This subtask's own copies of the user's function objects. */
  readonly functions: LifeCycle[] = [];

  protected readonly collector: CallCollector;
  protected readonly state: StateCatalogue;
  protected readonly operatorState = new OperatorState(this);
  protected readonly forms: readonly RecordForm[] | undefined;
  /** The trace event of the current record or timer. */
  protected cause = NONE;
  /** The id of the current record. */
  protected record = NONE;
  protected currentRecord: unknown = NOTHING;
  protected currentTimer: number | undefined = undefined;
  private readonly selectors: (HashingKeySelector | undefined)[];
  private isOpen = false;

  constructor(
    readonly context: SubtaskContext,
    readonly info: OperatorInfo,
  ) {
    const { settings, index, now, traceBudget, evaluation, attempt } = context;
    const { config, nodes } = evaluation.plan.graph;
    const start = attempt.logPositions.get(logName(info.id, index)) ?? { events: attempt.firstEvent, values: 0 };
    this.trace = settings.trace
      ? new TraceRecorder(info.id, index, now, traceBudget, config.conversion, start)
      : undefined;
    this.watcher = this.trace && config.conversion && new ChangeWatcher(context.toPlain);
    this.output = new Output(context, info, this.trace);
    this.collector = new CallCollector(this.output, context);
    this.state = new StateCatalogue(this);
    this.forms = nodes[info.id]!.forms;
    this.selectors = nodes[info.id]!.inputs.map(({ key }) => key);
    if (this.selectors.some(Boolean))
      this.keys = new KeyTable(
        (key, id) => this.createScope(key, id),
        this.trace,
        this.selectors[0]?.hashOfKey,
        keyFilterOf(context, info),
        this.selectors[0]?.restoreKey,
      );
  }

  /** Whether the operator's functions neither change nor keep the records that it passes on. */
  get onlyReads(): boolean {
    return false;
  }

  /** Whether the second input only supplies data to look up, and does not affect the operator's watermark. */
  get followsFirstInput(): boolean {
    return false;
  }

  /** How far the output watermark stays behind the operator's own watermark. */
  protected get watermarkDelay(): number {
    return 0;
  }

  /** Creates the step that processes each record of an input, after the record's key has been selected. */
  protected abstract createStep(input: number, emit: Step): Step;

  protected specialize<F>(step: F, input = 0): F {
    return this.context.specialize(step, `${this.info.id} input ${input}`);
  }

  protected createScope(key: unknown, identity: Identity): S {
    return new KeyScope(key, identity) as S;
  }

  /** Returns this subtask's own copy of a user function, and registers the copy to be opened and closed. */
  protected adopt<F extends object>(fn: F): F {
    const own = this.context.own(fn, this.info.parallelism);
    this.functions.push(own);
    return own;
  }

  open(): void {
    if (this.isOpen) return;
    this.isOpen = true;
    if (this.trace && this.continuesTrace) this.trace.unrecorded(() => this.restore());
    else this.restore();
    const restoredId = restoredCheckpointIdOf(this.context);
    for (const fn of this.functions) {
      if (fn instanceof AbstractRichFunction) {
        // The property is not enumerable, so copying the function does not copy the engine.
        const value = new OperatorRuntimeContext(this.context, this.info, this.state, this.keys);
        Object.defineProperty(fn, "runtimeContext", { value, configurable: true });
      }
      (fn as LifeCycle).initializeState?.({
        isRestored: () => restoredId !== null,
        getRestoredCheckpointId: () => restoredId,
        getOperatorStateStore: () => this.operatorState,
        getKeyedStateStore: () => new StateStore(this.state, this.keys ?? stateMessages.notKeyed),
      });
      fn.open?.({});
    }
  }

  /** Runs when all inputs have ended. */
  finish(): void {
    this.trace?.add(EventKind.End, 0);
  }

  close(): void {
    if (!this.isOpen) return;
    this.currentRecord = NOTHING;
    this.currentTimer = undefined;
    this.keys?.release();
    for (const fn of this.functions) fn.close?.();
  }

  /** Gives the step that takes the records of an input, through this operator and the rest of its chain. */
  link(input: number): Step {
    const { context, keys, trace } = this;
    const selector = this.selectors[input];
    const own = this.createStep(input, this.output.link());
    const form = this.forms?.[input];
    const process = form ? context.specialize(mapping, `${this.info.id} form ${input}`)(form.enter, own) : own;
    let step = process;
    if (trace) {
      step = (value, timestamp, record) => {
        this.record = record;
        this.cause = trace.add(EventKind.Receive, record, timestamp, keys?.current?.traceKey, input);
        process(value, timestamp, this.cause);
        this.watcher?.settleAll();
      };
    }
    if (selector) step = this.specialize(keying, input)(keys!, selector, step);
    return this.specialize(entering, input)(context, this as Operator, input, step);
  }

  /** Notes the record that an error came from, and returns the error. */
  failedOn(value: unknown, input: number, error: unknown): unknown {
    this.currentRecord = value;
    return this.selectors[input] && !this.keys!.current ? this.context.blame(error, this.lineOfKey(input)) : error;
  }

  processWatermark(watermark: number): void {
    const { context } = this;
    const caller = context.active;
    context.active = this.info.id;
    this.watermark = watermark;
    this.trace?.addWatermark(EventKind.Watermark, watermark);
    this.eventTimers?.fireUpTo(watermark);
    this.output.emitWatermark(watermark - this.watermarkDelay);
    context.active = caller;
  }

  processStatus(idle: boolean): void {
    this.trace?.add(EventKind.Status, Number(idle));
    this.output.emitStatus(idle);
  }

  /** Tells the trace that the operator's watermark starts over. */
  recordRestart(): void {
    this.trace?.add(EventKind.Watermark, -Infinity);
  }

  get hearsOfCheckpoints(): boolean {
    return this.functions.some((fn) => fn.snapshotState ?? fn.notifyCheckpointComplete);
  }

  prepareSnapshot({ id, ms }: Checkpoint): void {
    for (const fn of this.functions)
      fn.snapshotState?.({ getCheckpointId: () => id, getCheckpointTimestamp: () => ms });
    this.watcher?.settleAll();
  }

  notifyComplete({ id }: Checkpoint): void {
    for (const fn of this.functions) fn.notifyCheckpointComplete?.(id);
    this.watcher?.settleAll();
  }

  /** Returns the operator's part of a checkpoint, or undefined if it has no state. */
  snapshot(): OperatorSnapshot | undefined {
    const { keys, state, operatorState, eventTimers, processingTimers } = this;
    const own = snapshotOf(this.ownParts());
    const isKeyed = keys !== undefined && (keys.size > 0 || !state.isEmpty || eventTimers !== undefined);
    if (!isKeyed && operatorState.isEmpty && Object.keys(own).length === 0) return undefined;
    const keyed = isKeyed ? snapshotOf(this.keyedParts()) : {};
    const bytes = serializeState(this.context, [keyed, own, operatorState.snapshot()]);
    if (!this.trace) return { bytes };
    const summary = {
      operator: this.info.id,
      bytes: bytes.length,
      keys: keys?.size ?? 0,
      windows: this.countWindows(),
      timers: (eventTimers?.size ?? 0) + (processingTimers?.size ?? 0),
      states: [...state.summarize(keys?.all() ?? []), ...operatorState.summarize()],
    };
    return { bytes, summary };
  }

  /**
   * Whether the operator's log continues an earlier attempt's log from a checkpoint, and so already covers the restored
   * state.
   */
  protected get continuesTrace(): boolean {
    return this.context.attempt.restart?.checkpoint?.isSavepoint === false;
  }

  /**
   * The state that is redistributed by key group. A subtask restores these parts once for each old subtask that had any
   * of its groups.
   */
  protected keyedParts(): Parts {
    const keys = this.keys!;
    const numbering = new ScopeNumbering();
    const byKey: Stateful<unknown[]> = {
      snapshot: () => {
        const saved: unknown[] = [];
        for (const scope of keys.all()) {
          numbering.add(scope);
          saved.push(scope.key, this.saveKey(scope));
        }
        return saved;
      },
      restore: (saved) => {
        for (let at = 0; at < saved.length; at += 2) {
          const scope = keys.restoreScope(saved[at]);
          numbering.add(scope);
          if (scope) this.restoreKey(scope, saved[at + 1]);
        }
      },
    };
    return {
      names: this.state,
      keys: byKey,
      panes: this.statefulPanes?.(numbering),
      eventTimers: this.eventTimers?.stateful?.(numbering),
      processingTimers: this.processingTimers?.stateful?.(numbering),
    };
  }

  /** The engine's state that belongs to the whole subtask. After a rescale, each new subtask gets a copy of an old one's. */
  protected ownParts(): Parts {
    return {};
  }

  protected statefulPanes?(numbering: ScopeNumbering): Stateful;

  protected saveKey(scope: S): unknown {
    return this.state.saveCells(scope);
  }

  protected restoreKey(scope: S, saved: unknown): void {
    this.state.restoreCells(scope, saved as Cells);
  }

  protected countWindows(): number {
    return 0;
  }

  private restore(): void {
    const { context, info, keys } = this;
    const saved = savedStatesOf(context, info);
    if (saved.length === 0) return;
    const share = { index: context.index, parallelism: info.parallelism };
    for (const [index, old] of saved.entries()) {
      const hasKeys = shareKeyGroups({ index, parallelism: saved.length }, share, info.keyGroups);
      if (old && keys && hasKeys) restoreParts(this.keyedParts(), old[0]);
    }
    restoreParts(this.ownParts(), saved[context.index % saved.length]?.[1] ?? {});
    this.operatorState.restore(
      saved.map((old) => old?.[2]),
      share,
    );
  }

  warn(coded: Message, { ms, step }: Stamp = this.context.now): void {
    const { context, info } = this;
    const subtask = context.index;
    context.addLine({ kind: "log", ms, step, operator: info.id, subtask, level: "warn", text: coded.text, coded });
  }

  /** Logs a warning once per run, for something that every subtask finds when it opens in every attempt. */
  protected remarkOnce(message: Message): void {
    if (this.context.index === 0 && this.context.attempt.number === 0) this.warn(message);
  }

  /** Describes what the operator is working on, for an error message. */
  subject(): Subject {
    return {
      record: this.currentRecord === NOTHING ? undefined : quote(this.context.toPlain(this.currentRecord)),
      key: this.keys?.current && quote(this.context.toPlain(this.keys.current.key)),
      timer: this.currentTimer,
    };
  }

  private lineOfKey(input: number): number | undefined {
    return this.context.evaluation.plan.graph.nodes[this.info.id]!.inputs[input]!.taps[0]!.partitioning?.line;
  }

  /** Converts a value of an input's type back to a record that can be passed on. */
  protected toRecord(value: unknown, input = 0): unknown {
    return this.forms ? this.forms[input]!.leave(value) : value;
  }

  protected clearCurrent(): void {
    this.currentRecord = NOTHING;
  }

  protected beginTimer(scope: S, time: number, event: number): void {
    this.currentRecord = NOTHING;
    this.keys!.current = scope;
    this.currentTimer = time;
    this.cause = event;
  }

  protected endTimer(): void {
    this.watcher?.settleAll();
    this.keys!.release();
    this.currentTimer = undefined;
  }
}
