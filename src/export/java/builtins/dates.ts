// Translates formatting dates in a zone, and changing dates in place.
import ts from "typescript";
import { exportMessages } from "../../../messages/en/export.ts";
import { projectMessages } from "../../../messages/en/project.ts";
import { constantOf, optionsOf, valueNodeOf } from "../analysis/constants.ts";
import { unwrap } from "../analysis/script.ts";
import { type Call, methodCall, staticCall } from "../calls/library-calls.ts";
import { expression } from "../expressions/expressions.ts";
import { checksOn } from "../json/checks.ts";
import { type Code, code, operand, primitive } from "../output/code.ts";
import { call, stringLiteral } from "../output/text.ts";
import { Refusal, unsupported } from "../refusal.ts";
import type { Translation } from "../translation.ts";
import { asText, known } from "../types/conversions.ts";
import { asParsed } from "../types/parsed.ts";
import { classOf, Type } from "../types/type.ts";
import { datePattern } from "./date-pattern.ts";

type Settings = Record<string, unknown>;

const DATE = { year: "numeric", month: "numeric", day: "numeric" };
const TIME = { hour: "numeric", minute: "numeric", second: "numeric" };
const OF_DATE = ["weekday", "year", "month", "day", "dateStyle"];
const OF_TIME = ["dayPeriod", "hour", "minute", "second", "fractionalSecondDigits", "timeStyle"];
/** What each method writes unless one of these options is given. */
const DEFAULTS = new Map<string, [parts: Settings, unless: string[]]>([
  ["toLocaleDateString", [DATE, OF_DATE]],
  ["toLocaleTimeString", [TIME, OF_TIME]],
  ["toLocaleString", [{ ...DATE, ...TIME }, [...OF_DATE, ...OF_TIME]]],
]);
const WORD_SETTERS: Record<string, string> = { MMM: "withMonths", EEE: "withWeekdays", a: "withDayPeriods" };

function settingOf(t: Translation, node: ts.Expression): string | number | boolean {
  const { kind } = t.usage.resolve(node);
  if (kind === ts.SyntaxKind.TrueKeyword || kind === ts.SyntaxKind.FalseKeyword)
    return kind === ts.SyntaxKind.TrueKeyword;
  const value = constantOf(t, node);
  if (value === undefined) throw new Refusal(node, exportMessages.fixedDateFormat());
  return value;
}

function formatOf(node: Call, locale: string, settings: Settings): Intl.DateTimeFormat {
  try {
    // An engine that lacks the locale would take the machine's.
    if (Intl.DateTimeFormat.supportedLocalesOf(locale).length)
      return new Intl.DateTimeFormat(locale, { ...settings, timeZone: "UTC" });
  } catch {
    // The script would throw here too.
  }
  throw unsupported(node);
}

/** `new Intl.DateTimeFormat(locale, options)`, or the format behind the method of a date that has this name. */
export function zonedFormat(t: Translation, node: Call, method = ""): Code {
  const [locale, given] = node.arguments ?? [];
  const options = optionsOf(t, given);
  const zoneOption = options.get("timeZone");
  if (!zoneOption) throw new Refusal(node, exportMessages.machineZone());
  options.delete("timeZone");
  const settings = Object.fromEntries(Array.from(options, ([name, each]) => [name, settingOf(t, valueNodeOf(each))]));
  const [defaults, unless = []] = DEFAULTS.get(method) ?? [];
  if (!unless.some((name) => options.has(name))) Object.assign(settings, defaults);
  const found = datePattern(formatOf(node, String(settingOf(t, locale!)), settings));
  if (typeof found === "string") throw new Refusal(node, exportMessages.datePart(found));

  const zone = known(expression(t, valueNodeOf(zoneOption)), zoneOption);
  if (zone.type.kind !== "string" || zone.type.isNullable) throw new Refusal(node, exportMessages.machineZone());
  const keepsNarrowSpaces = !method && t.usage.mentions(/^formatToParts$/);
  const literal = (text: string): string =>
    stringLiteral(found.widensSpaces && !keepsNarrowSpaces ? text.replaceAll("\u202f", " ") : text);
  const links = [
    call("ZonedFormat.of", literal(found.pattern), zone.text),
    ...Array.from(found.words, ([letters, words]) => call(WORD_SETTERS[letters]!, ...words.map(literal))),
    ...(found.widensSpaces && keepsNarrowSpaces ? ["withPlainSpaces()"] : []),
  ];
  return code(links.join("."), classOf("ZonedFormat"));
}

/**
 * Whether a variable is the only reference to its date. Java's `Instant` is immutable, so only such a variable can be
 * changed, by assigning a new one.
 */
