// The part of java.lang.reflect with which jobs fill and read their own beans. Access is never denied.
import { javaRunMessages } from "../../../messages/en/java-run.ts";
import type { ClassSymbol, FieldSymbol, MethodSymbol } from "../../check/symbols.ts";
import { type Type, unboxed } from "../../check/types.ts";
import { JavaArray } from "../../runtime/array.ts";
import { BOXERS } from "../../runtime/boxing.ts";
import { caught } from "../../runtime/catching.ts";
import { type ClassObject, classObjectOf, classObjectOfValue } from "../../runtime/class-object.ts";
import { addMembers, javaClass } from "../../runtime/declare.ts";
import { JavaObject } from "../../runtime/object.ts";
import { refuse } from "../../runtime/operations.ts";
import { construct, getField, methodOf, setField } from "../../runtime/reflection.ts";
import { exception, requireNonNull } from "../../runtime/throwable.ts";

const MODIFIER_BITS = {
  public: 1,
  private: 2,
  protected: 4,
  static: 8,
  final: 16,
  volatile: 64,
  transient: 128,
  abstract: 1024,
};
/** Each type widens to those after it. A char widens as a short does. */
const WIDENING = ["byte", "short", "int", "long", "float", "double"];

/** A member refers to its symbol by name, since a function may hold the member and be copied field by field. */
abstract class Member<Symbol extends FieldSymbol | MethodSymbol> extends JavaObject {
  constructor(
    readonly owner: ClassObject,
    readonly place: number,
  ) {
    super();
  }

  abstract get symbol(): Symbol;

  override equals(other: unknown): boolean {
    return other instanceof Member && other.symbol === this.symbol;
  }

  override hashCode(): number {
    return this.owner.hashCode() ^ this.place;
  }

  override toString(): string {
    return refuse(javaRunMessages.reflection("toString()"));
  }

  override toPlain(): unknown {
    return this.symbol.name;
  }
}

class Field extends Member<FieldSymbol> {
  get symbol(): FieldSymbol {
    return this.owner.symbol!.fields[this.place]!;
  }
}

class Method extends Member<MethodSymbol> {
  get symbol(): MethodSymbol {
    return this.owner.symbol!.methods[this.place]!;
  }
}

class Constructor extends Member<MethodSymbol> {
  get symbol(): MethodSymbol {
    return this.owner.symbol!.constructors[this.place]!;
  }
}

/** The library's classes have other members here than in Java, so only the user's own can be looked into. */
function ownSymbolOf({ symbol, name }: ClassObject): ClassSymbol {
  if (symbol && (!symbol.library || name === "java.lang.Object")) return symbol;
  return refuse(javaRunMessages.reflection(name));
}

function lineageOf(type: ClassObject): ClassObject[] {
  const symbol = ownSymbolOf(type);
  return [symbol, ...symbol.ancestors.keys()].filter(({ library }) => !library).map((each) => classObjectOf(each.type));
}

const fieldsOf = (type: ClassObject): Field[] => ownSymbolOf(type).fields.map((_, place) => new Field(type, place));
const methodsOf = (type: ClassObject): Method[] => ownSymbolOf(type).methods.map((_, place) => new Method(type, place));
const isPublic = ({ symbol }: Field | Method): boolean => symbol.modifiers.has("public");

function findField(fields: Field[], name: string): Field {
  const found = fields.find(({ symbol }) => symbol.name === name);
  if (!found) throw exception("NoSuchFieldException", name);
  return found;
}

function findMethod<M extends Method | Constructor>(
  type: ClassObject,
  all: M[],
  name: string,
  given: JavaArray<ClassObject> | null,
): M {
  const wanted = given?.items.map((each) => each.name).join() ?? "";
  const found = all.find(
    ({ symbol }) =>
      (symbol.kind === "constructor" || symbol.name === name) &&
      symbol.parameters.map((parameter) => classObjectOf(parameter.type).name).join() === wanted,
  );
  if (!found) throw exception("NoSuchMethodException", `${type.name}.${name}(${wanted})`);
  return found;
}

function constructorsOf(type: ClassObject): Constructor[] {
  const symbol = ownSymbolOf(type);
  if (symbol.hasOuterInstance || symbol.kind === "enum") refuse(javaRunMessages.reflection(type.name));
  return symbol.constructors.map((_, place) => new Constructor(type, place));
}

function boxed(value: unknown, type: Type): unknown {
  return (type.kind === "primitive" ? BOXERS[type.name]?.(value as never) : undefined) ?? value ?? null;
}

/** Unboxes and widens a value for a place of this type. Undefined if it does not fit. */
function fitted(value: unknown, type: Type): unknown {
  if (type.kind !== "primitive") return value === null || classObjectOf(type).isInstance(value) ? value : undefined;
  const from = value === null ? undefined : unboxed(classObjectOfValue(value).type)?.name;
  const held = (value as { value?: unknown } | null)?.value ?? value;
  if (from === type.name) return held;
  const rank = WIDENING.indexOf(from === "char" ? "short" : from!);
  if (rank < 0 || rank >= WIDENING.indexOf(type.name)) return undefined;
  return type.name === "float" ? Math.fround(Number(held)) : Number(held);
}

function checkTarget({ symbol, owner }: Field | Method, target: unknown): void {
  if (!symbol.isStatic && !owner.isInstance(requireNonNull(target)))
    throw exception("IllegalArgumentException", "object is not an instance of declaring class");
}

