import type { WindowEvaluation, WindowSpec } from "../../api/graph.ts";
import { TaggedUnion } from "../../functions/tagged-union.ts";
import type { ProcessWindowContext } from "../../functions/window-functions.ts";
import { windowMessages } from "../../messages/en/windows.ts";
import { CodedError } from "../../messages/message.ts";
import { NO_TIMESTAMP } from "../../time/instant.ts";
import { type CallName, CALLS, EventKind, NONE } from "../../trace/events.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { copyValue } from "../../types/values/copy.ts";
import type { Identity } from "../../types/values/identity.ts";
import { MergingWindowAssigner, type WindowAssignerContext } from "../../windowing/assigner.ts";
import type { Evictor, EvictorContext } from "../../windowing/evictors.ts";
import { EventTimeTrigger } from "../../windowing/time-triggers.ts";
import { fires, type OnMergeContext, purges, TriggerResult } from "../../windowing/trigger.ts";
import { TimeWindow, type Window } from "../../windowing/windows.ts";
import type { SubtaskContext } from "../context.ts";
import { Operator } from "../operators/operator.ts";
import type { Subject } from "../outcome.ts";
import type { ScopeNumbering } from "../state/scope-numbering.ts";
import { StateStore } from "../state/state-store.ts";
import { TimerQueue } from "../state/timer-queue.ts";
import type { Stateful } from "../stateful.ts";
import { type Step, windowing } from "../steps.ts";
import { type Assign, assignmentBy, isAligned } from "./assignment.ts";
import { CheckedTrigger } from "./checked-trigger.ts";
import { aggregatedContents, type Aggregation, ALL_RECORDS, type Contents, type StoredRecord } from "./contents.ts";
import { survivorsOf } from "./eviction.ts";
import { findMerges, type Merge, mergesOverlaps } from "./merges.ts";
import { isSameWindow, type Pane, WindowedKey } from "./pane.ts";
import { PaneTriggerContext } from "./trigger-context.ts";
import { countOpenWindows, type PaneHost, statefulPanes } from "./window-state.ts";

/**
 * Owns windows' contents, lateness and clean-up. The assigner picks the windows, and the trigger decides when they
 * fire.
 */
export class WindowOperator extends Operator<WindowedKey> {
  override readonly eventTimers = this.createTimers(true);
  override readonly processingTimers = this.createTimers(false);
  private readonly assign: Assign;
  /** The assigner, if its windows can merge. */
  private readonly merger: MergingWindowAssigner<unknown, Window> | undefined;
  private readonly trigger: CheckedTrigger;
  private readonly hasDefaultTrigger: boolean;
  private readonly growsInPlace: boolean;
  private readonly sharesWindows: boolean;
  private readonly evictor: Evictor | undefined;
  private readonly evaluation: WindowEvaluation | undefined;
  private readonly aggregation: Aggregation | undefined;
  /**
   * How windows store their records. An evictor needs the records themselves, so with one the aggregation runs at each
   * firing.
   */
  private readonly contents: Contents;
  private readonly isEventTime: boolean;
  private readonly clocks: WindowAssignerContext & EvictorContext = {
    getCurrentProcessingTime: () => this.context.currentTime(),
    getCurrentWatermark: () => this.watermark,
  };
  private readonly isolate = this.context.isolator(this.info.id);
  private readonly paneHost: PaneHost;
  private currentPane: Pane | undefined = undefined;

  constructor(
    context: SubtaskContext,
    info: OperatorInfo,
    private readonly spec: WindowSpec,
  ) {
    super(context, info);
    const own = <F extends object>(fn: F): F => context.own(fn, info.parallelism);
    const assigner = own(spec.assigner);
    this.assign = assignmentBy(assigner, this.clocks, (error) => context.blame(error, spec.line));
    this.merger = assigner instanceof MergingWindowAssigner ? assigner : undefined;
    this.trigger = new CheckedTrigger(own(spec.trigger), (error) =>
      context.blame(error, spec.triggerLine ?? spec.line),
    );
    this.hasDefaultTrigger = spec.trigger.constructor === EventTimeTrigger;
    this.sharesWindows = this.hasDefaultTrigger && isAligned(assigner) && !this.trace && !spec.joins;
    this.evictor = spec.evictor && own(spec.evictor);
    this.evaluation = spec.evaluation && { ...spec.evaluation, fn: this.adopt(spec.evaluation.fn) };
    this.aggregation =
      spec.aggregation &&
      aggregatedContents(context, spec.aggregation, info, this.trace && ((name, result) => this.called(name, result)));
    this.contents = this.aggregation && !this.evictor ? this.aggregation : ALL_RECORDS;
    this.paneHost = {
      catalogue: this.state,
      keepsRecords: this.contents === ALL_RECORDS,
      continuesTrace: this.continuesTrace,
      open: (pane) => this.begin(pane, pane.window),
    };
    this.isEventTime = info.window!.eventTime;
    this.growsInPlace =
      this.isEventTime && !this.trace && !context.hasFlinkTimerOrder && !!this.merger && mergesOverlaps(this.merger);
  }

