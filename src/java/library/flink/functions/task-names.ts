import type { GraphNode } from "../../../../api/graph.ts";
import type { SubtaskContext } from "../../../../engine/context.ts";
import type { OperatorInfo } from "../../../../trace/job.ts";

// The page names an operator after the call that added it. A job that asks for its task's name gets Flink's.

const COLLECTION = "Collection Source";

const FLINK_NAMES = new Map([
  ["fromElements", COLLECTION],
  ["fromData", COLLECTION],
  ["fromCollection", COLLECTION],
  ["fromSequence", "Sequence Source"],
  ["addSource", "Custom Source"],
  ["map", "Map"],
  ["flatMap", "Flat Map"],
  ["filter", "Filter"],
  ["project", "Projection"],
  ["process", "Process"],
  ["watermarks", "Timestamps/Watermarks"],
  ["reduce", "Keyed Reduce"],
  ["co-map", "Co-Map"],
  ["co-flatMap", "Co-Flat Map"],
  ["co-process", "Co-Process"],
  ["broadcast process", "Co-Process-Broadcast"],
  ["intervalJoin", "Interval Join"],
  ["async wait", "async wait operator"],
  ["print", "Print to Std. Out"],
  ["printToErr", "Print to Std. Err"],
  ["addSink", "Unnamed"],
]);

const KEYED_NAMES = new Map([
  ["process", "KeyedProcess"],
  ["co-process", "Co-Keyed-Process"],
  ["broadcast process", "Co-Process-Broadcast-Keyed"],
]);

/** Flink names a window operator after its assigner's class. */
function windowName({ shape, eventTime }: NonNullable<OperatorInfo["window"]>): string {
  const clock = eventTime ? "EventTime" : "ProcessingTime";
  if (shape.kind === "tumbling") return `Tumbling${clock}Windows`;
  if (shape.kind === "sliding") return `Sliding${clock}Windows`;
  if (shape.kind === "session") return `${shape.gap === null ? "Dynamic" : ""}${clock}SessionWindows`;
  return shape.kind === "custom" ? "Window" : "GlobalWindows";
}

function ownName({ name, window, aggregation, source }: OperatorInfo, { inputs }: GraphNode): string {
  if (window) return /^window(All)? · /.test(name) ? windowName(window) : name;
  if (name === aggregation) return "Keyed Aggregation";
  if (source?.origin === "socket" && name === source.input) return "Socket Stream";
  return (inputs[0]?.key && KEYED_NAMES.get(name)) ?? FLINK_NAMES.get(name) ?? name;
}

export function taskNameOf({ evaluation, task }: SubtaskContext): string {
  const { job, graph } = evaluation.plan;

  function chainFrom(id: number): string {
    const operator = job.operators[id]!;
    const role =
      operator.kind === "source" ? "Source: " : operator.kind === "print" || operator.kind === "sink" ? "Sink: " : "";
    const name = role + ownName(operator, graph.nodes[id]!);
    const rest = job.edges.flatMap(({ from, to, chained }) => (chained && from === id ? chainFrom(to) : []));
    return rest.length === 0 ? name : `${name} -> ${rest.length > 1 ? `(${rest.join(", ")})` : rest[0]}`;
  }

  return chainFrom(task);
}

/** A subtask's name with its index and attempt, which is also the name of its thread. */
export function subtaskNameOf(context: SubtaskContext): string {
  const { parallelism } = context.evaluation.plan.job.operators[context.task]!;
  return `${taskNameOf(context)} (${context.index + 1}/${parallelism})#0`;
}
