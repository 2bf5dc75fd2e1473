import { NONE } from "../../trace/events.ts";
import type { Arrival, Emission, History } from "../../trace/history.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { prepareDescendants } from "../../trace/lineage.ts";
import { arrivalsByRecord } from "../../trace/record-index.ts";
import { enrichesRows } from "../../trace/table-info.ts";
import type { Trace } from "../../trace/trace.ts";
import { prepared, type Work } from "../../trace/work.ts";
import { accountOf, ledgerOf } from "../balance.ts";
import { type Fate, fateAt } from "../fate.ts";
import { ResultFinder, type Results } from "./results.ts";

/** What became of a record on one branch of the job. */
export interface Ending {
  fate: Fate;
  /** The operator in which the fate was decided. */
  operator: OperatorInfo;
  /** Whether the fate is that of a result that the record went into. */
  isOfResult: boolean;
  reachesSink: boolean;
  /** The record's own arrival that explains the fate best. */
  arrival: Arrival;
}

const TAKEN_BACK: readonly Fate[] = ["replaced", "retracted", "displaced"];
/** These fates say only that the record went on. */
const PLAIN: readonly Fate[] = ["emitted", "taken"];
/** The fates of lost records, with those that users ask about most first. */
const LOSSES: readonly Fate[] = ["dropped", "neverEmitted", "noWindow", "evicted", "expired", "unmatched", "waiting"];
const ONE_TO_ONE: readonly OperatorInfo["kind"][] = ["source", "watermarks", "map", "filter", "coMap"];
/** The endings of a record with more results than this are cached, since its row is drawn again and again. */
const MANY_RESULTS = 16;

/**
 * Follows records through a whole job, as far as they had got by a moment. It caches the results that many records
 * share.
 */
export class RecordTracer {
  private readonly results: ResultFinder;
  private readonly known = new Map<Arrival | Emission, readonly Ending[]>();
  /** For each operator, the operators that read its output. */
  private readonly readers: number[][];

  constructor(
    readonly trace: Trace,
    readonly moment: number,
  ) {
    const reachesSink = (result: Emission): boolean => this.after(result).some((ending) => ending.reachesSink);
    this.results = new ResultFinder(trace, moment, reachesSink);
    const { operators, edges } = trace.job;
    this.readers = operators.map(({ id }) => [...new Set(edges.filter(({ from }) => from === id).map(({ to }) => to))]);
  }

  resultsOf(arrival: Arrival): Results {
    const { history } = arrival.table;
    const account = accountOf(history, arrival, this.moment);
    if (account === "sideOutput") return { records: arrival.outputs, areNew: false };
    if (account !== "inResults") return { records: [], areNew: false };
    const results = this.results.of(arrival);
    return enrichesRows(history.operator.table) && arrival.input === 0 ? { ...results, areNew: false } : results;
  }

  /**
   * Lists each way in which a record ended, with losses first. Being filtered out counts only if the record got nowhere
   * else.
   */
  endingsOf(first: Arrival): readonly Ending[] {
    const arrival = this.pastPlainSteps(first);
    const known = this.known.get(arrival);
    if (known) return known;
    const { history } = arrival.table;
    const { operator } = history;
    const fate = fateAt(history, arrival, this.moment);
    const reachesSink = fate === "taken";
    const here: Ending = { fate, operator, isOfResult: false, reachesSink, arrival };
    const { records, areNew } = this.resultsOf(arrival);
    const endings = records.flatMap((result) => {
      const own: Ending =
        result.sideOutput !== undefined && PLAIN.includes(fate) ? { ...here, fate: "sideOutput" } : here;
      const further = areNew ? this.after(result) : this.onwards(result);
      return further.length === 0 ? own : further.map((ending) => joined(own, ending, areNew));
    });
    const all = endings.length === 0 ? [here] : distinct(endings);
    if (records.length > MANY_RESULTS) this.known.set(arrival, all);
    return all;
  }

