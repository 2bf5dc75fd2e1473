import { Choices } from "./choices.ts";

/** A stream of `Reading`s that has a variable in the script. */
export interface Stream {
  name: string;
  /** Whether all the stream's records have finite timestamps, which event-time operators need. */
  isTimed: boolean;
}

/** A script in the making, and the seeded choices that shape it. */
export class Draft extends Choices {
  readonly statements: string[] = [];
  /** Sources then stamp records by the clock, and need no assigner. */
  usesIngestionTime = false;
  private names = 0;

  /** Multiples of half a second often coincide with arrivals and ticks, which is where engines differ. */
  millis(most = 4000): number {
    return 500 * this.integer(1, most / 500);
  }

  duration(most?: number): string {
    return `Duration.ofMillis(${this.millis(most)})`;
  }

  /** Adds a top-level declaration under a new name, and returns that. */
  declare(stem: string, statement: (name: string) => string): string {
    const name = `${stem}${++this.names}`;
    this.statements.push(statement(name));
    return name;
  }

  stream(expression: string, isTimed: boolean): Stream {
    return { name: this.declare("stream", (name) => `const ${name} = ${expression};`), isTimed };
  }

  parallelism(): string {
    return this.maybe(0.5, `.setParallelism(${this.integer(1, 4)})`);
  }
}

/** Every stream holds `Reading`s. `mix` makes `v` depend on each value that went into it, and on their order. */
export const PRELUDE = `type Reading = { id: string; ts: number; v: number; at: number };

function mix(soFar: number, value: number): number {
  return (soFar * 31 + value) % 9973;
}
`;
