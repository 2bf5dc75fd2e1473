import type { TracedRun } from "../../runner/run-result.ts";
import type { OperatorInfo } from "../../trace/job.ts";

/** The operators that a line adds, or in SQL those of the innermost clause around a place. */
export function operatorsAt({ job: { operators }, contents }: TracedRun, line: number, column: number): OperatorInfo[] {
  if (!operators.some(({ table }) => table?.clauses.length))
    return operators.filter(
      ({ line: last, window }) => last !== undefined && line >= (window?.line ?? last) && line <= last,
    );
  const offset = contents.code.split("\n", line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
  const lengths = operators.map(({ table }) =>
    Math.min(
      ...(table?.clauses ?? []).map(({ start, end }) => (start <= offset && offset <= end ? end - start : Infinity)),
    ),
  );
  const least = Math.min(...lengths);
  return least === Infinity ? [] : operators.filter(({ id }) => lengths[id] === least);
}
