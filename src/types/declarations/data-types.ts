import { type Quantity, quantityMessages } from "../../messages/en/quantities.ts";
import { typeMessages } from "../../messages/en/types.ts";
import { CodedError } from "../../messages/message.ts";
import { toLogical, toPhysical } from "../model/conversions.ts";
import { type Logical, logicalName, type LogicalRow, positionalNames } from "../model/logical.ts";
import type { Physical } from "../model/physical.ts";
import { quote } from "../text/show.ts";
import { checkNames, physicalOf, TypeInformation } from "./type-information.ts";

/** A logical type: what a value means, as in SQL. Get one from `DataTypes`. */
export class DataType {
  /** Lets TypeScript tell this class from `TypeInformation`. */
  declare protected readonly isLogical: true;
  /** @internal */
  readonly logical: Logical;

  /** @internal */
  constructor(logical: Logical) {
    this.logical = logical;
  }

  /** The same type, without null. */
  notNull(): DataType {
    return new DataType({ ...this.logical, notNull: true });
  }

  /** The same type, with null. That is the default. */
  nullable(): DataType {
    return new DataType({ ...this.logical, notNull: false });
  }

  equals(other: DataType): boolean {
    return String(this) === String(other);
  }

  toString(): string {
    return logicalName(this.logical);
  }
}

/** A named field of a `DataTypes.ROW`. */
export interface DataTypeField {
  readonly name: string;
  readonly dataType: DataType;
}

const LONGEST = 2 ** 31 - 1;

function within(value: number, least: number, most: number, what: Quantity): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new CodedError(typeMessages.outOfRange(quantityMessages[what](), least, most, quote(value)));
}

const sized = (kind: "STRING" | "BYTES", length: number, isFixed: boolean): DataType =>
  new DataType({ kind, length: within(length, 1, LONGEST, "length"), isFixed });
const timed = (kind: "TIME" | "TIMESTAMP" | "TIMESTAMP_LTZ", precision: number): DataType =>
  new DataType({ kind, precision: within(precision, 0, 9, "timePrecision") });

/** Logical types. A stream that `.returns(DataTypes.ROW(…))` travels as binary rows. */
export class DataTypes {
  static BOOLEAN = (): DataType => new DataType({ kind: "BOOLEAN" });
  static TINYINT = (): DataType => new DataType({ kind: "TINYINT" });
  static SMALLINT = (): DataType => new DataType({ kind: "SMALLINT" });
  static INT = (): DataType => new DataType({ kind: "INT" });
  /** A number, or a `bigint` beyond 2^53. */
  static BIGINT = (): DataType => new DataType({ kind: "BIGINT" });
  static FLOAT = (): DataType => new DataType({ kind: "FLOAT" });
  static DOUBLE = (): DataType => new DataType({ kind: "DOUBLE" });
  static STRING = (): DataType => new DataType({ kind: "STRING" });
  static VARCHAR = (length: number): DataType => sized("STRING", length, false);
  static CHAR = (length: number): DataType => sized("STRING", length, true);
  /** A `Uint8Array`. */
  static BYTES = (): DataType => new DataType({ kind: "BYTES" });
  static VARBINARY = (length: number): DataType => sized("BYTES", length, false);
  static BINARY = (length: number): DataType => sized("BYTES", length, true);
  /** Text such as `"2026-12-25"`. */
  static DATE = (): DataType => new DataType({ kind: "DATE" });
  /** Text such as `"08:00:05"`, kept to the millisecond. */
  static TIME = (precision = 0): DataType => timed("TIME", precision);
  /** Milliseconds since 1970. */
  static TIMESTAMP = (precision = 6): DataType => timed("TIMESTAMP", precision);
  /** Milliseconds since 1970. */
  static TIMESTAMP_LTZ = (precision = 6): DataType => timed("TIMESTAMP_LTZ", precision);

  /** Digits as text, such as `"12.30"`, rounded half up to `scale` places. */
  static DECIMAL(precision: number, scale: number): DataType {
    return new DataType({
      kind: "DECIMAL",
      precision: within(precision, 1, 38, "precision"),
      scale: within(scale, 0, precision, "scale"),
    });
  }

  static ARRAY(elementDataType: DataType): DataType {
    return new DataType({ kind: "ARRAY", element: logicalOf(elementDataType) });
  }

  static MAP(keyDataType: DataType, valueDataType: DataType): DataType {
    return new DataType({ kind: "MAP", key: logicalOf(keyDataType), value: logicalOf(valueDataType) });
  }

  static FIELD(name: string, dataType: DataType): DataTypeField {
    return { name, dataType };
  }

  /** A row of named fields, or of `f0`, `f1`, … */
  static ROW(...fields: DataTypeField[] | DataType[]): DataType {
    const names = positionalNames(fields.length).map(
      (name, position) => (fields[position] as Partial<DataTypeField> | undefined)?.name ?? name,
    );
    const types = fields.map((field) => logicalOf((field as Partial<DataTypeField> | undefined)?.dataType ?? field));
    return new DataType({ kind: "ROW", names: checkNames(names, fields.length), fields: types });
  }

  /** The logical type of a physical one. A tuple or POJO becomes a row. */
  static of(typeInfo: TypeInformation): DataType {
    return new DataType(toLogical(physicalOf(typeInfo)));
  }
}

/** Converts between logical and physical types. */
export class TypeConversions {
  static fromDataTypeToLegacyInfo(dataType: DataType): TypeInformation {
    return new TypeInformation(toPhysical(logicalOf(dataType)));
  }

  static fromLegacyInfoToDataType(typeInfo: TypeInformation): DataType {
    return DataTypes.of(typeInfo);
  }
}

function logicalOf(type: unknown): Logical {
  if (type instanceof DataType) return type.logical;
  throw new CodedError(typeMessages.notALogicalType(quote(type)));
}

/** @internal */
export function rowTypeOf(type: unknown): LogicalRow {
  const logical = logicalOf(type);
  if (logical.kind === "ROW") return logical;
  throw new CodedError(typeMessages.notARowType(logicalName(logical)));
}

/** @internal Returns the physical type for records of a declared type. A logical row becomes a binary row. */
export function declaredType(type: unknown): Physical {
  if (!(type instanceof DataType)) return physicalOf(type);
  return type.logical.kind === "ROW" ? { kind: "binaryRow", row: type.logical } : toPhysical(type.logical);
}
