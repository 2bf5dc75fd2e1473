// What the translation is given, and the remarks that it gives back.
import type { Capture } from "../../formats/capture.ts";
import type { Message } from "../../messages/message.ts";
import type { OutputSummary } from "./types/carried.ts";

/** A data file that a source of the script read. */
export interface DataFile {
  /** The file's name in the script. */
  name: string;
  /** Where the project keeps it, under its data folder. */
  path: string;
  /** The line of the script that added the source. */
  line: number | undefined;
  format: "csv" | "json" | "jsonl" | "text";
  /** What the source emitted. The Java types of its fields come from these. */
  records: readonly unknown[];
}

export interface JobRequest {
  code: string;
  /** The job's name, unless `execute` gives one. */
  title: string;
  packageName: string;
  className: string;
  files: readonly DataFile[];
  connectors?: readonly UsedConnector[];
  /** Goes through all the records of the run, so it is called only if they have something to decide. */
  carried?(): readonly OutputSummary[];
}

export interface Remark {
  line: number;
  /** In English. */
  message: string;
  coded: Message;
}

/** A connector that the run had. */
export interface UsedConnector {
  /** The line of its `fromSource` or `sinkTo`. */
  line: number | undefined;
  name: string;
  /** A source's query or a sink's target. */
  json: string;
  /** Whether it needs checkpoints on a cluster, and the script enables none. */
  lacksCheckpoints?: boolean;
  /** What a source read, and where the project keeps that, under its data folder. */
  capture?: Capture & { path: string };
}