function invoke({ parameters }: MethodSymbol, given: JavaArray | null, call: (args: unknown[]) => unknown): unknown {
  const values = given?.items ?? [];
  if (values.length !== parameters.length) throw exception("IllegalArgumentException", "wrong number of arguments");
  const args = values.map((value, place) => fitted(value, parameters[place]!.type));
  if (args.includes(undefined)) throw exception("IllegalArgumentException", "argument type mismatch");
  try {
    return call(args);
  } catch (error) {
    throw exception("InvocationTargetException", null, caught(error));
  }
}

addMembers<ClassObject>("java.lang.Class", {
  "java.lang.reflect.Field[] getDeclaredFields()"(): JavaArray {
    return new JavaArray(fieldsOf(this), "java.lang.reflect.Field");
  },
  "java.lang.reflect.Field[] getFields()"(): JavaArray {
    return new JavaArray(lineageOf(this).flatMap(fieldsOf).filter(isPublic), "java.lang.reflect.Field");
  },
  "java.lang.reflect.Field getDeclaredField(String) throws NoSuchFieldException"(name: string): Field {
    return findField(fieldsOf(this), name);
  },
  "java.lang.reflect.Field getField(String) throws NoSuchFieldException"(name: string): Field {
    return findField(lineageOf(this).flatMap(fieldsOf).filter(isPublic), name);
  },
  "java.lang.reflect.Method getDeclaredMethod(String, Class<?>...) throws NoSuchMethodException"(
    name: string,
    types: JavaArray<ClassObject>,
  ): Method {
    return findMethod(this, methodsOf(this), name, types);
  },
  "java.lang.reflect.Method getMethod(String, Class<?>...) throws NoSuchMethodException"(
    name: string,
    types: JavaArray<ClassObject>,
  ): Method {
    const isLibrarys = [...ownSymbolOf(this).ancestors.keys()].some(
      ({ library, methods }) => library && methods.some((each) => each.name === name),
    );
    const own = lineageOf(this).flatMap(methodsOf).filter(isPublic);
    if (isLibrarys && !own.some(({ symbol }) => symbol.name === name)) refuse(javaRunMessages.reflection(name));
    return findMethod(this, own, name, types);
  },
  "java.lang.reflect.Constructor<T> getDeclaredConstructor(Class<?>...) throws NoSuchMethodException"(
    types: JavaArray<ClassObject>,
  ): Constructor {
    return findMethod(this, constructorsOf(this), "<init>", types);
  },
  "java.lang.reflect.Constructor<T> getConstructor(Class<?>...) throws NoSuchMethodException"(
    types: JavaArray<ClassObject>,
  ): Constructor {
    return findMethod(this, constructorsOf(this).filter(isPublic), "<init>", types);
  },
});

javaClass("abstract class java.lang.reflect.AccessibleObject", Member<FieldSymbol | MethodSymbol>, {
  "void setAccessible(boolean)"(): void {},
  "String getName()"(): string {
    return this.symbol.kind === "constructor" ? this.owner.name : this.symbol.name;
  },
  "Class<?> getDeclaringClass()"(): ClassObject {
    return this.owner;
  },
  "int getModifiers()"(): number {
    return Object.entries(MODIFIER_BITS).reduce(
      (all, [name, bit]) => all | (this.symbol.modifiers.has(name) ? bit : 0),
      0,
    );
  },
});

javaClass("final class java.lang.reflect.Field extends AccessibleObject", Field, {
  "Class<?> getType()"(): ClassObject {
    return classObjectOf(this.symbol.type);
  },
  "Object get(Object) throws IllegalAccessException"(target: unknown): unknown {
    checkTarget(this, target);
    return boxed(getField(target, this.symbol), this.symbol.type);
  },
  "void set(Object, Object) throws IllegalAccessException"(target: unknown, value: unknown): void {
    checkTarget(this, target);
    const { symbol, owner } = this;
    const stored = fitted(value, symbol.type);
    const field = `${classObjectOf(symbol.type).name} field ${owner.name}.${symbol.name}`;
    const given = value === null ? "null value" : classObjectOfValue(value).name;
    if (stored === undefined) throw exception("IllegalArgumentException", `Can not set ${field} to ${given}`);
    if (symbol.modifiers.has("final") && (symbol.isStatic || symbol.owner.kind === "record"))
      throw exception(
        "IllegalAccessException",
        `Can not set ${symbol.isStatic ? "static " : ""}final ${field} to ${given}`,
      );
    setField(target, symbol, stored);
  },
});

javaClass("final class java.lang.reflect.Method extends AccessibleObject", Method, {
  "Class<?> getReturnType()"(): ClassObject {
    return classObjectOf(this.symbol.result);
  },
  "Object invoke(Object, Object...) throws IllegalAccessException, InvocationTargetException"(
    target: unknown,
    args: JavaArray | null,
  ): unknown {
    checkTarget(this, target);
    return boxed(
      invoke(this.symbol, args, (values) => methodOf(this.symbol)(target, ...values)),
      this.symbol.result,
    );
  },
});

javaClass("final class java.lang.reflect.Constructor<T> extends AccessibleObject", Constructor, {
  "T newInstance(Object...) throws InstantiationException, IllegalAccessException, InvocationTargetException"(
    args: JavaArray | null,
  ): unknown {
    if (this.symbol.owner.modifiers.has("abstract")) throw exception("InstantiationException");
    return invoke(this.symbol, args, (values) => construct(this.symbol, ...values));
  },
});

javaClass(
  "class java.lang.reflect.Modifier",
  Object.fromEntries(
    Object.entries(MODIFIER_BITS).flatMap(([name, bit]) => [
      [`static final int ${name.toUpperCase()}`, () => bit],
      [
        `static boolean is${name[0]!.toUpperCase()}${name.slice(1)}(int)`,
        (modifiers: number) => (modifiers & bit) !== 0,
      ],
    ]),
  ),
);
