import { compile } from "../types/code-generation.ts";

/** Makes each copy's text unique, since the JavaScript engine would share compiled code between identical texts. */
let copiesSoFar = 0;

/**
 * Gives each place in a job its own copy of a function from `steps.ts`. The JavaScript engine optimises a call for the
 * targets that it has seen there, so code that all operators share gets slower as a job gets more varied. In a copy,
 * each call has one target, and a chain compiles to about what one would write for it by hand.
 */
export class Specializer {
  /** Whether the input is large enough to make copies pay off. An input of unknown size counts as large. */
  isWorthwhile = true;
  private readonly copies = new Map<unknown, Map<string, unknown>>();

  /** The subtasks of one operator share a copy, which is then optimised only once. */
  copyOf<F>(step: F, place: string): F {
    if (!this.isWorthwhile) return step;
    const byPlace = this.copies.get(step) ?? this.copies.set(step, new Map()).get(step)!;
    if (!byPlace.has(place)) byPlace.set(place, compile(`/* ${copiesSoFar++} */ ${String(step)}`));
    return byPlace.get(place) as F;
  }
}
