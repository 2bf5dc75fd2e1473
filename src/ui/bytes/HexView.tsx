import { useVirtualizer } from "@tanstack/react-virtual";
import { range } from "d3";
import { type ReactElement, useEffect, useMemo, useRef } from "react";
import type { ByteNote } from "../../binary/byte-notes.ts";
import { countWhile } from "../../trace/moments.ts";
import type { Formatter } from "../../explain/formatter.ts";
import type { Wire, WireElement } from "../../trace/wire.ts";
import { byteWords } from "../messages/byte-words.ts";
import { type HexLine, hexLinesOf, lightOf, painter } from "./hex-lines.ts";

const LINE_HEIGHT = 20;

/** The state that the bytes and their explanation share, so that pointing at either highlights both. */
export interface Inspection {
  formatter: Formatter;
  wire: Wire;
  chosen: WireElement;
  pointed: ByteNote | undefined;
  onPoint(note: ByteNote | undefined): void;
}

export function elementName(formatter: Formatter, wire: Wire, element: WireElement): string {
  if (element.record >= 0) return formatter.recordName(element.record);
  const { content } = wire.decode(element);
  return content.kind === "watermark"
    ? byteWords.watermark(formatter.clocks.event.show(content.watermark))
    : byteWords.status(content.kind === "status" && content.idle);
}

export function HexView({
  onChoose,
  ...inspection
}: Inspection & { onChoose(element: WireElement): void }): ReactElement {
  const { formatter, wire, chosen, onPoint } = inspection;
  const scrollerRef = useRef<HTMLDivElement>(null);
  const lines = useMemo(() => hexLinesOf(wire), [wire]);
  // eslint-disable-next-line react-hooks/incompatible-library -- the page is not built with the React Compiler
  const virtualizer = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scrollerRef.current,
    estimateSize: () => LINE_HEIGHT,
    overscan: 20,
  });
  useEffect(() => {
    const heading = lines.findIndex((line) => line.kind === "heading" && line.element === chosen);
    const { startIndex = 0, endIndex = Infinity } = virtualizer.range ?? {};
    if (heading < startIndex || heading > endIndex - 2)
      virtualizer.scrollToIndex(Math.max(0, heading - 1), { align: "start" });
  }, [virtualizer, lines, chosen]);

  function content(line: HexLine): ReactElement {
    if (line.kind === "bytes") return <HexBytes line={line} {...inspection} />;
    if (line.kind === "segment")
      return (
        <h3>{byteWords.segment(line.index + 1, wire.segments[line.index]!.end - wire.segments[line.index]!.start)}</h3>
      );
    return <button aria-pressed={line.element === chosen}>{elementName(formatter, wire, line.element)}</button>;
  }

  return (
    <div
      className="hex"
      ref={scrollerRef}
      role="group"
      aria-label={byteWords.segments}
      onMouseLeave={() => onPoint(undefined)}
    >
      <div style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const line = lines[index]!;
          const element = line.kind === "segment" ? undefined : line.element;
          return (
            <div
              key={index}
              className="hex-line"
              style={{ top: start }}
              data-chosen={element === chosen}
              onClick={() => element && onChoose(element)}
            >
              {content(line)}
            </div>
          );
        })}
      </div>
    </div>
  );
}

function HexBytes({
  line,
  wire,
  chosen,
  pointed,
  onPoint,
}: Inspection & { line: Extract<HexLine, { kind: "bytes" }> }): ReactElement {
  const { notes } = wire.decode(line.element);
  const paint = useMemo(() => painter(notes), [notes]);
  const isChosen = line.element === chosen;
  const segment = wire.segments[countWhile(wire.segments, ({ end }) => end <= line.start)]!;
  return (
    <>
      <span className="hex-offset">{line.start - segment.start}</span>
      {range(line.start, line.end).map((position) => {
        const note = notes[countWhile(notes, ({ end }) => end <= position)]!;
        const { color, ...marks } = paint(note);
        return (
          <code
            key={position}
            style={{ color }}
            {...marks}
            data-first={position === note.start}
            data-lit={isChosen ? lightOf(note, pointed) : undefined}
            onMouseEnter={() => onPoint(note)}
          >
            {wire.bytes[position]!.toString(16).padStart(2, "0")}
          </code>
        );
      })}
    </>
  );
}
