import { mersenne } from "pure-rand/generator/mersenne";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";

/** Returns the next random number, from 0 up to but not including 1. */
export type SeededRandom = () => number;

export function seededRandom(seed: number): SeededRandom {
  let generator: ReturnType<typeof mersenne> | undefined;
  return () => uniformFloat64((generator ??= mersenne(seed)));
}
