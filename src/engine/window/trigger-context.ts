import type { State } from "../../functions/state.ts";
import type { StateDescriptor } from "../../functions/state-descriptors.ts";
import { windowMessages } from "../../messages/en/windows.ts";
import { CodedError } from "../../messages/message.ts";
import type { OnMergeContext } from "../../windowing/trigger.ts";
import type { SubtaskContext } from "../context.ts";
import type { ListHandle } from "../state/handles.ts";
import type { StateCatalogue } from "../state/state-store.ts";
import type { TimerQueue } from "../state/timer-queue.ts";
import type { Pane } from "./pane.ts";

export interface WindowServices {
  readonly context: SubtaskContext;
  readonly watermark: number;
  readonly eventTimers: TimerQueue<Pane>;
  readonly processingTimers: TimerQueue<Pane>;
}

/**
 * The context that a trigger gets for one pane. `mergedFrom` are the panes that are merging into it, during `onMerge`.
 */
export class PaneTriggerContext implements OnMergeContext {
  constructor(
    private readonly services: WindowServices,
    private readonly state: StateCatalogue,
    private readonly pane: Pane,
    private readonly mergedFrom: readonly Pane[] = [],
  ) {}

  getCurrentWatermark(): number {
    return this.services.watermark;
  }

  getCurrentProcessingTime(): number {
    return this.services.context.currentTime();
  }

  registerEventTimeTimer(time: number): void {
    this.services.eventTimers.register(this.pane, time);
  }

  registerProcessingTimeTimer(time: number): void {
    this.services.processingTimers.register(this.pane, time);
  }

  deleteEventTimeTimer(time: number): void {
    this.services.eventTimers.delete(this.pane, time);
  }

  deleteProcessingTimeTimer(time: number): void {
    this.services.processingTimers.delete(this.pane, time);
  }

  getPartitionedState<S extends State>(descriptor: StateDescriptor<S>): S {
    return this.state.handle(descriptor, this.pane);
  }

  mergePartitionedState(descriptor: StateDescriptor<State>): void {
    const state = this.getPartitionedState(descriptor);
    if (!("mergeFrom" in state)) {
      throw new CodedError(windowMessages.unmergeableState());
    }
    (state as ListHandle).mergeFrom(this.mergedFrom);
  }
}
