import type { TimeDisplay } from "../explain/clocks.ts";
import { findingsOf } from "../explain/findings/findings.ts";
import { groupsOf } from "../explain/findings/groups.ts";
import { Formatter } from "../explain/formatter.ts";
import { count, number } from "../messages/en/grammar.ts";
import type { TracedRun } from "../runner/run-result.ts";
import type { Subject } from "../runner/shrink/target.ts";
import { isPrinted } from "../runtime/output-format.ts";
import { readsAsOf } from "../trace/attempt-views.ts";
import type { Emission } from "../trace/history.ts";
import { showText } from "../types/text/show.ts";
import { inputOf } from "../workspace/workspace.ts";
import { UsageError } from "./usage-error.ts";

const MOST_RESULTS_LISTED = 10;
const LONGEST_RESULT = 100;

/** The user's choice, kept as typed, so that an invalid value is also answered with the list of choices. */
export interface Choice {
  finding?: string;
  row?: string;
  result?: string;
}

/** Returns the chosen subject. If no valid choice was made, throws a `UsageError` that lists the choices. */
export function chosenSubject(
  run: TracedRun,
  choice: Choice,
  display: TimeDisplay,
  place: (line: number | undefined) => string,
): Subject {
  const { trace } = run;
  const results = run.results.filter(isPrinted);
  const formatter = new Formatter(trace, display);
  const findings = groupsOf(trace, findingsOf(formatter)).flatMap((group) => group.findings);
  const sources = run.job.operators.flatMap(({ id, name, source }) =>
    source ? { id, name: inputOf(source)?.name ?? name } : [],
  );
  const nameOf = ({ id, name }: (typeof sources)[number]): string =>
    sources.filter((other) => other.name === name).length > 1
      ? `${name}#${sources.findIndex((other) => other.id === id) + 1}`
      : name;
  const indexOf = (text = ""): number => (/^\d+$/.test(text) ? Number(text) - 1 : -1);

  const [, sourceName, row] = /^(?:(.*):)?(\d+)$/.exec(choice.row ?? "") ?? [];
  const source =
    sourceName === undefined && sources.length === 1 ? sources[0] : sources.find((each) => nameOf(each) === sourceName);
  const result = results[indexOf(choice.result)];
  const subject =
    findings[indexOf(choice.finding)] ??
    (source && readsAsOf(trace, source.id).findLast(({ sourceRow }) => sourceRow === indexOf(row))) ??
    (result && (trace.item(result.record) as Emission));
  if (subject) return subject;

  const [given] = (["finding", "row", "result"] as const).filter((name) => choice[name] !== undefined);
  const lines = [
    given ? `There is no ${given} ${choice[given]}. Choose one of these:` : "Choose what the example is to show:",
    ...findings.map(
      ({ line, level, title }, index) =>
        `--finding ${index + 1}  ${place(line)}: ${formatter.words.names.levels[level]}: ${title}`,
    ),
    ...sources.flatMap((each) => {
      const last = readsAsOf(trace, each.id).at(-1);
      return last
        ? `--row ${sources.length > 1 ? `${nameOf(each)}:` : ""}N  a row of ${each.name}, from 1 to ${number(last.sourceRow + 1)}`
        : [];
    }),
    ...results
      .slice(0, MOST_RESULTS_LISTED)
      .map(({ record }, index) => `--result ${index + 1}  ${showText(formatter.value(record), LONGEST_RESULT)}`),
    ...(results.length > MOST_RESULTS_LISTED
      ? [`--result N  any of the ${count(results.length, "result")}, in the order in which run prints them`]
      : []),
  ];
  throw new UsageError(lines.join("\n  "));
}
