import type { Trace } from "../trace/trace.ts";
import { ACCOUNTS, totalsOf } from "./balance.ts";
import { findingsOf } from "./findings/findings.ts";
import { plainText } from "../messages/sentence.ts";
import { Formatter } from "./formatter.ts";

const PASS_EVERY_ROW = ["source", "watermarks", "map", "coMap", "split", "print", "sink"];

/** The balance of each operator that could lose or hold a row, then the findings. `place` spells a line of the script. */
export function reportOf(trace: Trace, place: (line: number | undefined) => string): string[] {
  const formatter = new Formatter(trace);
  const { names, accounts } = formatter.words;
  const balances = trace.job.operators
    .filter(({ kind }) => !PASS_EVERY_ROW.includes(kind))
    .map(({ id, name, line }) => {
      const history = trace.history(id);
      const totals = totalsOf(history, trace.moments.last);
      const parts = ACCOUNTS.filter((account) => totals[account] > 0).map(
        (account) => `${totals[account]} ${accounts[account]}`,
      );
      return `${place(line)}: ${name}: ${[names.rows(history.arrivals.length), parts.join(" + ")].filter(Boolean).join(" = ")}`;
    });
  return [
    ...balances,
    ...findingsOf(formatter).map(
      ({ line, level, title, body }) => `${place(line)}: ${names.levels[level]}: ${title}\n  ${plainText(body)}`,
    ),
  ];
}
