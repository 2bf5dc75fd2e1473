import type { BasicKind } from "../../../../types/model/physical.ts";
import { JavaArray, stringArray } from "../../../runtime/array.ts";
import { type ClassObject, classObjectNamed } from "../../../runtime/class-object.ts";
import { addMembers, javaClass, type Members } from "../../../runtime/declare.ts";
import { JavaObject } from "../../../runtime/object.ts";
import { exception, requireNonNull } from "../../../runtime/throwable.ts";
import { construct } from "../../util/collection.ts";
import { entriesOf, type JavaMap } from "../../util/map.ts";
import { illegalArgument, invalidTypes } from "../exceptions.ts";
import { BASIC_TYPES, BasicType, PRIMITIVE_KINDS, type PrimitiveName, primitiveNameOf } from "./basic-types.ts";
import { RowType, TupleType } from "./composite-types.ts";
import { ArrayType, EitherType, EnumType, ListType, MapType, PrimitiveArrayType, SetType } from "./container-types.ts";
import { isInvalidTypes, typeOfClass, typeOfObject } from "./extraction.ts";
import { declaredArgumentOf } from "./function-types.ts";
import { GenericType } from "./generic-type.ts";
import { serializedFieldsOf } from "./pojo-rules.ts";
import { PojoType } from "./pojo-type.ts";
import { CompositeType, TypeInfo } from "./type-info.ts";

const TYPE_INFO = "org.apache.flink.api.common.typeinfo";
const COMMON_UTILS = "org.apache.flink.api.common.typeutils";
const JAVA_UTILS = "org.apache.flink.api.java.typeutils";

export class JavaTypeHint extends JavaObject {
  readonly typeInfo: TypeInfo;

  constructor() {
    super();
    try {
      this.typeInfo = declaredArgumentOf(this, `${TYPE_INFO}.TypeHint`, 0);
    } catch (error) {
      if (!isInvalidTypes(error)) throw error;
      const problem =
        "The TypeHint is using a generic variable.This is not supported, generic types must be fully specified for the TypeHint.";
      throw exception("FlinkRuntimeException", problem);
    }
  }
}

/** The engine makes its own serializers, so this only stands for a type. */
export class JavaSerializer extends JavaObject {
  constructor(readonly type?: TypeInfo) {
    super();
  }
}

export function typeOfClassAlone(type: ClassObject): TypeInfo {
  try {
    return typeOfClass(type);
  } catch (error) {
    if (!isInvalidTypes(error)) throw error;
    throw exception(
      "FlinkRuntimeException",
      "Cannot extract TypeInformation from Class alone, because generic parameters are missing. Please use " +
        "TypeInformation.of(TypeHint) instead, or another equivalent method in the API that accepts a TypeHint instead " +
        "of a Class. For example for a Tuple2<Long, String> pass a 'new TypeHint<Tuple2<Long, String>>(){}'.",
    );
  }
}

function totalFieldsOf(type: TypeInfo): number {
  return type instanceof CompositeType ? type.fields.reduce((sum, field) => sum + totalFieldsOf(field), 0) : 1;
}

function serializerOf(this: TypeInfo): JavaSerializer {
  return new JavaSerializer(this);
}

javaClass(`abstract class ${TYPE_INFO}.TypeInformation<T> implements Serializable`, TypeInfo, {
  "static <T> TypeInformation<T> of(Class<T>)": typeOfClassAlone,
  "static <T> TypeInformation<T> of(TypeHint<T>)": (hint: JavaTypeHint) => hint.typeInfo,
  "Class<T> getTypeClass()"(): ClassObject {
    return classObjectNamed(this.className);
  },
  "boolean isBasicType()"(): boolean {
    return this instanceof BasicType && !/^java\.sql|Local/.test(this.className);
  },
  "boolean isTupleType()"(): boolean {
    return this instanceof TupleType || this instanceof RowType;
  },
  "int getArity()"(): number {
    return this instanceof CompositeType ? this.fields.length : 1;
  },
  "int getTotalFields()"(): number {
    return totalFieldsOf(this);
  },
  "TypeSerializer<T> createSerializer(ExecutionConfig)": serializerOf,
  "TypeSerializer<T> createSerializer(SerializerConfig)": serializerOf,
});

