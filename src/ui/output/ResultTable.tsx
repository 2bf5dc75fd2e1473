import { type ReactElement, useMemo } from "react";
import type { Formatter } from "../../explain/formatter.ts";
import { originOf } from "../../explain/result-origin.ts";
import type { TracedRun } from "../../runner/run-result.ts";
import { countUpTo } from "../../trace/moments.ts";
import { type Column, Table } from "../components/Table.tsx";
import { FilterBar } from "../components/filter/FilterBar.tsx";
import { resultColumns } from "../components/value-columns.ts";
import { text } from "../messages/text.ts";
import { useFormatter, useHighlighted, useRestingMoment } from "../page/hooks.ts";
import { actions, usePage } from "../page/page.ts";
import { isHeld } from "../store/selectors.ts";
import { keyOfResult } from "./output-facets.ts";
import { useRecoveryColumn } from "./transactions.tsx";
import { useOutputFilter } from "./use-output-filter.ts";

type Result = TracedRun["results"][number];

const words = text.output;
const RESULTS_SAMPLED = 100;

export function ResultTable({ run }: { run: TracedRun }): ReactElement {
  const { trace, results } = run;
  const moment = useRestingMoment();
  const highlighted = useHighlighted();
  const isWithheld = usePage(isHeld);
  const selection = usePage((state) => state.view.selection);
  const past = useMemo(() => results.slice(0, countUpTo(results, moment)), [results, moment]);
  const formatter = useFormatter(run.trace);
  const columns = useMemo(() => columnsOf(run, formatter), [run, formatter]);
  const reader = useMemo(() => {
    const textOf = (result: Result): string =>
      [result.text, ...columns.map((column) => column.text(result))].join("\n");
    return { lineOf: (result: Result) => result, textOf };
  }, [columns]);
  const [rows, filtering] = useOutputFilter(run, past, reader);
  const listed = filtering?.rows ? rows : results;
  const marks = useRecoveryColumn(run, (result: Result) => result);
  const selectedRow = useMemo(
    () => (selection === undefined ? -1 : listed.findIndex(({ record }) => record === selection)),
    [listed, selection],
  );
  const relatedRow = useMemo(
    () => (highlighted.size === 0 ? -1 : listed.findIndex(({ record }) => highlighted.has(record))),
    [listed, highlighted],
  );
  if (!trace.job.operators.some(({ print }) => print)) return <p className="empty">{words.noSink}</p>;
  if (past.length === 0) return <p className="empty">{results.length > 0 || isWithheld ? words.notYet : words.none}</p>;

  const firstRelated = [selectedRow, relatedRow].find((row) => row >= 0 && row < rows.length) ?? -1;
  return (
    <>
      {filtering && <FilterBar filtering={filtering} />}
      {rows.length > 0 && (
        <Table
          label={words.title}
          columns={columns.toSpliced(1, 0, ...marks)}
          rows={rows}
          focusRow={firstRelated >= 0 || past.length === results.length ? firstRelated : rows.length - 1}
          stateOf={({ record }) => ({ isSelected: record === selection, isRelated: highlighted.has(record) })}
          onChoose={({ record }) => actions.select(record)}
        />
      )}
    </>
  );
}

/** A column for the results' keys, or undefined if they have no keys or their own columns already show them. */
function keyColumn(
  { results }: TracedRun,
  formatter: Formatter,
  values: readonly Column<Result>[],
): Column<Result> | undefined {
  const keyOf = ({ record }: Result): string => keyOfResult(formatter, record) ?? "";
  const saysKey = (result: Result): boolean => values.some((column) => column.text(result).includes(keyOf(result)));
  return results.slice(0, RESULTS_SAMPLED).every(saysKey)
    ? undefined
    : { name: words.key, className: "muted", text: keyOf };
}

function columnsOf(run: TracedRun, formatter: Formatter): Column<Result>[] {
  const { trace, results } = run;
  const { operators } = trace.job;
  const { event, processing } = formatter.clocks;
  const sinks = operators.filter(({ print }) => print);
  const hasWindows = operators.some(
    ({ window }) => window && window.shape.kind !== "count" && window.shape.kind !== "global",
  );
  const windowOf = ({ record }: Result): string => {
    const { firing } = originOf(trace, record);
    if (!firing) return "";
    return formatter.windowName(firing.window) + (firing.isRepeat ? ` ${formatter.words.names.update}` : "");
  };
  const values = resultColumns(results, ({ record }) => trace.valueOf(record));
  const columns: (Column<Result> | false)[] = [
    { name: words.at, className: "muted", text: ({ ms }) => processing.show(ms) },
    sinks.length > 1 && {
      name: words.sink,
      className: "muted",
      text: ({ operator }) => operators[operator]!.print!.sinkName || `#${operator}`,
    },
    sinks.some(({ parallelism }) => parallelism > 1) && {
      name: words.subtask,
      className: "muted",
      text: ({ subtask }) => String(subtask),
    },
    keyColumn(run, formatter, values) ?? false,
    ...values,
    hasWindows
      ? { name: words.window, className: "muted", text: windowOf }
      : results.some(({ timestamp }) => Number.isFinite(timestamp)) && {
          name: words.timestamp,
          className: "muted",
          text: ({ timestamp }) => (timestamp === -Infinity ? "" : event.show(timestamp)),
        },
  ];
  return columns.filter((column) => column !== false);
}
