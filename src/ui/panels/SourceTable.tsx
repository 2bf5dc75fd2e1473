import { type ReactElement, useMemo } from "react";
import { fateAt, receptionOf } from "../../trace/fate.ts";
import type { Arrival, History } from "../../trace/history.ts";
import type { Trace } from "../../trace/trace.ts";
import { text } from "../messages/text.ts";
import { operatorName } from "../naming.ts";
import { useHighlighted, useMoment, useSelectedThing } from "../state/hooks.ts";
import { usePage } from "../state/store.ts";
import { select } from "../state/view.ts";
import { Glyph } from "../timeline/Legend.tsx";
import { colourOf, markOf } from "../timeline/shapes.ts";
import { type Column, Table } from "./Table.tsx";
import { valueColumns } from "./value-columns.ts";

interface InputRow {
  number: number;
  read: Arrival;
}

/** A source's records in its own order, each with its fate in the operator in view. */
export function SourceTable({ trace, source }: { trace: Trace; source: number }): ReactElement {
  const [moment, highlighted, selected] = [useMoment(), useHighlighted(), useSelectedThing()];
  const shown = usePage((state) => state.operator);
  const rows = useMemo(() => {
    const reads = trace
      .history(source)
      .arrivals.map((read) => ({ number: trace.sourceRowOf(read.record)!.row + 1, read }));
    return reads.sort((a, b) => a.number - b.number);
  }, [trace, source]);
  const fields = useMemo(() => valueColumns(rows, ({ read }) => trace.valueOf(read.record)), [trace, rows]);
  const { history, arrivals } = useMemo(() => whereRowsEnd(trace, shown), [trace, shown]);
  const { operator } = history;

  const fate: Column<InputRow> = {
    name: text.input.fate,
    hint: text.input.fateAt(operatorName(operator)),
    className: "pinned",
    width: 132,
    text({ read }) {
      const arrival = arrivals.get(read.record);
      if (read.moment > moment) return text.input.notYet;
      return arrival ? text.timeline.fates[fateAt(arrival, operator, moment)] : text.input.notReached;
    },
    render(row) {
      const arrival = row.read.moment <= moment ? arrivals.get(row.read.record) : undefined;
      return (
        <>
          {arrival && <Glyph shape={markOf(receptionOf(arrival, operator), 4.5, colourOf(arrival.key))} />}
          {fate.text(row)}
        </>
      );
    },
  };
  const partitions = trace.job.operators[source]!.source!.partitions ?? 1;
  const columns: Column<InputRow>[] = [
    { name: text.input.row, className: "muted", text: ({ number }) => String(number) },
    ...(partitions > 1
      ? [{ name: text.input.partition, className: "muted", text: ({ read }: InputRow) => String(read.input) }]
      : []),
    ...fields,
    fate,
  ];

  const selectedRow = selected?.kind === "arrival" ? trace.sourceRowOf(selected.record)?.record : selected?.id;
  const firstRelated = rows.findIndex(({ read }) => highlighted.has(read.record));
  const focusRow =
    firstRelated >= 0 || moment === trace.moments.last
      ? firstRelated
      : rows.findIndex(({ read }) => read.moment === moment);
  if (rows.length === 0) return <p className="empty">{text.input.empty}</p>;
  return (
    <Table
      label={text.input.title}
      columns={columns}
      rows={rows}
      focusRow={focusRow}
      stateOf={({ read }) => ({
        isSelected: selectedRow === read.record,
        isRelated: highlighted.has(read.record),
        isFuture: read.moment > moment,
      })}
      onChoose={({ read }) => select(read.record)}
    />
  );
}

/** Rows lose their identity in a window, so for an operator after one it is the window that settles their fate. */
function whereRowsEnd(trace: Trace, shown: number): { history: History; arrivals: Map<number, Arrival> } {
  const upstream = new Set([shown]);
  for (const id of upstream) for (const { from, to } of trace.job.edges) if (to === id) upstream.add(from);
  const settling = [...upstream].findLast((id) => ["window", "intervalJoin"].includes(trace.job.operators[id]!.kind));
  const history = trace.history(
    settling !== undefined &&
      settling !== shown &&
      !trace.history(shown).arrivals.some(({ record }) => trace.sourceRowOf(record))
      ? settling
      : shown,
  );
  const arrivals = new Map<number, Arrival>();
  for (const arrival of history.arrivals.toReversed())
    arrivals.set(trace.sourceRowOf(arrival.record)?.record ?? -1, arrival);
  return { history, arrivals };
}
