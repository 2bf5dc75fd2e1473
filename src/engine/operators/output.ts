import { declaredTypeOf } from "../../api/declared-types.ts";
import type { CountingCollector } from "../../api/graph.ts";
import { idOfTag, type OutputTag } from "../../functions/collector.ts";
import { limitMessages } from "../../messages/en/limits.ts";
import { NO_TIMESTAMP } from "../../time/instant.ts";
import { EventKind, NONE } from "../../trace/events.ts";
import type { EdgeInfo, OperatorInfo } from "../../trace/job.ts";
import type { TraceRecorder } from "../../trace/recorder.ts";
import type { SubtaskContext } from "../context.ts";
import { BURST_LIMIT, endlessOutputError } from "../settings.ts";
import { forking, inferring, mapping, type Step } from "../steps.ts";
import { StreamTyper } from "./stream-typer.ts";

/** One outgoing edge of an operator's subtask. */
export interface Route {
  /** Whether the receiver neither changes nor keeps the records that it is given. */
  readonly onlyReads: boolean;
  /** Gives the step that sends a record. */
  link(): Step;
  sendWatermark(watermark: number): void;
  sendStatus(idle: boolean): void;
}

/** Where an operator's records and watermarks go. `cause` is the event in its trace that led to a record. */
export class Output {
  /** The step that emits to the main output. `link` sets it. */
  emit: Step | undefined = undefined;
  private readonly edges: { edge: EdgeInfo; route: Route; send?: Step }[] = [];
  private idle = false;

  /**
   * The typer of each side output. The main output always has one, since its declared type applies even if nothing
   * reads it.
   */
  readonly typers = new Map<string | undefined, StreamTyper>();
  private readonly mainTyper: StreamTyper;
  private readonly isConverted: boolean;

  constructor(
    private readonly context: SubtaskContext,
    private readonly info: OperatorInfo,
    private readonly trace: TraceRecorder | undefined,
  ) {
    const node = context.evaluation.plan.graph.nodes[info.id]!;
    this.isConverted = node.isConverted ?? false;
    this.mainTyper = new StreamTyper(
      context,
      info.name,
      declaredTypeOf({ node }),
      node.settingLines.returns,
      this.isConverted,
    );
    this.typers.set(undefined, this.mainTyper);
  }

  connect(edge: EdgeInfo, createRoute: (typer: StreamTyper) => Route): void {
    const { sideOutput, declared, chained } = edge;
    if (!this.typers.has(sideOutput))
      this.typers.set(sideOutput, new StreamTyper(this.context, this.info.name, declared, undefined, this.isConverted));
    const route = createRoute(this.typers.get(sideOutput)!);
    // With object reuse a chained operator may change the record, so channels write it first.
    this.edges[chained ? "push" : "unshift"]({ edge, route });
  }

  get onlyReads(): boolean {
    return this.edges.every(({ route }) => route.onlyReads);
  }

  link(): Step {
    return (this.emit ??= this.createEmit());
  }

  emitToSide(sideOutput: string, given: unknown, timestamp: number, cause: number): void {
    const typer = this.typers.get(sideOutput);
    const value = typer ? typer.accept(given) : given;
    const record = this.record(value, timestamp, cause, sideOutput);
    for (const { edge, send } of this.edges) if (edge.sideOutput === sideOutput) send!(value, timestamp, record);
  }

  /** Emits a record to the named outputs of `split`. An edge with no selection takes every record. */
  emitNamed(names: readonly string[], given: unknown, timestamp: number, cause: number): void {
    const value = this.mainTyper.accept(given);
    const record = this.record(value, timestamp, cause, undefined);
    for (const { edge, send } of this.edges) {
      if (edge.selected?.some((name) => names.includes(name)) ?? true) send!(value, timestamp, record);
    }
  }

  /** As in Flink, an idle stream carries no watermarks, not even the final one. */
  emitWatermark(watermark: number): void {
    if (!this.idle) for (const { route } of this.edges) route.sendWatermark(watermark);
  }

  emitStatus(idle: boolean): void {
    if (idle === this.idle) return;
    this.idle = idle;
    for (const { route } of this.edges) route.sendStatus(idle);
  }

  private createEmit(): Step {
    const { context, info, mainTyper: typer } = this;
    const place = `from ${info.id}`;
    for (const each of this.edges) each.send = each.route.link();
    const [first = () => {}, ...others] = this.edges.flatMap(({ edge, send }) =>
      edge.sideOutput === undefined ? send! : [],
    );
    const send = others.reduce((a, b, index) => context.specialize(forking, `${place} ${index}`)(a, b), first);
    const step: Step = this.trace
      ? (value, timestamp, cause) => send(value, timestamp, this.record(value, timestamp, cause, undefined))
      : send;
    if (typer.check) return context.specialize(mapping, place)(typer.check, step);
    return typer.infers ? context.specialize(inferring, place)(typer, step) : step;
  }

  private record(value: unknown, timestamp: number, cause: number, sideOutput: string | undefined): number {
    const { trace } = this;
    if (!trace) return NONE;
    const side = sideOutput === undefined ? NONE : trace.intern(sideOutput);
    return trace.idOf(trace.add(EventKind.Emit, trace.snapshot(value), timestamp, side, cause));
  }
}

/** The `out` of user functions. It gives each record the timestamp and cause of the call that emits it. */
export class CallCollector implements CountingCollector {
  timestamp = NO_TIMESTAMP;
  private cause = NONE;
  private emitted = 0;

  constructor(
    private readonly output: Output,
    private readonly context: SubtaskContext,
  ) {}

  begin(timestamp: number, cause: number): this {
    this.timestamp = timestamp;
    this.cause = cause;
    this.allow(0);
    return this;
  }

  allow(extra: number): void {
    this.emitted = -extra;
    this.context.allowLogs(extra);
  }

  // These are arrow functions, so that `items.forEach(out.collect)` works.
  readonly collect = (value: unknown): void => {
    this.count();
    this.output.emit!(value, this.timestamp, this.cause);
  };

  readonly collectToSide = (tag: OutputTag<unknown>, value: unknown): void => {
    this.count();
    this.output.emitToSide(idOfTag(tag), value, this.timestamp, this.cause);
  };

  private count(): void {
    if (++this.emitted > BURST_LIMIT) throw endlessOutputError(limitMessages.recordsOfOneCall());
  }
}
