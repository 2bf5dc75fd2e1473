import type { Alignment, WatermarkRule } from "../time/watermark-strategy.ts";
import type { TriggerRule } from "../windowing/trigger.ts";
import type { FileFormat } from "../formats/parsed-file.ts";
import type { FileOptions } from "../formats/parsers.ts";
import type { TableInfo } from "./table-info.ts";
import type { Logical } from "../types/logical.ts";
import type { Physical } from "../types/physical.ts";
import type { IgnoredSetting, OperatorSpec, Pace, Partitioning, PrintTarget, SourceOrigin } from "../api/graph.ts";
import type { RestartRule } from "../api/restart-strategy.ts";
import type { WindowShape } from "../windowing/assigner.ts";

// A job's graph as plain data, without its functions, so that it can be posted between threads.

export interface WindowInfo {
  shape: WindowShape;
  eventTime: boolean;
  allowedLateness: number;
  hasKeys: boolean;
  trigger: TriggerRule;
  /** Whether it stores one value, and not its records. */
  isIncremental: boolean;
  /** What `sum` or one of its kin aggregates. */
  field?: string;
  /** The line of the call that chose the windows. The operator's own is that of its function. */
  line?: number;
}

export interface SourceInfo {
  origin: SourceOrigin["kind"];
  /** The name of the file or the capture, or the `host:port` of the socket. */
  input?: string;
  /** A connector's, as JSON, which `connectors/queries.ts` reads. */
  query?: string;
  /** What ends a socket's lines. */
  delimiter?: string;
  /** A connector's are known only in a run's outcome. */
  partitions?: number;
  /** How a file is read. */
  file?: { format: FileFormat; options: FileOptions };
  /** Whether its own function gives the arrivals. */
  hasArrival: boolean;
  /** Whether its rows came all at once only because of the pace. It is known in a run's outcome. */
  isBurst?: boolean;
  /** What it does after a failure, where it cannot go back to a position of its own. It is known in a run's outcome. */
  afterFailure?: "losesRows" | "startsOver";
  /** For a table of SQL that reads a file. Once that is found, `input` is its name, and `file` and `partitions` are known. */
  standIn?: StandInInfo;
}

/** What is needed to find, type or generate the rows of an SQL table. */
export interface StandInInfo {
  table: string;
  /** Set for a source of Java, whose `table` is then its topic or path. */
  reads?: "topic" | "file";
  /** The files that may hold its rows, as paths from the script. The first that is there counts. See `matchingName`. */
  names: string[];
  /** Whether the table names its file itself. Flink would then read that same file. */
  isPath: boolean;
  isTopic: boolean;
  /** Whether some of its columns are in the keys of its messages. */
  hasMessageKeys: boolean;
  /** As SQL names it, such as `json` or `debezium-json`. It is absent if the table declares none. */
  format?: string;
  /** How its rows are written. */
  syntax: "json" | "csv" | "raw";
  envelope?: "debezium" | "canal";
  includesSchema: boolean;
  isIso: boolean;
  delimiter: string;
  elementDelimiter: string;
  columns: StandInColumn[];
  /** Whether its event time comes from its messages' timestamps. */
  timestampIsTime: boolean;
  /** The kind of system that it reads, and the topic, table or collection there. */
  outside?: { system: "kafka" | "mysql" | "mongodb"; subject: string };
}

/** A column that a table's file has. */
export interface StandInColumn {
  name: string;
  type: Logical;
  isKey: boolean;
  /** Whether the event time is this column, or is computed from it. */
  isTime?: boolean;
  /** For a number or a text that the event time is computed from: `epoch-millis` or its kin, or else a pattern. */
  timeFormat?: string;
}

/** Which of these files a stand-in's name means. A name that ends in `.*` takes any extension. */
export function matchingName(name: string, fileNames: readonly string[]): string | undefined {
  if (!name.endsWith(".*")) return fileNames.find((each) => each === name);
  const stem = name.slice(0, -1);
  const isData = (each: string): boolean =>
    each.startsWith(stem) && /^(?!(java|ts|sql|class)$)\w+$/.test(each.slice(stem.length));
  return fileNames.filter(isData).sort()[0];
}

/** Sources that look for the same file share it. */
export function inputKeyOf({ input, standIn }: SourceInfo): string | undefined {
  return standIn ? JSON.stringify(standIn.names) : input;
}

export type TypeSource = "input" | "values" | "lambda" | "collectorLambda" | "class";

export interface OperatorInfo {
  /** Its index among the job's operators, in which inputs come first. */
  id: number;
  kind: Exclude<OperatorSpec["kind"], "table">;
  name: string;
  uid?: string;
  line?: number;
  parallelism: number;
  keyGroups: number;
  /** The id of the first operator of its chain. */
  task: number;
  /** What Java would go by to extract the type of its records. */
  typedBy: TypeSource;
  /** For a source or an assigner. */
  watermarks?: WatermarkRule;
  /** For a field aggregation: `sum`, `max` or one of their kin. */
  aggregation?: string;
  /** For an interval join: the bounds, both included. */
  interval?: [lower: number, upper: number];
  /** For a node of an SQL plan. */
  table?: TableInfo;
  source?: SourceInfo;
  window?: WindowInfo;
  /** A connector's `target` is JSON, which `connectors/targets.ts` reads. */
  print?: {
    sinkName: string;
    to: PrintTarget;
    target?: string;
    /** What stands before each line of text, where that is not the sink's name. */
    prefix?: string;
  };
}

