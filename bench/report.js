export const median = (values) => values.toSorted((a, b) => a - b)[Math.ceil(values.length / 2) - 1];

/** The median of what `measure` gives, run after run. */
export async function medianOf(runs, measure) {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await measure());
  return median(values);
}

export function ratioRow(measure, ratio, bound, limit) {
  const isMet = bound === "at least" ? ratio >= limit : ratio <= limit;
  return { measure, value: `${ratio.toFixed(2)}×`, target: `${bound} ${limit}×`, isMet };
}

/** In Markdown, as the manual has it. */
export function printTable(head, rows) {
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column].length)));
  const rule = widths.map((width) => "-".repeat(width));
  for (const row of [head, rule, ...rows])
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
  console.log();
}

/** A row with no `target` is only for information. */
export function printMeasures(rows) {
  printTable(
    ["Measure", "Figure", "Aim", "Met"],
    rows.map(({ measure, value, target, isMet }) => [
      measure,
      value,
      target ?? "",
      target ? (isMet ? "yes" : "no") : "",
    ]),
  );
}
