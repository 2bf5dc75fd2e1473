import type { Stamp } from "../../trace/stamp.ts";
import type { Physical } from "../../types/model/physical.ts";
import type { RunSettings } from "../settings.ts";

/** Every message from a sender also announces its progress: the least stamp that the channel can still carry. */
interface FromSender extends Stamp {
  channel: number;
}

/** A chunk of a channel's bytes. Elements may begin in one segment and end in a later one. */
export interface Segment extends FromSender {
  kind: "segment";
  bytes: Uint8Array;
  /**
   * For each element that ends in this segment, the array holds its stamp's `ms` and `step` and, in a traced run, its
   * record id.
   */
  columns: Float64Array;
  /** Whether the segment's last element is the end of input, which has no bytes. */
  endsInput: boolean;
  /** The indexes of the elements that are checkpoint barriers. Barriers have no bytes. */
  barriers: number[];
  /**
   * The changes of record type, each with the element at which it takes effect. An inferred type widens as the run goes
   * on.
   */
  types: { element: number; type: Physical }[];
}

export interface Progress extends FromSender {
  kind: "progress";
}

/** The sender has stopped. Nothing after `limit` counts, which lets a failure stop the subtasks downstream. */
export interface Closed {
  kind: "closed";
  channel: number;
  limit: Stamp;
}

/** The receiver has room for one more segment. */
export interface Credit {
  kind: "credit";
  channel: number;
}

export type ExchangeMessage = Segment | Progress | Closed | Credit;

export type Send = (message: ExchangeMessage) => void;

export function columnsPerElement({ trace }: RunSettings): number {
  return trace ? 3 : 2;
}
