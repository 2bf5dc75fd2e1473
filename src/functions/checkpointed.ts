import type { BroadcastState, KeyedStateStore, ListState } from "./state.ts";
import type { ListStateDescriptor, MapStateDescriptor } from "./state-descriptors.ts";

/** Hands out state that belongs to a subtask, and to no key. The kinds differ in how they are dealt out at a restore. */
export interface OperatorStateStore {
  /** A list. At another parallelism, the items of all subtasks are split evenly among the new ones. */
  getListState<T>(descriptor: ListStateDescriptor<T>): ListState<T>;
  /** A list. At any restore, every subtask gets the items of all. */
  getUnionListState<T>(descriptor: ListStateDescriptor<T>): ListState<T>;
  /** A map that is meant to be the same in all subtasks. A new subtask gets a copy of an old one's. */
  getBroadcastState<K, V>(descriptor: MapStateDescriptor<K, V>): BroadcastState<K, V>;
}

/** What `initializeState` is given. */
export interface FunctionInitializationContext {
  /** Whether the state comes from a checkpoint or a savepoint. */
  isRestored(): boolean;
  /** The id of that checkpoint, or null. */
  getRestoredCheckpointId(): number | null;
  /** State that belongs to this subtask. */
  getOperatorStateStore(): OperatorStateStore;
  /** State that belongs to a key. It is there only after `keyBy`. */
  getKeyedStateStore(): KeyedStateStore;
}

/** What `snapshotState` is given. */
export interface FunctionSnapshotContext {
  /** Checkpoints are numbered from 1. */
  getCheckpointId(): number;
  /** The processing time at which the checkpoint started. */
  getCheckpointTimestamp(): number;
}

/** A function that puts something of its own into checkpoints. Its fields are not saved, so it copies them to state. */
export interface CheckpointedFunction {
  /** Called once in each attempt, before `open`. Get state here, and read back what was restored. */
  initializeState(context: FunctionInitializationContext): void;
  /** Called for each checkpoint, just before the state is saved. */
  snapshotState(context: FunctionSnapshotContext): void;
}

/** A function that is told when a checkpoint is complete, as a sink is that commits a transaction then. */
export interface CheckpointListener {
  /** Called once every subtask has saved its state. */
  notifyCheckpointComplete(checkpointId: number): void;
  /** Never called here: a checkpoint takes no time, so none is given up. */
  notifyCheckpointAborted?(checkpointId: number): void;
}
