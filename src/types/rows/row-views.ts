import { rowMessages } from "../../messages/en/rows.ts";
import { CodedError } from "../../messages/message.ts";
import { conformField } from "../checks/conform-logical.ts";
import type { LogicalRow } from "../model/logical.ts";
import { checkKind, RowData, RowKind } from "./row-base.ts";

// Rows that are views of other rows. They store no fields, or only those that differ.

/** @internal Some new fields over a base row, which is left untouched. Field aggregations keep their results in one. */
export class UpdatableRow extends RowData {
  private constructor(
    private readonly base: RowData,
    private readonly updates: ReadonlyMap<number, unknown>,
  ) {
    super();
  }

  static over(base: RowData, position: number, value: unknown): UpdatableRow {
    return new UpdatableRow(base, new Map()).with(position, value);
  }

  get kind(): RowKind {
    return this.base.kind;
  }

  get rowType(): LogicalRow | undefined {
    return this.base.rowType;
  }

  getArity(): number {
    return this.base.getArity();
  }

  valueAt(position: number): unknown {
    return this.updates.has(position) ? this.updates.get(position) : this.base.valueAt(position);
  }

  /** The result has the same base row, so that a long aggregation does not build a chain of views. */
  with(position: number, value: unknown): UpdatableRow {
    return new UpdatableRow(
      this.base,
      new Map(this.updates).set(position, conformField(this.rowType, position, value)),
    );
  }

  copyWith(copyField: <T>(value: T) => T): RowData {
    return new UpdatableRow(copyField(this.base), copyField(this.updates));
  }
}

/** Two rows seen as one, without copying either: `.apply((a, b) => new JoinedRow(a, b))`. */
export class JoinedRow extends RowData {
  /** @internal */
  readonly kind: RowKind;
  private readonly first: RowData;
  private readonly second: RowData;

  /** A name that both rows have gets a number in the second, as in Flink's SQL: `id`, `id0`. */
  constructor(first: RowData, second: RowData);
  /** The same, of this kind. */
  constructor(kind: RowKind, first: RowData, second: RowData);
  constructor(...args: [RowData, RowData] | [RowKind, RowData, RowData]) {
    super();
    [this.kind, this.first, this.second] = args.length === 3 ? args : [RowKind.INSERT, ...args];
    checkKind(this.kind);
    if (this.first instanceof RowData && this.second instanceof RowData) return;
    throw new CodedError(rowMessages.cannotJoin());
  }

  /** @internal */
  get rowType(): LogicalRow | undefined {
    const [first, second] = [this.first.rowType, this.second.rowType];
    return first && second && joinedType(first, second);
  }

  getArity(): number {
    return this.first.getArity() + this.second.getArity();
  }

  /** @internal */
  valueAt(position: number): unknown {
    const split = this.first.getArity();
    return position < split ? this.first.valueAt(position) : this.second.valueAt(position - split);
  }

  /** @internal */
  with(position: number, value: unknown): RowData {
    return UpdatableRow.over(this, position, value);
  }

  /** @internal */
  copyWith(copyField: <T>(value: T) => T): RowData {
    return new JoinedRow(this.kind, copyField(this.first), copyField(this.second));
  }
}

const joinedTypes = new WeakMap<LogicalRow, WeakMap<LogicalRow, LogicalRow>>();

/** Returns the same object for the same two types, so that types can nearly always be compared by identity. */
function joinedType(first: LogicalRow, second: LogicalRow): LogicalRow {
  const bySecond = joinedTypes.get(first) ?? joinedTypes.set(first, new WeakMap()).get(first)!;
  let joined = bySecond.get(second);
  if (!joined) {
    const names = [...first.names];
    for (const name of second.names) {
      let unique = name;
      for (let number = 0; names.includes(unique); number++) unique = `${name}${number}`;
      names.push(unique);
    }
    bySecond.set(second, (joined = { kind: "ROW", names, fields: [...first.fields, ...second.fields] }));
  }
  return joined;
}
