import type { ByteNote } from "../../binary/byte-notes.ts";
import type { Wire, WireElement } from "../../trace/wire.ts";

const BYTES_PER_LINE = 8;
const FIELD_COLOURS = 8;

export type HexLine =
  | { kind: "segment"; index: number }
  | { kind: "heading"; element: WireElement }
  | { kind: "bytes"; element: WireElement; start: number; end: number };

/** Lines break at elements and at segments, and where a binary row starts, so that its slots line up. */
export function hexLinesOf({ elements, segments, bytes }: Wire): HexLine[] {
  const lines: HexLine[] = [];
  let nextSegment = 0;
  for (const element of elements) {
    // The row starts after the frame's length and tag, a timestamp if the tag is 0, and the row's size.
    const rowStart =
      element.record >= 0 && element.type.kind === "binaryRow"
        ? element.start + (bytes[element.start + 4] === 0 ? 17 : 9)
        : element.start;
    for (let start = element.start; start < element.end;) {
      if (segments[nextSegment]?.start === start) lines.push({ kind: "segment", index: nextSegment++ });
      if (start === element.start) lines.push({ kind: "heading", element });
      const origin = start < rowStart ? element.start : rowStart;
      const lineEnd = start + BYTES_PER_LINE - ((start - origin) % BYTES_PER_LINE);
      const end = Math.min(
        lineEnd,
        element.end,
        segments[nextSegment]?.start ?? Infinity,
        start < rowStart ? rowStart : Infinity,
      );
      lines.push({ kind: "bytes", element, start, end });
      start = end;
    }
  }
  return lines;
}

export function fieldName({ path }: ByteNote): string {
  return path.map((step, index) => (typeof step === "number" ? `[${step}]` : index > 0 ? `.${step}` : step)).join("");
}

const FRAME_ROLES = ["frameLength", "elementTag", "timestamp", "watermark", "status", "padding"];
const CONTENT_ROLES = ["value", "text", "utf8", "ordinal"];

/**
 * A field's text colour. It is nearer to the plain text colour than a mark's is, so that it is legible on its own tint.
 */
function inkOf(field: number): string {
  return `color-mix(in srgb, var(--key-${field % FIELD_COLOURS}) 72%, var(--text))`;
}

/** A colour for each of the record's own fields, grey for the frame, and fainter for bytes that only describe others. */
export function painter(notes: readonly ByteNote[]): (note: ByteNote) => { color: string; "data-content": boolean } {
  const fields = new Map(
    [...new Set(notes.flatMap(({ path }) => path[0] ?? []))].map((field, index) => [field, index]),
  );
  return ({ path: [field], role }) => {
    const isFrame = FRAME_ROLES.includes(role) || (field === undefined && fields.size > 0);
    return {
      color: isFrame ? "var(--text-muted)" : inkOf(fields.get(field!) ?? 0),
      "data-content": CONTENT_ROLES.includes(role),
    };
  };
}

/** How strongly a note is highlighted while the pointer is on a note. */
export function lightOf(note: ByteNote, pointed: ByteNote | undefined): "note" | "field" | undefined {
  if (note === pointed) return "note";
  return pointed && pointed.path.length > 0 && fieldName(note) === fieldName(pointed) ? "field" : undefined;
}
