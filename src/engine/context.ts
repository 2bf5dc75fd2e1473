import { type CompiledSerializer, compileSerializer } from "../binary/compile-serializer.ts";
import type { StrayCells } from "../formats/stray-cells.ts";
import { AbstractRichFunction } from "../functions/rich.ts";
import { engineMessages } from "../messages/en/engine.ts";
import { limitMessages } from "../messages/en/limits.ts";
import { CodedError } from "../messages/message.ts";
import type { Span } from "../messages/span.ts";
import type { TraceBudget } from "../trace/recorder.ts";
import { isBefore, MovingStamp, type Stamp } from "../trace/stamp.ts";
import type { ClassRegistry } from "../types/inference/class-registry.ts";
import { copyGraph, copyValue } from "../types/values/copy.ts";
import type { Physical } from "../types/model/physical.ts";
import type { Failure, Line, LogLevel, LogLine } from "./outcome.ts";
import type { Plan } from "./plan.ts";
import { type SeededRandom, seededRandom } from "./random.ts";
import type { AttemptPlan } from "./recovery/attempt.ts";
import { BURST_LIMIT, endlessOutputError, type RunSettings } from "./settings.ts";
import type { Specializer } from "./specializer.ts";
import { copying } from "./steps.ts";
import { Ticker } from "./ticker.ts";

/** The most inputs that a subtask takes before it checks whether to pause. */
const MOST_INPUTS_PER_BATCH = 32;
const MOST_KEPT_SERIALIZERS = 64;
const LINES_KEPT_OF_A_LOOP = 1000;

/** The implementations of `Date`, `Math.random` and `console` that the running user code sees. */
export interface Ambient {
  currentTime(): number;
  random(): number;
  log(level: LogLevel, text: string, details?: Pick<LogLine, "continues" | "coded">): void;
  readonly evaluation: Pick<Evaluation, "classes">;
}

/** Carries data that is not in state from the subtasks of a failed attempt to those of the next attempt. */
export interface Leftovers {
  /** Serializes this subtask's data, or returns undefined if it has none. */
  leave(): Uint8Array | undefined;
  /** Restores the data. `own` is what this subtask left, and `all` is what every subtask left, in subtask order. */
  take(own: Uint8Array | undefined, all: readonly Uint8Array[]): void;
}

/** One evaluation of the user's code: its graph, with its own functions and classes. */
export interface Evaluation {
  plan: Plan;
  classes: ClassRegistry;
  /** Whether several subtasks run from this one evaluation, as when the package is imported. */
  isShared: boolean;
  /** The function objects that some operator already uses. */
  claimed: Set<object>;
  /** The line of the script at which an error was thrown. */
  lineOf(error: unknown): number | undefined;
  /** Finds the place in a SQL script that an error refers to. */
  spanOf?(error: unknown): Span | undefined;
  /** Describes a Java exception. Returns undefined for any other error. */
  describe?(error: unknown): Pick<Failure, "message" | "coded" | "frames" | "causes"> | undefined;
  /** Carries Java's static fields, which outlive a failed attempt. */
  leftovers?: Leftovers;
  /** Lists the script's top-level variables that may change. */
  variables?(): [name: string, value: unknown][];
  /**
   * Returns what the rest of the script needs to know about this subtask. Only a script that continues after its job
   * has this method.
   */
  keptPastJob?(): unknown;
}

/** What the operators of one subtask share. */
export class SubtaskContext implements Ambient {
  readonly now = new MovingStamp();
  readonly ticker = new Ticker();

  readonly reusesObjects: boolean;
  /**
   * Whether timers with equal times fire in Flink's order. A Java job must print what it prints on Flink, even where
   * Flink promises no order.
   */
  readonly hasFlinkTimerOrder: boolean;
  /** Converts a value to the plain form in which it is shown. */
  readonly toPlain: (value: unknown, mostParts?: number) => unknown;
  /**
   * The stray cells to check for a program that imports the package, whose functions are not rewritten to check their
   * own arithmetic.
   */
  readonly unguardedCells: StrayCells | undefined;
  /** The id of the operator whose code is running. After an error, it identifies the operator that failed. */
  active: number;
  /** Inputs before this time come before the subtask's timers, and may be taken one after another. */
  horizon = -Infinity;
  random: SeededRandom;
  /** How many inputs, timers and ticks the subtask has processed. */
  stepsTaken = 0;
  /** What `Date.now()` returns before and after the run, while the stamp is infinite. */
  timeOutsideRun = 0;
  private blamed: { error: unknown; line: number | undefined } | undefined = undefined;
  private readonly serializers = new Map<Physical | string, CompiledSerializer>();
  private lines: Line[] = [];
  private logsThisStep = 0;
  private firstLineOfStep = 0;

