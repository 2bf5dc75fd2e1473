import type { Aspect } from "../../lessons/judge.ts";
import { count } from "../../messages/en/grammar.ts";

const aspects: Record<Aspect, string> = {
  results: "The results are not the right ones yet.",
  order: "The results are right, but come in another order.",
  timing: "The results are right, but come at other times.",
  subtasks: "The results are right, but come from other subtasks.",
  logs: "The results are right, but the console differs.",
  types: "The results are right, but their type is not.",
  incremental: "The results are right, but the window does not keep its records in the way that is asked.",
};

/** What Check says about an exercise. */
export const verdicts = {
  passed: (inputs: number): string => `That works, and on ${count(inputs - 1, "input")} that you have not seen too.`,
  failed: "The run fails:",
  unseen: "It works on these rows, but not on others.",
  unseenRows: "The other rows",
  aspects,
  expected: "Wanted",
  actual: "Yours",
};