javaClass(`abstract class ${TYPE_INFO}.TypeHint<T>`, JavaTypeHint, {
  "TypeHint()"() {
    return new this();
  },
  "TypeInformation<T> getTypeInfo()"(): TypeInfo {
    return this.typeInfo;
  },
});

javaClass(`interface ${JAVA_UTILS}.ResultTypeQueryable<T>`, {
  "abstract TypeInformation<T> getProducedType()": "getProducedType",
});

javaClass(`class ${JAVA_UTILS}.TypeExtractor`, {
  "static <X> TypeInformation<X> getForClass(Class<X>)": typeOfClass,
  "static <X> TypeInformation<X> createTypeInfo(Class<X>)": typeOfClass,
  "static <X> TypeInformation<X> getForObject(X)": typeOfObject,
});

/** A static field for each of these types, whose declaration is made from the class and the constant's name. */
function constants(
  kinds: Record<string, BasicKind>,
  declare: (className: string, name: string, kind: BasicKind) => string,
  make = (type: BasicType): unknown => type,
): Members {
  return Object.fromEntries(
    Object.entries(kinds).map(([name, kind]) => [
      `static final ${declare(BASIC_TYPES[kind].className, name, kind)}`,
      () => make(BASIC_TYPES[kind]),
    ]),
  );
}

const PRIMITIVES = Object.fromEntries(
  Object.entries(PRIMITIVE_KINDS).map(([name, kind]) => [name.toUpperCase(), kind]),
);
const SIMPLE = { ...PRIMITIVES, STRING: "String" } as const;
const BASIC = { ...SIMPLE, VOID: "Void", BIG_INT: "BigInteger", BIG_DEC: "BigDecimal", INSTANT: "Instant" } as const;
const LOCAL = { LOCAL_DATE: "LocalDate", LOCAL_TIME: "LocalTime", LOCAL_DATE_TIME: "LocalDateTime" } as const;
const SQL = { DATE: "SqlDate", TIME: "SqlTime", TIMESTAMP: "Timestamp" } as const;

javaClass(`class ${TYPE_INFO}.BasicTypeInfo<T> extends TypeInformation<T>`, BasicType, {
  ...constants({ ...BASIC, DATE: "Date" }, (type, name) => `BasicTypeInfo<${type}> ${name}_TYPE_INFO`),
  "static <X> BasicTypeInfo<X> getInfoFor(Class<X>)"(type: ClassObject): TypeInfo | null {
    const found = typeOfClass(type);
    return found instanceof BasicType ? found : null;
  },
});
javaClass(
  `class ${TYPE_INFO}.SqlTimeTypeInfo`,
  constants(SQL, (type, name) => `TypeInformation<${type}> ${name}`),
);
javaClass(
  `class ${TYPE_INFO}.LocalTimeTypeInfo`,
  constants(LOCAL, (type, name) => `TypeInformation<${type}> ${name}`),
);
javaClass(
  `class ${TYPE_INFO}.BasicArrayTypeInfo`,
  constants(
    SIMPLE,
    (type, name) => `TypeInformation<${type}[]> ${name}_ARRAY_TYPE_INFO`,
    (type) => new ArrayType(type),
  ),
);
javaClass(
  `class ${TYPE_INFO}.PrimitiveArrayTypeInfo<T> extends TypeInformation<T>`,
  PrimitiveArrayType,
  constants(
    PRIMITIVES,
    (_, name) => `PrimitiveArrayTypeInfo<${name.toLowerCase()}[]> ${name}_PRIMITIVE_ARRAY_TYPE_INFO`,
    primitiveArrayOf,
  ),
);

function primitiveArrayOf(element: TypeInfo): TypeInfo {
  const name: PrimitiveName | undefined = primitiveNameOf(element);
  if (!name) throw illegalArgument("Invalid element type for a primitive array.");
  return new PrimitiveArrayType(name);
}

javaClass(`abstract class ${COMMON_UTILS}.CompositeType<T> extends TypeInformation<T>`, CompositeType, {
  "String[] getFieldNames()"(): JavaArray {
    return stringArray([...this.names]);
  },
  "int getFieldIndex(String)"(name: string): number {
    return this.names.indexOf(name);
  },
  "<X> TypeInformation<X> getTypeAt(int)"(position: number): TypeInfo {
    if (!this.fields[position]) throw exception("IndexOutOfBoundsException");
    return this.fields[position];
  },
  "<X> TypeInformation<X> getTypeAt(String)"(name: string): TypeInfo {
    const found = this.fields[this.names.indexOf(name)];
    if (!found) throw exception("InvalidFieldReferenceException", `Unable to find field "${name}" in type ${this}.`);
    return found;
  },
  "TypeInformation<?>[] getFieldTypes()"(): JavaArray {
    return new JavaArray([...this.fields], `${TYPE_INFO}.TypeInformation`);
  },
});

