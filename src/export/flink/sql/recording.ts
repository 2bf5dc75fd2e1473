import type { ResultLine } from "../../../engine/outcome.ts";
import type { PlanNode } from "../../../sql/plan/plan-node.ts";
import type { StatementPlan } from "../../../sql/script.ts";
import { isPersisted, type TableDefinition } from "../../../sql/table.ts";
import { type Comparison, comparisonOf } from "./comparison.ts";
import type { RecordedSqlRun } from "./recorded-run.ts";
import { recordedTableOf, tablesReadBy } from "./tables.ts";

interface RecordedSink {
  job: number;
  name: string;
  comparison: Comparison;
  results: { time: number; subtask?: number; watermark: number | string; text: string; key?: string }[];
}

/** The file that the project's test replays, which `SqlRecording.java` describes. */
export function sqlRecordingOf(run: RecordedSqlRun, plans: readonly StatementPlan[]): string {
  const tables = tablesReadBy(plans).map((table) => recordedTableOf(table, run));
  const recording = { runOn: run.settings.wait, tables, sinks: sinksOf(run, plans) };
  // Each message and each result gets a line. Within a string, these quotes would be escaped.
  return `${JSON.stringify(recording).replace(/\{"(arrival|time|name|job)":/g, "\n$&")}\n`;
}

export function tableWrittenBy(sink: PlanNode): TableDefinition | undefined {
  return sink.kind === "Sink" && sink.destination.kind === "table" ? sink.destination.table : undefined;
}

/** The job's sinks are in the order of the plans' own. */
function sinksOf({ job: { operators }, results }: RecordedSqlRun, plans: readonly StatementPlan[]): RecordedSink[] {
  const printers = operators.filter(({ print }) => print);
  const allSinks = plans.flatMap(({ sinks }) => sinks);
  const isParallel = operators.some(({ parallelism }) => parallelism > 1);
  const nameOf = (sink: PlanNode): string => tableWrittenBy(sink)?.name ?? "";
  return plans.flatMap((plan, job) =>
    [...new Set(plan.sinks.map(nameOf))].map((name) => {
      const sinks = plan.sinks.filter((sink) => nameOf(sink) === name);
      const ids = sinks.map((sink) => printers[allSinks.indexOf(sink)]?.id);
      const key = keyPositionsOf(tableWrittenBy(sinks[0]!));
      const own = results.filter(({ operator }) => ids.includes(operator));
      return {
        job,
        name,
        comparison: comparisonOf(sinks, isParallel),
        results: own.map((line) => resultOf(line, key)),
      };
    }),
  );
}

function keyPositionsOf(table: TableDefinition | undefined): number[] | undefined {
  return table?.primaryKey?.map((column) => table.columns.slice(0, column).filter(isPersisted).length);
}

function resultOf(
  { ms, subtask, watermark, text, row }: ResultLine,
  key: number[] | undefined,
): RecordedSink["results"][number] {
  return {
    time: ms,
    subtask: subtask || undefined,
    watermark: Number.isFinite(watermark) ? watermark : String(watermark),
    text,
    key: key && JSON.stringify(key.map((position) => row!.cells[position])),
  };
}
