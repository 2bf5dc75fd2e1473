import { KeyScope } from "../../../engine/state/scope.ts";
import type { Parts } from "../../../engine/stateful.ts";
import type { Step } from "../../../engine/steps.ts";
import type { RowData } from "../../../types/rows/row-base.ts";
import { valuesIdentity } from "../../expressions/ordering.ts";
import type { PlanNodeOf } from "../../plan/plan-node.ts";
import type { KeptRow } from "../changelog/keyed-cell.ts";
import { valuesAt } from "../changelog/row-equality.ts";
import { isAddition } from "../changelog/stateful-operator.ts";
import { JoinOperator, LEFT } from "./join-operator.ts";

interface LookupTable {
  /** The rows by join key, and then by primary key or else by number. */
  rows: Map<string, Map<string | number, KeptRow>>;
  /** For each primary key, the join key under which its row is. */
  joinKeys: Map<string, string>;
}

/** Joins each left row at once with a table whose rows have all come before. */
export class LookupJoinOperator extends JoinOperator<PlanNodeOf<"LookupJoin">> {
  /** Every subtask has the whole table, under no key. */
  private readonly wholeSubtask = new KeyScope(null, null);
  private readonly table = this.declareCell<LookupTable>(
    { name: "table", ttl: 0, rowsOf: ({ rows }) => [...rows.values()].flatMap((ofKey) => [...ofKey.values()]) },
    this.wholeSubtask,
  );

  override get followsFirstInput(): boolean {
    return true;
  }

  protected override ownParts(): Parts {
    const { table, wholeSubtask } = this;
    return {
      table: { snapshot: () => table.save(wholeSubtask), restore: (saved) => table.restore(wholeSubtask, saved) },
    };
  }

  protected createStep(input: number): Step {
    return input === LEFT ? (row) => this.lookUp(row as RowData) : (row) => this.load(row as RowData);
  }

  private load(row: RowData): void {
    const { rows, joinKeys } = this.table.get() ?? this.table.set({ rows: new Map(), joinKeys: new Map() });
    const [primaryKey] = this.node.inputs[1]!.upsertKeys;
    const identity = primaryKey && valuesIdentity(valuesAt(row, primaryKey));
    if (identity !== undefined && joinKeys.has(identity)) {
      const ofOldKey = rows.get(joinKeys.get(identity)!)!;
      this.discard(this.table, ofOldKey.get(identity)!, isAddition(row) ? "replaced" : "retracted");
      ofOldKey.delete(identity);
      joinKeys.delete(identity);
    }
    if (!isAddition(row)) return;

    const kept = this.keep(row);
    const joinKey = valuesIdentity(valuesAt(row, this.node.join.rightKeys));
    if (!rows.has(joinKey)) rows.set(joinKey, new Map());
    rows.get(joinKey)!.set(identity ?? kept.number, kept);
    if (identity !== undefined) joinKeys.set(identity, joinKey);
    this.table.traceAdded(kept);
    this.holdFor(0);
  }

  private lookUp(row: RowData): void {
    const own = { row, event: this.cause };
    const joinKey = valuesIdentity(valuesAt(row, this.node.join.leftKeys));
    const found = this.hasNullKey(LEFT, row) ? undefined : this.table.get()?.rows.get(joinKey);
    const partners = [...(found?.values() ?? [])].filter((other) => this.joins(LEFT, row, other.row));
    for (const other of partners) this.emitJoined(row.kind, LEFT, row, other.row, this.match(LEFT, own, other));
    if (partners.length === 0) this.giveUp(row.kind, LEFT, own);
  }
}
