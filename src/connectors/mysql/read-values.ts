// Converts the server's text for a cell to its value.
import { floatText } from "../../jdk/float-text.ts";

/** A zero date is how MySQL says that there is no date. */
export const isZeroDate = (text: string): boolean => /^0000-00-00[ 0:.]*$/.test(text);

/** A partial date, such as 1985-00-00, is not a valid date but has too much information to be null. */
export const isPartialDate = (text: string): boolean => /^\d{4}-(00|\d\d-00)/.test(text);

/** A FLOAT's 0.1 differs from a double's, so this returns the fewest digits that distinguish it from other FLOATs. */
export function floatValue(shown: string, exact: string): string {
  const value = Number(exact);
  if (Math.fround(Number(shown)) === value) return shown;
  return Number.isSafeInteger(value) ? exact : floatText(value);
}

/** Formats the result of UNIX_TIMESTAMP as a UTC time with the same fraction. */
export function utcText(seconds: string): string {
  const [whole, fraction] = seconds.split(".");
  return `${new Date(Number(whole) * 1000).toISOString().slice(0, 19)}${fraction ? `.${fraction}` : ""}`;
}
