import type { Failure } from "../engine/outcome.ts";
import type { TracedRun } from "../runner/run-result.ts";
import type { Runner } from "../runner/runner.ts";
import type { CodeFile, Contents } from "../workspace/workspace.ts";
import type { Fact } from "./aspects/aspect.ts";
import { type AspectName, ASPECTS } from "./aspects/aspects.ts";
import type { Prose } from "./prose.ts";

export interface Exercise {
  task: string;
  hint: string;
  starter: Contents;
  solution: string;
  /** The starter with other rows or settings. The learner's code is run on these too. */
  unseen: Contents[];
  compare: AspectName[];
}

interface Difference {
  aspect: AspectName;
  complaint: Prose;
  /** Absent if `actual` lists faults, of which none is wanted. */
  expected?: string[];
  actual: string[];
}

export type Verdict =
  | { kind: "passed"; inputs: number }
  | { kind: "failed"; isUnseen: boolean; input: Contents; failure: Failure }
  | ({ kind: "differs"; isUnseen: boolean; input: Contents } & Difference);

/** Runs the code and the solution on each input. Changes that the learner made to rows or switches do not count. */
export async function judge(
  { starter, solution, unseen, compare }: Exercise,
  code: string,
  run: Runner,
  otherCode: readonly CodeFile[] = starter.otherCode,
): Promise<Verdict> {
  const aspects = compare.some((name) => ASPECTS[name].replacesResults) ? compare : ["results" as const, ...compare];
  const inputs = [starter, ...unseen];
  for (const input of inputs) {
    const isUnseen = input !== starter;
    const reference = await run({ ...input, code: solution });
    if (reference.kind === "failed") return { kind: "failed", isUnseen, input, failure: reference.failure };
    const attempt = await run({ ...input, code, otherCode });
    if (attempt.kind === "failed") return { kind: "failed", isUnseen, input, failure: attempt.failure };
    for (const aspect of aspects) {
      const difference = differenceIn(aspect, reference, attempt);
      if (difference) return { kind: "differs", isUnseen, input, ...difference };
    }
  }
  return { kind: "passed", inputs: inputs.length };
}

function differenceIn(name: AspectName, reference: TracedRun, attempt: TracedRun): Difference | undefined {
  const aspect = ASPECTS[name];
  const [expected, actual] = [aspect.factsOf(reference), aspect.factsOf(attempt)];
  const comparable = (facts: Fact[]): string => {
    const identities = facts.map(({ identity }) => identity);
    return JSON.stringify(aspect.isOrdered ? identities : identities.sort());
  };
  if (aspect.accepts?.(expected, actual) ?? comparable(expected) === comparable(actual)) return undefined;
  const shown = (facts: Fact[]): string[] => facts.map((fact) => fact.shown);
  const { complaint, listsFaults } = aspect;
  return { aspect: name, complaint, expected: listsFaults ? undefined : shown(expected), actual: shown(actual) };
}
