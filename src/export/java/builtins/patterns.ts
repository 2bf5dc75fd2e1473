// Regular expressions, their matches, and the named groups of those.
import ts from "typescript";
import { exportMessages } from "../../../messages/en/export.ts";
import { arityOf, type Behaviour, behaviourOf, implementedBy } from "../declarations/callbacks.ts";
import { type Code, code, operand } from "../output/code.ts";
import { assign, asText, reusable } from "../types/conversions.ts";
import { expression } from "../expressions/expressions.ts";
import { argumentOf } from "../calls/library-arguments.ts";
import { methodCall } from "../calls/library-calls.ts";
import { LIBRARY } from "../library/library.ts";
import { constantOf, textLiteral } from "../expressions/literals.ts";
import { type JavaPattern, javaPattern } from "./pattern-dialect.ts";
import { missingField, Refusal, unsupported } from "../refusal.ts";
import { bare, descendantsOf } from "../analysis/script.ts";
import { call, stringLiteral } from "../output/text.ts";
import type { Translation } from "../translation.ts";
import { boxedType } from "../types/type-names.ts";
import { classOf, listOf, Type } from "../types/type.ts";

interface Written extends JavaPattern {
  flags: string;
}

const translated = new WeakMap<ts.Node, Written>();

function sourceAndFlags(t: Translation, node: ts.Node): unknown[] {
  if (ts.isRegularExpressionLiteral(node)) return /^\/(.*)\/(\w*)$/s.exec(node.text)!.slice(1);
  if (!ts.isCallOrNewExpression(node) || t.usage.libraryNameOf(node.expression) !== "RegExp") return [];
  const [source, flags] = node.arguments ?? [];
  return [source && constantOf(t, source), flags ? constantOf(t, flags) : ""];
}

