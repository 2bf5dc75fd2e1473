import type { TraceLog } from "../trace/events.ts";
import {
  alignmentOf,
  channelsOf,
  type InferredType,
  type JobDescription,
  placeSubtasks,
  type SubtaskId,
  subtasksOf,
} from "../trace/job.ts";
import { TraceBudget } from "../trace/recorder.ts";
import { AFTER_ALL, earlier, type Stamp } from "../trace/stamp.ts";
import { AlignmentCoordinator } from "./alignment/coordinator.ts";
import { buildChain, type ChainWiring } from "./chain.ts";
import type { Extent, RunClock } from "./clock.ts";
import { type Ambient, type Evaluation, SubtaskContext } from "./context.ts";
import { type Capacity, capacityOf } from "./exchange/capacity.ts";
import type { InputChannel } from "./exchange/input-channel.ts";
import type { ExchangeMessage } from "./exchange/messages.ts";
import { Outbox } from "./exchange/outbox.ts";
import type { ChannelTraffic, OutputChannel } from "./exchange/output-channel.ts";
import type { RecordOrigin, SourceRecordId } from "./failure-origin.ts";
import type { Failure, Line } from "./outcome.ts";
import { type AttemptPlan, FIRST_ATTEMPT, type SubtaskSnapshot } from "./recovery/attempt.ts";
import type { RunSettings } from "./settings.ts";
import type { InputData, LiveInput } from "./sources/feed.ts";
import { SourceOperator } from "./sources/source-operator.ts";
import { Specializer } from "./specializer.ts";
import { Subtask } from "./subtask.ts";

export interface TaskGroupOptions {
  job: JobDescription;
  settings: RunSettings;
  /** The attempt to run, which defaults to the first. */
  attempt?: AttemptPlan;
  worker: number;
  workerCount: number;
  /** Passes messages to the group on another worker, in order. All their segments lie in `buffer`, which it may transfer. */
  post(worker: number, messages: ExchangeMessage[], buffer: ArrayBuffer): void;
  /** Runs an action with `Date`, `Math.random` and `console` redirected to this subtask's versions. */
  within<T>(ambient: Ambient, action: () => T): T;
}

/** What has happened in a task group since its last report. */
export interface Report {
  lines: Line[];
  failures: Failure[];
  snapshots: SubtaskSnapshot[];
  /** No later report has a line or failure before this stamp. */
  progress: Stamp;
  /** The time that the clock uses as the last arrival, if watermark alignment has delayed rows. */
  lastRead?: number;
}

/** The subtasks of one run that share a thread. The caller steps the group, so it needs neither threads nor a clock. */
export class TaskGroup {
  /** The subtasks that run in this group. Each must be given its evaluation with `add`. */
  readonly placed: SubtaskId[];
  readonly subtasks: Subtask[] = [];
  private readonly wirings = new Map<string, { [K in "incoming" | "outgoing"]: ChainWiring[K][number][] }>();
  private readonly workers: { sender: number; receiver: number }[];
  private readonly senders = new Map<number, { subtask: Subtask; channel: OutputChannel }>();
  private readonly receivers = new Map<number, { subtask: Subtask; channel: InputChannel }>();
  private readonly outboxes: Outbox[];
  private readonly capacity: Capacity;
  private readonly specializer = new Specializer();
  readonly traceBudget: TraceBudget;
  private readonly reportedFailures = new Set<Failure>();
  private readonly coordinator: AlignmentCoordinator | undefined;
  private turn = 0;

  constructor(private readonly options: TaskGroupOptions) {
    const { job, worker, workerCount, settings } = options;
    const workerOf = placeSubtasks(job, workerCount);
    this.placed = subtasksOf(job).filter((id) => workerOf(id) === worker);
    for (const id of this.placed) this.wirings.set(nameOf(id), { incoming: [], outgoing: [] });
    this.workers = channelsOf(job).map((channel) => {
      this.wirings.get(nameOf(channel.sender))?.outgoing.push(channel);
      this.wirings.get(nameOf(channel.receiver))?.incoming.push(channel);
      return { sender: workerOf(channel.sender), receiver: workerOf(channel.receiver) };
    });
    this.capacity = capacityOf(settings, this.workers.length);
    // A batch is a fraction of a channel's credit, so both workers have work while one batch is in transit.
    const batchBytes = (settings.segmentBytes * settings.credits) / 4;
    this.outboxes = Array.from({ length: workerCount }, (_, to) => {
      const post = (messages: ExchangeMessage[], buffer: ArrayBuffer): void =>
        to === worker ? messages.forEach(this.deliver) : options.post(to, messages, buffer);
      return new Outbox(post, this.capacity.segmentBytes, batchBytes);
    });
    this.coordinator = job.operators.some(alignmentOf) ? new AlignmentCoordinator(settings.wait) : undefined;
    this.traceBudget = new TraceBudget(settings.maxEvents, !settings.outrunsTrace);
  }

  get isDone(): boolean {
    return this.subtasks.every((subtask) => subtask.isDone);
  }

  get isRunnable(): boolean {
    return this.subtasks.some((subtask) => subtask.isRunnable);
  }

