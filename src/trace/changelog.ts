import { identityOf } from "../types/values/identity.ts";
import { RowBase, SHORT_KINDS } from "../types/rows/row-base.ts";
import { ChangeLinks } from "./change-links.ts";
import { NONE } from "./events.ts";
import type { Emission, History } from "./history.ts";
import { valueAt } from "./log-reader.ts";
import type { Trace } from "./trace.ts";
import { inRanges, prepared, type Work } from "./work.ts";

export const CHANGES = ["+I", "-U", "+U", "-D"] as const;
export type Change = (typeof CHANGES)[number];

/** How many rows are decoded between pauses. Decoding a row takes far longer than reading a column. */
const DECODING_STRIDE = 512;

export function isRetracting(change: Change): boolean {
  return change === "-U" || change === "-D";
}

/** A row that was too large to keep is text, which starts with its kind. */
function changeOfValue(value: unknown): Change {
  const text = value instanceof RowBase ? SHORT_KINDS[value.kind] : String(value);
  return CHANGES.find((change) => text.startsWith(change)) ?? "+I";
}

/** Identifies a row, regardless of its kind, by some or all of its columns. */
export function identityOfRow(value: unknown, columns?: readonly number[]): unknown {
  if (!(value instanceof RowBase)) return String(value).slice(2);
  return identityOf(columns ? columns.map((column) => value.valueAt(column)) : value.values());
}

/**
 * An operator's emissions, read as a changelog. The columns are indexed by emission, and are empty if the operator only
 * inserts.
 */
export class Changelog extends ChangeLinks {
  /** An index into `CHANGES`. */
  readonly change: Uint8Array;

  constructor(private readonly history: History) {
    super((history.operator.table?.changelog ?? "insert") === "insert" ? 0 : history.emissions.length);
    this.change = new Uint8Array(this.earlier.length);
  }

  changeAt(emission: number): Change {
    return CHANGES[this.change[emission] ?? 0]!;
  }

  /** The moment at which an emission's row stopped being in the result. */
  takenBackAt(emission: number): number {
    const later = this.later[emission] ?? NONE;
    return later === NONE ? Infinity : this.history.emissions.moment.at(later);
  }

  takesBack({ row }: Emission): Emission | undefined {
    return this.history.emissions.get(this.earlier[row] ?? NONE);
  }

  takenBackBy({ row }: Emission): Emission | undefined {
    return this.history.emissions.get(this.later[row] ?? NONE);
  }
}

export const changelogOf = prepared(function* (history: History): Work<Changelog> {
  const { emissions, operator } = history;
  const changelog = new Changelog(history);
  const { change } = changelog;
  const key = operator.table?.changelog === "upsert" ? operator.table.upsertKey : undefined;
  const link = changelog.linker(key !== undefined);
  function linkRange(from: number, to: number): void {
    for (let row = from; row < to; row++) {
      const value = valueAt(emissions.logAt(row).log, emissions.value.at(row));
      const own = changeOfValue(value);
      change[row] = CHANGES.indexOf(own);
      link(row, identityOfRow(value, key), isRetracting(own));
    }
  }
  yield* inRanges(change.length, linkRange, DECODING_STRIDE);
  return changelog;
});

/** The kind of change that a record is. Any record that is not from SQL is an insert. */
export function changeOf(trace: Trace, record: number): Change {
  const history = trace.history(trace.logOf(record).operator);
  return changelogOf(history).changeAt(history.emissions.rowOf(record));
}