  protected override createScope(key: unknown, identity: Identity): WindowedKey {
    return new WindowedKey(key, identity);
  }

  protected override statefulPanes(numbering: ScopeNumbering): Stateful {
    return statefulPanes(this.keys!, numbering, this.paneHost);
  }

  protected override countWindows(): number {
    return countOpenWindows(this.keys!);
  }

  override subject(): Subject {
    const subject = super.subject();
    const window = this.currentPane?.window;
    return {
      ...subject,
      key: this.spec.hasKeys ? subject.key : undefined,
      window: window instanceof TimeWindow ? `[${window.getStart()}, ${window.getEnd()})` : undefined,
      timer: undefined,
    };
  }

  protected createStep(input: number): Step {
    const { assign, contents, isolate } = this;
    const keys = this.keys!;
    if (this.spec.joins) {
      return (record, timestamp) => {
        const value = new TaggedUnion(input === 0, record);
        this.processElement(record, value, timestamp, assign(value, timestamp));
      };
    }
    const process = (value: unknown, timestamp: number, windows: readonly Window[]): void =>
      this.processElement(value, value, timestamp, windows);
    if (!this.sharesWindows) return (value, timestamp) => process(value, timestamp, assign(value, timestamp));
    return this.specialize(windowing)(this, keys, assign, contents, isolate, process);
  }

  /** Notes the pane that an error came from, and returns the error. */
  failedIn(pane: Pane | undefined, error: unknown): unknown {
    this.currentPane = pane;
    return error;
  }

  private processElement(record: unknown, value: unknown, timestamp: number, windows: readonly Window[]): void {
    const isAccepted = this.addToWindows(this.keys!.scope, windows, value, timestamp);
    this.currentPane = undefined;
    if (!isAccepted && this.isRecordLate(timestamp)) this.rejectLate(record, timestamp);
  }

  /** Adds a record to its windows, and returns whether any window took it. */
  private addToWindows(key: WindowedKey, windows: readonly Window[], value: unknown, timestamp: number): boolean {
    const panes = this.sharesWindows ? new Array<Pane>(windows.length) : undefined;
    let taken = 0;
    for (let place = 0; place < windows.length; place++) {
      const pane = this.paneFor(key, windows[place]!);
      if (!pane) this.recordMiss(windows[place]!);
      else {
        this.addTo(pane, value, timestamp, place === windows.length - 1);
        if (panes) panes[place] = pane;
        taken++;
      }
    }
    if (panes && taken > 0 && taken === windows.length) key.remember(windows, panes);
    return taken > 0;
  }

  private addTo(pane: Pane, value: unknown, timestamp: number, isLast: boolean): void {
    this.currentPane = pane;
    // The record is this operator's own, so its last window needs no copy, unless a trigger may look at it afterwards.
    const own = isLast && this.hasDefaultTrigger && !this.spec.joins ? value : this.isolate(value);
    this.trace?.add(EventKind.WindowAdd, this.cause, 0, NONE, pane.traceWindow);
    pane.contents = this.contents.add(pane.contents, own, timestamp, this.cause);
    if (!pane.isArmed) this.askTrigger(pane, value, timestamp);
  }

  private askTrigger(pane: Pane, value: unknown, timestamp: number): void {
    const verdict = this.trigger.onElement(value, timestamp, pane.window, this.triggerContextOf(pane));
    this.applyTriggerResult(verdict, pane);
    this.registerCleanup(pane);
    pane.isArmed = this.hasDefaultTrigger && verdict === TriggerResult.CONTINUE;
  }

  private recordMiss(window: Window): void {
    this.trace?.add(EventKind.WindowMiss, ...boundsOf(window), NONE, this.cause);
  }

  private createTimers(isEventTime: boolean): TimerQueue<Pane> {
    const onTimer = (pane: Pane, time: number, event: number): void => this.onTimer(isEventTime, pane, time, event);
    return new TimerQueue(isEventTime, this, onTimer, this.context.hasFlinkTimerOrder);
  }

  private onTimer(isEventTime: boolean, pane: Pane, time: number, event: number): void {
    this.beginTimer(pane.owner, time, event);
    pane.owner.disarm(pane);
    // A window that has merged into another may have left a timer behind.
    if (pane.isOpen || !this.merger) {
      this.currentPane = pane;
      this.applyTriggerResult(this.trigger.onTimer(isEventTime, time, pane.window, this.triggerContextOf(pane)), pane);
      if (isEventTime === this.isEventTime && time === this.cleanupTime(pane.window)) this.expire(pane);
      this.currentPane = undefined;
    }
    pane.owner.release(pane);
    this.endTimer();
  }

