import { range, sum } from "d3";
import { fileLineOf } from "../../messages/file-lines.ts";
import type { TracedRun } from "../../runner/run-result.ts";
import type { AttemptView } from "../../trace/attempt-views.ts";
import { edgeTypeOf } from "../../trace/edge-types.ts";
import { type OperatorInfo, placeSubtasks } from "../../trace/job.ts";
import type { Trace } from "../../trace/trace.ts";
import { shortName, typeName } from "../../types/model/physical.ts";
import { originName, typeRemarks } from "../bytes/edge-text.ts";
import { byteWords } from "../messages/byte-words.ts";
import { graphWords } from "../messages/graph-words.ts";
import { text } from "../messages/text.ts";
import { operatorName } from "../naming.ts";

// The options for the text of nodes and edges that does not depend on the playhead.

export interface LookOptions {
  /** Whether the graph is too large for words, and shows symbols instead. */
  isDense: boolean;
  showsTypes: boolean;
  /** Whether a lesson's question is open. */
  isHeld: boolean;
}

export interface NodeLook {
  name: string;
  title: string;
  /** A line under the title. */
  detail?: string;
  badge?: { text: string; isWarning: boolean };
  /** The name of the column that the time is in. */
  timeColumn?: { name: string; clock: "event" | "processing" };
  /** Before a savepoint, the operator may have had another parallelism. */
  label(then: AttemptView, records: number): string;
  /** The last lines of the node's description. */
  notes: string[];
}

export interface EdgeLook {
  /** The edge's label, in up to three short lines. The strong line is the type. */
  lines: { text: string; isStrong?: boolean }[];
  isGeneric?: boolean;
  needsReturns?: boolean;
  /** An edge without a label has no bytes to open. */
  label?: string;
  hint?: string;
}

export function nodeLook({ trace, workerCount }: TracedRun, operator: OperatorInfo): NodeLook {
  const { line } = operator;
  const name = operatorName(operator, trace);
  function label({ trace: { job }, operator: id }: AttemptView, records: number): string {
    const { task, parallelism } = job.operators[id]!;
    const workerOf = placeSubtasks(job, workerCount);
    const workers = new Set(range(parallelism).map((index) => workerOf({ task, index }) + 1));
    return text.graph.node(name, parallelism, text.graph.workers([...workers].sort()), records);
  }
  return {
    name,
    title: name,
    label,
    notes: line === undefined ? [] : [graphWords.facts.line(placeOf(trace, line))],
  };
}

function placeOf({ code }: Trace, programLine: number): string {
  const { file, line } = fileLineOf(code!.files, programLine);
  return file === code!.files[0] ? String(line) : `${file.name.split("/").at(-1)}:${line}`;
}

export function edgeLook(run: TracedRun, index: number, nodes: readonly NodeLook[], options: LookOptions): EdgeLook {
  const edge = run.job.edges[index]!;
  const { from, to, chained, partitioning, sideOutput, selected } = edge;
  const { isDense, showsTypes, isHeld } = options;
  const edgeType = edgeTypeOf(run.job, run.types, edge);
  const { type, fallbacks, erasure } = edgeType;
  const [isGeneric, needsReturns] = [fallbacks.length > 0, erasure !== undefined];
  const origin = originName(edgeType);
  const name = type.kind === "generic" ? byteWords.forms.generic : shortName(type);
  const caption = [sideOutput ?? selected?.join(", "), !chained && !isDense && partitioning]
    .filter(Boolean)
    .join(" · ");
  const lines: EdgeLook["lines"] = caption ? [{ text: caption }] : [];
  if (showsTypes) lines.push({ text: name, isStrong: true }, { text: origin });
  else if (isGeneric) lines.push({ text: type.kind === "generic" ? name : origin, isStrong: true });
  else if (needsReturns) lines.push({ text: isDense ? "" : name, isStrong: true });
  // A lesson may be asking for the full type.
  const label = byteWords.edge(
    nodes[from]!.name,
    nodes[to]!.name,
    isHeld ? name : typeName(type),
    origin,
    needsReturns,
  );
  return { lines, isGeneric, needsReturns, label, hint: [label, ...typeRemarks(edgeType)].join("\n") };
}

export function describeTraffic({ trace, traffic }: TracedRun, index: number, isHeld: boolean): string {
  const edge = trace.job.edges[index]!;
  if (edge.chained) return text.graph.chained;
  if (isHeld) return edge.partitioning;
  const own = traffic.filter(({ channel }) => trace.channels[channel]?.edge === index);
  return text.graph.traffic(
    edge.partitioning,
    sum(own, ({ segments }) => segments),
    sum(own, ({ bytes }) => bytes),
  );
}
