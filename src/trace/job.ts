import type { Alignment, WatermarkRule } from "../time/watermark-strategy.ts";
import type { TriggerRule } from "../windowing/trigger.ts";
import type { FileFormat } from "../formats/parsed-file.ts";
import type { FileOptions } from "../formats/parsers.ts";
import type { TableInfo } from "./table-info.ts";
import type { Logical } from "../types/model/logical.ts";
import type { Physical } from "../types/model/physical.ts";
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
  /** Whether a window stores one aggregated value instead of its records. */
  isIncremental: boolean;
  /** The field that `sum`, `max` or a similar method aggregates. */
  field?: string;
  /** The line of the call that chose the windows. The operator's own line is that of its window function. */
  line?: number;
}

export interface SourceInfo {
  origin: SourceOrigin["kind"];
  /** The name of the file or the capture, or the `host:port` of the socket. */
  input?: string;
  /** A connector's query as JSON, which `connectors/queries.ts` reads. */
  query?: string;
  /** The text that ends each line of a socket. */
  delimiter?: string;
  /** The number of partitions. For a connector, it is known only in a run's outcome. */
  partitions?: number;
  /** How a file is read. */
  file?: { format: FileFormat; options: FileOptions };
  /** Whether the source has its own function for arrival times. */
  hasArrival: boolean;
  /** Whether the source's rows all arrived at once only because of the pace. It is known only in a run's outcome. */
  isBurst?: boolean;
  /**
   * What the source does after a failure, if it cannot go back to a saved position. It is known only in a run's
   * outcome.
   */
  afterFailure?: "losesRows" | "startsOver";
  /**
   * Describes the file that stands in for a SQL table. Once the file is found, `input` is its name, and `file` and
   * `partitions` are known.
   */
  standIn?: StandInInfo;
}

/** What is needed to find, type or generate the rows of an SQL table. */
export interface StandInInfo {
  table: string;
  /** What a Java source reads. `table` is then its topic or path. */
  reads?: "topic" | "file";
  /**
   * The files that may hold the rows, as paths relative to the script. The first that exists is used. See
   * `matchingName`.
   */
  names: string[];
  /** Whether the table names its file itself. Flink would then read that same file. */
  isPath: boolean;
  isTopic: boolean;
  /** Whether some of the table's columns are in the keys of its messages. */
  hasMessageKeys: boolean;
  /** The format as SQL names it, such as `json` or `debezium-json`. It is absent if the table declares none. */
  format?: string;
  /** How the rows are written in the file. */
  syntax: "json" | "csv" | "raw";
  envelope?: "debezium" | "canal";
  includesSchema: boolean;
  isIso: boolean;
  delimiter: string;
  elementDelimiter: string;
  columns: StandInColumn[];
  /** Whether the event time comes from the messages' timestamps. */
  timestampIsTime: boolean;
  /** The kind of external system that the table reads, and the topic, table or collection there. */
  outside?: { system: "kafka" | "mysql" | "mongodb"; subject: string };
}

/** A column that a table's file has. */
export interface StandInColumn {
  name: string;
  type: Logical;
  isKey: boolean;
  /** Whether the event time is this column, or is computed from it. */
  isTime?: boolean;
  /**
   * The format of a number or string that the event time is computed from: a name such as `epoch-millis`, or a pattern.
   */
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

/** Identifies a source's input. Sources that look for the same file have the same key. */
export function inputKeyOf({ input, standIn }: SourceInfo): string | undefined {
  return standIn ? JSON.stringify(standIn.names) : input;
}

export type TypeSource = "input" | "values" | "lambda" | "collectorLambda" | "class";

export interface OperatorInfo {
  /** The operator's index in the job, where every operator comes after its inputs. */
  id: number;
  kind: Exclude<OperatorSpec["kind"], "table">;
  name: string;
  uid?: string;
  line?: number;
  parallelism: number;
  keyGroups: number;
  /** The id of the first operator in this operator's chain. */
  task: number;
  /** What Java would use to extract the type of the operator's records. */
  typedBy: TypeSource;
  /** The watermark strategy of a source or an assigner. */
  watermarks?: WatermarkRule;
  /** The name of a field aggregation, such as `sum` or `max`. */
  aggregation?: string;
  /** The bounds of an interval join, both included. */
  interval?: [lower: number, upper: number];
  /** The details of a node of a SQL plan. */
  table?: TableInfo;
  source?: SourceInfo;
  window?: WindowInfo;
  /** Where a sink writes. A connector's `target` is JSON, which `connectors/targets.ts` reads. */
  print?: {
    sinkName: string;
    to: PrintTarget;
    target?: string;
    /** The text before each printed line, if it is not the sink's name. */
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
  /** The declared type, which is absent if the type is inferred from the records. */
  declared?: Physical;
  /** A chained edge is a function call. Any other is serialized. */
  chained: boolean;
}

export interface JobDescription {
  operators: OperatorInfo[];
  /** The edges are ordered by `to`, then by input, then as in the `union`. */
  edges: EdgeInfo[];
  watermarkInterval: number;
  /** 0 means no checkpoints. */
  checkpointInterval: number;
  restartRule?: RestartRule;
  /** The default pace of the job's language, which a run's settings may override. */
  pace: Pace;
  ignoredSettings: readonly IgnoredSetting[];
  /** How many records `executeAndCollect` waits for. */
  collectLimit: number;
  /** True for a job that only samples some records, which the script needs to build its real job. */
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

/** Every channel of the job. A receiver merges its channels in this order. */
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

/**
 * Whether Flink's pointwise wiring connects two subtasks. The side with more subtasks is cut into one range for each
 * subtask of the other side.
 */
function areNeighbours(sender: number, senders: number, receiver: number, receivers: number): boolean {
  if (senders < receivers) return sender === Math.floor((receiver * senders) / receivers);
  const firstSenderOf = (index: number): number => Math.floor((index * senders) / receivers);
  return sender >= firstSenderOf(receiver) && sender < firstSenderOf(receiver + 1);
}

/** A source's alignment settings. An assigner has none, since its alignment has no effect. */
export function alignmentOf({ source, watermarks }: OperatorInfo): Alignment | undefined {
  return source && watermarks?.alignment;
}

/**
 * Assigns subtasks to workers round-robin, so that neighbours in a pipeline land on different workers. With watermark
 * alignment all sources stay on the first worker, since they wait for each other at every update.
 */
export function placeSubtasks(job: JobDescription, workerCount: number): (subtask: SubtaskId) => number {
  const firstOfTask = new Map<number, number>();
  const isAligned = job.operators.some(alignmentOf);
  const dealt = subtasksOf(job).filter(({ task }) => !(isAligned && job.operators[task]!.source));
  dealt.forEach(({ task, index }, position) => index === 0 && firstOfTask.set(task, position + Number(isAligned)));
  return ({ task, index }) => (firstOfTask.has(task) ? (firstOfTask.get(task)! + index) % workerCount : 0);
}

/** The most workers that a job can use. With more, some would have no subtask. */
export function mostWorkersFor(job: JobDescription): number {
  return new Set(subtasksOf(job).map(placeSubtasks(job, Infinity))).size;
}

const TELLING_KINDS: OperatorInfo["kind"][] = ["window", "intervalJoin", "process", "reduce"];

/** These operators only normalize a changelog for another operator. */
const SQL_HELPERS = ["ChangelogNormalize", "SinkMaterializer"];

/** The operator whose timeline says most about a job. */
export function mostTelling(operators: readonly OperatorInfo[]): OperatorInfo {
  // In SQL, choose the first operator that depends on time, since late rows are lost there, or else the last that keeps
  // state.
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