  add(id: SubtaskId, evaluation: Evaluation): void {
    const { options, traceBudget, specializer, capacity } = this;
    const { settings, attempt = FIRST_ATTEMPT } = options;
    const context = new SubtaskContext(evaluation, settings, attempt, traceBudget, specializer, id.task, id.index);
    const chain = buildChain(context, { ...this.wirings.get(nameOf(id))!, send: this.send, capacity });
    const subtask = new Subtask(context, chain, this.coordinator);
    this.subtasks.push(subtask);
    for (const channel of chain.outputChannels) this.senders.set(channel.id, { subtask, channel });
    for (const channel of chain.inputChannels) this.receivers.set(channel.id, { subtask, channel });
  }

  /** Reads this group's sources, and returns when their records arrive. */
  prepare(inputs: ReadonlyMap<string, InputData>): Extent[] {
    return this.subtasks.flatMap(
      (subtask) => this.options.within(subtask.context, () => subtask.prepare(inputs)) ?? [],
    );
  }

  /**
   * Finds a record's position in its source. Returns undefined if the source is not read in this group, or alignment
   * has delayed rows.
   */
  originOf(record: SourceRecordId): RecordOrigin | undefined {
    if (this.coordinator?.hasReadLateBy(record.ms)) return undefined;
    const source = this.subtasks.map(({ chain }) => chain.operators[0]!).find(({ info }) => info.id === record.source);
    return source instanceof SourceOperator ? source.originAt(record) : undefined;
  }

  /** Gives the subtasks turns until all have to wait, or until it is asked to pause. */
  run(clock: RunClock, shouldPause: () => boolean): void {
    const { subtasks } = this;
    this.specializer.isWorthwhile = clock.mostArrivals >= this.options.settings.specializesFrom;
    for (let idle = 0; idle < subtasks.length; idle++) {
      const subtask = subtasks[this.turn]!;
      if (this.turn === 0) this.flush();
      this.turn = (this.turn + 1) % subtasks.length;
      if (!subtask.isRunnable) continue;
      this.options.within(subtask.context, () => subtask.run(clock, shouldPause));
      this.outboxes[this.options.worker]!.flush();
      if (shouldPause()) break;
      idle = -1;
    }
    this.flush();
  }

  /** Takes what another worker has posted. */
  accept(messages: readonly ExchangeMessage[]): void {
    messages.forEach(this.deliver);
    this.flush();
  }

  /** Queues a message on its channel without processing it, so this is safe in the middle of a turn. */
  private readonly deliver = (message: ExchangeMessage): void => {
    if (message.kind === "credit") {
      const { subtask, channel } = this.senders.get(message.channel)!;
      channel.addCredit();
      subtask.isRunnable = true;
      return;
    }
    const { subtask, channel } = this.receivers.get(message.channel)!;
    channel.accept(message);
    // Once all its subtasks are done, nobody runs a group again, yet its senders may still need credit to close.
    if (subtask.isDone) return channel.discardWaiting();
    if (message.kind === "closed") subtask.haltAfter(message.limit);
    subtask.isRunnable = true;
  };

  follow(input: LiveInput): void {
    for (const subtask of this.subtasks) subtask.follow(input);
  }

  haltAfter(stamp: Stamp): void {
    for (const subtask of this.subtasks) subtask.haltAfter(stamp);
  }

  report(): Report {
    const { subtasks, reportedFailures } = this;
    const failures = subtasks.flatMap(({ failure }) => (failure && !reportedFailures.has(failure) ? failure : []));
    for (const failure of failures) reportedFailures.add(failure);
    return {
      failures,
      snapshots: subtasks.flatMap(({ snapshots }) => snapshots.splice(0)),
      lines: subtasks.flatMap(({ context }) => context.takeLines()),
      progress: subtasks.reduce((least, { progress }) => earlier(least, progress), AFTER_ALL),
      lastRead: this.coordinator?.lastRead,
    };
  }

  traceLogs(): TraceLog[] {
    return this.subtasks.flatMap(({ chain }) => chain.operators.flatMap(({ trace }) => trace?.toLog() ?? []));
  }

  inferredTypes(): InferredType[] {
    return this.subtasks.flatMap(({ chain, context }) =>
      chain.operators.flatMap(({ info, output }) =>
        Array.from(output.typers, ([sideOutput, { type }]) => ({
          operator: info.id,
          subtask: context.index,
          sideOutput,
          type,
        })),
      ),
    );
  }

  traffic(): ChannelTraffic[] {
    return Array.from(this.senders.values(), ({ channel }) => channel.traffic);
  }

  private flush(): void {
    for (const outbox of this.outboxes) outbox.flush();
  }

  private readonly send = (message: ExchangeMessage): void => {
    const { sender, receiver } = this.workers[message.channel]!;
    const worker = message.kind === "credit" ? sender : receiver;
    // A credit cannot overtake anything, and a stopped subtask sends one in answer to a delivery.
    if (worker === this.options.worker && message.kind === "credit") this.deliver(message);
    else this.outboxes[worker]!.add(message);
  };
}

function nameOf({ task, index }: SubtaskId): string {
  return `${task}/${index}`;
}
