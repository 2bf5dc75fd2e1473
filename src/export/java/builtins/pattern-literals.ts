// Regular expressions that the script writes out, and their named groups.
import ts from "typescript";
import { exportMessages } from "../../../messages/en/export.ts";
import { constantOf } from "../analysis/constants.ts";
import { unwrap } from "../analysis/script.ts";
import { type Code, code, operand } from "../output/code.ts";
import { call, stringLiteral } from "../output/text.ts";
import { missingField, Refusal, unsupported } from "../refusal.ts";
import type { Translation } from "../translation.ts";
import { assign, reusable } from "../types/conversions.ts";
import { boxedType } from "../types/type-names.ts";
import { classOf, Type } from "../types/type.ts";
import { type JavaPattern, javaPattern } from "./pattern-dialect.ts";

interface TranslatedPattern extends JavaPattern {
  flags: string;
}

const translated = new WeakMap<ts.Node, TranslatedPattern>();

function sourceAndFlags(t: Translation, node: ts.Node): unknown[] {
  if (ts.isRegularExpressionLiteral(node)) return /^\/(.*)\/(\w*)$/s.exec(node.text)!.slice(1);
  if (!ts.isCallOrNewExpression(node) || t.usage.libraryNameOf(node.expression) !== "RegExp") return [];
  const [source, flags] = node.arguments ?? [];
  return [source && constantOf(t, source), flags ? constantOf(t, flags) : ""];
}

/** Returns undefined unless the node is a literal, or a `RegExp` made from constants. */
export function patternAt(t: Translation, node: ts.Node): TranslatedPattern | undefined {
  const [source, flags] = sourceAndFlags(t, node);
  if (typeof source !== "string" || typeof flags !== "string" || /[^gimsu]/.test(flags)) return undefined;
  try {
    if (!translated.has(node)) translated.set(node, { ...javaPattern(source, flags), flags });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  return translated.get(node);
}

/** Whether the pattern is used only with `test`, so that nothing reads its match. */
function isOnlyTested(t: Translation, { parent }: ts.Node): boolean {
  if (ts.isVariableDeclaration(parent)) return t.usage.referencesTo(parent).every((each) => isOnlyTested(t, each));
  return ts.isPropertyAccessExpression(parent) && parent.name.text === "test";
}

/**
 * Testing for one character, or deleting every match, gives the same result whether or not surrogate pairs are split.
 */
function isHarmless(t: Translation, node: ts.Node, { halving, flags }: TranslatedPattern): boolean {
  const { parent } = node;
  const isDeleted =
    ts.isCallExpression(parent) && flags.includes("g") && /^(""|'')$/.test(parent.arguments[1]?.getText() ?? "");
  return sourceAndFlags(t, node)[0] === halving && (isDeleted || isOnlyTested(t, node));
}

/** Translates a pattern to a constant, so that Java compiles it once. */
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

/** Returns the pattern of a call of `exec`, `match` or `matchAll`. */
export function searchedBy(node: ts.Node): ts.Expression | undefined {
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return undefined;
  const { name, expression: receiver } = node.expression;
  return name.text === "exec" ? receiver : /^match(All)?$/.test(name.text) ? node.arguments[0] : undefined;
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

/** Translates `match.groups.name` without creating the `groups` object. */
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
  const held = reusable(t, match, ts.isPropertyAccessExpression(node) ? unwrap(node.expression) : node, "match");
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
