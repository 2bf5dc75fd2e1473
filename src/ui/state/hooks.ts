import type { History } from "../../trace/history.ts";
import { relativesOf } from "../../trace/lineage.ts";
import type { Thing, Trace } from "../../trace/trace.ts";
import { type Clocks, clocksOf } from "../../explain/clocks.ts";
import { currentMoment, type PageState, usePage } from "./store.ts";

export const useMoment = (): number => usePage(currentMoment);

/** The history of the operator in view, or of its chosen subtask. */
export function useHistory(trace: Trace): History {
  const operator = usePage((state) => state.operator);
  const subtask = usePage((state) => state.subtask);
  return trace.history(operator, subtask);
}

function selectedThing({ picture, selection }: PageState): Thing | undefined {
  return selection === undefined ? undefined : picture?.trace.thing(selection);
}

export const useSelectedThing = (): Thing | undefined => usePage(selectedThing);

const NOTHING: ReadonlySet<number> = new Set();
const relatives = new WeakMap<Thing, ReadonlySet<number>>();

/** The ids of the selected thing, of what it came from and of what it went into. */
export function useHighlighted(): ReadonlySet<number> {
  return usePage((state) => {
    const thing = selectedThing(state);
    if (!thing) return NOTHING;
    if (!relatives.has(thing)) relatives.set(thing, relativesOf(state.picture!.trace, thing));
    return relatives.get(thing)!;
  });
}

const clocks = new WeakMap<Trace, Clocks>();

export function clocksFor(trace: Trace): Clocks {
  if (!clocks.has(trace)) clocks.set(trace, clocksOf(trace));
  return clocks.get(trace)!;
}
