import type { Stamp } from "../trace/stamp.ts";
import type { InputLoop } from "./steps.ts";

/** A subtask's input, which is either its source or its channels. */
export interface SubtaskInput {
  /**
   * The stamp of the next element as of the last `poll`, or the earliest that it can have. It is infinite if no element
   * will come.
   */
  readonly next: Stamp;
  /** Returns whether the next element is available. */
  poll(): boolean;
  /** Joins the steps of the whole chain. The chain's operators must be open. */
  createLoop(): InputLoop;
}
