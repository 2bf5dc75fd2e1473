import { group } from "d3";
import { allFeedersOf, type Feeder, leaderAt } from "../../explain/feeders.ts";
import { earlierWritersOf } from "../../explain/journey/through-state.ts";
import { culpritOf } from "../../explain/losses.ts";
import { NONE, operatorOf } from "../../trace/events.ts";
import type { Arrival, ArrivalRows } from "../../trace/history.ts";
import { ancestorsOf } from "../../trace/lineage.ts";
import { countUpTo, countWhile } from "../../trace/moments.ts";
import { Selection } from "../../trace/tables/table.ts";
import type { Trace, TraceItem } from "../../trace/trace.ts";
import { indicesWhere, visiting, type Work } from "../../trace/work.ts";
import { isInLastPartition, type OpenInput, type Row } from "./inputs.ts";
import { nearMissesOf } from "./near-misses.ts";
import { isLeftOver } from "./same-cause.ts";
import type { Target } from "./target.ts";

/**
 * How many rows on either side of the subject each guess takes, from its key and its generators, and from the whole
 * input.
 */
const REACHES = [
  { ofKey: 4, ofAll: 0 },
  { ofKey: 32, ofAll: 16 },
  { ofKey: 256, ofAll: 128 },
  { ofKey: 4096, ofAll: 1024 },
  { ofKey: Infinity, ofAll: 8192 },
];
/** How many of the latest rows are taken from each watermark generator. */
const LATEST_ROWS = 4;
/** An input with at most this many rows, such as a stream of rules, is taken whole. */
const SMALL_INPUT = 32;
/** A key with at most this many rows, such as the id of an order, is taken or left as a whole. */
const SMALL_KEY = 8;

/**
 * Guesses from the trace at the rows that a target needs. Each guess includes the previous one, and the last has all
 * rows.
 */
export class Seeds {
  private chosen = new Set<Row>();
  /** The rows, by source and then by row number. */
  private readonly bySource = new Map<number, Row[]>();
  private readonly feeders: Feeder[];
  private readonly moment: number;
  /** For each keyed operator on the subject's path, the latest record that the subject came from. */
  private readonly keyed = new Map<number, Arrival>();
  /** For each row of a small key, all rows of that key. It is filled only for a finding about a row that was left over. */
  private readonly rowsOfSameKey = new Map<Row, readonly Row[]>();
  /** The rows that the subject was made from. */
  lineage: Row[] = [];
  /** The rows that had advanced the watermark by then, and one row that gives each topic its number of partitions. */
  movers: Row[] = [];
  /** The rows that the subject failed to join. They stay whether or not a run needs them. */
  nearMisses: Row[] = [];

  constructor(
    private readonly trace: Trace,
    private readonly inputs: readonly OpenInput[],
    private readonly rows: readonly Row[],
    private readonly target: Target,
  ) {
    const operators = new Set([target.operator, ...target.clues.map(({ id }) => operatorOf(id))]);
    this.feeders = [...operators].flatMap((id) =>
      trace.job.operators[id] ? allFeedersOf(trace, trace.job.operators[id]) : [],
    );
    const [clue] = target.clues;
    this.moment = clue && "moment" in clue ? clue.moment : 0;
  }

  /**
   * Makes the nth guess, which includes the given rows. Returns undefined after the last guess. Call `findCauses`
   * first.
   */
  *guess(nth: number, given: readonly Row[]): Work<readonly Row[] | undefined> {
    if (nth > REACHES.length + 1) return undefined;
    if (nth > REACHES.length) return this.rows;
    this.chosen = new Set([...given, ...this.movers]);
    if (nth > 0) yield* this.addSurroundings(REACHES[nth - 1]!);
    return this.withWholeKeys([...this.chosen]);
  }

  /** The rows, and all others of their small keys. */
  withWholeKeys(rows: readonly Row[]): Row[] {
    this.chosen = new Set(rows.flatMap((row) => this.rowsOfSameKey.get(row) ?? row));
    return this.inOrder();
  }

  /** Groups the rows of each small key, since an order and its payment can only be removed together. */
  groupsOf(rows: readonly Row[]): Row[][] {
    return [...group(rows, (row) => this.rowsOfSameKey.get(row) ?? row).values()];
  }

  private *findMates({ table }: Arrival): Work {
    const byKey = new Map<number, Row[]>();
    yield* visiting(table, (arrival) => {
      const read = this.trace.sourceRowOf(arrival.record);
      const [row, key] = [read && this.bySource.get(read.operator)?.[read.row], table.key[arrival.row]!];
      if (row) (byKey.get(key) ?? byKey.set(key, []).get(key)!).push(row);
    });
    for (const rows of byKey.values())
      if (rows.length <= SMALL_KEY) for (const row of rows) this.rowsOfSameKey.set(row, rows);
  }