  constructor(
    readonly evaluation: Evaluation,
    readonly settings: RunSettings,
    readonly attempt: AttemptPlan,
    readonly traceBudget: TraceBudget,
    private readonly specializer: Specializer,
    readonly task: number,
    readonly index: number,
  ) {
    const { objectReuse, conversion } = evaluation.plan.graph.config;
    this.reusesObjects = objectReuse || conversion !== undefined;
    this.hasFlinkTimerOrder = conversion !== undefined;
    this.toPlain = conversion?.toPlain ?? ((value) => value);
    this.active = task;
    this.unguardedCells = evaluation.isShared ? evaluation.plan.graph.strayCells : undefined;
    // A function that fails by chance must not do so at the same record in every attempt.
    this.random = seededRandom(this.seed(index) + (attempt.restart?.ms ?? 0) * 257);
  }

  /** Returns a random seed that differs for each task and `salt`, and from the script's own seed of 0. */
  seed(salt: number): number {
    return (this.task + 1) * 1_000_003 + salt;
  }

  /** A copy of a step for one place in this task, such as an operator's id. */
  specialize<F>(step: F, place: number | string): F {
    return this.specializer.copyOf(step, `${this.task} ${place}`);
  }

  /** Returns a function that copies a record, or passes it through if object reuse is on. */
  isolator(place: number | string): (value: unknown) => unknown {
    return this.reusesObjects ? (value) => value : this.specialize(copying, place)(copyValue);
  }

  /** Returns a cached serializer for reading records, since a subtask's channels mostly carry the same types. */
  serializerFor(type: Physical): CompiledSerializer {
    const { serializers } = this;
    // A declared type may have classes that its text does not show.
    const name = this.evaluation.plan.job.edges.some(({ declared }) => declared === type) ? type : JSON.stringify(type);
    const serializer = serializers.get(name) ?? compileSerializer(type, this.evaluation.classes);
    if (serializers.size < MOST_KEPT_SERIALIZERS) serializers.set(name, serializer);
    return serializer;
  }

  /** Whether the subtask may take an input at this time after `taken` others, without checking for other work. */
  admits(ms: number, taken: number): boolean {
    return taken < MOST_INPUTS_PER_BATCH && ms < this.horizon && ms <= this.ticker.next;
  }

  /**
   * Ends the current batch of inputs, since a new processing-time timer or a wait for credit may have to come first.
   */
  interrupt(): void {
    this.horizon = -Infinity;
  }

  advanceTo(ms: number, step: number): void {
    this.now.set(ms, step);
    this.stepsTaken++;
    this.logsThisStep = 0;
    this.firstLineOfStep = this.lines.length;
  }

  /** Starts a call of a user function, which may log `extra` lines more than the usual limit. */
  allowLogs(extra: number): void {
    this.logsThisStep = -extra;
  }

  currentTime(): number {
    return Number.isFinite(this.now.ms) ? this.now.ms : this.timeOutsideRun;
  }

  log(level: LogLevel, text: string, details?: Pick<LogLine, "continues" | "coded">): void {
    if (++this.logsThisStep > BURST_LIMIT) throw endlessOutputError(limitMessages.logLinesAtOnce());
    const { ms, step } = this.now;
    this.lines.push({
      kind: "log",
      ms,
      step,
      operator: this.active,
      subtask: this.index,
      level,
      text,
      ...details,
    });
  }

  /** Notes that an error belongs to a call that is not itself an operator, such as `keyBy`. Returns the error. */
  blame(error: unknown, line: number | undefined): unknown {
    this.blamed = { error, line };
    return error;
  }

  /** Where the script's own code threw an error, or else the call that was blamed for it. */
  lineOf(error: unknown): number | undefined {
    const { blamed } = this;
    return this.evaluation.lineOf(error) ?? (blamed && blamed.error === error ? blamed.line : undefined);
  }

  addLine(line: Line): void {
    this.lines.push(line);
  }

  /**
   * Drops most of the lines that an endless loop logged, if lines are limited. Passing them all on would only delay the
   * error.
   */
  truncateStepLogs(): void {
    if (this.settings.maxLines < Infinity) this.lines.splice(this.firstLineOfStep + LINES_KEPT_OF_A_LOOP);
  }

  /**
   * Adjusts what a source logged while it was read again. Lines before `seen` are dropped, and other past lines move to
   * `now`.
   */
  moveLines(seen: number, now: Stamp): void {
    const { ms, step } = now;
    const unseen = this.lines.filter((line) => line.ms >= seen);
    this.lines = unseen.map((line) => (isBefore(line, now) ? { ...line, ms, step } : line));
  }

  /** Runs an action, and drops what it logs. */
  unlogged(action: () => void): void {
    const { length } = this.lines;
    action();
    this.lines.length = length;
  }

  takeLines(): Line[] {
    const { lines } = this;
    this.lines = [];
    this.firstLineOfStep = 0;
    return lines;
  }

  /**
   * Returns a function object that no other operator or subtask shares, copying it if needed. Flink gives each its own
   * by serializing it.
   */
  own<F extends object>(fn: F, parallelism: number): F {
    const { claimed, isShared } = this.evaluation;
    if (!claimed.has(fn) && !(isShared && parallelism > 1)) {
      claimed.add(fn);
      return fn;
    }
    const copy = copyGraph(fn);
    if (copy === fn && fn instanceof AbstractRichFunction) {
      throw new CodedError(engineMessages.privateFields());
    }
    return copy;
  }
}
