import { javaRunMessages } from "../../messages/en/java-run.ts";
import type { ClassSymbol, LocalSymbol } from "../check/symbols.ts";
import type { Assign, ElementAccess, Expression, FieldAccess, Update, Variable } from "../check/tree.ts";
import { erasure } from "../check/types.ts";
import { erasedNameOf } from "../runtime/class-object.ts";
import { fieldKey, qualifiedKey } from "../runtime/member-keys.ts";
import { refuse, storeItem } from "../runtime/operations.ts";
import { emitExpression, isInert } from "./expressions.ts";
import { arrayKind, isNeverNull, nonNull } from "./null-checks.ts";
import { literal } from "./output.ts";
import { nameOf, OUTER, type Scope, SELF } from "./scope.ts";

export const property = (key: string): string => `[${literal(key)}]`;
export const outerProperty = (inner: ClassSymbol): string => property(qualifiedKey(inner, "this"));
export const capturedProperty = (captor: ClassSymbol, local: LocalSymbol): string =>
  property(qualifiedKey(captor, `${local.name}#${local.id}`));

/** `this`, and from there the outer instance of each of these classes. */
export function emitThis(scope: Scope, path: readonly ClassSymbol[]): string {
  if (!scope.isBeforeSuper) return scope.use(SELF) + path.map(outerProperty).join("");
  // An anonymous class in the arguments of `super(…)` has no outer instance, since that object does not exist yet.
  return path.length > 0 ? scope.use(OUTER) + path.slice(1).map(outerProperty).join("") : "null";
}

export function emitLocal(scope: Scope, local: LocalSymbol): string {
  const substitute = scope.substitutes.get(local);
  if (substitute) return substitute.code;
  if (local.constant !== undefined) return literal(local.constant);
  if (local.owner === scope.owner.symbol) return scope.use(nameOf(local));
  const path: ClassSymbol[] = [];
  let captor = scope.owner.symbol;
  while (!scope.output.definitionOf(captor)!.captured.includes(local)) {
    path.push(captor);
    captor = captor.enclosing!;
  }
  if (scope.isBeforeSuper && path.length === 0) return scope.use(nameOf(local));
  return emitThis(scope, path) + capturedProperty(captor, local);
}

/** A variable, with the code for each of its parts. */
interface Place {
  read(): string;
  write(value: string): string;
}

function staticPlace(scope: Scope, { field, line }: FieldAccess): Place {
  const { output } = scope;
  const { owner, library, name } = field;
  if (library) {
    const refusal = javaRunMessages.libraryFieldAssigned(`${owner.simpleName}.${name}`);
    return {
      read: () => scope.callAt(line, library.implementation!),
      write: () => scope.callAt(line, refuse, output.refer(refusal)),
    };
  }
  const initializing = scope.isInitialized && owner === scope.owner.symbol ? undefined : output.initializing(owner);
  const before = scope.at(line) + (initializing ? `${initializing},` : "");
  const variable = `s${output.numberOf(owner)}${property(fieldKey(field))}`;
  return {
    read: () => (field.constant === undefined ? `(${before}${variable})` : literal(field.constant)),
    write: (value) => `(${before}${variable}=${value})`,
  };
}

function fieldPlace(scope: Scope, { field, target, line }: FieldAccess, object: string): Place {
  const access = (action: string): string =>
    nonNull(scope, target!, object, line, `${action} field "${field.name}"`) + property(fieldKey(field));
  return { read: () => access("read"), write: (value) => `(${access("assign")}=${value})` };
}

function elementPlace(scope: Scope, node: ElementAccess, array: string, index: string): Place {
  const { line } = node;
  const arrayType = erasure(node.array.type);
  const element = arrayType.kind === "array" ? arrayType.element : node.type;
  const checked = (action: string): string =>
    nonNull(scope, node.array, array, line, `${action} ${arrayKind(element)}`);
  const isExact = element.kind === "primitive" || (element.kind === "class" && element.symbol.modifiers.has("final"));
  return {
    read: () => `${checked("load from")}${scope.at(line)}.get(${index})`,
    write: (value) =>
      isExact
        ? `${checked("store to")}${scope.at(line)}.set(${index},${value})`
        : scope.callAt(line, storeItem, checked("store to"), index, value, literal(erasedNameOf(element))),
  };
}

function placeOf(scope: Scope, variable: Variable, emitPart: (part: Expression) => string): Place {
  if (variable.kind === "element")
    return elementPlace(scope, variable, emitPart(variable.array), emitPart(variable.index));
  if (variable.kind === "field")
    return variable.target ? fieldPlace(scope, variable, emitPart(variable.target)) : staticPlace(scope, variable);
  return {
    read: () => emitLocal(scope, variable.local),
    write: (value) => `(${scope.use(nameOf(variable.local))}=${value})`,
  };
}

/** Evaluates parts into temporaries, in order, before the expression that uses them. */
export function withHeld(scope: Scope, emit: (hold: (code: string) => string) => string): string {
  const steps: string[] = [];
  const last = emit((code) => {
    const name = scope.temporary();
    steps.push(`${name}=${code}`);
    return name;
  });
  return steps.length > 0 ? `(${[...steps, last].join()})` : last;
}

export function emitRead(scope: Scope, variable: Variable): string {
  const holds = variable.kind === "element" && !isInert(variable.index);
  return withHeld(scope, (hold) =>
    placeOf(scope, variable, (part) =>
      holds ? hold(emitExpression(scope, part)) : emitExpression(scope, part),
    ).read(),
  );
}

/** Java finds that an object is null only once it has the value to store in it. */
export function emitAssign(scope: Scope, { target, value }: Assign): string {
  const holds =
    target.kind === "element" || (target.kind === "field" && !!target.target && !isNeverNull(target.target));
  return withHeld(scope, (hold) => {
    const emitPart = (part: Expression): string =>
      holds ? hold(emitExpression(scope, part)) : emitExpression(scope, part);
    return placeOf(scope, target, emitPart).write(emitPart(value));
  });
}

export function emitUpdate(scope: Scope, { target, current, value, yieldsOld }: Update, isUsed: boolean): string {
  return withHeld(scope, (hold) => {
    const place = placeOf(scope, target, (part) =>
      part.kind === "this" ? emitExpression(scope, part) : hold(emitExpression(scope, part)),
    );
    const old = hold(place.read());
    scope.substitutes.set(current, { code: old, variable: target });
    const stored = place.write(emitExpression(scope, value));
    return yieldsOld && isUsed ? `${stored},${old}` : stored;
  });
}
