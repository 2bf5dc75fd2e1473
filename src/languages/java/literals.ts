/** Flink has taken lengths of time as `Duration` since 1.19, and as its own `Time` until 2.0. */
export type LengthClass = "Duration" | "Time";

export const UNITS = [
  { millis: 86_400_000, Duration: "ofDays", Time: "days" },
  { millis: 3_600_000, Duration: "ofHours", Time: "hours" },
  { millis: 60_000, Duration: "ofMinutes", Time: "minutes" },
  { millis: 1000, Duration: "ofSeconds", Time: "seconds" },
  { millis: 1, Duration: "ofMillis", Time: "milliseconds" },
];

/** The call that follows the class's name, in the largest unit that fits: `ofSeconds(5)`. */
export function lengthCall(millis: number, lengthClass: LengthClass): string {
  const unit = UNITS.find((each) => (millis === 0 ? each.millis === 1000 : millis % each.millis === 0))!;
  return `${unit[lengthClass]}(${integerLiteral(millis / unit.millis)})`;
}

export function integerLiteral(value: number): string {
  return Math.abs(value) < 2 ** 31 ? String(value) : `${value}L`;
}

/** Java reads the escapes that JSON writes. Line breaks never come as Unicode escapes, which would end the string. */
export function stringLiteral(text: string): string {
  return JSON.stringify(text);
}
