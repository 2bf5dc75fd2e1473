import type { Pace } from "../api/graph.ts";
import { limitMessages } from "../messages/en/limits.ts";
import type { Message } from "../messages/message.ts";
import { FatalError } from "./outcome.ts";

/** How a job is run, as opposed to what its code says. */
export interface RunSettings {
  /** How results are spelled. */
  format: "text" | "jsonl";
  trace: boolean;
  /** How long the clock runs on after the last arrival, in milliseconds, if an input stays open. */
  wait: number;
  /** When an endless source function is cut off, on the virtual clock. */
  cutOff: number;
  /** How rows without an arrival time come, if not as is usual in the job's language. A socket's always come one a second. */
  pace?: Pace;
  /** Whether generators are also asked for a watermark after every record. */
  watermarkPerRecord: boolean;
  /** Overrides every source's `bounded` option. */
  bounded?: boolean;
  /** The times on the virtual clock at which the job is made to fail. */
  failAt?: readonly number[];
  savepoint?: SavepointSettings;
  /** Takes the place of the job's default parallelism. */
  parallelism?: number;
  segmentBytes: number;
  /** How many segments a channel may have in flight. */
  credits: number;
  /** The most records that one source may have, and trace events that one worker may record. */
  maxRows: number;
  maxEvents: number;
  /** Whether a run that has more events goes on without recording them. Otherwise it fails. */
  outrunsTrace: boolean;
  /** The most results and log lines that a run may have. */
  maxLines: number;
  /** How long the script's loops may go round, in real time, without the engine getting a chance to pause. */
  maxLoopMillis: number;
  /** With this many records in a source, each chain gets code of its own. Compiling that takes longer than a small job runs. */
  specializesFrom: number;
  /** The answers to the script's calls of `Executor.sample` so far, in their order. */
  samples?: readonly (readonly string[])[];
  /** The jobs that the script has had run so far, in their order. It is evaluated afresh to go on after each. */
  endedJobs?: readonly EndedJob[];
  /** The files that a program in Java may open itself, by the names that it spells out. */
  files?: ReadonlyMap<string, NamedFile>;
}

/** The job is stopped with a savepoint, and resumed from that. */
export interface SavepointSettings {
  /** On the virtual clock. */
  at: number;
  /** The default parallelism of the resumed job. */
  parallelism?: number;
  /** Whether state that no operator of the resumed job takes is dropped. Otherwise it is an error. */
  allowsNonRestoredState?: boolean;
}

export interface EndedJob {
  /** The records of `executeAndCollect`, serialized. */
  collected: Uint8Array[];
  /** What `Evaluation.keptPastJob` gave for each subtask. */
  kept: unknown[];
  /** On the virtual clock. */
  endTime: number;
}

export type NamedFile = Uint8Array | "missing" | "too large";

/** Each worker is sent its own copy of such a file. */
export const LARGEST_NAMED_FILE_MEGABYTES = 16;

export const DEFAULT_SETTINGS: RunSettings = {
  format: "text",
  trace: false,
  wait: 0,
  cutOff: 60_000,
  watermarkPerRecord: false,
  segmentBytes: 32 * 1024,
  credits: 64,
  maxRows: Infinity,
  maxEvents: Infinity,
  outrunsTrace: false,
  maxLines: Infinity,
  maxLoopMillis: Infinity,
  specializesFrom: 0,
};

/** Past this many records, log lines or timers with no step of the clock, user code is taken to be in an endless loop. */
export const BURST_LIMIT = 1_000_000;

export class EndlessOutputError extends FatalError {}

export function endlessOutputError(what: Message, advice = limitMessages.lookForLoop()): Error {
  return new EndlessOutputError(limitMessages.endless(BURST_LIMIT, what, advice));
}
