import type { Stamp } from "../../trace/stamp.ts";
import type { Physical } from "../../types/physical.ts";

/** Every message from a sender also announces its progress: the least stamp that the channel can still carry. */
interface FromSender extends Stamp {
  channel: number;
}

/** A stretch of a channel's bytes. Elements may begin in one segment and end in a later one. */
export interface Segment extends FromSender {
  kind: "segment";
  bytes: ArrayBuffer;
  /** For each element that ends in this segment, three doubles: its stamp's `ms` and `step`, and its record's id. */
  columns: ArrayBuffer;
  /** From each of these elements on, records are of that type. An inferred type widens as the run goes on. */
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

export const COLUMNS_PER_ELEMENT = 3;

/** In place of a record's id: the input has ended. This element has no bytes. */
export const END_OF_INPUT = -2;
