// Calls of constructors: `new`, anonymous classes, an enum's constants, `this(…)` and `super(…)`.
import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type { Span } from "../../messages/span.ts";
import type * as ast from "../syntax/ast.ts";
import { isInterface, isSubclass, Method } from "./base-symbols.ts";
import { upperBounds } from "./bounds.ts";
import { defineClass } from "./classes.ts";
import { checkValue } from "./expressions.ts";
import { type Argument, type Prepared, resolve } from "./inference.ts";
import {
  abandon,
  callText,
  checkCallThrows,
  completeArguments,
  prepareArguments,
  prepareInvocation,
  resolveOverload,
} from "./invocations.ts";
import { objectType } from "./library-symbols.ts";
import { findThis } from "./names.ts";
import { type Candidate, candidateOf, type Invocation } from "./overloads.ts";
import type { Scope } from "./scope.ts";
import { SourceClass } from "./source-symbols.ts";
import type { ClassSymbol, MethodSymbol } from "./symbols.ts";
import type { ConstructorCall, Expression, New, Refusal } from "./tree.ts";
import { resolveType, selectType, withArguments } from "./type-names.ts";
import { classType, type ClassType, type Type, typeText, VOID } from "./types.ts";

export interface Creation {
  type: Type;
  isDiamond: boolean;
  args: readonly Argument[];
  span: Span;
  scope: Scope;
  outer?: Expression;
  body?: ast.Member[];
  enumConstant?: New["enumConstant"];
  onChosen?(method: MethodSymbol): void;
}

export function prepareNew(node: ast.New, scope: Scope): Prepared {
  const outer = node.outer && checkValue(node.outer, scope);
  const type = outer
    ? withArguments(selectType(upperBounds(outer.type)[0]!, node.type, scope) as Type, node.type, scope)
    : resolveType(node.type, scope);
  const args = prepareArguments(node.arguments, scope);
  const isDiamond = node.type.typeArguments?.length === 0;
  return create({ type, isDiamond, args, span: node.span, scope, outer, body: node.body });
}

function chooseConstructor(
  type: ClassType,
  isDiamond: boolean,
  args: readonly Argument[],
  span: Span,
  scope: Scope,
): Invocation | Refusal {
  const { symbol } = type;
  const constructors = isInterface(symbol) ? objectType().symbol.constructors : symbol.constructors;
  if (constructors.length === 0)
    return scope.refuse(
      span,
      javaCheckMessages.unsupportedOverload("constructor", symbol.simpleName, callText(symbol.simpleName, args), []),
    );
  const result = isDiamond ? classType(symbol, symbol.typeParameters, type.outer) : type;
  const candidates = constructors.map((method): Candidate => {
    const candidate = candidateOf(method, result);
    if (!isDiamond) return { ...candidate, result };
    for (const parameter of symbol.typeParameters) candidate.bindings.delete(parameter);
    return { ...candidate, typeParameters: [...symbol.typeParameters, ...method.typeParameters], result };
  });
  const invocation = resolveOverload(candidates, args, span, scope);
  if ("kind" in invocation) return invocation;
  checkCallThrows(invocation.method, undefined, span, scope);
  if (symbol instanceof SourceClass) noteCreation(symbol, scope);
  // Inside its class, a type may mention the class's own parameters, which must not be replaced.
  return isDiamond ? invocation : { ...invocation, result };
}

/** Notes that this code creates a local class, and so has to pass it the variables that it captures. */
function noteCreation(created: SourceClass, scope: Scope): void {
  for (const entry of scope.entries()) {
    if (entry.kind === "class") entry.symbol.creates.add(created);
    if (entry.kind !== "body" || !entry.lambda || created.nesting !== "local") continue;
    for (const local of created.captured) if (local.id < entry.lambda.firstId) entry.lambda.captured.add(local);
  }
}

/**
 * The outer instance for a new instance of an inner class. A class cannot be the outer instance of its own superclass.
 */
function outerInstanceFor(symbol: ClassSymbol, span: Span, scope: Scope, except?: ClassSymbol): Expression | undefined {
  if (!symbol.hasOuterInstance) return undefined;
  const enclosing = symbol.enclosing!;
  const matches = (each: ClassSymbol): boolean =>
    each !== except && (symbol.nesting === "member" ? isSubclass(each, enclosing) : each === enclosing);
  return findThis(scope, span, matches) ?? scope.error(span, javaCheckMessages.noOuterInstance(symbol.simpleName));
}