function isOwnDate(t: Translation, declaration: ts.Declaration | undefined): boolean {
  if (!declaration || !ts.isVariableDeclaration(declaration) || !declaration.initializer) return false;
  const isReceiver = ({ parent }: ts.Node): boolean =>
    ts.isPropertyAccessExpression(parent) || ts.isReturnStatement(parent);
  return (
    ts.isNewExpression(unwrap(declaration.initializer)) &&
    !t.usage.isCaptured(declaration) &&
    t.usage.referencesTo(declaration).every(isReceiver)
  );
}

const ownerOf = (node: ts.CallExpression): ts.Expression =>
  unwrap((unwrap(node.expression) as ts.PropertyAccessExpression).expression);

const isAskedForNaN = (t: Translation, node: ts.Node): boolean =>
  checksOn(t, node).some((check) => check === "is number" || check === "NaN");

/** The result is a long, unless the script checks for an invalid date. */
export function parsedDate(t: Translation, node: ts.CallExpression, text: ts.Expression): Code {
  refuseRereadDate(t, node);
  if (!isAskedForNaN(t, node)) return staticCall(t, node, "Date.parse");
  t.note(node, projectMessages.dateParsing());
  return asParsed(primitive(call("Dates.parseOrNaN", asText(t, expression(t, text), text).text), "double"));
}

/** Whether it is the `new Date(text)` of `const date = new Date(text); if (isNaN(date.getTime())) …`. */
function isValidated(t: Translation, node: ts.Expression): boolean {
  const { parent: variable } = node;
  if (!ts.isNewExpression(node) || node.arguments?.length !== 1 || !ts.isVariableDeclaration(variable)) return false;
  const isAsked = ({ parent }: ts.Node): boolean =>
    ts.isPropertyAccessExpression(parent) && parent.name.text === "getTime" && isAskedForNaN(t, parent.parent);
  const isText = t.checker.getTypeAtLocation(node.arguments[0]!).flags & ts.TypeFlags.StringLike;
  return Boolean(isText) && !t.usage.isAssigned(variable) && t.usage.referencesTo(variable).some(isAsked);
}

/** Translates a `new Date` whose argument may be invalid text, or may be either a number or text. */
export function possiblyInvalidDate(t: Translation, node: ts.NewExpression): Code | undefined {
  const [given, second] = node.arguments ?? [];
  if (!given || second || ts.isSpreadElement(given)) return undefined;
  const isEither = t.checker.getTypeAtLocation(given).isUnion();
  if (!isEither && !isValidated(t, node)) return undefined;
  const { text, type } = expression(t, given);
  if (type.kind === "mixed" && !type.isNullable) return code(call("Dates.of", text), classOf("Date"));
  const isText = type.kind === "string" && !type.traits.mayBeNull && isValidated(t, node);
  return isText ? { ...code(call("Dates.orNull", text), classOf("Date")), isUnchecked: true } : undefined;
}

function change(t: Translation, node: ts.CallExpression, receiver: Code, name: string): Code {
  const owner = ownerOf(node);
  const changed = methodCall(t, node, receiver, name.replace(/^set/, "with"));
  const millis = (date: Code): Code => methodCall(t, node, date, "getTime", []);
  if (ts.isNewExpression(owner)) return millis(changed);
  if (!isOwnDate(t, t.usage.declarationOf(owner))) throw new Refusal(node, exportMessages.sharedDate());
  const assigned = `${receiver.text} = ${changed.text}`;
  return ts.isExpressionStatement(node.parent)
    ? code(assigned, new Type("void"))
    : millis(code(`(${assigned})`, receiver.type));
}

export function dateMethodCall(
  t: Translation,
  node: ts.CallExpression,
  receiver: Code,
  name: string,
): Code | undefined {
  if (receiver.type.shape.className !== "Date") return undefined;
  const owner = ownerOf(node);
  const text = name === "getTime" && ts.isNewExpression(owner) && owner.arguments?.length === 1 && owner.arguments[0];
  if (text && isAskedForNaN(t, node) && expression(t, text).type.kind === "string") return parsedDate(t, node, text);
  if (name === "getTime" && isValidated(t, t.usage.resolve(owner)) && isAskedForNaN(t, node))
    return asParsed(primitive(call("Dates.millisOrNaN", receiver.text), "double"));
  if (DEFAULTS.has(name))
    return code(call(`${operand(zonedFormat(t, node, name))}.format`, receiver.text), new Type("string"));
  if (/^[gs]et(?!UTC|Time$)|^to(Date|Time)?String$/.test(name)) throw new Refusal(node, exportMessages.machineZone());
  return name.startsWith("setUTC") ? change(t, node, receiver, name) : undefined;
}

/** `new Date(date.toLocaleString(…))` reads one zone's clock as if it were the machine's. */
export function refuseRereadDate(t: Translation, node: Call): void {
  const text = node.arguments?.[0] && t.usage.resolve(node.arguments[0]);
  const callee = text && ts.isCallExpression(text) && text.expression;
  if (callee && ts.isPropertyAccessExpression(callee) && callee.name.text === "toLocaleString")
    throw new Refusal(node, exportMessages.machineZone());
}
