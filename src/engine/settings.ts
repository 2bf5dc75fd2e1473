import type { Pace } from "../api/graph.ts";
import { limitMessages } from "../messages/en/limits.ts";
import type { Message } from "../messages/message.ts";
import { FatalError } from "./outcome.ts";

/** How a job is run, as opposed to what its code says. */
export interface RunSettings {
  /** How results are formatted. */
  format: "text" | "jsonl";
  trace: boolean;
  /** How long the clock runs on after the last arrival, in milliseconds, if an input stays open. */
  wait: number;
  /** When an endless source function is cut off, on the virtual clock. */
  cutOff: number;
  /**
   * Overrides the language's default pace for rows that have no arrival time. A socket's rows always arrive one a
   * second.
   */
  pace?: Pace;
  /** Whether generators are also asked for a watermark after every record. */
  watermarkPerRecord: boolean;
  /** Overrides every source's `bounded` option. */
  bounded?: boolean;
  /** The times on the virtual clock at which the job is made to fail. */
  failAt?: readonly number[];
  savepoint?: SavepointSettings;
  /** Overrides the job's default parallelism. */
  parallelism?: number;
  segmentBytes: number;
  /** How many segments a channel may have in flight. */
  credits: number;
  /** The most records that one source may have, and trace events that one worker may record. */
  maxRows: number;
  maxEvents: number;
  /** Whether a run that exceeds `maxEvents` continues without recording. Otherwise it fails. */
  outrunsTrace: boolean;
  /** The most results and log lines that a run may have. */
  maxLines: number;
  /** How long the script's loops may run, in real time, without giving the engine a chance to pause. */
  maxLoopMillis: number;
  /**
   * With this many records in a source, each chain gets its own compiled code. Compiling that takes longer than a small
   * job runs.
   */
  specializesFrom: number;
  /** The answers to the script's calls of `Executor.sample` so far, in their order. */
  samples?: readonly (readonly string[])[];
  /** The jobs that the script has already run, in order. The script is evaluated again to continue after each job. */
  endedJobs?: readonly EndedJob[];
  /** The files that a Java program may open itself, keyed by the names that appear in its text. */
  files?: ReadonlyMap<string, NamedFile>;
}

/** Settings for stopping the job with a savepoint and resuming from it. */
export interface SavepointSettings {
  /** The time of the savepoint, on the virtual clock. */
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
  /** The time at which the job ended, on the virtual clock. */
  endTime: number;
}

export type NamedFile = Uint8Array | "missing" | "too large";

/** The size limit for a file that a program opens itself. Each worker is sent its own copy of such a file. */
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
