// `JSON.parse` and `JSON.stringify`.
import ts from "typescript";
import { exportMessages } from "../../../messages/en/export.ts";
import { constantOf } from "../analysis/constants.ts";
import { unwrap, isFunction } from "../analysis/script.ts";
import { isWithin } from "../analysis/usage.ts";
import { expression } from "../expressions/expressions.ts";
import { type Code, code, stored } from "../output/code.ts";
import { call, stringLiteral } from "../output/text.ts";
import { nullOrUndefined, Refusal, unsupported } from "../refusal.ts";
import type { Translation } from "../translation.ts";
import { asList, asText, known } from "../types/conversions.ts";
import { declaredType } from "../types/declared.ts";
import { markParsed } from "../types/parsed.ts";
import { type Shape, Type, typesWithin } from "../types/type.ts";
import { checksOn } from "./checks.ts";
import { allows, hasValidatedFields } from "./declared.ts";
import { isObject, JSON_TYPES, type Reading, value } from "./readers.ts";
import { keysWrittenAsNull, noteDroppedKeys, readings, readingsOf } from "./readings.ts";
import { targetOf } from "./target.ts";

const documents = new WeakMap<readonly string[], unknown[]>();

/** The run does not record which texts a call parsed, so this picks the JSON texts whose keys best match its type. */
function samplesOf(t: Translation, type: Type): unknown[] {
  const record = type.kind === "list" ? type.item : type;
  const names = [...record.shape.fields.keys()];
  const share = (document: unknown): number => {
    const object = type.kind === "list" && Array.isArray(document) ? (document[0] as unknown) : document;
    return isObject(object) ? names.filter((name) => name in object).length / names.length : 0;
  };
  const outputs = t.carried.map(({ kind, texts }) => {
    if (!documents.has(texts))
      documents.set(
        texts,
        texts.map((text): unknown => JSON.parse(text)),
      );
    const parsed = documents.get(texts)!;
    return { kind, parsed, best: parsed.reduce((most: number, each) => Math.max(most, share(each)), 0) };
  });
  const most = Math.max(0, ...outputs.map(({ best }) => best));
  const alike = outputs.filter(({ best }) => best === most && best > 0);
  // What the job writes itself may look the same.
  const sources = alike.filter(({ kind }) => kind === "source");
  return (sources.length ? sources : alike).flatMap(({ parsed }) => parsed.filter((each) => share(each) > 0));
}

/**
 * Returns the declared result of a function that returns this value. With `Order | null`, the JSON text `null` is
 * accepted too.
 */
function resultTypesAround(t: Translation, node: ts.Expression): ts.Type[] {
  const user = ts.findAncestor(node.parent, (each) => !ts.isExpression(each) || unwrap(each) !== node)!;
  const fn = ts.isReturnStatement(user) && ts.findAncestor(user, isFunction);
  const result = fn && t.checker.getSignatureFromDeclaration(fn)?.getReturnType();
  return result && result.isUnion() ? [result] : [];
}

/** `node` is the call, or `JSON.parse` itself where it is passed by name. */
export function jsonParse(t: Translation, text: Code, node: ts.Expression): Code {
  const target = targetOf(t, node);
  if (!target) throw new Refusal(node, exportMessages.undeclaredJson());
  const declared = [t.uses.actual(target)];
  const type = t.slot(node, "parsed", () => declaredType(t, declared[0]!).with({ mayBeUndefined: false }));
  markParsed(t, type);
  const isChecked = hasValidatedFields(t, declared, type);
  const reading: Reading = {
    node,
    isChecked,
    checks: [],
    unchecked: new Set(),
    typed: new Set(),
    extraKeys: new Map(),
  };
  const part = { declared, type, samples: samplesOf(t, type) };
  const checks = checksOn(t, node);
  const places = [...declared, ...resultTypesAround(t, node)];
  const isNull = allows(places, ts.TypeFlags.Null) || checks.includes("absence") || checks.includes("null");
  type.traits.mayBeMissing ||= isNull;

  // The first reading finds the checks, which decide what becomes of a text that is not an object.
  value(t, reading, part, "json", { isNull, isMissing: false });
  const attempt = ts.findAncestor(node, (each) => ts.isBlock(each) && ts.isTryStatement(each.parent));
  const isNullCaught = !isNull && attempt && reading.checks.some((each) => isWithin(each.node, attempt));
  const isTyped = isNull && checks.includes(`is ${JSON_TYPES[type.kind]}`);
  const json = [
    call("ParsedJson.parse", asText(t, text, node).text),
    isNullCaught && "nonNull()",
    isTyped && `ifType("${JSON_TYPES[type.kind]}")`,
    !isTyped && type.kind === "record" && (isChecked || reading.typed.size > 0) && "orEmpty()",
  ];
  const result = value(t, reading, part, json.filter(Boolean).join("."), { isNull, isMissing: isTyped });
  readings.set(t, (readings.get(t) ?? new Map<ts.Node, never>()).set(node, { type, reading }));
  if (reading.unchecked.size) t.note(node, exportMessages.uncheckedFields([...reading.unchecked].join(", ")));
  if (reading.typed.size) t.note(node, exportMessages.checkedTypes([...reading.typed].join(", ")));
  return stored(result, type.with({}));
}

/** Java's record must show which keys the object has, and in what order. */
export function jsonStringify(t: Translation, { arguments: args }: ts.CallExpression): Code {
  const [node, replacer, space] = args as unknown as [ts.Expression, ts.Expression?, ts.Expression?];
  const gap = space ? constantOf(t, space) : "";
  if (replacer && !/^(null|undefined)$/.test(replacer.getText())) throw unsupported(replacer);
  if (gap === undefined) throw unsupported(space!);
  const indentation = typeof gap === "number" ? " ".repeat(Math.min(gap, 10)) : gap.slice(0, 10);
  const given = expression(t, node);
  const whole = known(given, node).type;
  const parsed = new Set<Shape>(readingsOf(t).flatMap(({ type }) => typesWithin(type).map(({ shape }) => shape)));
  if (whole.traits.mayBeUndefined) throw nullOrUndefined(node.parent);
  for (const { shape } of typesWithin(whole)) {
    const isOutOfOrder = shape.isReordered || [...shape.fields.keys()].some((key) => /^\d+$/.test(key));
    const isOpaque = shape.kind === "mixed" ? !parsed.has(shape) : shape.kind === "class" && shape.className !== "Date";
    if (isOutOfOrder || isOpaque) throw unsupported(node.parent);
    if (shape.kind === "dictionary" && shape.args[0]!.traits.mayBeUndefined) throw nullOrUndefined(node.parent);
  }
  const nullKeys = keysWrittenAsNull(whole, () => nullOrUndefined(node.parent));
  noteDroppedKeys(t, node, whole);
  const { text } = given.isIterable ? asList(t, given, node) : given;
  const written = nullKeys ? call("Json.stringifyPresent", text, ...nullKeys) : call("Json.stringify", text);
  return code(indentation ? call("Json.indented", written, stringLiteral(indentation)) : written, new Type("string"));
}
