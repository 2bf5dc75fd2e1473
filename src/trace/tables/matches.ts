import { EventKind } from "../events.ts";
import type { Arrival, Emission, History } from "../history.ts";
import { Groups } from "./groups.ts";
import { Handle, Table } from "./table.ts";

/** The table of record pairs that a join matched. */
export class Matches extends Table<Match> {
  /** Two arrivals for each match: the left one, then the right. */
  readonly pairs: Int32Array;
  outputs = Groups.EMPTY;

  constructor(history: History, capacity: number) {
    super(history, capacity);
    this.pairs = new Int32Array(2 * capacity);
  }

  protected handleFor(row: number): Match {
    return new Match(this, row);
  }
}

export class Match extends Handle<Matches> {
  get kind(): "match" {
    return "match";
  }

  get pair(): [left: Arrival, right: Arrival] {
    const { history, pairs } = this.table;
    return [history.arrivals.get(pairs[2 * this.row]!)!, history.arrivals.get(pairs[2 * this.row + 1]!)!];
  }

  get outputs(): readonly Emission[] {
    const { table, row } = this;
    const { emissions, operator } = table.history;
    if (!operator.window) return table.outputs.items(row, emissions);
    // In a window, the firing is the cause of a pair's result, which comes right after the match.
    const [log, next] = [table.logAt(row), table.event.at(row) + 1];
    return log.kindAt(next) === EventKind.Emit ? [emissions.get(log.rowAt(next))!] : [];
  }
}
