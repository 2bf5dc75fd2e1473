import type { Stamp } from "../trace/stamp.ts";
import type { InputLoop } from "./steps.ts";

/** What drives a subtask: its source, or its channels. */
export interface SubtaskInput {
  /** After `poll`: the stamp of the next element, or the least that it can have. Infinite if none will come. */
  readonly next: Stamp;
  /** Says whether the next element is at hand. */
  poll(): boolean;
  /** Joins the steps of the whole chain, whose operators are open. */
  createLoop(): InputLoop;
}
