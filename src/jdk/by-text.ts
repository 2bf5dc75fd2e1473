import { remembered } from "../formats/remembered.ts";

const MOST_KEPT = 256;

/** Keeps what was made of each text, such as a pattern, which is mostly the same for every row. */
export function byText<T>(make: (text: string) => T): (text: string) => T {
  return remembered(make, MOST_KEPT);
}
