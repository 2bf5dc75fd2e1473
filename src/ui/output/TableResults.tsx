import { range } from "d3";
import { CornerLeftUp } from "lucide-react";
import { type ReactElement, useMemo, useRef, useState } from "react";
import type { ResultLine } from "../../engine/outcome.ts";
import { upstreamOf } from "../../explain/upstream.ts";
import { Changelog, isRetraction } from "../../runner/changelog.ts";
import type { TracedRun, UntracedRun } from "../../runner/run-result.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { countUpTo } from "../../trace/moments.ts";
import { showText } from "../../types/text/show.ts";
import { type Column, Table, widthOfTable } from "../components/Table.tsx";
import { FilterBar } from "../components/filter/FilterBar.tsx";
import "../components/form-switch.css";
import { useSize } from "../components/use-size.ts";
import { journeyWords } from "../messages/journey-words.ts";
import { sqlWords } from "../messages/sql-words.ts";
import { text } from "../messages/text.ts";
import { formatterOf, useHighlighted, useRestingMoment } from "../page/hooks.ts";
import { actions, usePage } from "../page/page.ts";
import { isHeld } from "../store/selectors.ts";
import { type CommonDate, commonDateOf, isTimestamp, withoutDate } from "./common-date.ts";
import "./table-results.css";
import { isUndoneBefore, usePlaceAtPlayhead, useRecoveryColumn } from "./transactions.tsx";
import { useOutputFilter } from "./use-output-filter.ts";

const words = sqlWords.output;
const LONGEST_CELL = 300;
const NUMBER_TYPE = /^((TINY|SMALL|BIG)?INT|DECIMAL|FLOAT|DOUBLE)\b/;
const KIND_WIDTH = { plain: 34, withLink: 54 };

