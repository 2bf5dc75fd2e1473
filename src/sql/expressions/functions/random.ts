import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { CodedError } from "../../../messages/message.ts";
import type { Functions, Site } from "../forms.ts";
import { int, long } from "../parameters.ts";
import { DOUBLE, INT } from "../types.ts";
import type { Long } from "../values/integers.ts";

const MULTIPLIER = 0x5deece66dn;

/** The sequence that the specification of `java.util.Random` prescribes for a seed. */
class JavaRandom {
  private state: bigint;

  constructor(seed: Long) {
    this.state = BigInt(seed) ^ MULTIPLIER;
  }

  fraction(): number {
    return (this.bits(26) * 2 ** 27 + this.bits(27)) / 2 ** 53;
  }

  below(bound: number): number {
    if ((bound & (bound - 1)) === 0) return Math.floor((bound * this.bits(31)) / 2 ** 31);
    const drawn = this.bits(31);
    return drawn - (drawn % bound) + bound > 2 ** 31 ? this.below(bound) : drawn % bound;
  }

  private bits(count: number): number {
    this.state = BigInt.asUintN(48, this.state * MULTIPLIER + 11n);
    return Number(this.state >> BigInt(48 - count));
  }
}

/** A literal seed starts one sequence for all rows. Any other seed starts a new sequence for each row. */
function seeded({ operands: [operand] }: Site): (seed: Long) => JavaRandom {
  let shared: JavaRandom | undefined;
  return (seed) => (operand!.kind === "literal" ? (shared ??= new JavaRandom(seed)) : new JavaRandom(seed));
}

function positive(bound: number): number {
  if (bound > 0) return bound;
  throw new CodedError(sqlExpressionMessages.badArgument("RAND_INTEGER", String(bound), "1, 2, …"));
}

export const RANDOM: Functions = {
  RAND: [
    {
      takes: [],
      returns: DOUBLE,
      isVolatile: true,
      bind:
        ({ scope }) =>
        () =>
          scope.random(),
    },
    {
      takes: [long],
      returns: DOUBLE,
      isVolatile: true,
      bind(site) {
        const randomOf = seeded(site);
        return (seed: Long) => randomOf(seed).fraction();
      },
    },
  ],
  RAND_INTEGER: [
    {
      takes: [int],
      returns: INT,
      isVolatile: true,
      bind:
        ({ scope }) =>
        (bound: number) =>
          Math.floor(scope.random() * positive(bound)),
    },
    {
      takes: [long, int],
      returns: INT,
      isVolatile: true,
      bind(site) {
        const randomOf = seeded(site);
        return (seed: Long, bound: number) => randomOf(seed).below(positive(bound));
      },
    },
  ],
  UUID: {
    takes: [],
    returns: { kind: "STRING", length: 36, isFixed: true },
    isVolatile: true,
    bind:
      ({ scope }) =>
      () =>
        "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (place) =>
          Math.floor(place === "x" ? scope.random() * 16 : 8 + scope.random() * 4).toString(16),
        ),
  },
};
