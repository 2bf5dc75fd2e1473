/** Formats a time in UTC, with milliseconds only if there are any. */
export function formatInstant(time: number): string {
  const date = new Date(time);
  return Number.isNaN(date.getTime())
    ? String(time)
    : date
        .toISOString()
        .replace("T", " ")
        .replace(/(\.000)?Z$/, "");
}
