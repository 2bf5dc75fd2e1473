import { type ReactElement, useMemo } from "react";
import { reasonFor } from "../../explain/reasons.ts";
import { plainText } from "../../messages/sentence.ts";
import { countUpTo } from "../../trace/moments.ts";
import type { TraceItem } from "../../trace/trace.ts";
import { showValue } from "../../types/show.ts";
import { type Column, Table } from "../components/Table.tsx";
import { text } from "../messages/text.ts";
import { actions } from "../page/page.ts";
import type { Subject } from "./view.ts";

const words = text.timeline.story;

/** The timeline as text: every arrival, watermark step and result up to the playhead, each with its reason. */
export function TextView({ subject: { model, moment, selection, highlighted } }: { subject: Subject }): ReactElement {
  const { trace, history, formatter } = model;
  const items = useMemo(() => {
    const steps = history.watermarks.flatMap((track) =>
      track.steps.filter((step, index) => step.watermark !== (track.steps.get(index - 1)?.watermark ?? -Infinity)),
    );
    return ([...history.arrivals, ...steps, ...history.emissions] as TraceItem[]).sort(
      (a, b) => a.moment - b.moment || a.id - b.id,
    );
  }, [history]);
  const rows = items.slice(0, countUpTo(items, moment));

  function what(item: TraceItem): string {
    if (item.kind === "watermark") return text.details.watermark(formatter.watermark(item));
    return item.kind === "arrival"
      ? words.arrives(formatter.recordName(item.record), showValue(trace.valueOf(item.record), 80))
      : words.emits(showValue(trace.valueOf(item.id), 80));
  }
  const columns: Column<TraceItem>[] = [
    { name: text.output.at, className: "muted", text: (item) => formatter.when(item.moment) },
    { name: words.what, text: what },
    {
      name: words.why,
      width: 900,
      text: (item) =>
        reasonFor(formatter, item, moment).sentences.map(plainText).join(formatter.words.marks.betweenSentences),
    },
  ];
  return (
    <Table
      label={words.title}
      columns={columns}
      rows={rows}
      focusRow={rows.findIndex(({ id }) => id === selection)}
      stateOf={({ id }) => ({ isSelected: id === selection, isRelated: highlighted.has(id) })}
      onChoose={({ id }) => actions.select(id)}
    />
  );
}
