const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

const UNITS = [
  { millis: DAY, field: "DAY", abbreviation: "d" },
  { millis: HOUR, field: "HOUR", abbreviation: "h" },
  { millis: MINUTE, field: "MINUTE", abbreviation: "min" },
  { millis: SECOND, field: "SECOND", abbreviation: "s" },
];

/** Flink takes an interval whose first field has at most three digits. */
export const LONGEST_INTERVAL = 1000 * DAY - 1;

/**
 * Writes an interval literal of up to `LONGEST_INTERVAL`. Its first field may have two digits, unless it declares more.
 */
export function intervalLiteral(millis: number): string {
  const [sign, length] = [millis < 0 ? "-" : "", Math.abs(millis)];
  const digitsFor = (amount: number): string => (amount < 100 ? "" : "(3)");
  const whole = UNITS.find((unit) => length > 0 && length % unit.millis === 0);
  if (whole && length / whole.millis < 1000) {
    const amount = length / whole.millis;
    return `INTERVAL '${sign}${amount}' ${whole.field}${digitsFor(amount)}`;
  }
  if (length < 100 * SECOND) return `INTERVAL '${sign}${length / SECOND}' SECOND`;
  const days = Math.floor(length / DAY);
  const time = new Date(length % DAY).toISOString().slice(11, -1).replace(".000", "");
  return days > 0
    ? `INTERVAL '${sign}${days} ${time}' DAY${digitsFor(days)} TO SECOND`
    : `INTERVAL '${sign}${time}' HOUR TO SECOND`;
}

/** Writes a duration as the value of an option, such as `5 s`. */
export function durationOption(millis: number): string {
  const unit = UNITS.find((each) => millis > 0 && millis % each.millis === 0);
  return unit ? `${millis / unit.millis} ${unit.abbreviation}` : `${millis} ms`;
}
