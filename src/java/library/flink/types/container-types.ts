import { narrowLong } from "../../../../types/checks/basic-values.ts";
import { Either } from "../../../../types/values/either.ts";
import { PRIMITIVE_ARRAYS } from "../../../../types/model/physical.ts";
import { JavaArray } from "../../../runtime/array.ts";
import type { JavaEnum } from "../../../runtime/enum.ts";
import { cast } from "../../../runtime/object.ts";
import { ArrayList } from "../../util/array-list.ts";
import { filled } from "../../util/collection.ts";
import { HashMap } from "../../util/hash-map.ts";
import { HashSet } from "../../util/hash-set.ts";
import { itemsOf, type JavaIterable } from "../../util/iteration.ts";
import { entriesOf, type JavaMap, putEach } from "../../util/map.ts";
import { BasicType, PRIMITIVE_KINDS, type PrimitiveName } from "./basic-types.ts";
import { type JavaEither, JavaLeft, JavaRight } from "./either.ts";
import { type Converters, orNull, TypeInfo } from "./type-info.ts";

function nullable({ physical, toJava, toEngine }: Converters): Converters {
  return { physical, toJava: orNull(toJava), toEngine: orNull(toEngine) };
}

/** Flink sizes a map or set for its entries, which shows in their order. */
function capacityFor(size: number): number {
  return size <= 2 ? size + 1 : Math.ceil(size / 0.75);
}

export class ListType extends TypeInfo {
  constructor(readonly element: TypeInfo) {
    super(
      "java.util.List",
      `List<${element}>`,
      nullable({
        physical: { kind: "list", element: element.physical },
        toJava: (items: unknown[]) => new ArrayList(items.map(element.toJava)),
        toEngine: (list) => itemsOf(cast<JavaIterable>(list, "java.util.List")).map(element.toEngine),
      }),
    );
  }
}

export class SetType extends TypeInfo {
  constructor(readonly element: TypeInfo) {
    super(
      "java.util.Set",
      `Set<${element}>`,
      nullable({
        physical: { kind: "set", element: element.physical },
        toJava: (items: Set<unknown>) =>
          filled(new HashSet(capacityFor(items.size)), Array.from(items, element.toJava)),
        toEngine: (set) => new Set(itemsOf(cast<JavaIterable>(set, "java.util.Set")).map(element.toEngine)),
      }),
    );
  }
}

export class MapType extends TypeInfo {
  constructor(
    readonly key: TypeInfo,
    readonly value: TypeInfo,
  ) {
    super(
      "java.util.Map",
      `Map<${key}, ${value}>`,
      nullable({
        physical: { kind: "map", key: key.physical, value: value.physical },
        toJava: (map: Map<unknown, unknown>) =>
          putEach(
            new HashMap(capacityFor(map.size)),
            Array.from(map, ([name, item]) => [key.toJava(name), value.toJava(item)]),
          ),
        toEngine: (map) =>
          new Map(
            entriesOf(cast<JavaMap>(map, "java.util.Map")).map(([name, item]) => [
              key.toEngine(name),
              value.toEngine(item),
            ]),
          ),
      }),
    );
  }
}

export class ArrayType extends TypeInfo {
  constructor(readonly element: TypeInfo) {
    super(
      `${element.className}[]`,
      `${element instanceof BasicType ? "Basic" : "Object"}ArrayTypeInfo<${element}>`,
      nullable({
        physical: { kind: "objectArray", element: element.physical },
        toJava: (items: unknown[]) => new JavaArray(items.map(element.toJava), element.className),
        toEngine: ({ items }: JavaArray) => items.map(element.toEngine),
      }),
    );
  }
}

function primitiveArrayConverters(name: PrimitiveName): Omit<Converters, "physical"> {
  const wrap = (items: unknown[]): JavaArray => new JavaArray(items, name);
  if (name === "char") {
    return {
      toJava: (items: string[]) => wrap(items.map((text) => text.charCodeAt(0))),
      toEngine: ({ items }: JavaArray<number>) => items.map((code) => String.fromCharCode(code)),
    };
  }
  if (name === "long") {
    return {
      toJava: (items: BigInt64Array) => wrap(Array.from(items, narrowLong)),
      toEngine: ({ items }: JavaArray<number>) => BigInt64Array.from(items, BigInt),
    };
  }
  const Made = (PRIMITIVE_ARRAYS[PRIMITIVE_KINDS[name]] ?? Array) as typeof Float64Array;
  return { toJava: (items) => wrap(Array.from(items)), toEngine: ({ items }: JavaArray<number>) => Made.from(items) };
}

export class PrimitiveArrayType extends TypeInfo {
  constructor(readonly elementName: PrimitiveName) {
    const physical = { kind: "primitiveArray", element: PRIMITIVE_KINDS[elementName] } as const;
    super(`${elementName}[]`, `${elementName}[]`, nullable({ physical, ...primitiveArrayConverters(elementName) }));
  }
}

export class EitherType extends TypeInfo {
  constructor(
    readonly left: TypeInfo,
    readonly right: TypeInfo,
  ) {
    super(
      "org.apache.flink.types.Either",
      `Either <${left}, ${right}>`,
      nullable({
        physical: { kind: "either", left: left.physical, right: right.physical },
        toJava: (either: Either<unknown, unknown>) =>
          either.isLeft() ? new JavaLeft(left.toJava(either.content)) : new JavaRight(right.toJava(either.content)),
        toEngine: (either: JavaEither) =>
          either.isLeft() ? Either.Left(left.toEngine(either.value)) : Either.Right(right.toEngine(either.value)),
      }),
    );
  }
}

export class EnumType extends TypeInfo {
  constructor(className: string, constants: readonly JavaEnum[]) {
    const byName = new Map(constants.map((constant) => [constant.constantName, constant]));
    super(
      className,
      `EnumTypeInfo<${className}>`,
      nullable({
        physical: { kind: "enum", constants: [...byName.keys()] },
        toJava: (name: string) => byName.get(name),
        toEngine: (constant: JavaEnum) => constant.constantName,
      }),
    );
  }
}
