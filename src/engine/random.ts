import { mersenne } from "pure-rand/generator/mersenne";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";

export function seededRandom(seed: number): () => number {
  let generator: ReturnType<typeof mersenne> | undefined;
  return () => uniformFloat64((generator ??= mersenne(seed)));
}