  private cleanupTime(window: Window): number {
    return window.maxTimestamp() + (this.isEventTime ? this.spec.allowedLateness : 0);
  }

  private isWindowLate(window: Window): boolean {
    return this.isEventTime && this.cleanupTime(window) <= this.watermark;
  }

  private isRecordLate(timestamp: number): boolean {
    return this.isEventTime && timestamp + this.spec.allowedLateness <= this.watermark;
  }

  private get cleanupTimers(): TimerQueue<Pane> {
    return this.isEventTime ? this.eventTimers : this.processingTimers;
  }

  private registerCleanup(pane: Pane): void {
    const time = this.cleanupTime(pane.window);
    if (time !== Infinity) this.cleanupTimers.register(pane, time);
  }

  private rejectLate(record: unknown, timestamp: number): void {
    const { lateOutput } = this.spec;
    this.trace?.add(EventKind.Late, Number(lateOutput !== undefined), 0, NONE, this.cause);
    if (lateOutput !== undefined) this.output.emitToSide(lateOutput, this.toRecord(record), timestamp, this.cause);
  }

  /** The open pane that takes a record of this window, or undefined if the window has expired. */
  private paneFor(key: WindowedKey, window: Window): Pane | undefined {
    if (this.merger) return this.mergedPaneFor(this.merger, key, window);
    return this.isWindowLate(window) ? undefined : this.openPane(key, window);
  }

  private mergedPaneFor(
    merger: MergingWindowAssigner<unknown, Window>,
    key: WindowedKey,
    window: Window,
  ): Pane | undefined {
    let merged: Pane | undefined;
    for (const merge of findMerges(merger, key, window)) {
      const pane = this.merge(key, merge);
      if (merge.takesNewWindow) merged = pane;
    }
    if (merged || this.isWindowLate(window)) return merged;
    const pane = this.openPane(key, window);
    // Flink treats a window that equals a merged one as new, and loses the merged window's contents. See
    // docs/differences.md.
    if (!isSameWindow(pane.stateWindow, window)) this.purge(pane);
    pane.stateWindow = window;
    return pane;
  }

  private openPane(key: WindowedKey, window: Window): Pane {
    const pane = key.paneFor(window);
    if (!pane.isOpen) this.begin(pane, window);
    return pane;
  }

  private begin(pane: Pane, window: Window): void {
    pane.isOpen = true;
    pane.stateWindow = window;
    pane.traceWindow = this.trace?.add(EventKind.WindowOpen, ...boundsOf(window), pane.traceKey) ?? NONE;
  }

  private merge(key: WindowedKey, { sources, result }: Merge): Pane {
    const first = sources[0];
    if (sources.length === 1 && (isSameWindow(first!.window, result) || this.grow(first!, result))) return first!;
    return this.mergeAfresh(key, sources, result);
  }

  /** Extends a session in place, if only the default trigger would notice. Returns whether it did. */
  private grow(pane: Pane, result: Window): boolean {
    if (!pane.isArmed || !this.growsInPlace) return false;
    const { time } = pane;
    const { allowedLateness } = this.spec;
    pane.owner.reshape(pane, result);
    if (allowedLateness > 0) this.eventTimers.postpone(pane, time + allowedLateness, pane.time + allowedLateness);
    this.eventTimers.postpone(pane, time, pane.time);
    return true;
  }

  private mergeAfresh(key: WindowedKey, sources: Pane[], result: Window): Pane {
    const first = sources[0];
    if (this.isEventTime ? this.isWindowLate(result) : result.maxTimestamp() <= this.context.currentTime()) {
      throw this.context.blame(new CodedError(windowMessages.mergedIntoThePast(String(result))), this.spec.line);
    }

    const target = (this.currentPane = this.openPane(key, result));
    const absorbed = sources.filter((source) => source !== target);
    for (const source of absorbed)
      this.trace?.add(EventKind.WindowMerge, target.traceWindow, 0, NONE, source.traceWindow);
    this.trigger.onMerge(result, new PaneTriggerContext(this, this.state, target, sources));

    let others: unknown;
    for (let place = 1; place < sources.length; place++) others = this.join(others, sources[place]!.contents);
    target.contents = this.join(first?.contents, others);
    target.stateWindow = first?.stateWindow ?? result;
    for (const source of absorbed) {
      this.trigger.clear(source.window, this.triggerContextOf(source));
      this.cleanupTimers.delete(source, this.cleanupTime(source.window));
      source.isOpen = source.isArmed = false;
      source.contents = undefined;
      key.release(source);
    }
    return target;
  }

