import ts from "typescript";
import { isEndless } from "../analysis/reachability.ts";
import { unwrap, descendantsOf, isFunction } from "../analysis/script.ts";
import { callableOf } from "../declarations/callbacks.ts";
import { anyExpression, expression } from "../expressions/expressions.ts";
import { condition } from "../expressions/logic.ts";
import { type Code, code, primitive, stored } from "../output/code.ts";
import { block, call } from "../output/text.ts";
import { unsupported } from "../refusal.ts";
import { placeholder, type Translation } from "../translation.ts";
import { asIterable, asList, known } from "../types/conversions.ts";
import { javaType } from "../types/type-names.ts";
import { listOf, Type } from "../types/type.ts";
import { bodyLines } from "./bodies.ts";
import type { Declaration } from "./scope.ts";
import { contents, effect } from "./statements.ts";
import { declare, receive } from "./variables.ts";

const RESIZES = /^(push|pop|shift|unshift|splice|add)$/;
const CHANGES_STATE = /^(put|putAll|remove|add|addAll|update|clear|delete)$/;

/** Java would evaluate a constant condition, and reject the code that it then finds unreachable. */
function loopTest(t: Translation, node: ts.Expression): string {
  if (isEndless(node)) return "true";
  const { text } = condition(t, node);
  const varies =
    descendantsOf(node).some((each) => ts.isCallExpression(each) || each.kind === ts.SyntaxKind.ThisKeyword) ||
    t.usage.freeVariablesOf(node).some((each) => !t.pass.variables.get(each)?.isStatic);
  return varies ? text : call("Boolean.valueOf", text);
}

export function loop(t: Translation, node: ts.IterationStatement): string[] {
  const body = (): string[] => contents(t, node.statement);
  if (ts.isWhileStatement(node)) return [block(`while (${loopTest(t, node.expression)})`, body())];
  if (ts.isDoStatement(node)) return [`${block("do", body())} while (${loopTest(t, node.expression)});`];
  if (ts.isForStatement(node)) return countingLoop(t, node);
  const { initializer, expression: collection } = node as ts.ForInOrOfStatement;
  if (!ts.isVariableDeclarationList(initializer)) throw unsupported(initializer);
  const value = expression(t, collection);
  const items = (): Code => {
    if (ts.isForOfStatement(node)) return iterated(t, value, collection, node.statement);
    if (known(value, collection).type.kind !== "dictionary") throw unsupported(node);
    return code(call("Lists.keys", value.text), listOf(new Type("string")));
  };
  return [
    eachLoop(t, t.attempt(items, code(placeholder().text, listOf(new Type()))), initializer.declarations[0], body),
  ];
}

/** The playground's state returns copies, so a loop may change the state that it iterates over. */
function iterated(t: Translation, value: Code, node: ts.Node, body: ts.Node): Code {
  // JavaScript's loop would see the change, and Java's throws or goes through a copy.
  const resizing = descendantsOf(body).find(
    (each) =>
      ts.isPropertyAccessExpression(each) &&
      RESIZES.test(each.name.text) &&
      each.expression.getText() === node.getText(),
  );
  if (resizing) throw unsupported(resizing.parent);
  const isChanged = descendantsOf(body).some(
    (each) =>
      ts.isCallExpression(each) &&
      ts.isPropertyAccessExpression(each.expression) &&
      (CHANGES_STATE.test(each.expression.name.text) || each.expression.expression.kind === ts.SyntaxKind.ThisKeyword),
  );
  return (isChanged ? asList : asIterable)(t, value, node);
}

function eachLoop(t: Translation, items: Code, declaration: Declaration | undefined, body: () => string[]): string {
  const { item } = items.type;
  const javaName = javaType(t, item);
  const { name, lines } = receive(t, declaration, "each", javaName, (text) => stored(text, item));
  return block(`for (${javaName} ${name} : ${items.text})`, [...lines, ...body()]);
}