  private inOrder(): Row[] {
    return this.rows.filter((row) => this.chosen.has(row));
  }

  *findCauses(): Work {
    const { trace } = this;
    yield* visiting(this.rows, (row) => {
      for (const { operator, reads } of row.input.sources) {
        const read = reads.get(row.id);
        if (read)
          (this.bySource.get(operator.id) ?? this.bySource.set(operator.id, []).get(operator.id)!)[read.row] = row;
      }
    });
    for (const clue of this.target.clues) {
      if (this.target.strict && isLeftOver(trace, clue)) yield* this.findMates(clue);
      yield* visiting([...ancestorsOf(trace.having(clue.id), clue, earlierWritersOf)], (item) => {
        if (item.kind !== "arrival") return;
        const operator = operatorOf(item.id);
        if (item.table.history.operator.source) this.addRead(item);
        if (item.key && item.moment >= (this.keyed.get(operator)?.moment ?? 0)) this.keyed.set(operator, item);
      });
    }
    this.lineage = this.inOrder();
    this.chosen.clear();
    for (const clue of this.target.clues)
      if (clue.kind === "arrival") for (const other of yield* nearMissesOf(clue)) this.add(other);
    this.nearMisses = this.inOrder();
    this.chosen.clear();
    const arrivals = [...this.target.clues, ...this.keyed.values()].filter((item) => item.kind === "arrival");
    for (const arrival of arrivals) this.add(culpritOf(trace.having(arrival.id), arrival));
    for (const moment of [this.moment, ...arrivals.flatMap(({ watermark }) => watermark?.moment ?? [])])
      for (const feeder of this.feeders) this.add(leaderAt(feeder, moment));
    const time = trace.moments.timeOf(this.moment);
    for (const input of this.inputs) {
      const last = this.rows.filter((row) => row.input === input && isInLastPartition(row));
      const nearest = last.findLast(({ read }) => read.arrival <= time) ?? last[0];
      if (nearest) this.chosen.add(nearest);
    }
    this.movers = this.inOrder();
  }

  private *addSurroundings({ ofKey, ofAll }: (typeof REACHES)[number]): Work {
    const { rows, moment } = this;
    for (const { table, row, moment: own } of this.keyed.values()) {
      const ofSameKey = new Selection(
        table,
        yield* indicesWhere(table.length, (other) => table.key[other] === table.key[row]),
      );
      yield* this.addAround(ofSameKey, own, ofKey);
      this.add(ofSameKey.get(0));
    }
    for (const feeder of this.feeders) {
      for (const around of [moment, Infinity]) yield* this.addAround(feeder.arrivals, around, LATEST_ROWS);
      this.add(leaderAt(feeder, Infinity));
    }
    const time = this.trace.moments.timeOf(moment);
    // Rows that come at once share their time, so the subject's own place is the better guide.
    const own = this.lineage.at(-1);
    const middle = own ? rows.indexOf(own) : countWhile(rows, ({ read }) => read.arrival < time);
    const small = this.inputs.filter(({ sources }) => sources[0]!.reads.size <= SMALL_INPUT);
    for (const [place, row] of rows.entries())
      if (Math.abs(place - middle) < ofAll || small.includes(row.input)) this.chosen.add(row);
  }

  private addAround(arrivals: ArrivalRows, moment: number, reach: number): Work {
    const middle = countUpTo(arrivals, moment);
    return visiting(arrivals.slice(Math.max(0, middle - reach), Math.min(arrivals.length, middle + reach)), (each) =>
      this.add(each),
    );
  }

  private add(arrival: Arrival | undefined): void {
    if (!arrival) return;
    const trace = this.trace.having(arrival.id);
    const read = trace.sourceRecordOf(arrival.record);
    const origins: Iterable<TraceItem | undefined> = ancestorsOf(trace, read === NONE ? arrival : trace.item(read)!);
    for (const item of origins) if (item?.kind === "arrival" && item.table.history.operator.source) this.addRead(item);
  }

  private addRead({ id, sourceRow }: Arrival): void {
    const { trace } = this;
    const isOfStopped = trace.having(id).job !== trace.job;
    const source = isOfStopped ? trace.attempts.at(-1)!.forerunners!.indexOf(operatorOf(id)) : operatorOf(id);
    const row = this.bySource.get(source)?.[sourceRow];
    if (row) this.chosen.add(row);
  }
}
