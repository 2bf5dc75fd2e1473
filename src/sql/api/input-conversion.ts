import type { SubtaskContext } from "../../engine/context.ts";
import { Operator } from "../../engine/operators/operator.ts";
import type { Step } from "../../engine/steps.ts";
import { advised } from "../../messages/en/common.ts";
import { sqlApiMessages } from "../../messages/en/sql-api.ts";
import { CodedError } from "../../messages/message.ts";
import { NO_TIMESTAMP } from "../../time/instant.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { fastCheckOf } from "../../types/checks/compile-conform.ts";
import { GenericRow } from "../../types/rows/object-array-row.ts";
import { RowBase, type RowData, RowKind } from "../../types/rows/row-base.ts";
import { Code } from "../../types/code-generation.ts";
import { epochMillis } from "../../types/values/timestamps.ts";
import { checkPart, TypeMismatchError } from "../../types/checks/type-mismatch.ts";
import { compileProjection } from "../expressions/compile.ts";
import type { Expression } from "../expressions/expression.ts";
import { isTimestamp } from "../expressions/types.ts";
import { explicitCast } from "../expressions/typing.ts";
import { rowTypeOf } from "../operators/table-operator.ts";
import { type Column, isInsertOnly, type TableColumn, type TableDefinition } from "../table.ts";
import { SAMPLED_RECORDS } from "./stream-type.ts";
import { fieldOf, hasFields, toInternal } from "./values.ts";

export interface InputConversion {
  table: TableDefinition;
  /** Whether the columns come from the stream's first records. A field that a record lacks is then null. */
  isSampled: boolean;
  zone: string;
}

/** A record's timestamp as the value of a metadata column, which at first holds its milliseconds. */
export function rowtimeAs({ type, span }: TableColumn, index: number): Expression {
  const stamp: Expression = {
    kind: "column",
    index,
    type: { kind: "TIMESTAMP_LTZ", precision: 3, notNull: true },
    span,
  };
  return explicitCast(stamp, type, false, span);
}

export function takesSourceWatermarks({ watermark }: TableDefinition): boolean {
  return watermark?.expression.kind === "call" && watermark.expression.name === "SOURCE_WATERMARK";
}

/** Makes a table's rows of a stream's records. Only with `SOURCE_WATERMARK()` do the stream's watermarks get through. */
export class InputConversionOperator extends Operator {
  private readonly passesWatermarks: boolean;

  constructor(
    context: SubtaskContext,
    info: OperatorInfo,
    private readonly conversion: InputConversion,
  ) {
    super(context, info);
    this.passesWatermarks = takesSourceWatermarks(conversion.table);
  }

  override get onlyReads(): boolean {
    return true;
  }

  override processWatermark(watermark: number): void {
    if (this.passesWatermarks || watermark === Infinity) super.processWatermark(watermark);
  }

  /** The step is written out for the table, with a quick way for a plain object whose values need no conversion. */
  protected createStep(_input: number, emit: Step): Step {
    const { table } = this.conversion;
    const code = new Code();
    const values = table.columns.map((column) => {
      if (column.kind !== "physical") return column.kind === "metadata" ? "timestamp" : "null";
      const convert = `${code.refer((record: unknown) => this.convert(record, column))}(record)`;
      const isPlain = `(field = record[${JSON.stringify(column.name)}], ${fastCheckOf(column.type)})`;
      return `isObject && ${isPlain} ? field : ${convert}`;
    });
    const rowType = code.refer(rowTypeOf(table.columns));
    const complete = this.compileCompletion();
    const timeColumn = table.watermark?.column;
    const readsRowtime = table.columns.some(({ kind }) => kind === "metadata");
    return code.compile(`(record, timestamp, event) => {
      // As in Flink, a record that is null is passed over, unless records are single values.
      if (record === null && ${table.columns[0]!.name !== "f0"}) return;
      if (${readsRowtime} && timestamp === ${code.refer(NO_TIMESTAMP)}) ${code.refer(refuseUnstamped)}();
      const isObject = typeof record === "object" && record !== null && record.constructor === Object;
      const kind = isObject ? ${code.refer(RowKind.INSERT)} : ${code.refer((record: unknown) => this.kindOf(record))}(record);
      let field;
      let row = new ${code.refer(GenericRow)}(kind, [${values.join()}], ${rowType});
      ${complete ? `row = new ${code.refer(GenericRow)}(kind, ${code.refer(complete)}(row), ${rowType});` : ""}
      ${timeColumn === undefined ? "" : `timestamp = ${code.refer(epochMillis)}(row.valueAt(${timeColumn})) ?? timestamp;`}
      ${code.refer(emit)}(row, timestamp, event);
    }`);
  }

  /** Works out computed columns, and metadata that is not a plain instant. Undefined if the table has neither. */
  private compileCompletion(): ((row: RowData) => unknown[]) | undefined {
    const { table, zone } = this.conversion;
    const { context } = this;
    const scope = {
      zone,
      currentTime: () => context.currentTime(),
      currentWatermark: () => this.watermark,
      random: () => context.random(),
    };
    const isCast = ({ kind, type }: TableColumn): boolean =>
      kind === "metadata" && !(isTimestamp(type) && type.kind === "TIMESTAMP_LTZ" && type.precision >= 3);
    const stage = (expressionOf: (column: TableColumn, index: number) => Expression | false) => {
      const changed = table.columns.map(expressionOf);
      if (!changed.some(Boolean)) return undefined;
      const kept = table.columns.map(({ type, span }, index): Expression => ({ kind: "column", index, type, span }));
      return compileProjection(
        changed.map((expression, index) => expression || kept[index]!),
        scope,
      );
    };
    const cast = stage((column, index) => isCast(column) && rowtimeAs(column, index));
    const compute = stage((column) => column.kind === "computed" && column.expression);
    if (!cast || !compute) return cast ?? compute;
    return (row) => compute(new GenericRow(row.kind, cast(row), row.rowType));
  }

  private convert(record: unknown, { name, type }: Column): unknown {
    const { isSampled } = this.conversion;
    const value = fieldOf(record, name);
    try {
      return checkPart(name, toInternal, type, isSampled && hasFields(record) ? (value ?? null) : value);
    } catch (error) {
      if (!(error instanceof TypeMismatchError)) throw error;
      throw new CodedError(advised(error.coded, isSampled ? sqlApiMessages.sampledType(SAMPLED_RECORDS) : undefined));
    }
  }

  private kindOf(record: unknown): RowKind {
    const kind = record instanceof RowBase ? record.kind : RowKind.INSERT;
    if (kind === RowKind.INSERT || !isInsertOnly(this.conversion.table.stream!.changes)) return kind;
    throw new CodedError(sqlApiMessages.notAnInsert(kind));
  }
}

function refuseUnstamped(): never {
  throw new CodedError(sqlApiMessages.noTimestamp());
}
