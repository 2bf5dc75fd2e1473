import { count } from "../../messages/en/grammar.ts";

/** What Check says about an exercise. */
export const verdicts = {
  passed: (inputs: number): string => `That works, and on ${count(inputs - 1, "input")} that you have not seen too.`,
  failed: "The run fails:",
  unseen: "It works on these rows, but not on others.",
  unseenRows: "The other rows",
  failsAt: (times: string): string => `The job is made to fail at ${times}.`,
  savepointAt: (time: string): string => `The job is stopped with a savepoint at ${time}.`,
  resumesWith: (parallelism: number): string => `It resumes with a parallelism of ${parallelism}.`,
  expected: "Wanted",
  actual: "Yours",
};
