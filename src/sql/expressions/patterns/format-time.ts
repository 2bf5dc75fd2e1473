import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { CodedError } from "../../../messages/message.ts";
import { DAY_MILLIS } from "../../../types/local-time.ts";
import { epochMillis, type Timestamp } from "../../../types/timestamps.ts";
import { dateAt, dayOfYearAt, floorMod, nanosOfSecond, weekAt, weekdayAt } from "../values/calendar.ts";
import { padded } from "../values/time-text.ts";
import { offsetAt } from "../zones.ts";
import { type Field, isField, MONTHS, type Piece, piecesOf, refuseField, WEEKDAYS } from "./time-pattern.ts";

interface Moment extends ReturnType<typeof dateAt> {
  millis: number;
  ofDay: number;
  hour: number;
  nanos: number;
}

function momentOf(local: Timestamp): Moment {
  const millis = epochMillis(local);
  const ofDay = floorMod(millis, DAY_MILLIS);
  const { year, month, day } = dateAt(millis);
  return { year, month, day, millis, ofDay, hour: Math.floor(ofDay / 3_600_000), nanos: nanosOfSecond(local) };
}

/** The fields that are plain numbers in both dialects. */
const NUMBERS: Record<string, (moment: Moment) => number> = {
  M: ({ month }) => month,
  L: ({ month }) => month,
  d: ({ day }) => day,
  D: ({ millis }) => dayOfYearAt(millis),
  w: ({ millis }) => weekAt(millis, "US").week,
  W: ({ day, millis }) => Math.ceil((day + 6 - weekdayAt(millis)) / 7),
  F: ({ day }) => Math.ceil(day / 7),
  H: ({ hour }) => hour,
  k: ({ hour }) => hour || 24,
  K: ({ hour }) => hour % 12,
  h: ({ hour }) => hour % 12 || 12,
  m: ({ ofDay }) => Math.floor(ofDay / 60_000) % 60,
  s: ({ ofDay }) => Math.floor(ofDay / 1000) % 60,
};

function yearText(year: number, count: number): string {
  return count === 2 ? padded(year % 100, 2) : padded(year, count);
}

function nameText(name: string, count: number): string {
  return count < 4 ? name.slice(0, 3) : count === 4 ? name : name[0]!;
}

function sharedField(field: Field, moment: Moment): string {
  const { letter, count } = field;
  if (letter === "y") return yearText(moment.year > 0 ? moment.year : 1 - moment.year, count);
  if (letter === "Y") return yearText(weekAt(moment.millis, "US").year, count);
  if (letter === "a") return moment.hour < 12 ? "AM" : "PM";
  if (letter === "G" && count < 4) return moment.year > 0 ? "AD" : "BC";
  if (letter === "E") return nameText(WEEKDAYS[weekdayAt(moment.millis)]!, count);
  if ("ML".includes(letter) && count > 2) return nameText(MONTHS[moment.month - 1]!, count);
  return padded((NUMBERS[letter] ?? refuseField(field))(moment), count);
}

const ZONE_LETTERS = "VvzOXxZ";

function modernField(field: Field, moment: Moment): string {
  const { letter, count } = field;
  if (ZONE_LETTERS.includes(letter)) throw new CodedError(sqlExpressionMessages.zoneLetter(letter.repeat(count)));
  switch (letter) {
    case "u":
      return yearText(moment.year, count);
    case "S":
      return padded(moment.nanos, 9).slice(0, count);
    case "F":
      // Java 17 counts the days of a week that starts with the month.
      return String(((moment.day - 1) % 7) + 1);
    case "n":
      return padded(moment.nanos, count);
    case "A":
      return padded(moment.ofDay, count);
    case "N":
      return padded(moment.ofDay * 1e6 + (moment.nanos % 1e6), count);
    case "e":
    case "c":
      return count > 2 ? sharedField({ letter: "E", count }, moment) : padded(weekdayAt(moment.millis) + 1, count);
    case "Q":
    case "q": {
      const quarter = Math.ceil(moment.month / 3);
      if (count === 4) return `${quarter}${["st", "nd", "rd", "th"][quarter - 1]} quarter`;
      return count === 3 ? `Q${quarter}` : padded(quarter, count === 2 ? 2 : 1);
    }
    default:
      return sharedField(field, moment);
  }
}

function modernText(pieces: Piece[], moment: Moment): string {
  let text = "";
  for (const piece of pieces) {
    if (typeof piece === "string") text += piece;
    else if (isField(piece)) text += modernField(piece, moment);
    // An optional section is left out if it needs a zone.
    else if (!piece.some((each) => isField(each) && ZONE_LETTERS.includes(each.letter)))
      text += modernText(piece, moment);
  }
  return text;
}

/** As `DateTimeFormatter` writes a time that has no zone. */
export function formatModern(local: Timestamp, pattern: string): string {
  return modernText(piecesOf(pattern, "modern"), momentOf(local));
}

function offsetText(offset: number, count: number): string {
  const minutes = Math.floor(Math.abs(offset) / 60_000);
  const hours = (offset < 0 ? "-" : "+") + padded(Math.floor(minutes / 60), 2);
  return count === 1 ? hours : hours + (count === 3 ? ":" : "") + padded(minutes % 60, 2);
}

/** As `SimpleDateFormat` writes an instant. */
export function formatLegacy(epoch: number, pattern: string, zone: string): string {
  const offset = offsetAt(epoch, zone);
  const moment = momentOf(epoch + offset);
  const fieldText = ({ letter, count }: Field): string => {
    if (letter === "S") return padded(moment.nanos / 1e6, count);
    if (letter === "u") return padded(weekdayAt(moment.millis) || 7, count);
    if (letter === "Z") return offsetText(offset, 2);
    if (letter === "X") return offset === 0 ? "Z" : offsetText(offset, count);
    if (letter === "z" && zone === "UTC" && count < 4) return zone;
    return sharedField({ letter, count: "EML".includes(letter) ? Math.min(count, 4) : count }, moment);
  };
  let text = "";
  for (const piece of piecesOf(pattern, "legacy")) text += isField(piece) ? fieldText(piece) : (piece as string);
  return text;
}
