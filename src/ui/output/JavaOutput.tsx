import { type ReactElement, useMemo } from "react";
import { originOf } from "../../explain/result-origin.ts";
import { type PrintedLine, printedLinesOf } from "../../runner/printed-lines.ts";
import type { TracedRun, UntracedRun } from "../../runner/run-result.ts";
import { countUpTo } from "../../trace/moments.ts";
import { type Column, Table } from "../components/Table.tsx";
import { FilterBar } from "../components/filter/FilterBar.tsx";
import { javaOutputWords as words } from "../messages/code-file-words.ts";
import { text } from "../messages/text.ts";
import { formatterOf, useHighlighted, useRestingMoment } from "../page/hooks.ts";
import { actions, usePage } from "../page/page.ts";
import { textWidth } from "../platform/text-width.ts";
import type { LineReader } from "./output-facets.ts";
import { useRecoveryColumn } from "./transactions.tsx";
import { useOutputFilter } from "./use-output-filter.ts";

const LONGEST_LINE = 1000;
const MEASURED_LINES = 200;
const CELL_PADDING = 16;

const shortened = ({ text }: PrintedLine): string =>
  text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text;

const AS_PRINTED: LineReader<PrintedLine> = { lineOf: ({ line }) => line, textOf: ({ text }) => text };

/** The output of a job in Java, as its console would have it. A line that a sink printed leads to its record. */
export function JavaOutput({ run }: { run: TracedRun | UntracedRun }): ReactElement {
  const all = useMemo(() => printedLinesOf(run), [run]);
  const moment = useRestingMoment();
  const past = useMemo(() => all.slice(0, countUpTo(all, moment)), [all, moment]);
  const [rows, filtering] = useOutputFilter(run, past, AS_PRINTED);
  const highlighted = useHighlighted();
  const selection = usePage((state) => state.view.selection);
  const formatter = usePage((state) =>
    run.kind === "traced" ? formatterOf(run.trace, state.view.timeDisplay) : undefined,
  );
  const columns = useMemo((): Column<PrintedLine>[] => {
    const widest = Math.max(0, ...all.slice(0, MEASURED_LINES).map((row) => textWidth(shortened(row), false, 12)));
    const printed = {
      name: words.printed,
      text: shortened,
      width: Math.max(60, Math.ceil(widest * 1.04) + CELL_PADDING),
    };
    if (!formatter) return [printed];
    const timeOf = ({ line: { ms } }: PrintedLine): string =>
      Number.isFinite(ms) ? formatter.clocks.processing.show(ms) : "";
    const windowOf = ({ record }: PrintedLine): string => {
      const firing = record === undefined ? undefined : originOf(formatter.trace, record).firing;
      return firing
        ? formatter.windowName(firing.window) + (firing.isRepeat ? ` ${formatter.words.names.update}` : "")
        : "";
    };
    const hasWindows = run.job.operators.some(
      ({ window }) => window && !["count", "global"].includes(window.shape.kind),
    );
    return [
      { name: text.output.at, className: "muted", text: timeOf },
      printed,
      ...(hasWindows ? [{ name: text.output.window, className: "muted", text: windowOf }] : []),
    ];
  }, [all, formatter, run]);
  const marks = useRecoveryColumn(run, ({ line }: PrintedLine) => line);

  if (past.length === 0) {
    const hasSink = run.job.operators.some(({ print }) => print);
    const none = formatter ? text.output.none : text.output.noneUntraced;
    return <p className="empty">{all.length > 0 ? text.output.notYet : hasSink ? none : words.noOutput}</p>;
  }
  const isSelected = ({ record }: PrintedLine): boolean => record !== undefined && record === selection;
  const isRelated = ({ record }: PrintedLine): boolean => record !== undefined && highlighted.has(record);
  const chosen =
    highlighted.size > 0 ? [rows.findIndex(isSelected), rows.findIndex(isRelated)].find((row) => row >= 0) : undefined;
  return (
    <>
      {filtering && <FilterBar filtering={filtering} />}
      {rows.length > 0 && (
        <Table
          label={text.output.title}
          columns={columns.toSpliced(formatter ? 1 : 0, 0, ...marks)}
          rows={rows}
          focusRow={chosen ?? (past.length === all.length ? -1 : rows.length - 1)}
          stateOf={(row) => ({ isSelected: isSelected(row), isRelated: isRelated(row) })}
          onChoose={({ record }) => formatter && actions.select(record)}
        />
      )}
    </>
  );
}