function FormSwitch(): ReactElement {
  const showsTable = usePage((state) => state.view.showsTable);
  const forms = [
    { isTable: false, name: words.changelog, hint: words.changelogHint },
    { isTable: true, name: words.table, hint: words.tableHint },
  ];
  return (
    <div className="form-switch" role="group" aria-label={words.form}>
      {forms.map(({ isTable, name, hint }) => (
        <button
          key={name}
          title={hint}
          aria-pressed={isTable === showsTable}
          onClick={() => actions.setOption("showsTable", isTable)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

/** The results of a job with SQL. Each sink has columns of its own, so one is shown at a time. */
export function TableResults({ run }: { run: TracedRun | UntracedRun }): ReactElement {
  const { job } = run;
  const showsTable = usePage((state) => state.view.showsTable);
  const attempt = usePlaceAtPlayhead(run);
  // The table is part of the job's state, so a restart rolls it back too.
  const results = useMemo(
    () => (showsTable && attempt > 0 ? run.results.filter((line) => !isUndoneBefore(run, attempt, line)) : run.results),
    [run, showsTable, attempt],
  );
  const sinks = useMemo(() => job.operators.filter(({ print }) => print), [job]);
  const bySink = useMemo(
    () => sinks.map(({ id }) => results.filter(({ operator }) => operator === id)),
    [sinks, results],
  );
  const highlighted = useHighlighted();
  const moment = useRestingMoment();
  const operator = usePage((state) => state.view.operator);
  // A choice made here holds until an operator or a row is chosen whose results are only in another sink.
  const [choice, choose] = useState({ place: 0, highlighted, operator: -1 });
  const related = useMemo(
    () => bySink.map((own) => highlighted.size > 0 && own.some(({ record }) => highlighted.has(record))),
    [bySink, highlighted],
  );
  if (choice.highlighted !== highlighted || choice.operator !== operator) {
    const isFed = ({ id }: OperatorInfo): boolean =>
      id === operator || upstreamOf(job, id).some((each) => each.id === operator);
    const fitting = choice.operator === operator || related.includes(true) ? related : sinks.map(isFed);
    const place = fitting[choice.place] || !fitting.includes(true) ? choice.place : fitting.indexOf(true);
    choose({ place, highlighted, operator });
  }

  const place = Math.min(choice.place, sinks.length - 1);
  const sink = sinks[place]!;
  const changes = bySink[place]!;
  const date = useMemo(() => commonDateOf(changes, sink.table), [changes, sink]);
  const barRef = useRef<HTMLDivElement>(null);
  const { width } = useSize(barRef);
  const counts = bySink.map((own) =>
    run.kind === "traced" ? countUpTo(own as TracedRun["results"], moment) : own.length,
  );
  return (
    <>
      <div className="panel-note result-bar" ref={barRef}>
        <FormSwitch />
        {sinks.length > 1 && (
          <select
            aria-label={words.result}
            value={place}
            onChange={({ target }) => choose({ ...choice, place: Number(target.value) })}
          >
            {sinks.map(({ id, print }, index) => (
              <option key={id} value={index}>
                {words.withChanges(print!.sinkName || words.query(index + 1), counts[index]!)}
              </option>
            ))}
          </select>
        )}
        {isForOtherSystem(sink) && <span>{words.notWritten(sink.print!.sinkName)}</span>}
        {date && <span>{words[date.unit](date.text)}</span>}
      </div>
      <SinkResults key={place} {...{ sink, changes, date, width, run }} count={counts[place]!} />
    </>
  );
}

/** Of the tables that are inserted into, only those of the `print` connector have a prefix. */
function isForOtherSystem({ table, print }: OperatorInfo): boolean {
  return table?.tableName !== undefined && print!.prefix === undefined;
}

interface SinkProps {
  sink: OperatorInfo;
  changes: readonly ResultLine[];
  /** How many of the changes are at or before the playhead. */
  count: number;
  date: CommonDate | undefined;
  /** The width of the pane. */
  width: number;
  /** A run that was not traced has no playhead, so all its results are shown. */
  run: TracedRun | UntracedRun;
}

/** Shows one sink's results. The table's rows are positions among the changes. */
function SinkResults({ sink, changes, count, date, width, run }: SinkProps): ReactElement {
  const showsTable = usePage((state) => state.view.showsTable);
  const isWithheld = usePage(isHeld);
  const clock = usePage(
    (state) => run.kind === "traced" && formatterOf(run.trace, state.view.timeDisplay).clocks.processing,
  );
  const highlighted = useHighlighted();
  const changelog = useMemo(() => new Changelog(changes, sink.table), [changes, sink]);
  const positions = useMemo(() => range(changes.length), [changes]);
  const past = useMemo(() => (showsTable ? changelog.tableAfter(count) : range(count)), [changelog, count, showsTable]);
  const reader = useMemo(() => {
    const { retraction, takenBack, stands } = journeyWords.kinds;
    const changeOf = (row: number): string =>
      isRetraction(changes[row]!) ? retraction : changelog.isTakenBack(row, count) ? takenBack : stands;
    return {
      lineOf: (row: number) => changes[row]!,
      changeOf: changelog.updates ? changeOf : () => journeyWords.kinds.result,
    };
  }, [changes, changelog, count]);
  const [rows, filtering] = useOutputFilter(run, past, reader);
  const [selected, select] = useSelectedChange(changes, run.kind === "traced");
  const marks = useRecoveryColumn(run, (row: number) => changes[row]!);
  const related = useMemo(
    () => (highlighted.size === 0 ? -1 : rows.findIndex((row) => highlighted.has(changes[row]!.record))),
    [rows, changes, highlighted],
  );
  if (count > 0 && past.length === 0) return <p className="empty">{words.emptyTable}</p>;
  if (count === 0) {
    const { notYet, none, noneUntraced } = text.output;
    return (
      <p className="empty">{changes.length > 0 || isWithheld ? notYet : run.kind === "traced" ? none : noneUntraced}</p>
    );
  }

  const takenBack = changelog.takenBackBy(selected);
  const origins = [
    clock && { name: text.output.at, className: "muted", text: (row: number) => clock.show(changes[row]!.ms) },
    sink.parallelism > 1 && {
      name: text.output.subtask,
      className: "muted",
      text: (row: number) => `${changes[row]!.subtask}`,
    },
  ].filter((column) => !!column);
  const isStruck = (row: number): boolean => !showsTable && changelog.isTakenBack(row, count);
  const values = valueColumns(sink, changes, date, isStruck);
  const kind = showsTable ? [] : [...marks, ...(sink.table ? [kindColumn(changelog, select)] : [])];
  const origin = showsTable ? [] : origins;
  const columns = [...origin, ...kind, ...values];
  // The width is measured over all the changes, so that the columns stay in place as the playhead moves.
  const fits = widthOfTable(columns, positions) <= width;
  const firstRelated = [rows.indexOf(selected), related].find((row) => row >= 0) ?? -1;
  return (
    <>
      {filtering && <FilterBar filtering={filtering} />}
      {rows.length > 0 && (
        <Table
          label={text.output.title}
          columns={fits ? columns : [...kind, ...withLastNumberPinned(values), ...origin]}
          rows={rows}
          focusRow={firstRelated >= 0 || showsTable || count === changes.length ? firstRelated : rows.length - 1}
          stateOf={(row) => ({
            isSelected: row === selected,
            isRelated: row === takenBack || highlighted.has(changes[row]!.record),
          })}
          onChoose={select}
          onKey={({ key }) => key === "Enter" && !showsTable && takenBack !== undefined && select(takenBack)}
        />
      )}
    </>
  );
}

/** A number at the end is most often what the query is for. A column's hint is its type. */
function withLastNumberPinned(columns: Column<number>[]): Column<number>[] {
  const last = columns.at(-1);
  return last && NUMBER_TYPE.test(last.hint ?? "") ? columns.with(-1, { ...last, className: "last-number" }) : columns;
}

/**
 * The position of the selected change, or −1. A run that was not traced has nothing for the rest of the page to select.
 */
function useSelectedChange(changes: readonly ResultLine[], isTraced: boolean): [number, (position: number) => void] {
  const selection = usePage((state) => state.view.selection);
  const [own, setOwn] = useState(-1);
  const found = useMemo(
    () => (selection === undefined ? -1 : changes.findIndex(({ record }) => record === selection)),
    [changes, selection],
  );
  return isTraced ? [found, (position) => actions.select(changes[position]!.record)] : [own, setOwn];
}

function kindColumn(changelog: Changelog, select: (position: number) => void): Column<number> {
  const kindOf = (row: number): keyof typeof words.kinds => changelog.changes[row]!.row?.kind as "+I";
  return {
    name: words.kind,
    className: "change-kind",
    width: changelog.updates ? KIND_WIDTH.withLink : KIND_WIDTH.plain,
    text: (row) => words.kinds[kindOf(row)],
    render(row) {
      const takenBack = changelog.takenBackBy(row);
      return (
        <>
          <code data-retracts={isRetraction(changelog.changes[row]!)}>{kindOf(row)}</code>
          {takenBack !== undefined && (
            <button
              tabIndex={-1}
              aria-label={words.goToTakenBack}
              title={words.goToTakenBack}
              onClick={(event) => {
                event.stopPropagation();
                select(takenBack);
              }}
            >
              <CornerLeftUp size={13} aria-hidden />
            </button>
          )}
        </>
      );
    },
  };
}

/** A stream that TypeScript prints beside its tables has one column. */
function valueColumns(
  { table }: OperatorInfo,
  changes: readonly ResultLine[],
  date: CommonDate | undefined,
  isStruck: (row: number) => boolean,
): Column<number>[] {
  if (!table) return [{ name: text.input.value, text: (row) => showText(changes[row]!.text, LONGEST_CELL) }];
  return table.columns.map(({ name, type }, column) => {
    const cellOf = (row: number): string => {
      const cell = changes[row]!.row?.cells[column] ?? "";
      return date && isTimestamp(type) ? withoutDate(cell, date) : showText(cell, LONGEST_CELL);
    };
    return {
      name,
      hint: type,
      text: cellOf,
      render: (row) => (isStruck(row) ? <s>{cellOf(row)}</s> : cellOf(row)),
    };
  });
}
