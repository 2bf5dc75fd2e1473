import { typeMessages } from "../../messages/en/types.ts";
import { CodedError } from "../../messages/message.ts";
import type { Either } from "../values/either.ts";
import { type BasicKind, GENERIC, type PojoType, PRIMITIVE_ARRAYS } from "../model/physical.ts";
import { quote } from "../text/show.ts";
import {
  checkNames,
  physicalOf,
  RowTypeInfo,
  TupleTypeInfo,
  TypeInformation,
  type ValueOf,
} from "./type-information.ts";
import type { Untyped } from "../values/value.ts";

const basic = <T>(kind: BasicKind): TypeInformation<T> => new TypeInformation({ kind });

/** Physical types, to declare a stream's with `.returns(…)`. */
export class Types {
  static readonly BOOLEAN: TypeInformation<boolean> = basic("Boolean");
  static readonly BYTE: TypeInformation<number> = basic("Byte");
  static readonly SHORT: TypeInformation<number> = basic("Short");
  static readonly INT: TypeInformation<number> = basic("Integer");
  /** A number, or a `bigint` beyond 2^53. */
  static readonly LONG: TypeInformation<number> = basic("Long");
  /** A number, rounded to 32 bits. */
  static readonly FLOAT: TypeInformation<number> = basic("Float");
  static readonly DOUBLE: TypeInformation<number> = basic("Double");
  static readonly CHAR: TypeInformation<string> = basic("Character");
  static readonly STRING: TypeInformation<string> = basic("String");
  static readonly VOID: TypeInformation<null> = basic("Void");
  static readonly BIG_INT: TypeInformation<bigint> = basic("BigInteger");
  /** Digits as text, such as `"12.30"`. */
  static readonly BIG_DEC: TypeInformation<string> = basic("BigDecimal");
  static readonly SQL_DATE: TypeInformation<Date> = basic("SqlDate");
  static readonly SQL_TIME: TypeInformation<Date> = basic("SqlTime");
  static readonly SQL_TIMESTAMP: TypeInformation<Date> = basic("Timestamp");
  static readonly INSTANT: TypeInformation<Date> = basic("Instant");
  /** Text such as `"2026-12-25"`. */
  static readonly LOCAL_DATE: TypeInformation<string> = basic("LocalDate");
  /** Text such as `"08:00:05"`. */
  static readonly LOCAL_TIME: TypeInformation<string> = basic("LocalTime");
  /** Text such as `"2026-12-25T08:00:05"`. */
  static readonly LOCAL_DATE_TIME: TypeInformation<string> = basic("LocalDateTime");

  /** An array of a fixed length. As in Flink, a number in it cannot be null. */
  static TUPLE<Fields extends TypeInformation[]>(...types: Fields): TupleTypeInfo<Fields> {
    return new TupleTypeInfo(...types);
  }

  /** A `Row` whose fields go by position. Any of them may be null. */
  static ROW(...types: TypeInformation[]): RowTypeInfo {
    return new RowTypeInfo(types);
  }

  /** A `Row` whose fields go by position and by name. */
  static ROW_NAMED(fieldNames: readonly string[], ...types: TypeInformation[]): RowTypeInfo {
    return new RowTypeInfo(types, fieldNames);
  }

  /** An object with just these fields. Any of them may be null. */
  static POJO<Fields extends Record<string, TypeInformation>>(
    fields: Fields,
  ): TypeInformation<{ [Name in keyof Fields]: ValueOf<Fields[Name]> }>;
  /** An instance of a class, with just these fields. */
  static POJO<T>(pojoClass: new (...args: never[]) => T, fields: Record<string, TypeInformation>): TypeInformation<T>;
  static POJO(...args: unknown[]): TypeInformation {
    const [pojoClass, fields] =
      typeof args[0] === "function" ? (args as [new () => object, unknown]) : [undefined, args[0]];
    if (typeof fields !== "object" || fields === null) {
      throw new CodedError(typeMessages.pojoNeedsFields());
    }
    const type: PojoType = {
      kind: "pojo",
      names: Object.keys(fields),
      fields: Object.values(fields).map(physicalOf),
      classId: pojoClass?.name,
    };
    return new TypeInformation(Object.defineProperty(type, "prototype", { value: pojoClass?.prototype }));
  }

