import { quote } from "../types/show.ts";

export function checkCount(count: number, least: number, what: string): number {
  if (Number.isSafeInteger(count) && count >= least) return count;
  throw new Error(`${what} must be a whole number of at least ${least}, not ${quote(count)}.`);
}