  /** Makes a test of whether a record, or a result that it went into, had a keyed arrival that satisfies `holds`. */
  passing(holds: (arrival: Arrival) => boolean): (arrival: Arrival) => boolean {
    const known = new Map<Emission, boolean>();
    const onwards = (result: Emission): boolean => this.arrivalsOf(result).some(test);
    const shared = (result: Emission): boolean => known.get(result) ?? known.set(result, onwards(result)).get(result)!;
    const test = (first: Arrival): boolean => {
      const arrival = this.pastPlainSteps(first);
      if (holds(arrival)) return true;
      const { records, areNew } = this.resultsOf(arrival);
      return records.some(areNew ? shared : onwards);
    };
    return test;
  }

  /** The arrivals of an emitted record at the next operators. */
  arrivalsOf({ id, table }: Emission): Arrival[] {
    return this.readers[table.history.operator.id]!.flatMap((reader) => this.indexOf(reader).all(id));
  }

  private indexOf(reader: number): ReturnType<typeof arrivalsByRecord> {
    return arrivalsByRecord(this.trace.history(reader).arrivals, this.trace);
  }

  private onwards(result: Emission): readonly Ending[] {
    return this.arrivalsOf(result).flatMap((arrival) => this.endingsOf(arrival));
  }

  private after(result: Emission): readonly Ending[] {
    return this.known.get(result) ?? this.known.set(result, distinct(this.onwards(result))).get(result)!;
  }

  /**
   * Skips the steps that pass one record on to one reader. Reading the columns for them spares a large run millions of
   * handles.
   */
  private pastPlainSteps(first: Arrival): Arrival {
    let [history, row]: [History, number] = [first.table.history, first.row];
    for (;;) {
      const { operator, arrivals, emissions } = history;
      const [reader, another] = this.readers[operator.id]!;
      const isPlain = ONE_TO_ONE.includes(operator.kind) && arrivals.key[row] === NONE && another === undefined;
      if (!isPlain || reader === undefined || arrivals.outputs.count(row) !== 1) break;
      const next = this.indexOf(reader).onlyPlace(emissions.idAt(arrivals.outputs.first(row)));
      if (next === NONE) break;
      [history, row] = [this.trace.history(reader), next];
    }
    return history.arrivals.get(row)!;
  }
}

/**
 * How informative a fate is for a record that went on. Of two fates on one branch, the heavier is shown, or else the
 * first.
 */
function weightOf({ fate, arrival, isOfResult }: Ending): number {
  if (PLAIN.includes(fate)) return 0;
  if (fate === "sideOutput") return arrival.late || isOfResult ? 3 : 1;
  return TAKEN_BACK.includes(fate) ? 3 : 2;
}

function joined(here: Ending, further: Ending, isOfResult: boolean): Ending {
  const next = isOfResult ? { ...further, isOfResult, arrival: here.arrival } : further;
  const { reachesSink } = further;
  const weight = weightOf(here);
  if (TAKEN_BACK.includes(here.fate) || (reachesSink && weight > 0 && weight >= weightOf(next)))
    return { ...here, reachesSink };
  // A sink does not know the record's key, or whether it was behind the watermark.
  return next.fate === "taken" && here.arrival.key ? { ...next, arrival: here.arrival } : next;
}

function distinct(endings: readonly Ending[]): readonly Ending[] {
  if (endings.length <= 1) return endings;
  const byName = new Map<string, Ending>();
  for (const ending of endings) {
    const name = `${ending.fate} ${ending.operator.id}`;
    if (!byName.get(name)?.reachesSink) byName.set(name, ending);
  }
  const all = [...byName.values()];
  const unfiltered = all.filter(({ fate }) => fate !== "filtered");
  const furthest = [unfiltered, all.filter(({ isOfResult }) => isOfResult)].find(({ length }) => length > 0) ?? all;
  const placeOf = ({ fate }: Ending): number =>
    LOSSES.includes(fate) ? LOSSES.indexOf(fate) : LOSSES.length + Number(PLAIN.includes(fate));
  return furthest.sort((a, b) => placeOf(a) - placeOf(b));
}

/** The tracer for an attempt's trace and a moment. It is cached until another moment is asked for. */
export const followerOf = prepared(function* (trace: Trace, moment: number): Work<RecordTracer> {
  yield* prepareFollowing.ahead(trace);
  return new RecordTracer(trace, moment);
});

const prepareFollowing = prepared(function* (trace: Trace): Work {
  yield* prepareDescendants(trace, 0);
  for (const { id } of trace.job.operators) yield* ledgerOf.ahead(yield* trace.historyAhead(id));
});
