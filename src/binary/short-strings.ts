// A cache of short strings, since keys and labels recur. A hit saves making the string again, and saves a map from
// hashing it again.

/** An entry has a text's length, its last four bytes, and the bytes before those, four to a word. */
const WORDS_PER_ENTRY = 12;
export const LONGEST_SHORT = (WORDS_PER_ENTRY - 1) * 4;
const FEWEST_SLOT_BITS = 12;
const MOST_SLOT_BITS = 18;
const SLOTS_PER_TEXT = 4;
const GOLDEN_RATIO = 0x9e3779b1;

/**
 * A hash table with linear probing. It uses only as many slots as its texts need, and hands out entries in order, so that it
 * stays in the processor's cache. Entry 0 is for slots that have none.
 */
const entryOfSlot = new Uint16Array(2 ** MOST_SLOT_BITS);
const entries = new Int32Array((2 ** MOST_SLOT_BITS / SLOTS_PER_TEXT) * WORDS_PER_ENTRY);
const texts = [""];
const table = { slotBits: FEWEST_SLOT_BITS };
export const RECENT_TEXTS = 8;
/** A ring buffer of the entries of the last strings that were read, followed by their count. */
const recent = new Int32Array(RECENT_TEXTS + 1);

/**
 * The entry number of the string that was read `age` strings ago. It stays the same for as long as that string recurs.
 */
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

  for (let slot = hash >>> (32 - table.slotBits); ; slot = (slot + 1) & (2 ** MOST_SLOT_BITS - 1)) {
    const entry = entryOfSlot[slot]!;
    if (entry === 0) return remember(view, start, length, last, slot);
    const at = entry * WORDS_PER_ENTRY;
    let difference = (entries[at]! ^ length) | (entries[at + 1]! ^ last);
    for (let word = 0; word < words; word++) difference |= entries[at + 2 + word]! ^ view.getInt32(start + word * 4);
    if (difference !== 0) continue;
    recent[++recent[RECENT_TEXTS]! & (RECENT_TEXTS - 1)] = entry;
    return texts[entry];
  }
}

/** Writes the units of a text, if they are few and all ASCII, and returns their number. Otherwise it returns -1. */
export function writeShortString(view: DataView, start: number, text: string | null): number {
  if (typeof text !== "string" || text.length > LONGEST_SHORT) return -1;
  const { length } = text;
  let allBits = 0;
  let unit = 0;
  for (; unit + 3 < length; unit += 4) {
    const first = text.charCodeAt(unit);
    const second = text.charCodeAt(unit + 1);
    const third = text.charCodeAt(unit + 2);
    const fourth = text.charCodeAt(unit + 3);
    allBits |= first | second | third | fourth;
    view.setInt32(start + unit, first | (second << 8) | (third << 16) | (fourth << 24), true);
  }
  for (; unit < length; unit++) {
    const code = text.charCodeAt(unit);
    allBits |= code;
    view.setUint8(start + unit, code);
  }
  return allBits < 0x80 ? length : -1;
}

function remember(view: DataView, start: number, length: number, last: number, slot: number): string | undefined {
  const units = new Array<number>(length);
  for (let unit = 0; unit < length; unit++) if ((units[unit] = view.getUint8(start + unit)) >= 0x80) return undefined;
  const text = String.fromCharCode(...units);
  const entry = texts.push(text) - 1;
  const at = entry * WORDS_PER_ENTRY;
  entryOfSlot[slot] = entry;
  entries[at] = length;
  entries[at + 1] = last;
  for (let word = 0; word < (length - 1) >> 2; word++) entries[at + 2 + word] = view.getInt32(start + word * 4);
  recent[++recent[RECENT_TEXTS]! & (RECENT_TEXTS - 1)] = entry;
  if (texts.length * SLOTS_PER_TEXT >= 2 ** table.slotBits) startAfresh();
  return text;
}

/** Empties the table, and grows it if it may. Strings that still recur are soon added again. */
function startAfresh(): void {
  table.slotBits = Math.min(table.slotBits + 1, MOST_SLOT_BITS);
  entryOfSlot.fill(0);
  recent.fill(0);
  texts.length = 1;
}
