import { group } from "d3";
import type { OperatorInfo } from "../../trace/job.ts";
import type { Trace } from "../../trace/trace.ts";
import type { Finding } from "./finding.ts";

/** The findings of one operator, or else of the job as a whole. */
export interface FindingGroup {
  operator: OperatorInfo | undefined;
  findings: Finding[];
}

const JOB_KINDS: Finding["kind"][] = ["noCheckpoint", "droppedState"];

/** Groups a run's findings by operator, leaving out asides. Groups are ordered by their first finding. */
export function groupsOf({ job }: Trace, findings: readonly Finding[]): FindingGroup[] {
  const groups = group(
    findings.filter(({ isAside }) => !isAside),
    ({ kind, operator }) => (JOB_KINDS.includes(kind) ? undefined : job.operators[operator]),
  );
  return [...groups].map(([operator, own]) => ({ operator, findings: own }));
}
