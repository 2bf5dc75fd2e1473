import { addMembers, javaClass, type Members } from "../../runtime/declare.ts";
import { compareTo, equals, hashCode, JavaObject, toText } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { isEntry } from "../util/map.ts";
import { LANG_3 } from "./classes.ts";

type Part = "left" | "middle" | "right";

abstract class Tuple extends JavaObject {
  declare left: unknown;
  declare middle: unknown;
  declare right: unknown;

  constructor(values: unknown[]) {
    super();
    (this as Tuple).parts.forEach((part, place) => (this[part] = values[place] ?? null));
  }

  abstract get parts(): Part[];

  get values(): unknown[] {
    return this.parts.map((part) => this[part]);
  }

  /** Compares tuples part by part, with null first. */
  compareTo(other: Tuple): number {
    for (const part of this.parts) {
      const [a, b] = [this[part], other[part]];
      const order = a === null || b === null ? Number(b === null) - Number(a === null) : compareTo(a, b);
      if (order !== 0) return order;
    }
    return 0;
  }

  override hashCode(): number {
    return this.values.reduce<number>((hash, value) => hash ^ hashCode(value), 0);
  }

  override toString(): string {
    return `(${this.values.map(toText).join()})`;
  }
}

class Pair extends Tuple {
  get parts(): Part[] {
    return ["left", "right"];
  }

  override equals(other: unknown): boolean {
    return isEntry(other) && equals(this.left, other.getKey()) && equals(this.right, other.getValue());
  }
}

class Triple extends Tuple {
  get parts(): Part[] {
    return ["left", "middle", "right"];
  }

  override equals(other: unknown): boolean {
    return other instanceof Triple && this.parts.every((part) => equals(this[part], other[part]));
  }
}

const capitalized = (part: string): string => part[0]!.toUpperCase() + part.slice(1);
const typeOf = (part: string): string => capitalized(part)[0]!;

function getterOf(part: Part): (this: Tuple) => unknown {
  return function () {
    return this[part];
  };
}

function declareTuple(name: string, Base: typeof Pair | typeof Triple, interfaces: string, more: Members): void {
  const { parts } = Base.prototype;
  const variables = parts.map(typeOf).join(", ");
  const [Immutable, Mutable] = [class extends (Base as typeof Pair) {}, class extends (Base as typeof Pair) {}];
  const factory = (self: string, Made: typeof Pair): Members => ({
    [`static <${variables}> ${self}<${variables}> of(${variables})`]: (...values: unknown[]) => new Made(values),
  });
  const type = `${name}<${variables}>`;
  javaClass(`abstract class ${LANG_3}.tuple.${type} implements ${interfaces}Comparable<${type}>, Serializable`, Base, {
    ...factory(name, Immutable),
    ...Object.fromEntries(parts.map((part) => [`${typeOf(part)} get${capitalized(part)}()`, getterOf(part)])),
    ...more,
    [`int compareTo(${type})`]: "compareTo",
  });
  for (const [kind, Made] of Object.entries({ Immutable, Mutable })) {
    const members = factory(kind + name, Made);
    members[`${kind}${name}(${variables})`] = (...values: unknown[]) => new Made(values);
    for (const part of parts) {
      members[`${Made === Immutable ? "final " : ""}${typeOf(part)} ${part}`] = part;
      if (Made === Immutable) continue;
      members[`${kind}${name}()`] = () => new Made([]);
      members[`void set${capitalized(part)}(${typeOf(part)})`] = function (this: Tuple, value: unknown) {
        this[part] = value;
      };
    }
    javaClass(`class ${LANG_3}.tuple.${kind}${type} extends ${LANG_3}.tuple.${type}`, Made, members);
  }
}

declareTuple("Triple", Triple, "", {});
declareTuple("Pair", Pair, "java.util.Map.Entry<L, R>, ", {
  "L getKey()": getterOf("left"),
  "R getValue()": getterOf("right"),
  "R setValue(R)"(): never {
    throw exception("UnsupportedOperationException");
  },
});

addMembers<Pair>(`${LANG_3}.tuple.MutablePair`, {
  "R setValue(R)"(value: unknown): unknown {
    const old = this.right;
    this.right = value;
    return old;
  },
});
