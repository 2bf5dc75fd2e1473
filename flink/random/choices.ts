import { seededRandom } from "../../src/engine/random.ts";

/** The same seed gives the same choices. */
export class Choices {
  private readonly random: () => number;

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  /** A random integer, with both ends included. */
  integer(least: number, most: number): number {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  chance(probability: number): boolean {
    return this.random() < probability;
  }

  pick<T>(...choices: T[]): T {
    return choices[this.integer(0, choices.length - 1)]!;
  }

  maybe(probability: number, code: string): string {
    return this.chance(probability) ? code : "";
  }

  several<T>(least: number, most: number, make: (place: number) => T): T[] {
    return Array.from({ length: this.integer(least, most) }, (_, place) => make(place));
  }
}
