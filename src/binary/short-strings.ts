// Keys and labels recur. Finding one here spares making it again, and a map that it is looked up in hashing it again.

/** An entry has a text's length, its last four bytes, and the bytes before those, four to a word. */
const WORDS_PER_ENTRY = 12;
export const LONGEST_SHORT = (WORDS_PER_ENTRY - 1) * 4;
const SLOT_BITS = 16;
const GOLDEN_RATIO = 0x9e3779b1;

/** Entries are handed out in order, which keeps those in use close together. Entry 0 is for slots that have none. */
const entryOfSlot = new Int32Array(2 ** SLOT_BITS);
const entries = new Int32Array((2 ** SLOT_BITS + 1) * WORDS_PER_ENTRY);
const texts = [""];
export const RECENT_TEXTS = 8;
/** The entries of the last texts that were read, as a ring, followed by the count of those. */
const recent = new Int32Array(RECENT_TEXTS + 1);

/** A small number that stands for a text that was read so many texts ago, for as long as that text recurs. */
export function recentEntry(age: number): number {
  return recent[(recent[RECENT_TEXTS]! - age) & (RECENT_TEXTS - 1)]!;
}

export function textOfEntry(entry: number): string {
  return texts[entry]!;
}

/** The text of these bytes, if they are few and all ASCII, where a byte is a whole varint. */
export function shortString(view: DataView, start: number, length: number): string | undefined {
  if (length > LONGEST_SHORT) return undefined;
  let last = 0;
  if (length >= 4) last = view.getInt32(start + length - 4);
  else for (let byte = 0; byte < length; byte++) last = (last << 8) | view.getUint8(start + byte);

  const words = (length - 1) >> 2;
  let hash = Math.imul(last, GOLDEN_RATIO);
  for (let word = 0; word < words; word++)
    hash = Math.imul(hash ^ (hash >>> 15) ^ view.getInt32(start + word * 4), GOLDEN_RATIO);
  const slot = hash >>> (32 - SLOT_BITS);

  const entry = entryOfSlot[slot]!;
  const at = entry * WORDS_PER_ENTRY;
  let difference = (entries[at]! ^ length) | (entries[at + 1]! ^ last);
  for (let word = 0; word < words; word++) difference |= entries[at + 2 + word]! ^ view.getInt32(start + word * 4);
  recent[++recent[RECENT_TEXTS]! & (RECENT_TEXTS - 1)] = entry;
  return difference === 0 ? texts[entry] : remember(view, start, length, last, slot);
}

/** Writes the units of a text, if they are few and all ASCII, and returns their number. Otherwise it returns -1. */
export function writeShortString(view: DataView, start: number, text: string | null): number {
  if (typeof text !== "string" || text.length > LONGEST_SHORT) return -1;
  const { length } = text;
  let allBits = 0;
  let unit = 0;
  for (; unit + 1 < length; unit += 2) {
    const first = text.charCodeAt(unit);
    const second = text.charCodeAt(unit + 1);
    allBits |= first | second;
    view.setUint16(start + unit, first | (second << 8), true);
  }
  if (unit < length) {
    allBits |= text.charCodeAt(unit);
    view.setUint8(start + unit, text.charCodeAt(unit));
  }
  return allBits < 0x80 ? length : -1;
}

function remember(view: DataView, start: number, length: number, last: number, slot: number): string | undefined {
  const units = new Array<number>(length);
  for (let unit = 0; unit < length; unit++) if ((units[unit] = view.getUint8(start + unit)) >= 0x80) return undefined;
  const entry = (entryOfSlot[slot] ||= texts.length);
  const at = entry * WORDS_PER_ENTRY;
  entries[at] = length;
  entries[at + 1] = last;
  for (let word = 0; word < (length - 1) >> 2; word++) entries[at + 2 + word] = view.getInt32(start + word * 4);
  return (texts[entry] = String.fromCharCode(...units));
}
