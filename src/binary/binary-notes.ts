import { asMapType, type Logical, type LogicalMap, type LogicalRow } from "../types/model/logical.ts";
import { ROW_KINDS } from "../types/rows/row-base.ts";
import { type FixedPart, LONGEST_INLINE, rowLayout, widthOf } from "./binary-layout.ts";
import { layoutOfArray, locate, readAt, splitMap } from "./binary-reader.ts";
import type { ByteNotes } from "./byte-notes.ts";
import type { BinarySection } from "./memory-segment.ts";

// A binary row is never read from end to end, so it is walked for its notes, with the reader's own functions.

type Part = [step: string | number, type: Logical];

/** `base` is the row's position among all the bytes. What is left without a note is padding. */
export function noteBinaryRow(notes: ByteNotes, base: number, row: BinarySection, type: LogicalRow): void {
  const first = notes.all.length;
  noteRow(notes, base, row, type);
  const inOrder = notes.all.splice(first).sort((a, b) => a.start - b.start);
  let covered = base;
  for (const note of inOrder) {
    notes.add(covered, note.start, "padding");
    notes.all.push(note);
    covered = note.end;
  }
  notes.add(covered, base + row.size, "padding");
}

function noteRow(notes: ByteNotes, base: number, row: BinarySection, { names, fields }: LogicalRow): void {
  notes.add(base, base + 1, "rowKind", ROW_KINDS[row.byteAt(0)]);
  noteValues(
    notes,
    base,
    row,
    rowLayout(fields.length),
    fields.map((field, position) => [names[position]!, field]),
  );
}

function noteArray(notes: ByteNotes, base: number, array: BinarySection, element: Logical): void {
  const layout = layoutOfArray(array, element);
  notes.add(base, base + 4, "count", layout.length);
  noteValues(
    notes,
    base,
    array,
    layout,
    Array.from({ length: layout.length }, (_, index) => [index, element]),
  );
}

function noteValues(notes: ByteNotes, base: number, section: BinarySection, layout: FixedPart, parts: Part[]): void {
  const locations = parts.map(([, type], position) => locate(section, layout, position, type));
  notes.add(
    base + layout.headerBits / 8,
    base + layout.slotsStart,
    "nullBits",
    parts.flatMap(([step], position) => (locations[position] ? [] : step)),
  );
  parts.forEach(([step, type], position) => {
    const location = locations[position];
    const slot = base + layout.slotsStart + position * layout.slotBytes;
    notes.enter(step);
    if (!location) notes.add(slot, slot + layout.slotBytes, "nullSlot");
    else if (location.place === "slot") notes.add(slot, slot + widthOf(type), "value", readAt(section, location, type));
    else {
      const { start, size } = location;
      if (location.place === "inline") notes.add(slot + LONGEST_INLINE, slot + LONGEST_INLINE + 1, "inline", size);
      else
        notes.add(slot, slot + layout.slotBytes, "pointer", {
          offset: start,
          size: type.kind.startsWith("TIMESTAMP") ? undefined : size,
        });
      if (type.kind === "ROW") noteRow(notes, base + start, section.part(start, size), type);
      else if (type.kind === "ARRAY") noteArray(notes, base + start, section.part(start, size), type.element);
      else if (type.kind === "MAP" || type.kind === "MULTISET")
        noteMap(notes, base + start, section.part(start, size), asMapType(type));
      else
        notes.add(
          base + start,
          base + start + size,
          type.kind === "STRING" ? "utf8" : "value",
          readAt(section, location, type),
        );
    }
    notes.leave();
  });
}

function noteMap(notes: ByteNotes, base: number, map: BinarySection, type: LogicalMap): void {
  const [keys, values] = splitMap(map);
  notes.enter("keys");
  notes.add(base, base + 4, "byteLength", { length: keys.size, bias: 0 });
  noteArray(notes, base + 4, keys, type.key);
  notes.leave();
  notes.enter("values");
  noteArray(notes, base + 4 + keys.size, values, type.value);
  notes.leave();
}
