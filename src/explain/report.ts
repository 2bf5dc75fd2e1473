import type { Trace } from "../trace/trace.ts";
import { ACCOUNTS, totalsOf } from "./balance.ts";
import type { Finding } from "./findings/finding.ts";
import { findingsOf } from "./findings/findings.ts";
import { plainText } from "../messages/sentence.ts";
import { Formatter } from "./formatter.ts";
import { rowsBesides } from "./recovery/row-attempts.ts";

const PASS_EVERY_ROW = ["source", "watermarks", "map", "coMap", "split", "print", "sink"];
/** These say why a window never fired. One that waits where a trace was cut may well have fired later. */
const ABOUT_THE_END: Finding["kind"][] = [
  "noWatermarks",
  "spareSubtask",
  "emptyPartition",
  "assignedAfterRebalance",
  "quietInput",
  "quietVersions",
  "idlenessDoesNotFlush",
  "lastWindowWaits",
];

/** Spells a line of the script. */
type Place = (line: number | undefined) => string;

/**
 * The balance of each operator that could lose or hold a row, then the findings.
 * `isCut` says that the run went on after its trace ends.
 */
export function reportOf(trace: Trace, place: Place, isCut = false): string[] {
  const formatter = new Formatter(trace);
  const { names, accounts, recovery } = formatter.words;
  const balances = trace.job.operators
    .filter(({ kind }) => !PASS_EVERY_ROW.includes(kind))
    .map(({ id, name, line }) => {
      const history = trace.history(id);
      const totals = totalsOf(history, trace.moments.last);
      const parts = ACCOUNTS.filter((account) => totals[account] > 0).map(
        (account) => `${totals[account].toLocaleString("en")} ${accounts[account]}`,
      );
      const besides = rowsBesides(trace, id, trace.moments.last);
      for (const [kind, rows] of besides) parts.push(`${rows.toLocaleString("en")} ${recovery.besides[kind]}`);
      const total = besides.reduce((sum, [, rows]) => sum + rows, history.arrivals.length);
      return `${place(line)}: ${name}: ${[names.rows(total), parts.join(" + ")].filter(Boolean).join(" = ")}`;
    });
  return [
    ...balances,
    ...findingsOf(formatter)
      .filter(({ kind }) => !isCut || !ABOUT_THE_END.includes(kind))
      .map(({ line, level, title, body }) => `${place(line)}: ${names.levels[level]}: ${title}\n  ${plainText(body)}`),
    ...(isCut ? whatIsLeftOut(formatter, place) : []),
  ];
}

function whatIsLeftOut({ trace, clocks, words: { names } }: Formatter, place: Place): string[] {
  const warning = [
    `${place(undefined)}: ${names.levels.warning}: Only the start of the run is explained`,
    `The trace reached its limit at ${clocks.processing.show(trace.stop)} on the clock, and the counts and findings stop there.`,
    "The run went on, and gave all its results. Whether any window never fired is not known.",
  ];
  const unread = trace.job.operators
    .filter(({ id, source }) => source && trace.history(id).endedAt === Infinity)
    .map(
      ({ id, name, line }) =>
        `${place(line)}: ${name}: not explained after its first ${names.rows(trace.arrivalCount(id))}`,
    );
  return [warning.join("\n  "), ...unread];
}
