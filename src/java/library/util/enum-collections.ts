import type { JavaArray } from "../../runtime/array.ts";
import type { ClassObject } from "../../runtime/class-object.ts";
import { javaClass } from "../../runtime/declare.ts";
import type { JavaEnum } from "../../runtime/enum.ts";
import { isInstance } from "../../runtime/object.ts";
import { enumConstantsOf, enumOf } from "../../runtime/reflection.ts";
import { type Collection, construct, filled } from "./collection.ts";
import { constructFromMap } from "./hash-map.ts";
import { cloneMapSet, MapSet } from "./hash-set.ts";
import { illegalArgument, itemsOf } from "./iteration.ts";
import { NONE } from "./slot-map.ts";
import { SkipListMap } from "./tree-map.ts";

/** Constants compare by ordinal, and Java's iterators over these collections tolerate changes too. */
class EnumMap extends SkipListMap<unknown, unknown> {
  override slotOf(key: unknown): number {
    return isInstance(key, "java.lang.Enum") ? super.slotOf(key) : NONE;
  }
}

class EnumSet extends MapSet<unknown, EnumMap> {
  /** All the constants of the enum. */
  constructor(readonly universe: unknown[]) {
    super(new EnumMap());
  }
}

const constantsOf = (type: ClassObject): unknown[] => [...enumConstantsOf(type.symbol!)];

function enumSetOf(items: unknown[], member = items[0]): EnumSet {
  return filled(new EnumSet([...enumConstantsOf(enumOf(member as JavaEnum))]), items);
}

javaClass(
  "class java.util.EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Cloneable, Serializable",
  EnumMap,
  {
    "EnumMap(Class<K>)": construct,
    "EnumMap(Map<K, ? extends V>)": constructFromMap,
    "EnumMap<K, V> clone()": "clone",
  },
);

const STATIC = "static <E extends Enum<E>> EnumSet<E>";

javaClass(
  "class java.util.EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable",
  EnumSet,
  {
    [`${STATIC} noneOf(Class<E>)`]: (type: ClassObject) => new EnumSet(constantsOf(type)),
    [`${STATIC} allOf(Class<E>)`]: (type: ClassObject) => filled(new EnumSet(constantsOf(type)), constantsOf(type)),
    [`${STATIC} of(E, E...)`]: (first: unknown, rest: JavaArray) => enumSetOf([first, ...rest.items]),
    [`${STATIC} range(E, E)`](from: JavaEnum, to: JavaEnum) {
      if (from.position > to.position) throw illegalArgument(`${from.toString()} > ${to.toString()}`);
      const set = enumSetOf([], from);
      return filled(set, set.universe.slice(from.position, to.position + 1));
    },
    [`${STATIC} complementOf(EnumSet<E>)`](other: EnumSet) {
      const others = other.universe.filter((constant) => !other.contains(constant));
      return filled(new EnumSet(other.universe), others);
    },
    [`${STATIC} copyOf(Collection<E>)`](other: Collection) {
      if (other instanceof EnumSet) return cloneMapSet.call(other);
      if (other.isEmpty()) throw illegalArgument("Collection is empty");
      return enumSetOf(itemsOf(other));
    },
    "EnumSet<E> clone()": cloneMapSet,
  },
);
