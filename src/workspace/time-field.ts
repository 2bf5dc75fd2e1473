import { toTimestamp } from "../formats/timestamp.ts";

// The code may compute a time from its row in any way, so the place of one in a row's text is found by matching values.

const TOKEN =
  /\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?|(?<![\w.])-?\d+(?:\.\d+)?(?![\w.])/g;
const SAMPLE_ROWS = 200;

interface TimeFormat {
  /** The smallest difference that the format can express without changing its look. */
  grain: number;
  read(token: string): number;
  write(time: number, old: string): string;
}

const isDate = (token: string): boolean => token.includes(":");
const counted = (grain: number): TimeFormat => ({
  grain,
  read: (token) => Math.round(Number(token) * grain),
  write: (time) => String(time / grain),
});

const DATE: TimeFormat = {
  grain: 1,
  read(token) {
    try {
      return isDate(token) ? toTimestamp(token) : NaN;
    } catch {
      return NaN;
    }
  },
  write(time, old) {
    const [zone] = /(Z|[+-]\d\d:?\d\d)?$/.exec(old)!;
    const ahead = toTimestamp(old.slice(0, old.length - zone.length)) - toTimestamp(old);
    return new Date(time + ahead)
      .toISOString()
      .replace("T", old[10]!)
      .replace(/(\.000)?Z$/, zone);
  },
};

export interface TimeField {
  grain: number;
  /** The row's text with the time `from` replaced by `to`, or undefined if the row has no such time. */
  retimed(row: string, from: number, to: number): string | undefined;
}

/** Finds where rows hold their time. Returns undefined if no number or date in the rows matches it. */
export function findTimeField(all: readonly { text: string; time: number }[]): TimeField | undefined {
  const samples = all.slice(0, SAMPLE_ROWS);
  for (const timeFormat of [counted(1), counted(1000), DATE]) {
    const placesOf = (text: string, time: number): number[] =>
      [...text.matchAll(TOKEN)].flatMap(([token], place) => (timeFormat.read(token) === time ? place : []));
    const places = samples.map(({ text, time }) => placesOf(text, time));
    if (places.length === 0 || places.some(({ length }) => length === 0)) continue;
    // Where another field has the same number by chance, the place that fits most rows is the one.
    const votes = (place: number): number => places.filter((each) => each.includes(place)).length;
    return {
      grain: timeFormat.grain,
      retimed(row, from, to) {
        const [place] = placesOf(row, from).sort((a, b) => votes(b) - votes(a));
        let index = 0;
        return place === undefined
          ? undefined
          : row.replace(TOKEN, (token) => (index++ === place ? timeFormat.write(to, token) : token));
      },
    };
  }
  return undefined;
}
