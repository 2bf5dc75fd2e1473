import { commonMessages } from "../messages/en/common.ts";
import { CodedError, isPortable, type Message } from "../messages/message.ts";
import type { Span } from "../messages/span.ts";
import { BEFORE_ALL, compareStamps, type Stamp } from "../trace/stamp.ts";
import { quote } from "../types/show.ts";

/** In place of an operator: the top level of the script. */
export const SCRIPT = -1;

/** Where something stands in the one order of a run: by stamp, operator, subtask, then emission. */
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
  /** Its id in the trace. */
  record: number;
  /** The record itself, for `executeAndCollect` in the calling thread. */
  value?: unknown;
  /** For a row of SQL, if the format is `jsonl`. Its `text` is then still as Flink prints it. */
  row?: { kind: string; cells: string[]; json: string };
  /** For a script that goes on after `executeAndCollect`: the record, serialized. */
  bytes?: Uint8Array;
  /** For a record of Java, if the format is `jsonl`: what its `toString` gives. */
  printed?: string;
  /** What a connector is to write for it, as JSON. */
  write?: string;
}

/** Java's `System.out` has the level `out`. */
export type LogLevel = "log" | "warn" | "error" | "out";

/** A call of `console.log`, or a remark of the engine's. */
export interface LogLine extends Position {
  kind: "log";
  level: LogLevel;
  text: string;
  /** No line break follows it. */
  continues?: boolean;
  /** Present for a remark. */
  coded?: Message;
}

export type Line = ResultLine | LogLine;

/** What an operator was working on. Values are spelled out, as for an error message. */
export interface Subject {
  record?: string;
  /** The record's place in its source, counting from 1, where the operator is chained to that. */
  row?: number;
  file?: { name: string; line: number };
  key?: string;
  window?: string;
  timer?: number;
}

/** A call in the user's Java that an exception came through. */
export interface StackFrame {
  method: string;
  line: number;
}

/** Why a run ended early. */
export interface Failure extends Position, Subject {
  message: string;
  /** Present where the error is one of Tidemark's own. */
  coded?: Message;
  /** The line of the script. */
  line?: number;
  /** For a script of SQL: the stretch of it that is at fault. */
  span?: Span;
  /** For an exception of Java's, innermost first. */
  frames?: StackFrame[];
  causes?: { text: string; frames: StackFrame[] }[];
  /** The record in hand holds the value that was refused. */
  isRecordAtFault?: boolean;
  /** The run is past a limit, or cannot be recovered, so no strategy restarts it. */
  isFatal?: boolean;
  /** What else there is to say, such as why the job was not restarted. */
  remark?: Message;
  /** The pipeline is not at fault: it can be run without a trace. */
  isPastTraceLimit?: boolean;
}

/** An error that a restart would not help with. */
export class FatalError extends CodedError {}

export function scriptFailure(message: string, line?: number): Failure {
  return { ...BEFORE_ALL, operator: SCRIPT, subtask: 0, message, line };
}

/** The failure of a script's top level, or of whatever else has no place in the run's order. */
export function thrownFailure(error: unknown, line: number | undefined): Failure {
  return { ...scriptFailure("", line), ...describeError(error) };
}

/** Anything can be thrown, and `String` refuses some objects and says nothing of others. */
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
