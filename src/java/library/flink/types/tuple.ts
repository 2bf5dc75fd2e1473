import { LARGEST_TUPLE } from "../../../../types/model/physical.ts";
import { compile } from "../../../../types/code-generation.ts";
import { javaClass, type Members } from "../../../runtime/declare.ts";
import { equals, hashCode, JavaObject } from "../../../runtime/object.ts";
import { exception } from "../../../runtime/throwable.ts";
import { illegalArgument, nullField } from "../exceptions.ts";
import { arrayAwareText } from "./array-text.ts";

export const TUPLE_FIELDS = Array.from({ length: LARGEST_TUPLE }, (_, position) => `f${position}` as const);

export abstract class JavaTuple extends JavaObject {
  [field: `f${number}`]: unknown;

  abstract getArity(): number;

  getField(position: number): unknown {
    return this[this.nameAt(position)];
  }

  setField(value: unknown, position: number): void {
    this[this.nameAt(position)] = value;
  }

  values(): unknown[] {
    return TUPLE_FIELDS.slice(0, this.getArity()).map((name) => this[name]);
  }

  override equals(other: unknown): boolean {
    if (!(other instanceof JavaTuple) || other.getArity() !== this.getArity()) return false;
    return this.values().every((value, position) => equals(value, other.getField(position)));
  }

  override hashCode(): number {
    let hash = 0;
    for (let position = 0; position < this.getArity(); position++)
      hash = (Math.imul(hash, 31) + hashCode(this[TUPLE_FIELDS[position]!])) | 0;
    return hash;
  }

  override toString(): string {
    return `(${this.values().map(arrayAwareText).join(",")})`;
  }

  override toPlain(): unknown {
    return this.values();
  }

  private nameAt(position: number): `f${number}` {
    if (position >= 0 && position < this.getArity()) return TUPLE_FIELDS[position]!;
    throw exception("IndexOutOfBoundsException", String(position));
  }
}

export type TupleClass = new (...values: unknown[]) => JavaTuple;

/** Each tuple class is generated as code, so that making a tuple is as fast as making any object. */
function tupleClassOf(arity: number): TupleClass {
  const names = TUPLE_FIELDS.slice(0, arity);
  const extend = compile<(parent: unknown) => TupleClass>(`(Tuple) => class Tuple${arity} extends Tuple {
    constructor(${names.map((name) => `${name} = null`).join()}) {
      super();
      ${names.map((name) => `this.${name} = ${name};`).join(" ")}
    }
    getArity() { return ${arity}; }
  }`);
  return extend(JavaTuple);
}

/** The tuple classes, indexed by arity. */
export const TUPLE_CLASSES = Array.from({ length: LARGEST_TUPLE + 1 }, (_, arity) => tupleClassOf(arity));

export function tupleOf(values: readonly unknown[]): JavaTuple {
  return new TUPLE_CLASSES[values.length]!(...values);
}

export const TUPLE_PACKAGE = "org.apache.flink.api.java.tuple";

javaClass(`abstract class ${TUPLE_PACKAGE}.Tuple implements Serializable`, JavaTuple, {
  "static final int MAX_ARITY": () => LARGEST_TUPLE,
  "static Tuple newInstance(int)"(arity: number): JavaTuple {
    if (!TUPLE_CLASSES[arity]) throw illegalArgument(`The tuple arity must be in [0, ${LARGEST_TUPLE}].`);
    return new TUPLE_CLASSES[arity]();
  },
  "int getArity()": "getArity",
  "<T> T getField(int)": "getField",
  "<T> void setField(T, int)": "setField",
  "<T> T getFieldNotNull(int)"(position: number): unknown {
    const value = this.getField(position);
    if (value === null) throw nullField(position);
    return value;
  },
  "<T extends Tuple> T copy()": copy,
});

function copy(this: JavaTuple): JavaTuple {
  return tupleOf(this.values());
}

function construct(this: TupleClass, ...values: unknown[]): JavaTuple {
  return new this(...values);
}

function membersOf(Made: TupleClass, variables: readonly string[]): Members<JavaTuple> {
  const name = `Tuple${variables.length}`;
  const list = variables.join(", ");
  if (variables.length === 0) return { "Tuple0()": construct, "static final Tuple0 INSTANCE": () => new Made() };
  const names = TUPLE_FIELDS.slice(0, variables.length).join();
  return {
    ...Object.fromEntries(variables.map((variable, position) => [`${variable} f${position}`, `f${position}`])),
    [`${name}()`]: construct,
    [`${name}(${list})`]: compile(`function (${names}) { return new this(${names}); }`),
    [`static <${list}> ${name}<${list}> of(${list})`]: compile<(made: TupleClass) => TupleFactory>(
      `(Made) => (${names}) => new Made(${names})`,
    )(Made),
    [`${name}<${list}> copy()`]: copy,
    [`void setFields(${list})`](...values: unknown[]): void {
      values.forEach((value, position) => this.setField(value, position));
    },
    ...(variables.length === 2 && {
      "Tuple2<T1, T0> swap()"(this: JavaTuple): JavaTuple {
        return new Made(this.f1, this.f0);
      },
    }),
  };
}

type TupleFactory = (...values: unknown[]) => JavaTuple;

TUPLE_CLASSES.forEach((Made, arity) => {
  const variables = Array.from({ length: arity }, (_, position) => `T${position}`);
  const parameters = arity > 0 ? `<${variables.join(", ")}>` : "";
  javaClass(`class ${TUPLE_PACKAGE}.Tuple${arity}${parameters} extends Tuple`, Made, membersOf(Made, variables));
});
