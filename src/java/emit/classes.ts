import type { FieldSymbol } from "../check/symbols.ts";
import type { ClassDefinition, ConstructorDefinition, MethodDefinition } from "../check/tree.ts";
import { erasedNameOf } from "../runtime/class-object.ts";
import { fieldKey, isVirtual, slotsOf } from "../runtime/member-keys.ts";
import { defaultValueOf } from "../runtime/operations.ts";
import { type ClassLayout, defineClass } from "../runtime/user-class.ts";
import { emitConstruction } from "./calls.ts";
import { emitExpression } from "./expressions.ts";
import { literal, type Output } from "./output.ts";
import { nameOf, OUTER, Scope, SELF } from "./scope.ts";
import { emitStatements } from "./statements.ts";
import { capturedProperty, outerProperty, property } from "./variables.ts";

function initialValue({ constant, type }: FieldSymbol): string {
  return constant === undefined ? String(defaultValueOf(erasedNameOf(type))) : literal(constant);
}

/** Emits a class. Its supertypes must be emitted before it. */
export function emitClass(output: Output, definition: ClassDefinition): string {
  const { symbol, methods, constructors, staticInitializer, line } = definition;
  const number = output.numberOf(symbol);
  const fields = symbol.fields.filter(({ isStatic }) => !isStatic);
  const defaults = fields.map((field) => `this${property(fieldKey(field))}=${initialValue(field)};`).join("");
  const statics = symbol.fields
    .filter(({ isStatic }) => isStatic)
    .map((field) => `${literal(fieldKey(field))}:${initialValue(field)}`);
  // The library's constructors pass their arguments through. Spreading an empty list would slow down every plain
  // object.
  const isPlain = [...symbol.ancestors.keys()].every(
    ({ library, kind, name }) => !library || kind === "interface" || /^java\.lang\.(Object|Record)$/.test(name),
  );
  const args = isPlain ? "" : "...args";
  const instances = output.instancesOf(symbol);

  const scope = new Scope(output, definition, "<clinit>", true);
  const initializer = scope.toFunction("", line, emitStatements(scope, staticInitializer));
  const functions = [...constructors, ...methods].map((member) => output.functionOf(member.symbol));
  const parts = [output.refer(layoutOf(definition)), instances, `s${number}`, initializer, `[${functions.join()}]`];
  return [
    `class ${instances} extends ${output.instancesOf(symbol.superclass?.symbol)}`,
    `{constructor(${args}){super(${args});${defaults}}}`,
    `const s${number}={${statics.join()}};let i${number}=false;`,
    ...constructors.map((each) => emitConstructor(output, definition, each)),
    ...methods.map((each) => emitMethod(output, definition, each)),
    `const ${output.runtimeOf(symbol)}=${scope.call(defineClass, ...parts)};`,
  ].join("");
}

function layoutOf({ symbol, constructors, methods, inherited, captured }: ClassDefinition): ClassLayout {
  return {
    symbol,
    members: [...constructors, ...methods].map(({ symbol: member }) => ({
      symbol: member,
      slots: isVirtual(member) ? slotsOf(member) : [],
    })),
    forwards: inherited.flatMap(({ method, implementation }) => {
      const filled = slotsOf(implementation);
      return slotsOf(method).flatMap((slot): ClassLayout["forwards"] =>
        filled.includes(slot) ? [] : [[slot, filled[0]!]],
      );
    }),
    hiddenParameters: Number(symbol.hasOuterInstance) + captured.length,
  };
}

function emitMethod(
  output: Output,
  owner: ClassDefinition,
  { symbol, parameters, body, line }: MethodDefinition,
): string {
  const scope = new Scope(output, owner, symbol.name, symbol.isStatic);
  for (const parameter of parameters) scope.parameter(nameOf(parameter));
  const opening = symbol.isStatic ? (output.initializing(owner.symbol) ?? "") : `const ${SELF}=this`;
  return scope.toFunction(output.functionOf(symbol), line, `${opening};${emitStatements(scope, body)}`);
}

/** The constructor at the root makes the object, since one of the library's is a factory. Each then returns it. */
function emitConstructor(output: Output, owner: ClassDefinition, definition: ConstructorDefinition): string {
  const { symbol, parameters, call, body, line } = definition;
  const scope = new Scope(output, owner, "<init>");
  scope.isConstructor = true;
  const outer = owner.symbol.hasOuterInstance ? [OUTER] : [];
  for (const name of ["made", "prepare", ...outer, ...owner.captured.map(nameOf), ...parameters.map(nameOf)])
    scope.parameter(name);

  // A superclass's constructor may call an override that needs these, so they are stored first.
  const stores = owner.captured.map((local) => `${SELF}${capturedProperty(owner.symbol, local)}=${nameOf(local)};`);
  if (owner.symbol.hasOuterInstance && (owner.usesOuterInstance || owner.symbol.nesting === "member"))
    stores.push(`${SELF}${outerProperty(owner.symbol)}=${OUTER};`);
  const preparation = `prepare?.(${SELF});${stores.join("")}`;

  let creation = `new made();${preparation}`;
  if (call) {
    scope.isBeforeSuper = true;
    const isChained = call.kind === "this";
    const isRoot = call.method.library !== undefined;
    creation = `${emitConstruction(scope, {
      ...call,
      made: "made",
      prepare: isChained || stores.length === 0 ? "prepare" : `${SELF}=>{${preparation}}`,
      outer: isChained ? OUTER : call.outer && emitExpression(scope, call.outer),
    })};${isRoot ? preparation : ""}`;
    scope.isBeforeSuper = false;
  }
  const statements = emitStatements(scope, call?.kind === "this" ? body : [...owner.instanceInitializer, ...body]);
  return scope.toFunction(output.functionOf(symbol), line, `const ${SELF}=${creation}${statements}return ${SELF};`);
}