type Types = JavaArray<TypeInfo>;

const tupleOfTypes = ({ items }: Types): TypeInfo => new TupleType([...items]);
const rowOfTypes = ({ items }: Types, names?: JavaArray<string>): TypeInfo =>
  new RowType([...items], names && [...names.items]);
const tupleOfClasses = ({ items }: JavaArray<ClassObject>): TypeInfo => new TupleType(items.map(typeOfClass));
const listOfType = (element: TypeInfo): TypeInfo => new ListType(element);
const mapOfTypes = (key: TypeInfo, value: TypeInfo): TypeInfo => new MapType(key, value);
const arrayOfType = (element: TypeInfo): TypeInfo => new ArrayType(element);
const eitherOfTypes = (left: TypeInfo, right: TypeInfo): TypeInfo => new EitherType(left, right);
const genericOf = (type: ClassObject): TypeInfo => new GenericType(type.name);

javaClass(`final class ${JAVA_UTILS}.TupleTypeInfo<T extends Tuple> extends CompositeType<T>`, TupleType, {
  "TupleTypeInfo(TypeInformation<?>...)": tupleOfTypes,
  "TupleTypeInfo(Class<T>, TypeInformation<?>...)": (type: ClassObject, types: Types) =>
    type.symbol?.library ? tupleOfTypes(types) : typeOfClass(type),
  "static <X extends Tuple> TupleTypeInfo<X> getBasicTupleTypeInfo(Class<?>...)": tupleOfClasses,
  "static <X extends Tuple> TupleTypeInfo<X> getBasicAndBasicValueTupleTypeInfo(Class<?>...)": tupleOfClasses,
});
javaClass(`class ${JAVA_UTILS}.RowTypeInfo extends CompositeType<Row>`, RowType, {
  "RowTypeInfo(TypeInformation<?>...)": rowOfTypes,
  "RowTypeInfo(TypeInformation<?>[], String[])": rowOfTypes,
});
javaClass(`class ${JAVA_UTILS}.PojoTypeInfo<T> extends CompositeType<T>`, PojoType, {});
javaClass(`class ${JAVA_UTILS}.EnumTypeInfo<T> extends TypeInformation<T>`, EnumType, {
  "EnumTypeInfo(Class<T>)": typeOfClass,
});
javaClass(`class ${JAVA_UTILS}.GenericTypeInfo<T> extends TypeInformation<T>`, GenericType, {
  "GenericTypeInfo(Class<T>)": genericOf,
});
javaClass(`final class ${JAVA_UTILS}.ListTypeInfo<T> extends TypeInformation<List<T>>`, ListType, {
  "ListTypeInfo(TypeInformation<T>)": listOfType,
  "ListTypeInfo(Class<T>)": (type: ClassObject) => new ListType(typeOfClassAlone(type)),
});
javaClass(`final class ${JAVA_UTILS}.SetTypeInfo<T> extends TypeInformation<Set<T>>`, SetType, {
  "SetTypeInfo(TypeInformation<T>)": (element: TypeInfo) => new SetType(element),
});
javaClass(`class ${JAVA_UTILS}.MapTypeInfo<K, V> extends TypeInformation<Map<K, V>>`, MapType, {
  "MapTypeInfo(TypeInformation<K>, TypeInformation<V>)": mapOfTypes,
  "MapTypeInfo(Class<K>, Class<V>)": (key: ClassObject, value: ClassObject) =>
    new MapType(typeOfClassAlone(key), typeOfClassAlone(value)),
});
javaClass(`class ${JAVA_UTILS}.ObjectArrayTypeInfo<T, C> extends TypeInformation<T>`, ArrayType, {
  "static <T, C> ObjectArrayTypeInfo<T, C> getInfoFor(TypeInformation<C>)": arrayOfType,
});
javaClass(`class ${JAVA_UTILS}.EitherTypeInfo<L, R> extends TypeInformation<Either<L, R>>`, EitherType, {
  "EitherTypeInfo(TypeInformation<L>, TypeInformation<R>)": eitherOfTypes,
});

