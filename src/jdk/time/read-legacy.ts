import { clockMillis, floorMod, legacyDayOfDate } from "./calendar.ts";
import { instantOnClock } from "./legacy-clock.ts";
import { type Field, isField, MONTHS, type Piece, refuseField, WEEKDAYS } from "./pattern.ts";
import type { Reading, Values } from "./read-modern.ts";

// Reads a time as Java's `SimpleDateFormat` does: a field that is too great carries over, and text may follow the last.

type FieldReading = [length: number, value: number] | undefined;

/** Java takes a year of two digits to be at most 20 years from now. A run may not depend on today's date. */
const LAST_SHORT_YEAR = 2046;

function readName(rest: string, names: string[]): FieldReading {
  const lower = rest.toLowerCase();
  const index = names.findIndex((name) => lower.startsWith(name.slice(0, 3).toLowerCase()));
  if (index < 0) return undefined;
  return [lower.startsWith(names[index]!.toLowerCase()) ? names[index]!.length : 3, index];
}

const ISO_OFFSETS = [/^(?:Z|([+-])(\d\d))/, /^(?:Z|([+-])(\d\d)(\d\d))/, /^(?:Z|([+-])(\d\d):(\d\d))/];
const GENERAL_OFFSET = /^(?:(?:GMT(?=[+-]\d\d?:)|(?=[+-]\d{4}))([+-])(\d\d?):?(\d\d)|GMT|UTC)/;

const NAMED_OFFSETS = Object.entries({ EDT: -4, MDT: -6, PST: -8, PDT: -7, CET: 1, CEST: 2, JST: 9 });

function readOffset(rest: string, field: Field): FieldReading {
  const [name, hoursAhead] = NAMED_OFFSETS.find(([each]) => field.letter !== "X" && rest.startsWith(each)) ?? [];
  if (name) return [name.length, clockMillis(hoursAhead!, 0, 0)];
  const parts = (field.letter === "X" ? ISO_OFFSETS[field.count - 1]! : GENERAL_OFFSET).exec(rest);
  // Other names, such as CST, mean different zones in different places.
  if (!parts) return field.letter !== "X" && /^[A-Z]{3}/.test(rest) ? refuseField(field) : undefined;
  const [{ length }, sign, hours = 0, minutes = 0] = parts;
  return [length, (sign === "-" ? -1 : 1) * clockMillis(Number(hours), Number(minutes), 0)];
}

function readField(rest: string, field: Field, isAbutting: boolean): FieldReading {
  const { letter, count } = field;
  if ("XZz".includes(letter)) return readOffset(rest, field);
  if (letter === "a") return readName(rest, ["AM", "PM"]);
  if (letter === "E") return readName(rest, WEEKDAYS);
  if ("ML".includes(letter) && count > 2) {
    const name = readName(rest, MONTHS);
    return name && [name[0], name[1] + 1];
  }
  if ("GWF".includes(letter)) refuseField(field);
  const digits = /^-?\d+/.exec(isAbutting ? rest.slice(0, count) : rest)?.[0];
  if (!digits || (isAbutting && rest.length < count)) return undefined;
  const isShortYear = "yY".includes(letter) && count <= 2 && /^\d\d$/.test(digits);
  const value = Number(BigInt.asIntN(32, BigInt(digits)));
  return [digits.length, isShortYear ? LAST_SHORT_YEAR - ((LAST_SHORT_YEAR - value) % 100) : value];
}

export function readLegacy(text: string, pieces: readonly Piece[], start = 0): Reading {
  const values: Values = {};
  let end = start;
  for (const [position, piece] of pieces.entries()) {
    if (isField(piece)) {
      const rest = text.slice(end).replace(/^[ \t]+/, "");
      const [length, value] = readField(rest, piece, isField(pieces[position + 1])) ?? [];
      if (length === undefined) return { end };
      values[piece.letter] = value;
      end = text.length - rest.length + length;
    } else if (text.startsWith(piece as string, end)) end += piece.length;
    else return { end };
  }
  return { values, end };
}

/** With a week's year, as in `YYYY-MM-dd`, the month and the day count for nothing. */
function dayOf({ y = 1970, Y, M, L, d = 1, D, w, E, u }: Values): number {
  if (Y === undefined && w === undefined)
    return D === undefined ? legacyDayOfDate(y, M ?? L ?? 1, d) : legacyDayOfDate(y, 1, D);
  const newYear = legacyDayOfDate(Y ?? y, 1, 1);
  return newYear + 7 * ((w ?? 1) - 1) + (E ?? (u ?? 0) % 7) - floorMod(newYear + 4, 7);
}

export function legacyInstant(values: Values, zone: string): number | bigint {
  const { H, k, K, h, a = 0, m = 0, s = 0, S = 0, X, Z, z } = values;
  const hour = H ?? (k === 24 ? 0 : k) ?? (K ?? (h === 12 ? 0 : h) ?? 0) + 12 * a;
  return instantOnClock(dayOf(values), clockMillis(hour, m, s) + S, X ?? Z ?? z ?? zone);
}