  /** A typed array, such as `Int32Array` for `Types.INT`. Booleans and characters are in a plain array. */
  static PRIMITIVE_ARRAY(elementType: TypeInformation): TypeInformation {
    const { kind } = physicalOf(elementType);
    if (kind in PRIMITIVE_ARRAYS) return new TypeInformation({ kind: "primitiveArray", element: kind as BasicKind });
    throw new CodedError(typeMessages.notAPrimitive(String(elementType)));
  }

  /** An array of any length, whose elements may be null. */
  static OBJECT_ARRAY<E>(elementType: TypeInformation<E>): TypeInformation<E[]> {
    return new TypeInformation({ kind: "objectArray", element: physicalOf(elementType) });
  }

  /** An array of any length. */
  static LIST<E>(elementType: TypeInformation<E>): TypeInformation<E[]> {
    return new TypeInformation({ kind: "list", element: physicalOf(elementType) });
  }

  static SET<E>(elementType: TypeInformation<E>): TypeInformation<Set<E>> {
    return new TypeInformation({ kind: "set", element: physicalOf(elementType) });
  }

  /** A `Map`, whose values may be null. */
  static MAP<K, V>(keyType: TypeInformation<K>, valueType: TypeInformation<V>): TypeInformation<Map<K, V>> {
    return new TypeInformation({ kind: "map", key: physicalOf(keyType), value: physicalOf(valueType) });
  }

  /** One of these strings, written as its position. For a TypeScript enum of strings, pass `Object.values` of it. */
  static ENUM<const Constant extends string>(constants: readonly Constant[]): TypeInformation<Constant> {
    if (!Array.isArray(constants)) throw new CodedError(typeMessages.notEnumConstants(quote(constants)));
    return new TypeInformation({ kind: "enum", constants: checkNames(constants, constants.length) });
  }

  static EITHER<L, R>(leftType: TypeInformation<L>, rightType: TypeInformation<R>): TypeInformation<Either<L, R>> {
    return new TypeInformation({ kind: "either", left: physicalOf(leftType), right: physicalOf(rightType) });
  }

  /** Any value, in a form that describes itself. Flink uses Kryo for this. */
  static GENERIC<T = Untyped>(_genericClass?: abstract new (...args: never[]) => T): TypeInformation<T> {
    return new TypeInformation(GENERIC);
  }
}

/** The longer spellings of the basic `Types`. */
export class BasicTypeInfo {
  static readonly BOOLEAN_TYPE_INFO: TypeInformation<boolean> = Types.BOOLEAN;
  static readonly BYTE_TYPE_INFO: TypeInformation<number> = Types.BYTE;
  static readonly SHORT_TYPE_INFO: TypeInformation<number> = Types.SHORT;
  static readonly INT_TYPE_INFO: TypeInformation<number> = Types.INT;
  static readonly LONG_TYPE_INFO: TypeInformation<number> = Types.LONG;
  static readonly FLOAT_TYPE_INFO: TypeInformation<number> = Types.FLOAT;
  static readonly DOUBLE_TYPE_INFO: TypeInformation<number> = Types.DOUBLE;
  static readonly CHAR_TYPE_INFO: TypeInformation<string> = Types.CHAR;
  static readonly STRING_TYPE_INFO: TypeInformation<string> = Types.STRING;
  static readonly VOID_TYPE_INFO: TypeInformation<null> = Types.VOID;
  static readonly BIG_INT_TYPE_INFO: TypeInformation<bigint> = Types.BIG_INT;
  static readonly BIG_DEC_TYPE_INFO: TypeInformation<string> = Types.BIG_DEC;
  static readonly DATE_TYPE_INFO: TypeInformation<Date> = basic("Date");
  static readonly INSTANT_TYPE_INFO: TypeInformation<Date> = Types.INSTANT;
}
