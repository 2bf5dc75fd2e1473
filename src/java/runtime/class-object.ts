import type { ClassSymbol } from "../check/symbols.ts";
import { arrayOf, classType, erasure, PRIMITIVES, type Type, UNKNOWN, VOID } from "../check/types.ts";
import { arrayClassName, JavaArray } from "./array.ts";
import { findLibraryClass } from "./declare.ts";
import { currentEvaluation } from "./evaluation.ts";
import { JavaClass } from "./java-class.ts";
import { classOf, hashCode, JavaObject } from "./object.ts";

/** A `java.lang.Class`. It has only a name, so one serves all evaluations. */
export class ClassObject extends JavaObject {
  constructor(
    /** A primitive's name or a class's binary name, with `[]` for each dimension. */
    readonly typeName: string,
  ) {
    super();
  }

  /** The name that `getName` returns. */
  get name(): string {
    return this.component ? arrayClassName(this.component.typeName) : this.typeName;
  }

  /** The component type, if this is an array class. */
  get component(): ClassObject | undefined {
    return this.typeName.endsWith("[]") ? classObjectNamed(this.typeName.slice(0, -2)) : undefined;
  }

  get isPrimitive(): boolean {
    return this.typeName === "void" || PRIMITIVES.has(this.typeName);
  }

  /** The runtime class. A primitive or an array has none. */
  get runtime(): JavaClass | undefined {
    return runtimeClassNamed(this.typeName);
  }

  get symbol(): ClassSymbol | undefined {
    const { runtime } = this;
    return runtime && symbolOf(runtime);
  }

  /** The erased type. */
  get type(): Type {
    const { component, symbol, typeName } = this;
    if (component) return arrayOf(component.type);
    if (symbol) return classType(symbol);
    return PRIMITIVES.get(typeName) ?? (typeName === "void" ? VOID : UNKNOWN);
  }

  isAssignableFrom(other: ClassObject): boolean {
    if (other === this) return true;
    if (this.isPrimitive || other.isPrimitive) return false;
    if (this.component) return !!other.component && this.component.isAssignableFrom(other.component);
    const runtime = other.component ? classOf(new JavaArray([])) : other.runtime;
    return this.typeName === "java.lang.Object" || !!runtime?.ancestors.has(this.runtime!);
  }

  isInstance(value: unknown): boolean {
    if (value === null) return false;
    if (this.component) return this.isAssignableFrom(classObjectOfValue(value));
    return classOf(value).ancestors.has(this.runtime!);
  }

  /** On a JVM this hash differs from run to run. Here it is the same in every subtask. */
  override hashCode(): number {
    return hashCode(this.typeName);
  }

  override toString(): string {
    return this.isPrimitive ? this.name : `${this.runtime?.isInterface ? "interface" : "class"} ${this.name}`;
  }

  override toPlain(): unknown {
    return this.toString();
  }
}

export function runtimeClassNamed(binaryName: string): JavaClass | undefined {
  const { userClasses, lambdaClasses } = currentEvaluation();
  const own = userClasses.get(binaryName) ?? lambdaClasses.get(binaryName);
  return own ?? findLibraryClass(binaryName.replaceAll("$", "."))?.runtime;
}

const byName = new Map<string, ClassObject>();

export function classObjectNamed(typeName: string): ClassObject {
  if (!byName.has(typeName)) byName.set(typeName, new ClassObject(typeName));
  return byName.get(typeName)!;
}

/** A type's erased name, in the form that an array uses for the type of its items. */
export function erasedNameOf(type: Type): string {
  const erased = erasure(type);
  if (erased.kind === "array") return `${erasedNameOf(erased.element)}[]`;
  if (erased.kind === "class") return erased.symbol.binaryName;
  if (erased.kind === "primitive") return erased.name;
  return erased.kind === "void" ? "void" : "java.lang.Object";
}

export function classObjectOf(type: Type | JavaClass): ClassObject {
  return classObjectNamed(type instanceof JavaClass ? type.name : erasedNameOf(type));
}

/** Implements `getClass`. */
export function classObjectOfValue(value: unknown): ClassObject {
  return value instanceof JavaArray ? classObjectNamed(`${value.elementType}[]`) : classObjectOf(classOf(value));
}

/** A class's symbol. A lambda's class has none. */
export function symbolOf(type: JavaClass): ClassSymbol | undefined {
  if (type.library) return currentEvaluation().compilation.table.find(type.library.name);
  return type.symbol as ClassSymbol | undefined;
}
