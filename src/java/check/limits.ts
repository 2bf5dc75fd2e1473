import { mentions, type Type } from "./types.ts";

/** The most steps that checking may take. A line of an ordinary job takes about 15. */
const MOST_STEPS = 1_000_000;
const LARGEST_TYPE = 1000;

let stepsLeft = Infinity;

/** This error is a `RangeError`, like a stack overflow, so that both become the same error with a source position. */
class TooComplex extends RangeError {}

export function withStepLimit<T>(work: () => T): T {
  stepsLeft = MOST_STEPS;
  try {
    return work();
  } finally {
    stepsLeft = Infinity;
  }
}

export function countStep(): void {
  if (--stepsLeft < 0) throw new TooComplex();
}

/** Types share their parts, so a few lines can double a type's size again and again. */
export function limitSize<T extends Type>(type: T): T {
  let size = 0;
  if (mentions(type, () => ++size > LARGEST_TYPE)) throw new TooComplex();
  return type;
}
