import { useCallback, useMemo } from "react";
import type { Line } from "../../engine/outcome.ts";
import type { TracedRun, UntracedRun } from "../../runner/run-result.ts";
import { type Filtering, useFiltering } from "../components/filter/use-filter.ts";
import { formatterOf } from "../page/hooks.ts";
import { usePage } from "../page/page.ts";
import { facetsOfLines, type LineReader } from "./output-facets.ts";
import { usePlaceAtPlayhead } from "./transactions.tsx";

/** The rows that pass the output's filter. All three arguments must stay the same for as long as the rows do. */
export function useOutputFilter<Row>(
  run: TracedRun | UntracedRun,
  all: readonly Row[],
  reader: LineReader<Row>,
): [rows: readonly Row[], Filtering | undefined] {
  const display = usePage(({ view }) => view.timeDisplay);
  const attempt = usePlaceAtPlayhead(run);
  const describe = useCallback(
    () => facetsOfLines(run, all, reader, attempt, run.kind === "traced" ? formatterOf(run.trace, display) : undefined),
    [run, all, reader, attempt, display],
  );
  const filtering = useFiltering("output", describe);
  const found = filtering?.rows;
  return [useMemo(() => found?.map((row) => all[row]!) ?? all, [found, all]), filtering];
}

/** The reader for rows that are the lines themselves. */
export const AS_LINES: LineReader<Line> = { lineOf: (line) => line };
