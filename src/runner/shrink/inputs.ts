import { upstreamOf } from "../../explain/upstream.ts";
import { decodeText } from "../../formats/text-decoding.ts";
import { NONE } from "../../trace/events.ts";
import type { JobDescription, OperatorInfo } from "../../trace/job.ts";
import { mapping, type Work } from "../../trace/work.ts";
import { type DataFile, dataOf, type Input, inputOf } from "../../workspace/workspace.ts";
import type { TracedRun } from "../run-result.ts";
import { csvFileOf, tableFileOf } from "./csv-files.ts";
import {
  captureOf,
  consoleLinesOf,
  deliveredLinesOf,
  jsonLinesOf,
  jsonListOf,
  socketOf,
  textFileOf,
} from "./line-files.ts";
import { type Read, readsOf } from "./reads.ts";
import type { RowFile } from "./row-file.ts";

/** A source whose rows are in a file or a socket. */
export interface RowSource {
  operator: OperatorInfo;
  /** The source's reads, keyed by the id of their row. */
  reads: Map<number, Read>;
  /** Whether the source is a lookup table, which has all its rows when the clock starts. */
  isPreloaded: boolean;
}

export interface OpenInput extends Input {
  file: RowFile;
  sources: RowSource[];
  /**
   * A topic's highest partition, or 0 for any other input. A topic has as many partitions as its rows name, so one row
   * of this partition must stay.
   */
  lastPartition: number;
}

/** What a small example keeps or leaves out. Sources that read the same file share its rows. */
export interface Row {
  input: OpenInput;
  id: number;
  /** The read by the first source that read the row. */
  read: Read;
}

/** The input of a source, or undefined if its records come from the code or from a socket with a custom delimiter. */
export function shrinkableInputOf({ source }: OperatorInfo): Input | undefined {
  return source?.origin === "socket" && source.delimiter !== "\n" ? undefined : inputOf(source);
}

/** The run's files and sockets, and their rows in the order of arrival. */
export function* openInputs(run: TracedRun): Work<{ inputs: OpenInput[]; rows: Row[] }> {
  const inputs: OpenInput[] = [];
  const rows: Row[] = [];
  for (const operator of run.job.operators) {
    const wanted = shrinkableInputOf(operator);
    if (!wanted) continue;
    const reads = yield* readsOf(run, operator.id);
    let input = inputs.find(({ kind, name }) => kind === wanted.kind && name === wanted.name);
    if (!input)
      inputs.push(
        (input = {
          ...wanted,
          file: rowFileOf(run, operator, wanted, reads[0]),
          sources: [],
          lastPartition: lastPartitionOf(operator, reads),
        }),
      );
    const { file, sources } = input;
    const byId = new Map(yield* mapping(reads, (read) => [file.idOf(read), read] as const));
    for (const [id, read] of byId) if (!sources.some((other) => other.reads.has(id))) rows.push({ input, id, read });
    sources.push({ operator, reads: byId, isPreloaded: isLookedUp(run.job, operator) });
  }
  return { inputs, rows: rows.sort((a, b) => a.read.arrival - b.read.arrival) };
}

function lastPartitionOf({ source }: OperatorInfo, reads: readonly Read[]): number {
  return source!.standIn ? reads.reduce((last, { partition }) => Math.max(last, partition), 0) : 0;
}

export function isInLastPartition({ input, read }: Row): boolean {
  return input.lastPartition > 0 && read.partition === input.lastPartition;
}

function isLookedUp(job: JobDescription, { id }: OperatorInfo): boolean {
  return job.edges.some(
    ({ from, to, input }) =>
      input === 1 &&
      job.operators[to]!.table?.operator === "LookupJoin" &&
      (from === id || upstreamOf(job, from).some((each) => each.id === id)),
  );
}

/** The record that a read gave, or undefined if the source failed to emit it. */
export function recordOf({ trace }: TracedRun, { record }: Read): unknown {
  return record !== NONE && trace.item(record)?.kind === "emission" ? trace.valueOf(record) : undefined;
}

function rowFileOf(run: TracedRun, { source }: OperatorInfo, input: Input, first: Read | undefined): RowFile {
  const data = dataOf(run.contents, input)!;
  if (input.kind === "socket") return socketOf(data as readonly string[]);
  const { origin, standIn, file: { format, options } = { format: "text", options: {} } } = source!;
  const text = decodeText(input.name, (data as DataFile).bytes, options);
  if (format === "json") return jsonListOf(input.name, text, options);
  const lines = text.split("\n");
  if (origin === "connector") return captureOf(lines);
  if (format === "jsonl") return options.kafkaConsole ? consoleLinesOf(lines) : jsonLinesOf(lines);
  if (!standIn) return format === "csv" ? csvFileOf(lines, options, (read) => recordOf(run, read)) : textFileOf(lines);
  if (format === "csv" && !standIn.reads && standIn.syntax !== "raw") return tableFileOf(lines, options, standIn);

  // A Java reader may treat the first line as its own header, and give no record for it.
  const above = lines.slice(0, first ? first.line - 1 : undefined).filter((line) => line.trim() !== "");
  const ownHeaders = standIn.reads === "file" && first ? 1 : 0;
  return format === "csv"
    ? deliveredLinesOf(lines, above.slice(0, 1 + ownHeaders), options.delimiter!)
    : textFileOf(lines, above.slice(0, ownHeaders));
}