export function create(creation: Creation): Prepared {
  const { type, args, span, scope, body, enumConstant } = creation;
  const fail = (refusal: Refusal): Refusal => abandon(refusal, creation.outer, args);
  if (type.kind === "unknown") return fail(scope.refuseUnknown(span, type));
  if (type.kind !== "class" || (type.symbol.kind === "enum" && !enumConstant))
    return fail(scope.error(span, javaCheckMessages.notInstantiable(typeText(type))));
  const { symbol } = type;
  if (symbol.modifiers.has("abstract") && !body)
    return fail(scope.error(span, javaCheckMessages.abstractClass(symbol.simpleName)));
  const invocation = chooseConstructor(type, creation.isDiamond, args, span, scope);
  if ("kind" in invocation) return fail(invocation);
  const { method } = invocation;
  creation.onChosen?.(method);
  const outer = creation.outer ?? outerInstanceFor(symbol, span, scope);
  return prepareInvocation(invocation, args, span, scope, (values, result) => {
    const line = scope.lineOf(span);
    const created: New = { kind: "new", type: result as ClassType, line, method, args: values, outer, enumConstant };
    return body ? createAnonymous(created, invocation.parameters.map(resolve), body, span, scope) : created;
  });
}

/**
 * Creates an anonymous class. Its constructor takes its superclass's outer instance, if there is one, and then that
 * class's arguments.
 */
function createAnonymous(base: New, types: Type[], members: ast.Member[], span: Span, scope: Scope): New {
  const declaration: ast.ClassDeclaration = {
    kind: "class",
    form: "class",
    name: "",
    span,
    nameSpan: { ...span, end: Math.min(span.end, span.start + 3) },
    modifiers: [],
    annotations: [],
    typeParameters: [],
    interfaces: [],
    components: [],
    constants: [],
    members,
  };
  const symbol = new SourceClass(declaration, scope, "anonymous", base.type);
  const { line, outer } = base;
  const locals = [...(outer ? [outer.type] : []), ...types].map((type, place) =>
    symbol.scope.newLocal(`arg${place}`, type),
  );
  const parameters = locals.map(({ name, type }) => ({ name, type, annotations: [] }));
  const signature = { typeParameters: [], parameters, result: VOID, thrown: [] };
  const method = (symbol.anonymousConstructor = new Method(
    "constructor",
    "",
    symbol,
    new Set(),
    false,
    () => signature,
  ));
  const reads = locals.map((local): Expression => ({ kind: "local", type: local.type, line, local }));
  const call: ConstructorCall = {
    kind: "super",
    line,
    method: base.method,
    outer: outer && reads.shift(),
    args: reads,
  };
  if (base.type.symbol instanceof SourceClass) symbol.creates.add(base.type.symbol);
  defineClass(symbol).constructors.push({
    symbol: method,
    line,
    parameters: locals,
    body: [],
    call: isRoot(base.method.owner) ? undefined : call,
  });
  noteCreation(symbol, scope);
  const args = outer ? [outer, ...base.args] : base.args;
  return { ...base, type: symbol.type, method, args, outer: outerInstanceFor(symbol, span, scope) };
}

function isRoot({ name }: ClassSymbol): boolean {
  return name === "java.lang.Object" || name === "java.lang.Enum" || name === "java.lang.Record";
}

/** Without a node, this is the `super()` that Java implies. */
export function checkConstructorCall(
  node: ast.ConstructorCall | undefined,
  span: Span,
  scope: Scope,
): ConstructorCall | Refusal | undefined {
  const { owner } = scope;
  const kind = node?.target ?? "super";
  const type = kind === "this" ? owner.type : owner.superclass!;
  const args = prepareArguments(node?.arguments ?? [], scope);
  if (isRoot(type.symbol)) {
    if (owner.declaration.superclass && owner.missingSupertype)
      return abandon(scope.refuseUnknown(span, owner.missingSupertype), undefined, args);
    return args.length === 0
      ? undefined
      : scope.error(span, javaCheckMessages.noSuitable("constructor", callText(type.symbol.simpleName, args), []));
  }
  const invocation = chooseConstructor(type, false, args, span, scope);
  if ("kind" in invocation) return abandon(invocation, undefined, args);
  const outer = node?.outer
    ? checkValue(node.outer, scope)
    : kind === "super"
      ? outerInstanceFor(type.symbol, span, scope, owner)
      : undefined;
  return {
    kind,
    line: scope.lineOf(span),
    method: invocation.method,
    args: completeArguments(invocation, args, span, scope),
    outer,
  };
}
