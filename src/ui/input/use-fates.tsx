import { min } from "d3";
import { useMemo } from "react";
import { rowAttemptOf } from "../../explain/recovery/row-attempts.ts";
import { attemptViewAt, readsOfRecord } from "../../trace/attempt-views.ts";
import { NONE } from "../../trace/events.ts";
import { countUpTo } from "../../trace/moments.ts";
import { finish, firstIndexWhere } from "../../trace/work.ts";
import type { Column, RowState } from "../components/Table.tsx";
import { journeyWords } from "../messages/journey-words.ts";
import { text } from "../messages/text.ts";
import { useHighlighted, useRestingMoment, useSelectedItem } from "../page/hooks.ts";
import { Glyph } from "../timeline/chart/Legend.tsx";
import { colourOf, markOf } from "../timeline/scene/shapes.ts";
import { namesOperators } from "./fate-text.ts";
import { fatesOfRow, partitionOfRow, type Reads } from "./reads.ts";

/** How many rows are compared to find out whether the data already has a column with its partitions. */
const ROWS_COMPARED = 100;
const FATE_WIDTH = { plain: 132, withOperator: 184 };

/** What a run adds to a table of rows, which are given by their indices. */
export interface Fates {
  /** A column of partitions, if the source has partitions that the data does not show. */
  partition?: Column<number>;
  fate: Column<number>;
  /** The row of the selected record, or -1. */
  selectedRow: number;
  focusRow: number;
  stateOf(row: number): Omit<RowState, "isSelected">;
}

const NO_FATE: Column<number> = { name: text.input.fate, className: "pinned", width: FATE_WIDTH.plain, text: () => "" };

/** Each row's fate in the job, at the playhead. `fields` are the table's other columns. */
export function useFates(reads: Reads | undefined, fields: readonly Column<number>[]): Fates {
  const moment = useRestingMoment();
  const highlighted = useHighlighted();
  const selected = useSelectedItem();
  const { run, byRow } = reads ?? {};
  const record = selected?.kind === "arrival" ? run?.trace.sourceRecordOf(selected.record) : selected?.id;
  const selectedRow = useMemo(() => {
    if (!run || !byRow || record === undefined) return -1;
    const isRead = run.attempts.length > 1 && record !== NONE && run.trace.sourceRecordOf(record) === record;
    const records = isRead ? readsOfRecord(run.trace, record).map((read) => read.record) : [record];
    return firstRowWith(byRow, (read) => records.includes(read));
  }, [run, byRow, record]);
  const firstRelated = useMemo(
    () => (byRow && highlighted.size > 0 ? firstRowWith(byRow, (read) => highlighted.has(read)) : -1),
    [byRow, highlighted],
  );
  if (!reads) return { fate: NO_FATE, selectedRow, focusRow: -1, stateOf: () => ({ isRelated: false }) };
  return {
    partition: partitionColumn(reads, fields),
    fate: fateColumn(reads, moment),
    selectedRow,
    focusRow: firstRelated >= 0 || moment === run!.trace.moments.last ? firstRelated : firstReadAt(reads, moment),
    stateOf(row) {
      const read = reads.byRow.at(row);
      return { isRelated: read !== undefined && highlighted.has(read.record), isFuture: read && read.moment > moment };
    },
  };
}

/** The first row whose record's id passes a test, or -1. */
function firstRowWith(byRow: Reads["byRow"], holds: (record: number) => boolean): number {
  if (!("table" in byRow)) return byRow.findIndex((read) => read && holds(read.record));
  const { record } = byRow.table;
  return finish(firstIndexWhere(byRow.length, (row) => holds(record.at(byRow.rowAt(row)))));
}

function fateColumn(reads: Reads, moment: number): Column<number> {
  const { run, byRow } = reads;
  const fateOf = (row: number): string => fatesOfRow(reads, row, moment).join(text.explain.marks.comma);
  return {
    ...NO_FATE,
    width: namesOperators(run.job) ? FATE_WIDTH.withOperator : FATE_WIDTH.plain,
    hint: journeyWords.fate.hint,
    text: fateOf,
    render(row) {
      const read = byRow.at(row);
      const attempt = read && read.moment <= moment ? rowAttemptOf(run.trace, read, moment) : undefined;
      const ending = attempt?.isUndone ? undefined : attempt?.endings[0];
      const reception = ending?.fate === "filtered" && !ending.isOfResult ? "filtered" : ending?.arrival.reception;
      return (
        <>
          {ending && <Glyph shape={markOf(reception!, 4.5, colourOf(ending.arrival.key))} />}
          <span>{fateOf(row)}</span>
        </>
      );
    },
  };
}

function partitionColumn(reads: Reads, fields: readonly Column<number>[]): Column<number> | undefined {
  const { run, operator, byRow } = reads;
  const own = fields.find(({ name }) => name === "partition");
  const isShown = own && byRow.slice(0, ROWS_COMPARED).every((read, row) => !read || own.text(row) === `${read.input}`);
  if (isShown || (run.job.operators[operator]!.source!.partitions ?? 1) <= 1) return undefined;
  return { name: text.input.partition, className: "muted", text: (row) => String(partitionOfRow(reads, row) ?? "") };
}

/** The first row that was read at a moment, or -1. */
function firstReadAt({ run, operator, byRow }: Reads, moment: number): number {
  const view = attemptViewAt(run.trace, operator, moment);
  const reads = view.trace.history(view.operator).arrivals;
  const first = min(reads.sourceRow.subarray(countUpTo(reads, moment - 1), countUpTo(reads, moment)));
  if (first === undefined) return -1;
  // Rows that the source left out put the table's rows further down.
  return byRow.at(first)?.sourceRow === first ? first : byRow.findIndex((read) => read?.sourceRow === first);
}

export const ROW_NUMBERS: Column<number> = { name: text.input.row, className: "muted", text: (row) => String(row + 1) };
