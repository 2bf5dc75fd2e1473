import type { OperatorInfo } from "../trace/job.ts";
import type { Trace } from "../trace/trace.ts";
import { ACCOUNTS, totalsOf, passesEveryRow } from "./balance.ts";
import { findingWordsOf } from "./findings/finding.ts";
import { findingsOf } from "./findings/findings.ts";
import { groupsOf } from "./findings/groups.ts";
import { END_OF_RUN_KINDS } from "./findings/kinds.ts";
import { plainText } from "../messages/sentence.ts";
import { Formatter } from "./formatter.ts";
import { rowsBesides } from "./recovery/row-attempts.ts";

/** Formats a line number of the script. */
type Place = (line: number | undefined) => string;

/**
 * Reports the balance and findings of each operator that could lose or hold a row, or has a finding. Operators without
 * findings come first, and then the likeliest cause. `isCut` says that the run went on after its trace ends.
 */
export function reportOf(trace: Trace, place: Place, isCut = false): string[] {
  const formatter = new Formatter(trace);
  const { levels } = formatter.words.names;
  const findings = findingsOf(formatter).filter(({ kind }) => !isCut || !END_OF_RUN_KINDS.includes(kind));
  const groups = groupsOf(trace, findings);
  const heading = (operator: OperatorInfo | undefined): string =>
    operator
      ? `${place(operator.line)}: ${formatter.operatorName(operator)}: ${balanceIn(formatter, operator)}`
      : `${place(undefined)}: ${findingWordsOf(formatter).parts.wholeJob}`;
  const others = trace.job.operators.filter(
    (operator) => !passesEveryRow(operator) && !groups.some((group) => group.operator === operator),
  );
  return [
    ...others.map(heading),
    ...groups.flatMap((group) => [
      heading(group.operator),
      ...group.findings.map(
        ({ line, level, title, body }) => `  ${place(line)}: ${levels[level]}: ${title}\n    ${plainText(body)}`,
      ),
    ]),
    ...(isCut ? whatIsLeftOut(formatter, place) : []),
  ];
}

function balanceIn({ trace, words: { names, accounts, recovery } }: Formatter, { id }: OperatorInfo): string {
  const history = trace.history(id);
  const totals = totalsOf(history, trace.moments.last);
  const parts = ACCOUNTS.filter((account) => totals[account] > 0).map(
    (account) => `${totals[account].toLocaleString("en")} ${accounts[account]}`,
  );
  const besides = rowsBesides(trace, id, trace.moments.last);
  for (const [kind, rows] of besides) parts.push(`${rows.toLocaleString("en")} ${recovery.besides[kind]}`);
  const total = besides.reduce((sum, [, rows]) => sum + rows, history.arrivals.length);
  return [names.rows(total), parts.join(" + ")].filter(Boolean).join(" = ");
}

function whatIsLeftOut(formatter: Formatter, place: Place): string[] {
  const { trace, clocks } = formatter;
  const { names } = formatter.words;
  const warning = [
    `${place(undefined)}: ${names.levels.warning}: Only the start of the run is explained`,
    `The trace reached its limit at ${clocks.processing.show(trace.stop)} on the clock, and the counts and findings stop there.`,
    "The run went on, and gave all its results. Whether any window never fired is not known.",
  ];
  const unread = trace.job.operators
    .filter(({ id, source }) => source && trace.history(id).endedAt === Infinity)
    .map(
      (source) =>
        `${place(source.line)}: ${formatter.operatorName(source)}: not explained after its first ${names.rows(trace.arrivalCount(source.id))}`,
    );
  return [warning.join("\n  "), ...unread];
}
