import type { ResultLine } from "../engine/outcome.ts";
import type { OperatorInfo } from "../trace/job.ts";
import type { Attempt } from "../trace/recovery.ts";

/**
 * Reassigns the results from before a savepoint to the sinks of the resumed job. Results with no matching sink are
 * dropped.
 */
export function moveToResumedSinks(results: ResultLine[], attempts: readonly Attempt[]): void {
  const [stopped, resumed] = [attempts[0]!, attempts.find(({ forerunners }) => forerunners)!];
  const free = new Set(resumed.job.operators.filter(({ print }) => print));
  const heirs = new Map<number, number>();
  // Sinks are paired by name first. The remaining, renamed sinks are then paired in order.
  for (const isByName of [true, false]) {
    for (const sink of stopped.job.operators.filter(({ id, print }) => print && !heirs.has(id))) {
      const heir = [...free].find(
        (each) => canTake(each, sink) && (!isByName || each.print!.sinkName === sink.print!.sinkName),
      );
      if (heir && free.delete(heir)) heirs.set(sink.id, heir.id);
    }
  }
  for (const line of results.splice(0)) {
    const operator = line.ms < resumed.start ? heirs.get(line.operator) : line.operator;
    if (operator !== undefined) results.push({ ...line, operator });
  }
}

function canTake(heir: OperatorInfo, sink: OperatorInfo): boolean {
  return heir.print!.target === sink.print!.target && heir.table?.columns.length === sink.table?.columns.length;
}
