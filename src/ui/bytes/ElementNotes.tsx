import { type ReactElement, useEffect, useRef } from "react";
import type { EdgeInfo } from "../../trace/job.ts";
import { countWhile } from "../../trace/moments.ts";
import { FORMS, sizesOf } from "../../trace/record-sizes.ts";
import type { Physical } from "../../types/model/physical.ts";
import { showValue } from "../../types/text/show.ts";
import { byteWords as words } from "../messages/byte-words.ts";
import { text } from "../messages/text.ts";
import { fieldName, lightOf, painter } from "./hex-lines.ts";
import { elementName, type Inspection } from "./HexView.tsx";
import { KeyRoute } from "./KeyRoute.tsx";

const MOST_NOTES = 400;

export function ElementNotes({
  edge,
  formatter,
  wire,
  chosen,
  pointed,
  onPoint,
}: Inspection & { edge: EdgeInfo }): ReactElement {
  const { notes, content } = wire.decode(chosen);
  const paint = painter(notes);
  const listRef = useRef<HTMLUListElement>(null);
  const [first, last] = [chosen.start, chosen.end - 1].map((position) =>
    countWhile(wire.segments, ({ start }) => start <= position),
  ) as [number, number];
  useEffect(() => {
    listRef.current!.querySelector('[data-lit="note"]')?.scrollIntoView({ block: "nearest" });
  }, [pointed]);

  return (
    <div className="element-notes" tabIndex={0}>
      <h3>
        {elementName(formatter, wire, chosen)} <span className="muted">{words.length(chosen.end - chosen.start)}</span>
      </h3>
      {last > first && <p>{words.spans(first, last)}</p>}
      <ul ref={listRef} className="notes" aria-label={words.fields} onMouseLeave={() => onPoint(undefined)}>
        {notes.slice(0, MOST_NOTES).map((note) => (
          <li
            key={note.start}
            tabIndex={0}
            data-lit={lightOf(note, pointed)}
            onMouseEnter={() => onPoint(note)}
            onFocus={() => onPoint(note)}
          >
            <span className="muted">{note.end - note.start}</span>
            <span>
              <b style={{ color: paint(note).color }}>{fieldName(note)}</b>{" "}
              {words.roles[note.role](note.meaning, showValue(note.meaning, 80))}
            </span>
          </li>
        ))}
        {notes.length > MOST_NOTES && <li className="muted">{text.details.more(notes.length - MOST_NOTES)}</li>}
      </ul>
      {content.kind === "record" && <Sizes value={content.value} type={chosen.type} />}
      {content.kind === "record" && edge.partitioning === "hash" && (
        <KeyRoute formatter={formatter} edge={edge} record={chosen.record} value={content.value} />
      )}
    </div>
  );
}

export function Sizes({ value, type }: { value: unknown; type: Physical }): ReactElement {
  const sizes = sizesOf(value, type);
  const largest = Math.max(...FORMS.map((form) => sizes[form] ?? 0));
  return (
    <>
      <h4>{words.sizes}</h4>
      <ul className="sizes" aria-label={words.sizes}>
        {FORMS.map((form) => (
          <li key={form} data-used={form === type.kind}>
            <span>{words.forms[form]}</span>
            <span>
              <i style={{ width: `${((sizes[form] ?? 0) / largest) * 55}%` }} />{" "}
              {sizes[form] === undefined ? words.cannotHold : words.length(sizes[form])}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
