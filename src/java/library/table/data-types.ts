import { logicalOf } from "../../../sql/api/schema.ts";
import { DataType, type DataTypeField, DataTypes } from "../../../types/declarations/data-types.ts";
import { type Logical, logicalName } from "../../../types/model/logical.ts";
import type { JavaArray } from "../../runtime/array.ts";
import { ClassObject } from "../../runtime/class-object.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { hashCode, JavaObject } from "../../runtime/object.ts";
import { TypeInfo } from "../flink/types/type-info.ts";
import { logicalTypeOf, typeOfDeclared } from "./java-types.ts";

export const TABLE_API = "org.apache.flink.table.api";
const TYPES = "org.apache.flink.table.types";

export class JavaDataType extends JavaObject {
  constructor(
    readonly logical: Logical,
    /** The class in which its values come, if that is not the usual one. */
    readonly javaType?: TypeInfo,
  ) {
    super();
  }

  override equals(other: unknown): boolean {
    return other instanceof JavaDataType && String(other) === String(this);
  }

  override hashCode(): number {
    return hashCode(String(this));
  }

  override toString(): string {
    return logicalName(this.logical);
  }
}

export type TypeGiven = JavaDataType | TypeInfo | ClassObject | string;

export function dataTypeOf(given: TypeGiven): JavaDataType {
  if (given instanceof JavaDataType) return given;
  if (typeof given === "string") return new JavaDataType(logicalOf(given, "DataTypes.of"));
  const type = given instanceof ClassObject ? typeOfDeclared(given.type) : given;
  return new JavaDataType(logicalTypeOf(type), type instanceof TypeInfo ? type : undefined);
}

class Field extends JavaObject implements DataTypeField {
  constructor(
    readonly name: string,
    readonly dataType: DataType,
  ) {
    super();
  }
}

export const engineTypeOf = (given: TypeGiven): DataType => new DataType(dataTypeOf(given).logical);

/** Each of `calls` is the function of that name in the engine's `DataTypes`. */
function factories(calls: string): Members {
  const engine = DataTypes as unknown as Record<string, (...args: unknown[]) => DataType>;
  const ALIASES: Record<string, string> = { TIMESTAMP_WITH_LOCAL_TIME_ZONE: "TIMESTAMP_LTZ" };
  return Object.fromEntries(
    calls.split(/;\s*/).map((call) => {
      const name = call.slice(0, call.indexOf("("));
      const make = (...args: unknown[]): JavaDataType =>
        new JavaDataType(
          engine[ALIASES[name] ?? name]!(...args.map((arg) => (arg instanceof JavaDataType ? engineTypeOf(arg) : arg)))
            .logical,
        );
      return [`static DataType ${call}`, make];
    }),
  );
}

function rowOf({ items }: Pick<JavaArray<Field | JavaDataType>, "items"> = { items: [] }): JavaDataType {
  const fields = items.map((item) => (item instanceof Field ? item : engineTypeOf(item)));
  return new JavaDataType(DataTypes.ROW(...(fields as Field[])).logical);
}

javaClass(`interface ${TYPES}.AbstractDataType<T>`);
javaClass(`abstract class ${TYPES}.DataType implements AbstractDataType<DataType>, Serializable`, JavaDataType, {
  "DataType notNull()"() {
    return new JavaDataType({ ...this.logical, notNull: true }, this.javaType);
  },
  "DataType nullable()"() {
    return new JavaDataType({ ...this.logical, notNull: false }, this.javaType);
  },
  "DataType bridgedTo(Class<?>)"({ type }: ClassObject) {
    return new JavaDataType(this.logical, typeOfDeclared(type));
  },
});

javaClass(`final class ${TABLE_API}.DataTypes`, {
  ...factories(`BOOLEAN(); TINYINT(); SMALLINT(); INT(); BIGINT(); FLOAT(); DOUBLE(); DECIMAL(int, int); STRING();
    VARCHAR(int); CHAR(int); BYTES(); VARBINARY(int); BINARY(int); DATE(); TIME(); TIME(int); TIMESTAMP(); TIMESTAMP(int);
    TIMESTAMP_LTZ(); TIMESTAMP_LTZ(int); TIMESTAMP_WITH_LOCAL_TIME_ZONE(); TIMESTAMP_WITH_LOCAL_TIME_ZONE(int);
    ARRAY(DataType); MAP(DataType, DataType)`),
  "static DataType ROW()": rowOf,
  "static DataType ROW(Field...)": rowOf,
  "static DataType ROW(DataType...)": rowOf,
  "static Field FIELD(String, DataType)": (name: string, type: JavaDataType) => new Field(name, engineTypeOf(type)),
  "static DataType of(String)": dataTypeOf,
  "static DataType of(Class<?>)": dataTypeOf,
  "static DataType of(TypeInformation<?>)": dataTypeOf,
});
javaClass(`final class ${TABLE_API}.DataTypes.Field`, Field, {});
