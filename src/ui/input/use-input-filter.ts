import { useCallback } from "react";
import { type Filtering, useFiltering } from "../components/filter/use-filter.ts";
import { text } from "../messages/text.ts";
import { formatterOf, useRestingMoment } from "../page/hooks.ts";
import { usePage } from "../page/page.ts";
import { facetsOfReads } from "./input-facets.ts";
import { fatesOfRow, type Reads } from "./reads.ts";

export interface SearchedRows {
  count: number;
  textOf(row: number): string;
  isBad?(row: number): boolean;
}

/**
 * Filters an input's rows, which can be searched even without a run. Both arguments must stay the same for as long as
 * the rows do.
 */
export function useInputFilter(
  { count, textOf, isBad }: SearchedRows,
  reads: Reads | undefined,
): Filtering | undefined {
  const moment = useRestingMoment();
  const display = usePage(({ view }) => view.timeDisplay);
  const describe = useCallback(() => {
    const fatesOf = (row: number): string[] =>
      isBad?.(row) ? [text.input.badRow] : reads ? fatesOfRow(reads, row, moment) : [];
    const ofRun = reads ? facetsOfReads(reads, formatterOf(reads.run.trace, display), moment) : { clocks: [] };
    return { count, textOf, fatesOf, ...ofRun };
  }, [count, textOf, isBad, reads, moment, display]);
  return useFiltering("input", describe);
}
