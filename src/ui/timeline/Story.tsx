import { type ReactElement, useMemo } from "react";
import { reasonFor } from "../../explain/reasons.ts";
import { plainText } from "../../explain/sentence.ts";
import { countUpTo } from "../../trace/moments.ts";
import type { Thing } from "../../trace/trace.ts";
import { showValue } from "../../types/show.ts";
import { text } from "../messages/text.ts";
import { type Column, Table } from "../panels/Table.tsx";
import { voiceFor } from "../state/hooks.ts";
import { select } from "../state/view.ts";
import type { Subject } from "./view.ts";

const words = text.timeline.story;

/** The timeline as text: every arrival, watermark step and result up to the playhead, each with its reason. */
export function Story({ subject: { model, moment, selection, highlighted } }: { subject: Subject }): ReactElement {
  const { trace, history } = model;
  const voice = voiceFor(trace);
  const things = useMemo(() => {
    const steps = history.watermarks.flatMap((track) =>
      track.steps.filter((step, index) => step.watermark !== (track.steps[index - 1]?.watermark ?? -Infinity)),
    );
    return ([...history.arrivals, ...steps, ...history.emissions] as Thing[]).sort(
      (a, b) => a.moment - b.moment || a.id - b.id,
    );
  }, [history]);
  const rows = things.slice(0, countUpTo(things, moment));

  function what(thing: Thing): string {
    if (thing.kind === "watermark") return text.details.watermark(voice.watermark(thing));
    return thing.kind === "arrival"
      ? words.arrives(voice.recordName(thing.record), showValue(trace.valueOf(thing.record), 80))
      : words.emits(showValue(trace.valueOf(thing.id), 80));
  }
  const columns: Column<Thing>[] = [
    { name: text.output.at, className: "muted", text: (thing) => voice.when(thing.moment) },
    { name: words.what, text: what },
    {
      name: words.why,
      width: 900,
      text: (thing) =>
        reasonFor(voice, thing, moment).sentences.map(plainText).join(voice.words.marks.betweenSentences),
    },
  ];
  return (
    <Table
      label={words.title}
      columns={columns}
      rows={rows}
      focusRow={rows.findIndex(({ id }) => id === selection)}
      stateOf={({ id }) => ({ isSelected: id === selection, isRelated: highlighted.has(id) })}
      onChoose={({ id }) => select(id)}
    />
  );
}
