// Reaches the members of any class by the checker's symbols.
import type { ClassSymbol, FieldSymbol, MethodSymbol } from "../check/symbols.ts";
import type { ClassType, Type } from "../check/types.ts";
import { JavaArray } from "./array.ts";
import { runtimeClassNamed, symbolOf } from "./class-object.ts";
import { constantNamed, type JavaEnum } from "./enum.ts";
import { currentEvaluation } from "./evaluation.ts";
import { fieldKey, isVirtual, slotsOf } from "./member-keys.ts";
import { classOf, methodsOf } from "./object.ts";
import { LambdaClass, runtimeClassOf, UserClass } from "./user-class.ts";

export { fieldKey, runtimeClassNamed, runtimeClassOf, symbolOf };

type Fields = Record<string, unknown>;
type Callable = (...args: unknown[]) => unknown;

/** The user's classes that the program uses. */
export function userClasses(): ClassSymbol[] {
  return Array.from(currentEvaluation().userClasses.values(), ({ symbol }) => symbol);
}

function initialized(symbol: ClassSymbol): UserClass {
  const owner = runtimeClassOf(symbol) as UserClass;
  owner.initialize();
  return owner;
}

/** The target of a static field is ignored. Primitives are not boxed. */
export function getField(target: unknown, field: FieldSymbol): unknown {
  if (!field.isStatic) return (target as Fields)[fieldKey(field)];
  if (field.library) return field.library.implementation!();
  return field.constant ?? initialized(field.owner).statics[fieldKey(field)];
}

export function setField(target: unknown, field: FieldSymbol, value: unknown): void {
  (field.isStatic ? initialized(field.owner).statics : (target as Fields))[fieldKey(field)] = value;
}

/** A function that calls the method, or the target's override of it. The target of a static method is ignored. */
export function methodOf(method: MethodSymbol): (target: unknown, ...args: unknown[]) => unknown {
  if (isVirtual(method)) {
    const [slot] = slotsOf(method);
    return (target, ...args) => (methodsOf(target)[slot!] as Callable).apply(target, args);
  }
  if (method.library) return (_, ...args) => (method.library!.implementation as Callable)(...args);
  if (method.isImplied)
    return (_, name) =>
      method.name === "values" ? enumValues(method.owner) : enumValueOf(method.owner, name as string);
  return (target, ...args) => (initialized(method.owner).functions.get(method) as Callable).apply(target, args);
}

/** An inner class gets no outer instance. */
export function construct<T = object>(constructor: MethodSymbol, ...args: unknown[]): T {
  const { owner, library } = constructor;
  if (library) return (library.implementation as Callable).apply(runtimeClassOf(owner).instances, args) as T;
  const { functions, instances, layout } = initialized(owner);
  const hidden = new Array<null>(layout.hiddenParameters).fill(null);
  return (functions.get(constructor) as Callable)(instances, null, ...hidden, ...args) as T;
}

/** An object whose fields have their default values. No constructor of the user's runs. */
export function allocate<T = object>(symbol: ClassSymbol): T {
  const runtime = runtimeClassOf(symbol);
  if (runtime instanceof UserClass) runtime.initialize();
  return new (runtime.instances as new () => object)() as T;
}

export interface LambdaSignature {
  /** The functional interface, with its type arguments. */
  type: ClassType;
  /** The erased parameter types, as in the method that javac compiles a lambda to. */
  parameters: Type[];
  returns: Type;
  isMethodReference: boolean;
  /** What a method reference names. */
  referenced?: MethodSymbol;
}

/** The signature of a user's lambda or method reference, or undefined for any other value. */
export function lambdaSignatureOf(fn: unknown): LambdaSignature | undefined {
  const runtime = classOf(fn);
  if (!(runtime instanceof LambdaClass)) return undefined;
  const { type, erasedParameters: parameters, erasedResult: returns, referenced } = runtime.lambda;
  return { type, parameters, returns, isMethodReference: referenced !== undefined, referenced };
}

export function enumConstantsOf(symbol: ClassSymbol): JavaEnum[] {
  if (!symbol.library)
    return symbol.fields.flatMap((field) => (field.isEnumConstant ? (getField(null, field) as JavaEnum) : []));
  const values = symbol.library.members.find(({ name, kind }) => name === "values" && kind === "method")!;
  return (values.implementation!() as JavaArray<JavaEnum>).items;
}

/** The enum of a constant, which may have a class body of its own. */
export function enumOf(constant: JavaEnum): ClassSymbol {
  const runtime = classOf(constant);
  return symbolOf(runtime.superclass!.name === "java.lang.Enum" ? runtime : runtime.superclass!)!;
}

export function enumValues(symbol: ClassSymbol): JavaArray<JavaEnum> {
  return new JavaArray(enumConstantsOf(symbol), symbol.binaryName);
}

export function enumValueOf(symbol: ClassSymbol, name: string | null): JavaEnum {
  return constantNamed(enumConstantsOf(symbol), symbol.name, name);
}
