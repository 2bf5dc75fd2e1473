import type { ResultLine } from "../engine/outcome.ts";
import { ChangeLinks } from "../trace/change-links.ts";
import { NONE } from "../trace/events.ts";
import type { TableInfo } from "../trace/table-info.ts";

/** With more rows than this, sorting them at each step of the playhead would be noticeably slow. */
const MOST_SORTED_ROWS = 5000;

const collator = new Intl.Collator("en", { numeric: true });

export function isRetraction({ row }: ResultLine): boolean {
  return row?.kind === "-U" || row?.kind === "-D";
}

/**
 * The changes that one sink of a SQL job received, and which change retracts which. Changes are identified by their
 * positions.
 */
export class Changelog<Change extends ResultLine = ResultLine> extends ChangeLinks {
  /** The columns that tell the rows of an updating result apart. */
  private readonly key: readonly number[] | undefined;
  /** Whether any change can take a row back. */
  readonly updates: boolean;

  constructor(
    readonly changes: readonly Change[],
    table: Pick<TableInfo, "changelog" | "upsertKey" | "primaryKey"> | undefined,
  ) {
    super(changes.length);
    const { changelog = "insert", upsertKey, primaryKey } = table ?? {};
    this.updates = changelog !== "insert" || primaryKey !== undefined;
    this.key = this.updates ? (primaryKey ?? upsertKey) : undefined;
    if (this.updates) this.link(changelog === "upsert" ? this.key !== undefined : primaryKey !== undefined);
  }

  /** The change whose row this one retracts or overwrites. */
  takenBackBy(position: number): number | undefined {
    return this.earlier[position] === NONE ? undefined : this.earlier[position];
  }

  /** Whether one of the first `count` changes has retracted this change's row. */
  isTakenBack(position: number, count: number): boolean {
    return this.later[position] !== NONE && this.later[position]! < count;
  }

  /**
   * The rows that are left after the first `count` changes. If there is a key, they are sorted by it, so an updated row
   * keeps its place.
   */
  tableAfter(count: number): number[] {
    const positions: number[] = [];
    for (let position = 0; position < count; position++)
      if (!isRetraction(this.changes[position]!) && !this.isTakenBack(position, count)) positions.push(position);
    if (!this.key || positions.length > MOST_SORTED_ROWS) return positions;
    const keys = new Map(positions.map((position) => [position, this.keyOf(this.changes[position]!)]));
    return positions.sort((a, b) => collator.compare(keys.get(a)!, keys.get(b)!));
  }

  private link(isUpsert: boolean): void {
    const link = this.linker(isUpsert);
    this.changes.forEach((change, position) => {
      link(position, isUpsert ? this.keyOf(change) : (change.row?.json ?? change.text), isRetraction(change));
    });
  }

  private keyOf({ row }: Change): string {
    return JSON.stringify(this.key!.map((column) => row?.cells[column]));
  }
}