function extractedAs(Kind: abstract new (...args: never[]) => TypeInfo, what: string): (type: ClassObject) => TypeInfo {
  return (type) => {
    const found = typeOfClass(type);
    if (found instanceof Kind) return found;
    throw invalidTypes(`${what} type expected but was: ${found}`);
  };
}

function pojoWithFields(type: ClassObject, given: JavaMap<string, TypeInfo>): TypeInfo {
  const types = new Map(entriesOf(given));
  const fields = serializedFieldsOf(type.symbol!).filter(({ name }) => types.has(name));
  const missing = [...types.keys()].find((name) => !fields.some((field) => field.name === name));
  if (missing !== undefined) throw invalidTypes(`Field '${missing}' could not be accessed.`);
  return new PojoType(
    type.symbol!,
    fields.map((symbol) => ({ symbol, type: types.get(symbol.name)! })),
  );
}

javaClass(`class ${TYPE_INFO}.Types`, {
  ...constants({ ...BASIC, ...LOCAL }, (type, name) => `TypeInformation<${type}> ${name}`),
  ...constants(SQL, (type, name) => `TypeInformation<${type}> SQL_${name}`),
  "static <T extends Tuple> TypeInformation<T> TUPLE(TypeInformation<?>...)": tupleOfTypes,
  "static <T extends Tuple> TypeInformation<T> TUPLE(Class<T>)": extractedAs(TupleType, "Tuple"),
  "static TypeInformation<Row> ROW(TypeInformation<?>...)": rowOfTypes,
  "static TypeInformation<Row> ROW_NAMED(String[], TypeInformation<?>...)": (names: JavaArray<string>, types: Types) =>
    rowOfTypes(types, requireNonNull(names)),
  "static <T> TypeInformation<T> POJO(Class<T>)": extractedAs(PojoType, "POJO"),
  "static <T> TypeInformation<T> POJO(Class<T>, Map<String, TypeInformation<?>>)": pojoWithFields,
  "static <T> TypeInformation<T> GENERIC(Class<T>)": genericOf,
  "static TypeInformation<?> PRIMITIVE_ARRAY(TypeInformation<?>)": primitiveArrayOf,
  "static <E> TypeInformation<E[]> OBJECT_ARRAY(TypeInformation<E>)": arrayOfType,
  "static <K, V> TypeInformation<Map<K, V>> MAP(TypeInformation<K>, TypeInformation<V>)": mapOfTypes,
  "static <E> TypeInformation<List<E>> LIST(TypeInformation<E>)": listOfType,
  "static <E> TypeInformation<Set<E>> SET(TypeInformation<E>)": (element: TypeInfo) => new SetType(element),
  "static <E extends Enum<E>> TypeInformation<E> ENUM(Class<E>)": typeOfClass,
  "static <L, R> TypeInformation<Either<L, R>> EITHER(TypeInformation<L>, TypeInformation<R>)": eitherOfTypes,
});

javaClass(`abstract class ${COMMON_UTILS}.TypeSerializer<T> implements Serializable`, JavaSerializer, {
  "T copy(T)"(value: unknown): unknown {
    return this.type ? this.type.toJava(this.type.toEngine(value)) : value;
  },
});

class KryoSerializer extends JavaSerializer {}

javaClass(
  "class org.apache.flink.api.java.typeutils.runtime.kryo.KryoSerializer<T> extends TypeSerializer<T>",
  KryoSerializer,
  Object.fromEntries(
    ["ExecutionConfig", "SerializerConfig"].map((config) => [
      `KryoSerializer(Class<T>, ${config})`,
      ({ typeName }: ClassObject) => new KryoSerializer(new GenericType(typeName)),
    ]),
  ),
);

addMembers("SerializerConfigImpl", { "SerializerConfigImpl()": construct });

for (const [name, kind] of Object.entries({ ...SIMPLE, VOID: "Void" } as const)) {
  const type = BASIC_TYPES[kind];
  const simpleName = `${name[0]}${name.slice(1).toLowerCase()}Serializer`;
  class Serializer extends JavaSerializer {}
  javaClass(`final class ${COMMON_UTILS}.base.${simpleName} extends TypeSerializer<${type.className}>`, Serializer, {
    [`${simpleName}()`]: () => new Serializer(type),
    [`static final ${simpleName} INSTANCE`]: () => new Serializer(type),
  });
}
