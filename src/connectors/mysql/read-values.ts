// From the server's text for a cell to its value.
import { floatText } from "../../jdk/float-text.ts";

/** It is how MySQL says that there is no date. */
export const isZeroDate = (text: string): boolean => /^0000-00-00[ 0:.]*$/.test(text);

/** Such as 1985-00-00. It says too much to be null, and is no date. */
export const isPartialDate = (text: string): boolean => /^\d{4}-(00|\d\d-00)/.test(text);

/** A FLOAT's 0.1 is not a double's, so the digits are the few that tell it from other FLOATs. */
export function floatValue(shown: string, exact: string): string {
  const value = Number(exact);
  if (Math.fround(Number(shown)) === value) return shown;
  return Number.isSafeInteger(value) ? exact : floatText(value);
}

/** From what UNIX_TIMESTAMP gives, to the same digits in UTC. */
export function utcText(seconds: string): string {
  const [whole, fraction] = seconds.split(".");
  return `${new Date(Number(whole) * 1000).toISOString().slice(0, 19)}${fraction ? `.${fraction}` : ""}`;
}