export interface EdgeInfo {
  from: number;
  to: number;
  /** 0, or 1 for the second input of a two-input operator. */
  input: number;
  partitioning: Partitioning["kind"];
  sideOutput?: string;
  selected?: readonly string[];
  /** Absent if the type is inferred from the records. */
  declared?: Physical;
  /** A chained edge is a function call. Any other is serialized. */
  chained: boolean;
}

export interface JobDescription {
  operators: OperatorInfo[];
  /** Ordered by `to`, then by input, then as in the `union`. */
  edges: EdgeInfo[];
  watermarkInterval: number;
  /** 0 means no checkpoints. */
  checkpointInterval: number;
  restartRule?: RestartRule;
  /** That of its language, which a run's settings may override. */
  pace: Pace;
  ignoredSettings: readonly IgnoredSetting[];
  /** How many records `executeAndCollect` waits for. */
  collectLimit: number;
  /** Set for a job that only gives the script some records, which it needs to build its own. */
  isSample?: boolean;
}

/** What was inferred for one output of an operator's subtask. */
export interface InferredType {
  operator: number;
  subtask: number;
  sideOutput?: string;
  type: Physical;
}

/** One parallel copy of a chain of operators. */
export interface SubtaskId {
  task: number;
  index: number;
}

/** The connection from one subtask to another, along one edge. */
export interface ChannelInfo {
  id: number;
  edge: number;
  sender: SubtaskId;
  receiver: SubtaskId;
}

export function subtasksOf({ operators }: JobDescription): SubtaskId[] {
  return operators
    .filter(({ id, task }) => id === task)
    .flatMap(({ task, parallelism }) => Array.from({ length: parallelism }, (_, index) => ({ task, index })));
}

/** Every channel of the job. A receiver merges its own in this order. */
export function channelsOf({ operators, edges }: JobDescription): ChannelInfo[] {
  const channels: ChannelInfo[] = [];
  edges.forEach(({ from, to, partitioning, chained }, edge) => {
    if (chained) return;
    const [upstream, downstream] = [operators[from]!, operators[to]!];
    const isPointwise = partitioning === "forward" || partitioning === "rescale";
    for (let sender = 0; sender < upstream.parallelism; sender++) {
      for (let receiver = 0; receiver < downstream.parallelism; receiver++) {
        if (isPointwise && !areNeighbours(sender, upstream.parallelism, receiver, downstream.parallelism)) continue;
        channels.push({
          id: channels.length,
          edge,
          sender: { task: upstream.task, index: sender },
          receiver: { task: downstream.task, index: receiver },
        });
      }
    }
  });
  return channels;
}

/** Flink's pointwise wiring: the side with more subtasks is cut into one run of them for each of the other's. */
function areNeighbours(sender: number, senders: number, receiver: number, receivers: number): boolean {
  if (senders < receivers) return sender === Math.floor((receiver * senders) / receivers);
  const firstSenderOf = (index: number): number => Math.floor((index * senders) / receivers);
  return sender >= firstSenderOf(receiver) && sender < firstSenderOf(receiver + 1);
}

/** Undefined for an assigner, whose alignment has no effect. */
export function alignmentOf({ source, watermarks }: OperatorInfo): Alignment | undefined {
  return source && watermarks?.alignment;
}

/**
 * Subtasks are dealt to workers in turn, so that neighbours in a pipeline land on different ones. With watermark
 * alignment the sources all stay on the first, since they wait for each other at every update.
 */
export function placeSubtasks(job: JobDescription, workerCount: number): (subtask: SubtaskId) => number {
  const firstOfTask = new Map<number, number>();
  const isAligned = job.operators.some(alignmentOf);
  const dealt = subtasksOf(job).filter(({ task }) => !(isAligned && job.operators[task]!.source));
  dealt.forEach(({ task, index }, position) => index === 0 && firstOfTask.set(task, position + Number(isAligned)));
  return ({ task, index }) => (firstOfTask.has(task) ? (firstOfTask.get(task)! + index) % workerCount : 0);
}

/** With more, some would have no subtask. */
export function mostWorkersFor(job: JobDescription): number {
  return new Set(subtasksOf(job).map(placeSubtasks(job, Infinity))).size;
}

const TELLING_KINDS: OperatorInfo["kind"][] = ["window", "intervalJoin", "process", "reduce"];

/** These only tidy a changelog for another operator. */
const SQL_HELPERS = ["ChangelogNormalize", "SinkMaterializer"];

/** The operator whose timeline says most about a job. */
export function mostTelling(operators: readonly OperatorInfo[]): OperatorInfo {
  // In SQL that is the first that goes by time, since late rows are lost there, or else the last that keeps state.
  const stateful = operators.filter(
    ({ kind, table }) => table && TELLING_KINDS.includes(kind) && !SQL_HELPERS.includes(table.operator),
  );
  const telling = stateful.find(({ table }) => table!.time && table!.operator !== "Deduplicate") ?? stateful.at(-1);
  const shown = telling ?? operators.find(({ table }) => table?.operator === "WindowTableFunction");
  if (shown) return shown;
  for (const kind of TELLING_KINDS) {
    const found = operators.find((operator) => operator.kind === kind);
    if (found) return found;
  }
  return operators.findLast(({ kind }) => kind !== "print" && kind !== "sink") ?? operators[0]!;
}