/** Nothing unless the node is a literal, or a `RegExp` made of constants. */
function patternAt(t: Translation, node: ts.Node): Written | undefined {
  const [source, flags] = sourceAndFlags(t, node);
  if (typeof source !== "string" || typeof flags !== "string" || /[^gimsu]/.test(flags)) return undefined;
  try {
    if (!translated.has(node)) translated.set(node, { ...javaPattern(source, flags), flags });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  return translated.get(node);
}

/** Whether nothing reads what it matched. */
function isOnlyTested(t: Translation, { parent }: ts.Node): boolean {
  if (ts.isVariableDeclaration(parent)) return t.usage.referencesTo(parent).every((each) => isOnlyTested(t, each));
  return ts.isPropertyAccessExpression(parent) && parent.name.text === "test";
}

/** To look for one character, or to delete every such, comes to the same by halves. */
function isHarmless(t: Translation, node: ts.Node, { halving, flags }: Written): boolean {
  const { parent } = node;
  const isDeleted =
    ts.isCallExpression(parent) && flags.includes("g") && /^(""|'')$/.test(parent.arguments[1]?.getText() ?? "");
  return sourceAndFlags(t, node)[0] === halving && (isDeleted || isOnlyTested(t, node));
}

/** It is compiled once, into a constant. */
export function regularExpression(t: Translation, node: ts.Expression): Code {
  const written = patternAt(t, node);
  if (!written) throw unsupported(node);
  const { text, flags, inexact, inexactGroups, halving } = written;
  const difference = inexact ?? (isOnlyTested(t, node) && !/\\k<|\(\?:\\\d/.test(text) ? undefined : inexactGroups);
  if (difference) throw new Refusal(node, exportMessages.inexactPattern(difference));
  if (halving && !isHarmless(t, node, written)) t.note(node, exportMessages.halfCharacter(halving));
  const { patterns } = t.pass;
  const pattern = stringLiteral(text);
  if (!patterns.has(pattern)) patterns.set(pattern, `PATTERN_${patterns.size + 1}`);
  return code(patterns.get(pattern)!, classOf(flags.includes("g") ? "GlobalRegExp" : "RegExp"));
}

/** The pattern of a call that gives matches. */
function searchedBy(node: ts.Node): ts.Expression | undefined {
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return undefined;
  const { name, expression: receiver } = node.expression;
  return name.text === "exec" ? receiver : /^match(All)?$/.test(name.text) ? node.arguments[0] : undefined;
}

/** Whether it is the `exec` of `while ((match = pattern.exec(text)))`, which starts each time from the text's beginning. */
function goesThroughAll(t: Translation, node: ts.CallExpression): boolean {
  const loop = ts.findAncestor(node, ts.isStatement);
  const [pattern, text] = [searchedBy(node), node.arguments[0]].map((each) => each && t.usage.declarationOf(each));
  if (!loop || !ts.isWhileStatement(loop) || !pattern || !text || !ts.isVariableDeclaration(pattern)) return false;
  // A loop that is left early leaves its place in a pattern that outlives it.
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
  const name = t.claim(`${searchedBy(node)!.getText()}Matches`);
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
  // A match is a list in Java, and its type is what leads back to the names of its groups.
  t.flows.flow(match, t.slot(node, "match"));
  return result;
}

/** After the groups, JavaScript would pass the match's position. */
function replacedBy(t: Translation, text: Code, target: ts.Expression, replacer: Behaviour, node: ts.Node): Code {
  const pattern = patternAt(t, t.usage.resolve(target));
  const count = Math.max(1, arityOf(replacer));
  const className = `Strings.Replacer${count}`;
  if (!pattern || count > pattern.isOptional.length || !LIBRARY.has(className)) throw unsupported(node);
  const groups = pattern.isOptional.slice(0, count).map((mayBeUndefined) => new Type("string", { mayBeUndefined }));
  const lambda = call("Strings.byGroups", implementedBy(t, [replacer], classOf(className, ...groups)).text);
  const method = pattern.flags.includes("g") ? "Strings.replaceAllWith" : "Strings.replaceWith";
  return code(call(method, text.text, expression(t, target).text, lambda), new Type("string"));
}

/** Java has other names for some groups, so `$<name>` has to follow. */
function replacement(t: Translation, node: ts.CallExpression, receiver: Code, name: string): Code | undefined {
  const [target, given] = node.arguments;
  if (!target || !given) return undefined;
  const replacer = behaviourOf(t, given);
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

function patternOf(t: Translation, match: Code, node: ts.Node): JavaPattern {
  const patterns = t.usage.nodes.flatMap((each) => {
    const searched = searchedBy(each);
    return searched && t.slot(each, "match").shape === match.type.shape ? [t.usage.resolve(searched)] : [];
  });
  const [first, ...others] = patterns.map((each) => patternAt(t, each));
  const groupsOf = (each: typeof first): string => JSON.stringify([each?.isOptional, ...(each?.names ?? [])]);
  if (!first?.names.size || others.some((each) => groupsOf(each) !== groupsOf(first)))
    throw new Refusal(node, exportMessages.unknownGroups());
  return first;
}

/** Whether it reads the `groups` of a match, and not a field of the script's with that name. */
export function isOfMatch({ checker, script }: Translation, { name }: ts.PropertyAccessExpression): boolean {
  const home = name.text === "groups" && checker.getSymbolAtLocation(name)?.declarations?.[0]?.getSourceFile();
  return Boolean(home) && home !== script.file;
}

/** `match.groups.name`, which needs no object in between. */
export function namedGroup(t: Translation, match: Code, name: string, node: ts.Node): Code {
  const { names, isOptional } = patternOf(t, match, node);
  const group = names.get(name);
  if (!group) throw missingField(node);
  return code(
    `${operand(match)}.get(${group.number})`,
    new Type("string", { mayBeUndefined: isOptional[group.number] }),
  );
}

/** `match.groups`, as a record. */
export function namedGroups(t: Translation, match: Code, node: ts.Node): Code {
  const { names } = patternOf(t, match, node);
  const type = t.slot(node, "groups", () => new Type("record"));
  const { shape } = type;
  if (shape.kind === "record") {
    shape.suggestedName ??= "Groups";
    for (const name of names.keys()) if (!shape.fields.has(name)) shape.fields.set(name, new Type());
  }
  const held = reusable(t, match, ts.isPropertyAccessExpression(node) ? bare(node.expression) : node, "match");
  const read = (name: string, field: Type): string =>
    assign(
      t,
      names.has(name) ? namedGroup(t, held(), name, node) : code("null", new Type("unknown", { mayBeUndefined: true })),
      field,
    );
  if (shape.kind === "record")
    return code(call(`new ${boxedType(t, type)}`, ...Array.from(shape.fields, (each) => read(...each))), type.with({}));
  const entries = Array.from(names.keys(), (name) => call("Lists.entry", stringLiteral(name), read(name, type.item)));
  return code(call(`Lists.<${boxedType(t, type.item)}>dictionary`, ...entries), type.with({}));
}