  private join(a: unknown, b: unknown): unknown {
    return a === undefined ? b : b === undefined ? a : this.contents.merge(a, b);
  }

  private applyTriggerResult(verdict: TriggerResult, pane: Pane): void {
    if (verdict === TriggerResult.CONTINUE) return;

    this.trace?.add(EventKind.Verdict, Number(fires(verdict)), Number(purges(verdict)), NONE, pane.traceWindow);
    if (fires(verdict) && pane.contents !== undefined) this.fire(pane);
    if (purges(verdict)) this.purge(pane);
  }

  private purge(pane: Pane): void {
    if (pane.contents !== undefined) this.trace?.add(EventKind.Purge, 0, 0, NONE, pane.traceWindow);
    pane.contents = undefined;
  }

  private fire(pane: Pane): void {
    this.evict(pane, false);
    const elements = this.evictor ? this.aggregateNow(pane.contents as StoredRecord[]) : this.read(pane.contents);
    if (!elements) return;
    const firing = this.trace?.add(EventKind.Fire, this.cause, 0, NONE, pane.traceWindow) ?? NONE;
    const out = this.collector.begin(pane.window.maxTimestamp(), firing);
    if (this.evaluation) {
      const { call, fn, invoke } = this.evaluation;
      this.trace?.add(EventKind.Call, CALLS.indexOf(call), NONE, NONE, pane.traceWindow);
      out.allow(elements.length);
      invoke(fn, copyValue(pane.owner.key), this.functionContextOf(pane), elements, out);
    } else {
      out.collect(this.spec.aggregation?.kind === "reduce" ? this.toRecord(elements[0]) : elements[0]);
    }
    this.evict(pane, true);
  }

  /** A window function gets copies, so that what it does to them cannot show in a later firing. */
  private read(stored: unknown): unknown[] | undefined {
    const elements = this.contents.read(stored);
    return this.evaluation || this.evictor ? elements?.map(this.isolate) : elements;
  }

  private aggregateNow(records: StoredRecord[]): unknown[] {
    const { aggregation } = this;
    const values = this.read(records)!;
    if (!aggregation) return values;
    const stored = values.reduce((soFar, value) => aggregation.add(soFar, value, NO_TIMESTAMP, NONE), undefined);
    return (stored === undefined ? aggregation.readEmpty() : aggregation.read(stored)) ?? [null];
  }

  private evict(pane: Pane, isAfter: boolean): void {
    const { evictor, trace } = this;
    if (!evictor) return;
    const records = pane.contents as StoredRecord[];
    const survivors = survivorsOf(records, (elements, size) => {
      try {
        evictor[isAfter ? "evictAfter" : "evictBefore"](elements, size, pane.window, this.clocks);
      } catch (error) {
        throw this.context.blame(error, this.spec.evictorLine ?? this.spec.line);
      }
    });
    if (trace && survivors.length < records.length) {
      const kept = new Set(survivors);
      for (const record of records) {
        if (!kept.has(record)) trace.add(EventKind.Evict, record.event, Number(isAfter), NONE, pane.traceWindow);
      }
    }
    pane.contents = isAfter && survivors.length === 0 ? undefined : survivors;
  }

  private expire(pane: Pane): void {
    pane.contents = undefined;
    this.trigger.clear(pane.window, this.triggerContextOf(pane));
    if (this.evaluation?.call === "process") {
      this.collector.begin(pane.window.maxTimestamp(), this.cause);
      this.evaluation.fn.clear?.(this.functionContextOf(pane));
    }
    if (pane.isOpen) this.trace?.add(EventKind.WindowClose, 0, 0, NONE, pane.traceWindow);
    pane.isOpen = false;
  }

  private triggerContextOf(pane: Pane): OnMergeContext {
    return (pane.triggerContext ??= new PaneTriggerContext(this, this.state, pane));
  }

  private functionContextOf(pane: Pane): ProcessWindowContext<Window> {
    return {
      window: () => pane.window,
      currentWatermark: this.clocks.getCurrentWatermark,
      currentProcessingTime: this.clocks.getCurrentProcessingTime,
      windowState: () => new StateStore(this.state, this.merger ? windowMessages.noWindowState : pane),
      globalState: () => new StateStore(this.state, this.keys!),
      output: this.collector.collectToSide,
    };
  }

  private called(name: CallName, result: unknown): unknown {
    const { trace } = this;
    trace?.add(EventKind.Call, CALLS.indexOf(name), trace.snapshot(result), NONE, this.currentPane!.traceWindow);
    return result;
  }
}

function boundsOf(window: Window): [start: number, end: number] {
  return window instanceof TimeWindow ? [window.getStart(), window.getEnd()] : [-Infinity, window.maxTimestamp() + 1];
}
