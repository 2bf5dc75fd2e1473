import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type { Span } from "../../messages/span.ts";
import type * as ast from "../syntax/ast.ts";
import { leastUpperBound } from "./bounds.ts";
import { callMember } from "./calls.ts";
import { defineClass } from "./classes.ts";
import { isConstant } from "./constants.ts";
import { coerce, withoutImplicitCast } from "./conversions.ts";
import { checkThrown } from "./exceptions.ts";
import { checkCondition, checkExpression, checkTo, checkValue } from "./expressions.ts";
import { coreType, isString } from "./library-symbols.ts";
import { checkLoop } from "./loops.ts";
import { bindingsWhen } from "./operators.ts";
import { canComplete } from "./reachability.ts";
import type { Jump, Local, Scope } from "./scope.ts";
import { SourceClass } from "./source-symbols.ts";
import { checkSwitch } from "./switches.ts";
import type { LocalSymbol } from "./symbols.ts";
import type { Catch, Expression, Statement } from "./tree.ts";
import { resolveTypeArgument, resolveValueType } from "./type-names.ts";
import { type Type, UNKNOWN } from "./types.ts";

export function declareLocal(node: ast.Named & Partial<ast.Modified>, type: Type, scope: Scope): Local {
  for (let around: Scope | undefined = scope; around && around.entry.kind !== "class"; around = around.parent) {
    const { entry } = around;
    if (entry.kind === "local" && entry.local.name === node.name && node.name !== "_")
      scope.report(node.nameSpan, javaCheckMessages.alreadyDefined("variable", node.name));
  }
  const local = scope.newLocal(node.name, type);
  local.isFinal = node.modifiers?.includes("final") ?? false;
  return local;
}

/** Declares the variables of the patterns in some statements before them. */
export function withBindings(outer: Scope, span: Span | undefined, check: (scope: Scope) => Statement[]): Statement[] {
  const bindings: LocalSymbol[] = [];
  const statements = check(outer.with({ kind: "block", bindings }));
  if (bindings.length === 0) return statements;
  return [
    ...bindings.map((local): Statement => ({ kind: "declare", line: outer.lineOf(span!), local })),
    ...statements,
  ];
}

export function checkBlock(nodes: readonly ast.Statement[], outer: Scope): Statement[] {
  return withBindings(outer, nodes[0]?.span, (scope) => {
    const statements: Statement[] = [];
    checkSequence(nodes, scope, statements);
    return statements;
  });
}

export function checkNested(node: ast.Statement | undefined, scope: Scope): Statement[] {
  return node ? checkBlock(node.kind === "block" ? node.statements : [node], scope) : [];
}

/** Adds to `into`, and gives the scope after the statements. */
export function checkSequence(nodes: readonly ast.Statement[], outer: Scope, into: Statement[]): Scope {
  let scope = outer;
  for (const node of nodes) {
    scope.compilation.place = { file: scope.imports.file, span: node.span };
    if (node.kind === "empty") continue;
    if (!canComplete(into)) scope.report(node.span, javaCheckMessages.unreachable());
    if (node.kind === "class") {
      const symbol = new SourceClass(node, scope, "local");
      defineClass(symbol);
      scope = scope.with({ kind: "localClass", symbol });
    } else {
      const statement = checkStatement(node, scope, []);
      into.push(statement);
      scope = scope.withLocals(introducedBy(statement));
    }
  }
  return scope;
}

/** After `if (!(x instanceof A a)) return;`, the variable `a` is in scope. */
function introducedBy(statement: Statement): LocalSymbol[] {
  if (statement.kind === "declare") return [statement.local];
  if (statement.kind === "loop")
    return (statement.target as Jump).isLeft ? [] : bindingsWhen(statement.condition, false);
  if (statement.kind !== "if") return [];
  const { condition, whenTrue, whenFalse } = statement;
  const [ifTrue, ifFalse] = [bindingsWhen(condition, true), bindingsWhen(condition, false)];
  if (ifTrue.length + ifFalse.length === 0 || canComplete(whenTrue) === canComplete(whenFalse)) return [];
  return canComplete(whenTrue) ? ifTrue : ifFalse;
}

export function checkDiscarded(node: ast.Expression, scope: Scope): Expression {
  return withoutImplicitCast(checkExpression(node, scope));
}

