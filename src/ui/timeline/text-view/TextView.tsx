import { type ReactElement, useEffect, useState } from "react";
import { reasonFor } from "../../../explain/reasons.ts";
import { recoverySentences } from "../../../explain/recovery/row-attempts.ts";
import { plainText } from "../../../messages/sentence.ts";
import { inSlices } from "../../../runner/time-slicing.ts";
import type { History } from "../../../trace/history.ts";
import { prepareDescendants } from "../../../trace/lineage.ts";
import { listOf } from "../../../trace/list.ts";
import type { TraceItem } from "../../../trace/trace.ts";
import { type Column, Table } from "../../components/Table.tsx";
import { text } from "../../messages/text.ts";
import { useSelectedItem } from "../../page/hooks.ts";
import { actions } from "../../page/page.ts";
import { MOST_ROWS_DRAWN_AT_ONCE } from "../../store/view-of-run.ts";
import type { TimelineModel } from "../model/model.ts";
import { textRowsOf } from "./text-rows.ts";
import { pauseViewOf } from "../loading/use-pause-view.ts";
import type { Subject } from "../layout/view.ts";

const words = text.timeline.story;

/** The timeline as text: every arrival, watermark step and result up to the playhead, each with its reason. */
export function TextView({ subject }: { subject: Subject }): ReactElement {
  const { history } = subject.model;
  const isLarge = history.arrivals.length > MOST_ROWS_DRAWN_AT_ONCE;
  const [listed, setListed] = useState<History>();
  useEffect(() => {
    if (!isLarge) return;
    const wanted = new AbortController();
    // If this fails, rendering fails in the same way and reports it.
    const show = (): void => void (wanted.signal.aborted || setListed(history));
    setTimeout(() => void inSlices(textRowsOf.ahead(history), wanted.signal).then(show, show));
    return () => wanted.abort();
  }, [history, isLarge]);
  if (isLarge && listed !== history) return <div className="empty" aria-busy />;
  return (
    <>
      {subject.model.trace.place > 0 && <p className="panel-note">{attemptNote(subject.model)}</p>}
      <TextTable subject={subject} />
    </>
  );
}

function attemptNote({ trace: { attempts, place }, formatter }: TimelineModel): string {
  const { kind, ms } = attempts[place - 1]!.interruption!;
  const { restored } = attempts[place]!;
  const interruption = text.recovery.timeline.interruptions[kind](formatter.clocks.processing.show(ms));
  return text.recovery.textOfAttempt(interruption, text.explain.recovery.origin(restored?.id, restored?.isSavepoint));
}

function TextTable({ subject: { model, moment, highlighted } }: { subject: Subject }): ReactElement {
  const { trace, history, formatter } = model;
  const { itemAt, idAt, countUpTo, rowOf } = textRowsOf(history);
  const rows = listOf(countUpTo(moment), (row) => row);
  const selected = useSelectedItem();
  const selectedRow = selected ? rowOf(selected) : -1;
  // The first selection would otherwise wait for this. If it fails, that selection reports the error.
  useEffect(() => {
    const wanted = new AbortController();
    const prepare = (): void =>
      void inSlices(prepareDescendants(trace, history.operator.id), wanted.signal).catch(() => {});
    setTimeout(prepare);
    return () => wanted.abort();
  }, [trace, history]);

  function what(item: TraceItem): string {
    if (item.kind === "watermark") return text.details.watermark(formatter.watermark(item));
    return item.kind === "arrival"
      ? words.arrives(formatter.recordName(item.record), formatter.value(item.record, 80))
      : words.emits(formatter.value(item.id, 80));
  }
  const columns: Column<number>[] = [
    { name: text.output.at, className: "muted", text: (row) => formatter.when(itemAt(row).moment) },
    { name: words.what, text: (row) => what(itemAt(row)) },
    ...(pauseViewOf(trace.job)?.pauseColumns(model, (row) => itemAt(row).moment) ?? []),
    {
      name: words.why,
      width: 900,
      text: (row) =>
        [...reasonFor(formatter, itemAt(row), moment).sentences, ...recoverySentences(formatter, itemAt(row), moment)]
          .map(plainText)
          .join(formatter.words.marks.betweenSentences),
    },
  ];
  return (
    <Table
      label={words.title}
      columns={columns}
      rows={rows}
      focusRow={selectedRow < rows.length ? selectedRow : -1}
      stateOf={(row) => ({ isSelected: row === selectedRow, isRelated: highlighted.has(idAt(row)) })}
      onChoose={(row) => actions.select(idAt(row))}
    />
  );
}
