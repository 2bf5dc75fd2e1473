import type { Trace } from "../../trace/trace.ts";
import { prepared, type Work } from "../../trace/work.ts";
import { feedersAhead, hasOnlyTableWatermarks } from "../feeders.ts";
import type { Goal } from "../fixes.ts";
import { Formatter } from "../formatter.ts";
import { recoveryFindings } from "../recovery/findings.ts";
import { sqlWordsOf } from "../sql/words.ts";
import { isTableOperator } from "../table-rows.ts";
import { upstreamOf } from "../upstream.ts";
import { usesWatermark } from "../waiters.ts";
import { detecting, DETECTORS } from "./detectors.ts";
import { type Finding, findingWordsOf, type DetectorContext, withSentences } from "./finding.ts";
import { OF_LOST_ROWS, WHOLE_HISTORY_KINDS, PASSED_ON, rankOf } from "./kinds.ts";

const PLAIN_KINDS = ["print", "sink", "split"];

/** The pitfalls that a whole run fell into. The likeliest cause comes first, and the upstream one wins a tie. */
export const findingsOf = prepared(function* (formatter: Formatter): Work<Finding[]> {
  const own = yield* findingsOfJob(formatter);
  const findings = [...(yield* recoveryFindings(formatter)), ...(yield* acrossSavepoint(formatter, own))];
  return findings.sort((a, b) => rankOf(a) - rankOf(b));
});

/** Adds the rows that the stopped job lost, and says which side of the savepoint each finding is about. */
function* acrossSavepoint(formatter: Formatter, own: Finding[]): Work<Finding[]> {
  const { trace, display, words } = formatter;
  if (!trace.stopped) return own;
  const { forerunners } = trace.attempts[trace.place]!;
  const lost = (yield* findingsOfJob(new Formatter(trace.stopped, display, words))).flatMap((finding) => {
    const heir = trace.job.operators[forerunners!.indexOf(finding.operator)];
    const title = findingWordsOf(formatter).parts.beforeSavepoint(finding.title);
    // The finding's line and fix refer to code that may no longer be in the editor.
    const moved = { ...finding, operator: heir?.id ?? 0, line: heir?.window?.line ?? heir?.line, fix: undefined };
    const { body } = withSentences(formatter, finding, [words.recovery.why.ofSavepoint.before]);
    return OF_LOST_ROWS.includes(finding.kind) ? { ...moved, title, body } : [];
  });
  const since = own
    .filter(({ kind }) => !WHOLE_HISTORY_KINDS.includes(kind))
    .map((finding) => ({ ...finding, ...withSentences(formatter, finding, [words.recovery.why.ofSavepoint.after]) }));
  return [...lost, ...since];
}

function* findingsOfJob(formatter: Formatter): Work<Finding[]> {
  const { trace } = formatter;
  const findings: Finding[] = [];
  const [words, sqlWords] = [findingWordsOf(formatter), sqlWordsOf(formatter)];
  for (const operator of trace.job.operators) {
    const { id, kind, line, window, parallelism } = operator;
    if (PLAIN_KINDS.includes(kind)) continue;
    const context: DetectorContext = {
      formatter: formatter.within(operator),
      history: yield* trace.historyAhead(id),
      end: trace.lastMoment,
      words: isTableOperator(operator) ? { ...words, ...sqlWords.rewordedFindings } : words,
      sql: sqlWords.findings,
    };
    if (window || usesWatermark(context.history))
      for (let subtask = 0; subtask < parallelism; subtask++) yield* feedersAhead(trace, id, subtask);
    for (const detect of DETECTORS) {
      const found = yield* detecting(detect, context);
      if (!found) continue;
      const gone: Goal = { kind: "findingGone", finding: found.kind, operator: id, display: formatter.display };
      const fix = found.fix && { ...found.fix, goals: [...found.fix.goals, gone] };
      const namesSetting = fix?.kind === "idleness" && hasOnlyTableWatermarks(trace, operator);
      const { body } = withSentences(formatter, found, namesSetting ? [context.sql.idleSetting] : []);
      findings.push({ level: "warning", operator: id, line: window?.line ?? line, ...found, body, fix });
    }
  }
  return findings.flatMap((finding) => besideOthers(trace, finding, findings) ?? []);
}

/** Drops a finding that adds nothing to another. A note is kept as an aside beside its subject. */
function besideOthers({ job }: Trace, finding: Finding, all: readonly Finding[]): Finding | undefined {
  const { kind, level, operator, subject, line } = finding;
  // A row in the wrong zone is also far in the future, and the zone is the better clue.
  if (kind === "farFuture" && all.some((other) => other.kind === "mixedZones" && other.subject === subject))
    return undefined;
  if (
    kind === "outOfOrderButCounted" &&
    all.some((other) => other.kind === "sideOutputEmpty" && other.subject === subject)
  )
    return { ...finding, isAside: true };
  const upstream = upstreamOf(job, operator).map(({ id }) => id);
  // A finding at an input's line is about that input, wherever else it shows. A finding at its own operator's line
  // follows from any such finding upstream.
  const isSame = (other: Finding): boolean =>
    other.operator === operator ||
    (PASSED_ON.includes(kind) &&
      (line === lineOf(job, operator) ? upstream.includes(other.operator) : other.line === line));
  const isSaid = all.slice(0, all.indexOf(finding)).some((other) => other.kind === kind && isSame(other));
  if (!isSaid) return finding;
  return level === "note" ? { ...finding, isAside: true } : undefined;
}

function lineOf({ operators }: Trace["job"], id: number): number | undefined {
  return operators[id]!.window?.line ?? operators[id]!.line;
}
