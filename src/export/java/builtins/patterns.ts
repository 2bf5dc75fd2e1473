// Translates the methods that match and replace with regular expressions.
import ts from "typescript";
import { exportMessages } from "../../../messages/en/export.ts";
import { constantOf } from "../analysis/constants.ts";
import { descendantsOf } from "../analysis/script.ts";
import { argumentOf } from "../calls/library-arguments.ts";
import { methodCall } from "../calls/library-calls.ts";
import { arityOf, type Callable, callableOf, implementedBy } from "../declarations/callbacks.ts";
import { expression } from "../expressions/expressions.ts";
import { LIBRARY } from "../library/library.ts";
import { type Code, code } from "../output/code.ts";
import { textLiteral } from "../output/literals.ts";
import { call } from "../output/text.ts";
import { Refusal, unsupported } from "../refusal.ts";
import type { Translation } from "../translation.ts";
import { asText } from "../types/conversions.ts";
import { classOf, listOf, Type } from "../types/type.ts";
import { patternAt, searchedBy } from "./pattern-literals.ts";

/** Whether it is the `exec` of `while ((match = pattern.exec(text)))`, which starts each time from the text's beginning. */
function goesThroughAll(t: Translation, node: ts.CallExpression): boolean {
  const loop = ts.findAncestor(node, ts.isStatement);
  const [pattern, text] = [searchedBy(node), node.arguments[0]].map((each) => each && t.usage.declarationOf(each));
  if (!loop || !ts.isWhileStatement(loop) || !pattern || !text || !ts.isVariableDeclaration(pattern)) return false;
  // A loop that exits early leaves `lastIndex` set, which matters if the pattern is used again.
  const isFresh =
    pattern.parent.parent.parent === loop.parent && t.usage.resolve(searchedBy(node)!) === pattern.initializer;
  const mayLeave = (each: ts.Node): boolean =>
    ts.isBreakStatement(each) || ts.isReturnStatement(each) || ts.isThrowStatement(each);
  return (
    /^\(?\w+ = \w+\.exec\(\w+\)\)?( !==? null)?$/.test(loop.expression.getText()) &&
    t.usage.referencesTo(pattern).length === 1 &&
    !t.usage.isAssigned(text, loop) &&
    (isFresh || !descendantsOf(loop).some(mayLeave))
  );
}

function nextMatch(t: Translation, node: ts.CallExpression, pattern: Code): Code {
  const text = asText(t, expression(t, node.arguments[0]!), node);
  const name = t.claimName(`${searchedBy(node)!.getText()}Matches`);
  t.frame.prelude!.push(`List<List<String>> ${name} = ${call("Strings.matchAll", text.text, pattern.text)};`);
  return code(
    call("Lists.shift", name),
    listOf(new Type("string", { mayBeUndefined: true })).with({ mayBeNull: true }),
  );
}

export function patternMethodCall(
  t: Translation,
  node: ts.CallExpression,
  receiver: Code,
  name: string,
): Code | undefined {
  const { kind, className } = receiver.type.shape;
  const isStepwise = className === "GlobalRegExp" && /^(exec|test)$/.test(name);
  if (isStepwise && !goesThroughAll(t, node)) throw new Refusal(node, exportMessages.lastIndex());
  if (kind === "string" && /^replace(All)?$/.test(name)) return replacement(t, node, receiver, name);
  if (!searchedBy(node) || (kind !== "string" && !className.endsWith("RegExp"))) return undefined;
  const result = isStepwise ? nextMatch(t, node, receiver) : methodCall(t, node, receiver, name);
  const match = name === "matchAll" ? result.type.item : result.type;
  const pattern = patternAt(t, t.usage.resolve(searchedBy(node)!));
  if (pattern && !pattern.isOptional.includes(true)) match.item.traits.mayBeUndefined = false;
  // A match is a list in Java. Its type is kept here, so that the names of its groups can be found from it later.
  t.flows.flow(match, t.slot(node, "match"));
  return result;
}

/** After the groups, JavaScript would pass the match's position. */
function replacedBy(t: Translation, text: Code, target: ts.Expression, replacer: Callable, node: ts.Node): Code {
  const pattern = patternAt(t, t.usage.resolve(target));
  const count = Math.max(1, arityOf(replacer));
  const className = `Strings.Replacer${count}`;
  if (!pattern || count > pattern.isOptional.length || !LIBRARY.has(className)) throw unsupported(node);
  const groups = pattern.isOptional.slice(0, count).map((mayBeUndefined) => new Type("string", { mayBeUndefined }));
  const lambda = call("Strings.byGroups", implementedBy(t, [replacer], classOf(className, ...groups)).text);
  const method = pattern.flags.includes("g") ? "Strings.replaceAllWith" : "Strings.replaceWith";
  return code(call(method, text.text, expression(t, target).text, lambda), new Type("string"));
}

/** Some groups are renamed in Java, so `$<name>` in the replacement has to be renamed too. */
function replacement(t: Translation, node: ts.CallExpression, receiver: Code, name: string): Code | undefined {
  const [target, given] = node.arguments;
  if (!target || !given) return undefined;
  const replacer = callableOf(t, given);
  if (replacer) return replacedBy(t, receiver, target, replacer, given);
  const text = constantOf(t, given);
  if (text !== undefined && !String(text).includes("$<")) return undefined;
  const first = argumentOf(t, target);
  if (first.value?.type.kind !== "class") return undefined;
  const pattern = patternAt(t, t.usage.resolve(target));
  const possible = pattern ? [pattern] : t.usage.nodes.flatMap((each) => patternAt(t, each) ?? []);
  if (possible.every(({ names }) => [...names].every(([key, { javaName }]) => key === javaName))) return undefined;
  if (!pattern || text === undefined) throw unsupported(given);
  const renamed = String(text).replace(/\$\$|\$<([^>]*)>/g, (found, key: string | undefined) =>
    key === undefined ? found : `$<${pattern.names.get(key)?.javaName ?? ""}>`,
  );
  return methodCall(t, node, receiver, name, [first, { node: given, value: textLiteral(renamed) }]);
}