function checkStatement(
  node: Exclude<ast.Statement, { kind: "class" | "empty" }>,
  scope: Scope,
  labels: string[],
): Statement {
  const { span } = node;
  const line = scope.lineOf(span);
  const evaluate = (expression: Expression): Statement => ({ kind: "expression", line, expression });
  switch (node.kind) {
    case "local":
      return checkLocal(node, scope);
    case "expression":
      return evaluate(checkDiscarded(node.expression, scope));
    case "block":
      return { kind: "block", line, body: checkNested(node, scope) };
    case "if": {
      const condition = checkCondition(node.condition, scope);
      const whenTrue = checkNested(node.then, scope.withLocals(bindingsWhen(condition, true)));
      const whenFalse = checkNested(node.else, scope.withLocals(bindingsWhen(condition, false)));
      return { kind: "if", line, condition, whenTrue, whenFalse };
    }
    case "while":
    case "do":
    case "for":
    case "forEach":
      return checkLoop(node, scope, labels);
    case "switch":
      return checkSwitch(node, scope);
    case "labeled": {
      const { body } = node;
      const all = [...labels, node.label];
      if (["while", "do", "for", "forEach", "labeled"].includes(body.kind))
        return checkStatement(body as ast.While, scope, all);
      const target = scope.newJump();
      return {
        kind: "block",
        line,
        target,
        body: checkNested(body, scope.with({ kind: "jump", of: "label", labels: all, target })),
      };
    }
    case "break":
    case "continue": {
      const target = findJump(node.kind, node.label, scope);
      if (!target)
        return evaluate(scope.error(span, javaCheckMessages.misplacedJump(`${node.kind} ${node.label ?? ""}`.trim())));
      target[node.kind === "break" ? "isLeft" : "isContinued"] = true;
      return { kind: node.kind, line, target };
    }
    case "yield":
    case "return":
      for (const entry of scope.entries()) {
        if (entry.kind === "switchExpression" && node.kind === "yield") return entry.checkYield(node.value, scope);
        if (entry.kind === "body" && entry.checkReturn && node.kind === "return")
          return entry.checkReturn(node.value, span, scope);
        if (entry.kind === "body" || entry.kind === "switchExpression") break;
      }
      return evaluate(scope.error(span, javaCheckMessages.misplacedJump(node.kind)));
    case "throw": {
      const value = checkValue(node.value, scope);
      if (value.kind === "new") checkThrown(value.type, span, scope);
      return { kind: "throw", line, value: coerce(value, coreType("java.lang.Throwable"), node.value.span, scope) };
    }
    case "try":
      return checkTry(node, scope);
    case "synchronized":
      return { kind: "block", line, body: [evaluate(checkValue(node.lock, scope)), ...checkNested(node.body, scope)] };
    case "assert":
      // Assertions are off, as they are unless the JVM is started with -ea.
      checkCondition(node.condition, scope);
      if (node.message) checkValue(node.message, scope);
      return { kind: "block", line, body: [] };
    case "constructorCall":
      return evaluate(scope.error(span, javaCheckMessages.misplacedConstructorCall(node.target)));
  }
}

function findJump(kind: "break" | "continue", label: string | undefined, scope: Scope): Jump | undefined {
  for (const entry of scope.entries()) {
    if (entry.kind === "body" || entry.kind === "switchExpression") break;
    if (entry.kind !== "jump" || (kind === "continue" && entry.of !== "loop")) continue;
    if (label === undefined ? entry.of !== "label" : entry.labels.includes(label)) return entry.target;
  }
  return undefined;
}

/** The type of a `var`, which cannot be a captured wildcard. */
export function denotable(type: Type): Type {
  return type.kind === "variable" && type.wildcard ? denotable(type.bound) : type;
}

function checkLocal(node: ast.LocalVariable, scope: Scope): Statement & { kind: "declare" } {
  const { initializer, span } = node;
  const line = scope.lineOf(span);
  const inferred = node.type ? undefined : initializer && checkValue(initializer, scope);
  let type = node.type ? resolveValueType(node.type, scope) : denotable(inferred?.type ?? UNKNOWN);
  if (!node.type && (!inferred || type.kind === "null"))
    ({ type } = scope.error(node.nameSpan, javaCheckMessages.cannotInfer(node.name)));
  const local = declareLocal(node, type, scope);
  // A local has no value yet within its own initializer either.
  local.isBlank = true;
  const value = inferred ?? (initializer && checkTo(initializer, type, scope.withLocals([local])));
  local.isBlank = !value;
  local.onlyValue = value;
  if (local.isFinal && value && isConstant(value) && (type.kind === "primitive" || isString(type)))
    local.constant = value.value;
  return { kind: "declare", line, local, value };
}

function checkTry(node: ast.Try, scope: Scope): Statement {
  const caught = node.catches.map(({ types }) => types.map((type) => resolveTypeArgument(type, scope)));
  const body = checkResources(node, 0, scope.with({ kind: "catches", types: caught.flat() }));
  const catches = node.catches.map((clause, place): Catch => {
    const classes = caught[place]!.flatMap((type) => (type.kind === "class" ? type : []));
    const local = declareLocal(clause, leastUpperBound(classes.length > 0 ? classes : caught[place]!), scope);
    coerce({ kind: "local", type: local.type, line: 0, local }, coreType("java.lang.Throwable"), clause.span, scope);
    return {
      classes: classes.map(({ symbol }) => symbol),
      local,
      body: checkNested(clause.body, scope.withLocals([local])),
    };
  });
  const line = scope.lineOf(node.span);
  if (catches.length === 0 && !node.finally) return { kind: "block", line, body };
  return { kind: "try", line, body, catches, finalizer: node.finally && checkNested(node.finally, scope) };
}

function checkResources(node: ast.Try, place: number, outer: Scope): Statement[] {
  const resource = node.resources[place];
  if (!resource) return checkNested(node.body, outer);
  const { span } = resource;
  const line = outer.lineOf(span);
  const declared = resource.kind === "local" ? checkLocal(resource, outer) : undefined;
  const value =
    (resource.kind === "local" ? declared!.value : checkValue(resource, outer)) ?? outer.refuseUnknown(span);
  const local = declared?.local ?? outer.newLocal("resource", value.type);
  const scope = declared ? outer.withLocals([local]) : outer;
  const { type } = local;
  const site = {
    name: "close",
    span,
    typeArguments: [],
    args: [],
    scope: scope.with({ kind: "catches", types: [UNKNOWN] }),
  };
  const close = callMember({ type, value: { kind: "local", type, line, local } }, site);
  const body = checkResources(node, place + 1, scope);
  return [
    { kind: "resource", line, local, value, close: close.kind === "poly" ? close.complete(undefined) : close, body },
  ];
}
