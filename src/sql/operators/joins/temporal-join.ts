import { countBefore } from "../../../engine/state/sorted-times.ts";
import type { Step } from "../../../engine/steps.ts";
import type { RowData } from "../../../types/rows/row-base.ts";
import type { PlanNodeOf } from "../../plan/plan-node.ts";
import type { KeptRow, KeyedCell } from "../changelog/keyed-cell.ts";
import { isAddition } from "../changelog/stateful-operator.ts";
import { timeOrEpochAt } from "../windows/row-time.ts";
import { JoinOperator, LEFT, type Side } from "./join-operator.ts";

interface TimedRow extends KeptRow {
  time: number;
}

/** A key's state is cleared after this multiple of its time to live, so that its timer seldom has to move. */
const RETENTION_FACTOR = 1.5;

function countUpTo(versions: readonly TimedRow[], time: number): number {
  return countBefore(versions.length, (index) => versions[index]!.time <= time);
}

/** Joins each left row, once the watermark has reached it, with the version of its key that was valid at its time. */
export class TemporalJoinOperator extends JoinOperator<PlanNodeOf<"TemporalJoin">> {
  /** The rows that wait, in order of arrival. */
  private readonly waiting = this.declareRows("waiting rows");
  /** The versions in order of time. A retraction is a version that has no row. */
  private readonly versions = this.declareRows("versions");
  private readonly wakeUpAt = this.declareCell<number>({ name: "timer", ttl: 0, rowsOf: () => [] });
  private readonly clearAt = this.declareCell<number>({ name: "retention", ttl: 0, rowsOf: () => [] });
  private readonly wakeUps = this.declareTimers(true, () => this.catchUp());
  private readonly clearings = this.node.stateTtl > 1 ? this.declareTimers(false, () => this.clearKey()) : undefined;

  protected createStep(input: number): Step {
    const side = input as Side;
    return (value) => {
      const kept = this.keep(value as RowData);
      const timed = { ...kept, time: timeOrEpochAt(kept.row, this.node.times[side].column) };
      if (side === LEFT) this.addWaiting(timed);
      else this.addVersion(timed);
      this.wakeUpBy(timed.time);
      this.extendRetention();
    };
  }

  private addWaiting(left: TimedRow): void {
    (this.waiting.get() ?? this.waiting.set([])).push(left);
    this.waiting.traceAdded(left);
    this.holdUntil(left.time, true);
  }

  private addVersion(version: TimedRow): void {
    const versions = this.versions.get() ?? this.versions.set([]);
    const position = countUpTo(versions, version.time);
    const previous = versions[position - 1];
    if (previous?.time === version.time) {
      this.discard(this.versions, previous, "replaced");
      versions[position - 1] = version;
    } else versions.splice(position, 0, version);
    this.versions.traceAdded(version);
    this.holdFor(0);
  }

  private wakeUpBy(time: number): void {
    const { scope } = this.keys!;
    const planned = this.wakeUpAt.get();
    if (planned !== undefined && planned <= time) return;
    if (planned !== undefined) this.wakeUps.delete(scope, planned);
    this.wakeUps.register(scope, this.wakeUpAt.set(time));
  }

  private catchUp(): void {
    this.wakeUpAt.clear();
    const versions = this.versions.get() ?? [];
    const stillWaiting: TimedRow[] = [];
    let earliest = Infinity;
    for (const left of this.waiting.get() ?? []) {
      if (left.time <= this.watermark) this.lookUp(left, versions);
      else {
        stillWaiting.push(left);
        earliest = Math.min(earliest, left.time);
      }
    }
    if (stillWaiting.length === 0) this.waiting.clear();
    else {
      this.waiting.set(stillWaiting);
      this.wakeUpBy(earliest);
    }

    // Of the versions that the watermark has reached, only the latest can still be valid for a row that is on time.
    const outdated = versions.splice(0, countUpTo(versions, this.watermark) - 1);
    outdated.forEach((version, index) => {
      this.settle(version.event, "replaced", (outdated[index + 1] ?? versions[0]!).event);
      this.versions.traceRemoved(version);
    });
    if (stillWaiting.length > 0 || versions.length > 0) this.extendRetention();
    else this.endRetention();
  }

  private lookUp(left: TimedRow, versions: readonly TimedRow[]): void {
    const version = versions[countUpTo(versions, left.time) - 1];
    this.waiting.traceRemoved(left);
    if (!version || !isAddition(version.row) || !this.joins(LEFT, left.row, version.row))
      return this.giveUp(left.row.kind, LEFT, left, version?.event);
    this.settle(left.event, "released", version.event);
    this.emitJoined(left.row.kind, LEFT, left.row, version.row, this.match(LEFT, left, version));
  }

  private extendRetention(): void {
    if (!this.clearings) return;
    const { stateTtl } = this.node;
    const now = this.context.currentTime();
    if (now + stateTtl <= (this.clearAt.get() ?? -Infinity)) return;
    this.endRetention();
    this.clearings.register(this.keys!.scope, this.clearAt.set(now + Math.floor(stateTtl * RETENTION_FACTOR)));
  }

  private endRetention(): void {
    const planned = this.clearAt.get();
    if (planned !== undefined) this.clearings!.delete(this.keys!.scope, planned);
    this.clearAt.clear();
  }

  private clearKey(): void {
    for (const cell of [this.waiting, this.versions]) {
      for (const { event } of cell.get() ?? []) this.settle(event, "expired");
      cell.clear();
    }
    this.wakeUpAt.clear();
    this.clearAt.clear();
  }

  private declareRows(name: string): KeyedCell<TimedRow[]> {
    return this.declareCell({ name, ttl: 0, rowsOf: (rows: TimedRow[]) => rows });
  }
}