function countingLoop(t: Translation, node: ts.ForStatement): string[] {
  const { initializer, incrementor } = node;
  const declarations = initializer && ts.isVariableDeclarationList(initializer) ? [...initializer.declarations] : [];
  const start = declarations.length
    ? declarations.flatMap((each) =>
        declare(t, each, each.initializer && ((type) => expression(t, each.initializer!, type)), false),
      )
    : initializer
      ? effect(t, initializer as ts.Expression)
      : [];
  const test = node.condition ? loopTest(t, node.condition) : "";
  const steps = (each: ts.Expression): string[] =>
    ts.isBinaryExpression(each) && each.operatorToken.getText() === ","
      ? [...steps(each.left), ...steps(each.right)]
      : [anyExpression(t, each).text];
  const head = `${test}; ${incrementor ? steps(incrementor).join(", ") : ""}`;
  // In JavaScript each iteration has its own variable, which closures capture.
  const copies = declarations
    .filter((each) => t.usage.isCaptured(each))
    .map((each) => {
      if (t.usage.isAssigned(each, node.statement)) throw unsupported(each);
      const counter = t.pass.variables.get(each)!;
      const name = t.claimName(`${counter.name}Now`);
      t.pass.variables.set(each, { ...counter, name, code: { ...counter.code, text: name } });
      return `${counter.javaName} ${name} = ${counter.name};`;
    });
  const body = [...copies, ...contents(t, node.statement)];
  return start.length <= 1
    ? [block(`for (${start[0] ?? ";"} ${head})`, body)]
    : [block("", [...start, block(`for (; ${head})`, body)])];
}

type ForEach = ts.CallExpression & { expression: ts.PropertyAccessExpression };

export const isForEach = (node: ts.Node): node is ForEach =>
  ts.isCallExpression(node) &&
  ts.isPropertyAccessExpression(node.expression) &&
  node.expression.name.text === "forEach";

export function forEachLoop(t: Translation, node: ForEach): string[] {
  const [owner, fn] = [node.expression.expression, node.arguments[0] && unwrap(node.arguments[0])];
  const named = fn && callableOf(t, fn);
  if (named && "invoke" in named && named.arity <= 1 && !ts.isOptionalChain(node))
    return t.scoped(() => {
      const value = expression(t, owner);
      if (value.type.shape.className === "Map") throw unsupported(node);
      const [items, each] = [asList(t, value, owner), t.claimName("each")];
      const { item } = items.type;
      if (!t.usage.functionOf(t.usage.declarationOf(fn))) throw unsupported(fn);
      const body = t.withPrelude(() => [`${named.invoke([stored(each, item)]).text};`]);
      return [block(`for (${javaType(t, item)} ${each} : ${items.text})`, body)];
    });
  if (!fn || !isFunction(fn) || fn.parameters.length > 2 || ts.isOptionalChain(node))
    throw unsupported(node, node.expression.name);
  const [first, second] = fn.parameters;
  const value = expression(t, owner);
  const isMap = value.type.shape.className === "Map";
  if (value.type.shape.className === "Set" && second) throw unsupported(second);
  const items = t.attempt(() => iterated(t, value, owner, fn), code(placeholder().text, listOf(new Type())));
  const counter = second && !isMap ? t.claimName("counted") : undefined;
  const body = (): string[] => {
    const { frame } = t;
    const { leave } = frame;
    frame.leave = (result, isLast) => [...(result ? effect(t, result) : []), ...(isLast ? [] : ["continue;"])];
    const escapes = descendantsOf(fn).find(
      (each) =>
        ts.isReturnStatement(each) &&
        ts.findAncestor(each, isFunction) === fn &&
        ts.findAncestor(each, (outer) => outer === fn || ts.isIterationStatement(outer, false)) !== fn,
    );
    if (escapes) frame.refusals.push(unsupported(escapes));
    const index = counter ? declare(t, second!, () => primitive(`${counter}++`, "long")) : [];
    const lines = [...index, ...bodyLines(t, fn)];
    frame.leave = leave;
    return lines;
  };
  if (!isMap) return [...(counter ? [`long ${counter} = 0;`] : []), t.scoped(() => eachLoop(t, items, first, body))];
  return t.scoped(() => {
    const entry = t.claimName("entry");
    const parts = [first, second].flatMap((each, index) =>
      each ? declare(t, each, () => code(`${entry}.f${1 - index}`, value.type.shape.args[1 - index]!)) : [],
    );
    return [block(`for (${javaType(t, items.type.item)} ${entry} : ${items.text})`, [...parts, ...body()])];
  });
}
