import type { TracedRun } from "../../runner/run-result.ts";
import type { Prose } from "../prose.ts";

/** One line of a comparison. Two facts are the same if their `identity` is. */
export interface Fact {
  identity: string;
  shown: string;
}

/** Something that is compared between the learner's run and the solution's. */
export interface Aspect {
  /** What the learner is told when the two runs differ in it. */
  complaint: Prose;
  factsOf(run: TracedRun): Fact[];
  isOrdered?: boolean;
  /** For a limit: whether the learner's facts are good enough. Without it, they must equal the solution's. */
  accepts?(expected: Fact[], actual: Fact[]): boolean;
  /** Whether each fact is a fault, of which the solution has none. The learner is then shown just those. */
  listsFaults?: boolean;
  /** Whether it is compared in place of the printed results, where right answers may print different things. */
  replacesResults?: boolean;
}

export function plainFact(shown: string): Fact {
  return { identity: shown, shown };
}
