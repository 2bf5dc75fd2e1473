import { remembered } from "../formats/remembered.ts";

const MOST_KEPT = 256;

/** Caches a function of a text, such as compiling a pattern, which is mostly the same for every row. */
export function byText<T>(make: (text: string) => T): (text: string) => T {
  return remembered(make, MOST_KEPT);
}
