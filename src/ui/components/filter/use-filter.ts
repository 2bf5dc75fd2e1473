import { useEffect, useMemo, useState } from "react";
import { create } from "zustand";
import { inSlices } from "../../../runner/time-slicing.ts";
import { finish, type Work } from "../../../trace/work.ts";
import { store, usePage } from "../../page/page.ts";
import { isHeld } from "../../store/selectors.ts";
import { applicable, type Facets, fateCounts, type Filter, isEmpty, matchingRows } from "./filter.ts";

/** With no more rows than this, the answer is there for the same frame. */
const FEW_ROWS = 2000;

export type Place = "input" | "output";

/** A table's bar is open while it has a filter here. It outlasts new runs, so that the effect of an edit can be watched. */
const useFilters = create<Partial<Record<Place, Filter>>>(() => ({}));

export function setFilter(place: Place, filter: Filter | undefined): void {
  useFilters.setState({ [place]: filter });
}

store.subscribe((state, previous) => {
  if (state.documents.currentId !== previous.documents.currentId) useFilters.setState({}, true);
});

/** A count of fates would answer a lesson's open question. */
export function useFilter(place: Place): Filter | undefined {
  const filter = useFilters((filters) => filters[place]);
  return usePage(isHeld) ? undefined : filter;
}

export interface Filtering {
  place: Place;
  facets: Facets;
  filter: Filter;
  /** The rows that match, in order. It is undefined while the filter asks for nothing. */
  rows: readonly number[] | undefined;
  fates: [fate: string, rows: number][] | undefined;
  isSearching: boolean;
}

/** Undefined while the bar is closed. `describe` must stay the same for as long as the rows do. */
export function useFiltering(place: Place, describe: () => Facets): Filtering | undefined {
  const filter = useFilter(place);
  const isOpen = filter !== undefined;
  const facets = useMemo(() => (isOpen ? describe() : undefined), [isOpen, describe]);
  const search = useMemo(
    () => (facets && filter && !isEmpty(applicable(facets, filter)) ? () => matchingRows(facets, filter) : undefined),
    [facets, filter],
  );
  const census = useMemo(() => facets && (() => fateCounts(facets)), [facets]);
  const isSmall = (facets?.count ?? 0) <= FEW_ROWS;
  const [found, isSearching] = useAnswer(search, isSmall);
  const [fates] = useAnswer(census, isSmall);
  // Until a search ends, the answer is of rows that may since have become fewer.
  const count = facets?.count ?? 0;
  const rows = useMemo(() => (isSearching ? found?.filter((row) => row < count) : found), [found, isSearching, count]);
  return facets && filter && { place, facets, filter, rows, fates, isSearching };
}

/** The answer to some work, or while that is being done the answer before. */
function useAnswer<T>(start: (() => Work<T>) | undefined, isQuick: boolean): [T | undefined, isWorking: boolean] {
  const quick = useMemo(() => (start && isQuick ? finish(start()) : undefined), [start, isQuick]);
  const [slow, setSlow] = useState<{ start: unknown; answer: T }>();
  if (slow && (!start || isQuick)) setSlow(undefined);
  useEffect(() => {
    if (!start || isQuick) return;
    const wanted = new AbortController();
    inSlices(start(), wanted.signal).then(
      (answer) => setSlow({ start, answer }),
      (error: unknown) => wanted.signal.aborted || reportError(error),
    );
    return () => wanted.abort();
  }, [start, isQuick]);
  return !start || isQuick ? [quick, false] : [slow?.answer, slow?.start !== start];
}
