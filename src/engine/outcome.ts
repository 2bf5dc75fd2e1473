import { commonMessages } from "../messages/en/common.ts";
import { CodedError, isPortable, type Message } from "../messages/message.ts";
import type { Span } from "../messages/span.ts";
import { BEFORE_ALL, compareStamps, type Stamp } from "../trace/stamp.ts";
import { quote } from "../types/text/show.ts";

/** The operator id that stands for the top level of the script. */
export const SCRIPT = -1;

/** A position in a run's total order, which is by stamp, operator, subtask and then emission. */
export interface Position extends Stamp {
  readonly operator: number;
  readonly subtask: number;
}

export function comparePositions(a: Position, b: Position): number {
  return compareStamps(a, b) || a.operator - b.operator || a.subtask - b.subtask;
}

/** A record that reached `print` or a connector. */
export interface ResultLine extends Position {
  kind: "result";
  text: string;
  timestamp: number;
  watermark: number;
  /** The record's id in the trace. */
  record: number;
  /** The record itself, for `executeAndCollect` in the calling thread. */
  value?: unknown;
  /** The parts of a SQL row, if the format is `jsonl`. `text` is then still the row as Flink prints it. */
  row?: { kind: string; cells: string[]; json: string };
  /** The serialized record, for a script that continues after `executeAndCollect`. */
  bytes?: Uint8Array;
  /** The result of a Java record's `toString`, if the format is `jsonl`. */
  printed?: string;
  /** The JSON that a connector is to write for this record. */
  write?: string;
}

/** Java's `System.out` has the level `out`. */
export type LogLevel = "log" | "warn" | "error" | "out";

/** A call of `console.log`, or a remark of the engine's. */
export interface LogLine extends Position {
  kind: "log";
  level: LogLevel;
  text: string;
  /** True if no line break follows the text. */
  continues?: boolean;
  /** The coded message, if the line is a remark by the engine. */
  coded?: Message;
}

export type Line = ResultLine | LogLine;

/** What an operator was working on when it failed. Values are formatted as in an error message. */
export interface Subject {
  record?: string;
  /** The record's position in its source, counting from 1. It is set if the operator is chained to the source. */
  row?: number;
  file?: { name: string; line: number };
  key?: string;
  window?: string;
  timer?: number;
}

/** A frame of the user's Java code on an exception's stack. */
export interface StackFrame {
  method: string;
  line: number;
}

/** Why a run ended early. */
export interface Failure extends Position, Subject {
  message: string;
  /** The coded message, if the error is one of Tidemark's own. */
  coded?: Message;
  /** The line of the script. */
  line?: number;
  /** The part of a SQL script that is at fault. */
  span?: Span;
  /** The stack of a Java exception, innermost frame first. */
  frames?: StackFrame[];
  causes?: { text: string; frames: StackFrame[] }[];
  /** True if the current record holds the value that was rejected. */
  isRecordAtFault?: boolean;
  /** The run is past a limit, or cannot be recovered, so no strategy restarts it. */
  isFatal?: boolean;
  /** Further information, such as why the job was not restarted. */
  remark?: Message;
  /** The pipeline is not at fault: it can be run without a trace. */
  isPastTraceLimit?: boolean;
}

/** An error that a restart would not help with. */
export class FatalError extends CodedError {}

export function scriptFailure(message: string, line?: number): Failure {
  return { ...BEFORE_ALL, operator: SCRIPT, subtask: 0, message, line };
}

/** Makes a failure from an error that has no position in the run's order, such as one at a script's top level. */
export function thrownFailure(error: unknown, line: number | undefined): Failure {
  return { ...scriptFailure("", line), ...describeError(error) };
}

/** Formats any thrown value. `String` throws for some objects and gives nothing useful for others. */
function textOf(thrown: unknown): string {
  return typeof thrown === "object" && thrown !== null ? quote(thrown) : String(thrown);
}

export function describeError(error: unknown): Pick<Failure, "message" | "coded"> {
  if (!(error instanceof Error)) return describeError(new CodedError(commonMessages.threw(textOf(error))));
  // The compiler puts this before each imported name.
  const text = textOf(error.message).replace(/\b_tidemark\d*\./g, "");
  const message = error.name === "Error" || error.name === "FormatError" ? text : `${textOf(error.name)}: ${text}`;
  // A script may have caught the error, and changed it before throwing it again.
  const isIntact = error instanceof CodedError && isPortable(error.coded) && error.coded.text === message;
  return isIntact ? { message, coded: error.coded } : { message };
}
