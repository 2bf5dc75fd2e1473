import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type * as ast from "../syntax/ast.ts";
import { upperBounds, viewAs } from "./bounds.ts";
import { coerce, missingSupertypeOf, withImplicitCast } from "./conversions.ts";
import { checkCondition, checkValue } from "./expressions.ts";
import { coreType, objectType } from "./library-symbols.ts";
import { bindingsWhen } from "./operators.ts";
import type { Scope } from "./scope.ts";
import { checkDiscarded, checkNested, checkSequence, declareLocal, denotable } from "./statements.ts";
import type { Expression, Statement } from "./tree.ts";
import { resolveValueType } from "./type-names.ts";
import { typeText } from "./types.ts";

export function checkLoop(
  node: ast.While | ast.DoWhile | ast.For | ast.ForEach,
  outer: Scope,
  labels: string[],
): Statement {
  if (node.kind === "forEach") return checkForEach(node, outer, labels);
  const line = outer.lineOf(node.span);
  const target = outer.newJump();
  const initializers: Statement[] = [];
  const scope = node.kind === "for" ? checkSequence(node.init, outer, initializers) : outer;
  const condition = node.condition && checkCondition(node.condition, scope);
  const testsFirst = node.kind !== "do";
  const inner = testsFirst ? scope.withLocals(bindingsWhen(condition, true)) : scope;
  const updates = node.kind === "for" ? node.update.map((update) => checkDiscarded(update, inner)) : [];
  const body = checkNested(node.body, inner.with({ kind: "jump", of: "loop", labels, target }));
  const loop: Statement = { kind: "loop", line, condition, testsFirst, updates, body, target };
  return initializers.length > 0 ? { kind: "block", line, body: [...initializers, loop] } : loop;
}

function checkForEach(node: ast.ForEach, scope: Scope, labels: string[]): Statement {
  const { variable, iterable } = node;
  const line = scope.lineOf(node.span);
  let source = checkValue(iterable, scope);
  const bound = upperBounds(source.type)[0]!;
  const iterableType = coreType("java.lang.Iterable");
  const seen = viewAs(source.type, iterableType.symbol);
  let element = bound.kind === "array" ? bound.element : seen && (seen.args[0] ?? objectType());
  if (!element) {
    const unknown = bound.kind === "unknown" ? bound : missingSupertypeOf(bound);
    if (unknown) source = scope.refuseUnknown(iterable.span, unknown, [source]);
    else if (
      bound.kind === "class" &&
      bound.symbol.library &&
      bound.symbol.packageName !== "java.lang" &&
      bound.symbol.packageName !== "java.util"
    )
      source = scope.refuse(
        iterable.span,
        javaCheckMessages.unsupportedMember("method", bound.symbol.simpleName, "iterator()", ""),
        [source],
      );
    else source = scope.error(iterable.span, javaCheckMessages.notIterable(typeText(source.type)));
    element = source.type;
  }

  const local = declareLocal(
    variable,
    variable.type ? resolveValueType(variable.type, scope) : denotable(element),
    scope,
  );
  const item = scope.newLocal("item", element);
  const read: Expression = { kind: "local", type: element, line, local: item };
  const value = coerce(seen ? withImplicitCast(read, iterableType.args[0]!) : read, local.type, variable.span, scope);
  const target = scope.newJump();
  const body = checkNested(node.body, scope.withLocals([local]).with({ kind: "jump", of: "loop", labels, target }));
  const loop = { kind: "forEach", line, over: bound.kind === "array" ? "array" : "iterable", source, target } as const;
  return value === read
    ? { ...loop, item: local, body }
    : { ...loop, item, body: [{ kind: "declare", line, local, value }, ...body] };
}
