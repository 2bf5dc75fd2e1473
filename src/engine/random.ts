import { mersenne, mersenneFromState } from "pure-rand/generator/mersenne";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import type { Stateful } from "./stateful.ts";

/** Undefined until the first number is drawn. */
type RandomState = readonly number[] | undefined;

/** Gives the next number from 0 up to 1. */
export interface SeededRandom extends Stateful<RandomState> {
  (): number;
}

export function seededRandom(seed: number): SeededRandom {
  let generator: ReturnType<typeof mersenne> | undefined;
  return Object.assign(() => uniformFloat64((generator ??= mersenne(seed))), {
    snapshot: () => generator?.getState().slice(),
    restore: (state: RandomState) => void (generator = state && mersenneFromState(state)),
  });
}
