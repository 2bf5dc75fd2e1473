import type { MethodSymbol } from "../check/symbols.ts";
import type { Call, Expression, New } from "../check/tree.ts";
import { erasure, isClass, type Type } from "../check/types.ts";
import { runtimeClass } from "../runtime/declare.ts";
import { isVirtual, slotsOf } from "../runtime/member-keys.ts";
import { methodsOf } from "../runtime/object.ts";
import { enumValueOf, enumValues } from "../runtime/reflection.ts";
import { emitExpression, isInert } from "./expressions.ts";
import { invoking, isNeverNull, nonNull } from "./null-checks.ts";
import { literal } from "./output.ts";
import { type Scope, SELF } from "./scope.ts";
import { emitLocal, property, withHeld } from "./variables.ts";

/** Whether a variable of this type can hold an instance of a final class of the library. */
export function canHold(type: Type, className: string): boolean {
  const erased = erasure(type);
  if (erased.kind !== "class") return erased.kind === "unknown";
  const { library } = erased.symbol;
  return !!library && runtimeClass(className).ancestors.has(library.runtime);
}

export function emitCall(scope: Scope, node: Call): string {
  const { method, target, args, line } = node;
  const emitAll = (nodes: Expression[]): string[] => nodes.map((each) => emitExpression(scope, each));
  if (!target || method.isStatic) return staticCall(scope, method, emitAll(args), line);
  if (node.isSuper) return `${superMethod(scope, method)}${scope.at(line)}.call(${emitAll([target, ...args]).join()})`;
  // Java evaluates the arguments before it finds that the target is null.
  const holds = !isNeverNull(target) && !args.every(isInert);
  return withHeld(scope, (hold) => {
    const [object, ...values] = emitAll([target, ...args]).map((code) => (holds ? hold(code) : code));
    return instanceCall(scope, node, nonNull(scope, target, object!, line, invoking(method, target)), values);
  });
}

function staticCall(scope: Scope, method: MethodSymbol, args: string[], line: number): string {
  const { output } = scope;
  if (method.library) return scope.callAt(line, method.library.implementation!, ...args);
  if (method.isImplied)
    return scope.callAt(line, method.name === "values" ? enumValues : enumValueOf, output.refer(method.owner), ...args);
  return `${scope.at(line)}${output.functionOf(method)}(${args.join()})`;
}

function superMethod(scope: Scope, method: MethodSymbol): string {
  const { output } = scope;
  if (!method.library && !method.isImplied) return output.functionOf(method);
  const superclass = scope.owner.symbol.superclass?.symbol;
  const isInherited = method.owner.kind !== "interface" || superclass?.ancestors.has(method.owner);
  return `${output.instancesOf(isInherited ? superclass : method.owner)}.prototype${property(slotsOf(method)[0]!)}`;
}

function instanceCall(scope: Scope, { method, target, line }: Call, object: string, args: string[]): string {
  const direct = (callee: string, self = object): string =>
    `${callee}${scope.at(line)}.call(${[self, ...args].join()})`;
  if (!isVirtual(method)) return direct(scope.output.functionOf(method));
  const slot = slotsOf(method)[0]!;
  // Strings and booleans do not have Java's methods as their own.
  const primitives = ["java.lang.String", "java.lang.Boolean"];
  const exact = primitives.find((name) => isClass(erasure(target!.type), name));
  if (exact) return direct(scope.output.refer(runtimeClass(exact).prototype[slot]));
  if (!primitives.some((name) => canHold(target!.type, name)))
    return `${object}${scope.at(line)}${property(slot)}(${args.join()})`;
  const held = scope.temporary();
  return direct(scope.call(methodsOf, `${held}=${object}`) + property(slot), held);
}

export interface Construction {
  method: MethodSymbol;
  args: Expression[];
  line: number;
  /** The code of the class to make, which may be a subclass. */
  made: string;
  /** The code of a function that is given the object before any constructor sees it, or null. */
  prepare: string;
  outer?: string;
}

/** A call of a constructor, which returns the object. */
export function emitConstruction(scope: Scope, { method, args, line, made, prepare, outer }: Construction): string {
  const { output } = scope;
  const values = args.map((arg) => emitExpression(scope, arg));
  if (method.library)
    return `${output.refer(method.library.implementation)}${scope.at(line)}.call(${[made, ...values].join()})`;
  const captured = output.definitionOf(method.owner)!.captured.map((local) => emitLocal(scope, local));
  const hidden = method.owner.hasOuterInstance ? [outer ?? "null", ...captured] : captured;
  return `${scope.at(line)}${output.functionOf(method)}(${[made, prepare, ...hidden, ...values].join()})`;
}

export function emitNew(scope: Scope, { method, args, line, outer, enumConstant }: New): string {
  const { output } = scope;
  const construction = {
    method,
    args,
    line,
    made: output.instancesOf(method.owner),
    prepare: "null",
    outer: outer && nonNull(scope, outer, emitExpression(scope, outer), line, 'invoke "Object.getClass()"'),
  };
  const initializing = output.initializing(method.owner);
  const create = (code: string): string => (initializing ? `(${scope.at(line)}${initializing},${code})` : code);
  if (!enumConstant) return create(emitConstruction(scope, construction));
  const prepare = `${SELF}=>{${SELF}.constantName=${literal(enumConstant.name)};${SELF}.position=${enumConstant.ordinal}}`;
  return create(emitConstruction(scope, { ...construction, prepare }));
}
