// Array and object literals.
import ts from "typescript";
import { LARGEST_TUPLE } from "../../../types/model/physical.ts";
import { nameOf, valueNodeOf } from "../analysis/constants.ts";
import { commentsAbove, commentsAfter } from "../analysis/script.ts";
import { anonymousClass } from "../declarations/classes.ts";
import { noteDroppedKeys } from "../json/readings.ts";
import { type Code, code } from "../output/code.ts";
import { absent, textLiteral } from "../output/literals.ts";
import { call, indent } from "../output/text.ts";
import { nullOrUndefined, tooLong, unsupported } from "../refusal.ts";
import type { Translation } from "../translation.ts";
import { nameLiteral } from "../types/annotations.ts";
import { asIterable, assign, asText, convert, isAbsent, known, reusable } from "../types/conversions.ts";
import { parentOf } from "../types/own-classes.ts";
import { suggestName } from "../types/records.ts";
import { boxedType } from "../types/type-names.ts";
import { compareOrder, Shape, Type, typesWithin } from "../types/type.ts";
import { fieldOf, itemOf } from "./access.ts";
import { expression } from "./expressions.ts";

const LONGEST_LIST = 1000;

interface Part {
  value: Code;
  node: ts.Node;
  isSpread?: boolean;
}

/** A call whose arguments keep the comments of the items that they come from. */
function commentedCall(callee: string, texts: readonly string[], nodes: readonly (ts.Node | undefined)[]): string {
  const comments = nodes.map((node) => (node ? [commentsAbove(node), commentsAfter(node)] : [[], []]));
  if (!comments.flat(2).length) return call(callee, ...texts);
  const lines = texts.flatMap((text, index) => {
    const [above, after] = comments[index]!;
    return [...above!, [index < texts.length - 1 ? `${text},` : text, ...after!].join(" ")];
  });
  return `${callee}(\n${indent(lines.join("\n"))}\n)`;
}

/** Java infers nothing from null or from no item, and would take a value's own class for `Object`. */
function factory(t: Translation, className: string, { args }: Shape, values: readonly Code[]): string {
  const isInferred = values.length > 0 && !values.some(isAbsent) && args.every(({ kind }) => kind !== "mixed");
  return `${className}.${isInferred ? "" : `<${args.map((arg) => boxedType(t, arg)).join(", ")}>`}of`;
}

export function partsOf(t: Translation, element: ts.Expression): Part[] {
  if (!ts.isSpreadElement(element)) return [{ value: expression(t, element), node: element }];
  const value = known(expression(t, element.expression), element);
  if (value.type.kind !== "tuple") return [{ value: asIterable(t, value, element), node: element, isSpread: true }];
  const tuple = reusable(t, value, element, "tuple");
  return value.type.shape.args.map((_, index) => ({ value: itemOf(t, tuple(), index, element), node: element }));
}

export function arrayLiteral(t: Translation, node: ts.Node, elements: readonly ts.Expression[], isList = false): Code {
  if (elements.length > LONGEST_LIST) throw tooLong(node, LONGEST_LIST);
  return arrayOf(
    t,
    node,
    elements.flatMap((element) => partsOf(t, element)),
    isList,
  );
}

/** An array is a tuple until something uses it as a list. */
export function arrayOf(t: Translation, node: ts.Node, parts: readonly Part[], isList = false): Code {
  const mustBeList =
    isList || parts.length === 0 || parts.length > LARGEST_TUPLE || parts.some((part) => part.isSpread);
  const create = (): Shape =>
    mustBeList
      ? new Shape("list", [new Type()])
      : new Shape(
          "tuple",
          parts.map(() => new Type()),
        );
  const type = t.slot(node, "array", () => new Type(create()));
  if (mustBeList) t.flows.loosen(type.shape, type.item);
  const { shape } = type;
  const listCall = (className: string, run: readonly Part[]): string => {
    const values = run.map(({ value }, index) => convert(t, value, shape.args[shape.kind === "tuple" ? index : 0]!));
    // A lone null would be taken for the array of arguments.
    const texts = values.map((value) =>
      isAbsent(value) && run.length === 1 ? `(${boxedType(t, type.item)}) null` : value.text,
    );
    return commentedCall(
      factory(t, className, shape, values),
      texts,
      run.map((part) => (part.node === node ? undefined : part.node)),
    );
  };
  if (shape.kind === "tuple") return code(listCall(`Tuple${parts.length}`, parts), type.with({}));
  if (!parts.some((part) => part.isSpread)) return code(listCall("Lists", parts), type.with({}));

  const runs: Part[][] = [];
  for (const part of parts) {
    if (part.isSpread || runs.at(-1)?.[0]!.isSpread !== undefined || !runs.length) runs.push([]);
    runs.at(-1)!.push(part);
    if (part.isSpread) t.flows.unify(part.value.type.item, type.item);
  }
  const texts = runs.map((run) => (run[0]!.isSpread ? run[0]!.value.text : listCall("Lists", run)));
  if (texts.length === 1 && texts[0]!.startsWith("Lists.pairs(")) return code(texts[0]!, type.with({}));
  return code(call(texts.length === 1 ? "Lists.copyOf" : "Lists.concat", ...texts), type.with({}));
}

export function objectLiteral(t: Translation, node: ts.ObjectLiteralExpression): Code {
  const contract = parentOf(t, node);
  if (contract) return anonymousClass(t, node, contract, []);
  const type = t.slot(node, "object", () => new Type("record"));
  nameLiteral(t, node, type);
  const values = node.properties.map((property) => expression(t, valueNodeOf(property)));
  const isComputed = node.properties.some(({ name }, index) =>
    name ? nameOf(t, name) === undefined : values[index]!.type.kind === "dictionary",
  );
  if (isComputed) t.flows.loosen(type.shape, new Type());
  return code((type.kind === "dictionary" ? dictionary : record)(t, node, type, values), type.with({}));
}

function record(t: Translation, node: ts.ObjectLiteralExpression, type: Type, values: readonly Code[]): string {
  // A spread object is evaluated at its first use, so the values have to be written in the constructor's order.
  const sources = new Map<string, { write(field: Type): string; node?: ts.Node }>();
  node.properties.forEach((property, index) => {
    const value = values[index]!;
    if (property.name) {
      const name = nameOf(t, property.name)!;
      suggestName(value.type, name);
      return void sources.set(name, { write: (field) => assign(t, value, field), node: property });
    }
    const written = t.checker.getTypeAtLocation(valueNodeOf(property));
    const mayBeAbsent =
      value.type.isNullable && (written.flags & ts.TypeFlags.Any || written.getNonNullableType() !== written);
    if (known(value, property).type.kind !== "record" || mayBeAbsent) throw unsupported(property);
    const spread = reusable(t, value, property, "spread");
    // A spread object decides the order only of the keys that have not appeared before it.
    const added = [...value.type.shape.fields.keys()].filter((name) => !sources.has(name));
    type.shape.isReordered ||= value.type.shape.isReordered && added.length > 1;
    for (const [name, { traits }] of value.type.shape.fields) {
      const earlier = sources.get(name);
      const read = (): Code => fieldOf(t, spread(), name, property);
      if (earlier && traits.mayBeUndefined && traits.mayBeNull) throw nullOrUndefined(property);
      const orEarlier = (field: Type): string =>
        call("Js.orElse", convert(t, read(), field).text, earlier!.write(field));
      sources.set(name, { write: earlier && traits.mayBeUndefined ? orEarlier : (field) => assign(t, read(), field) });
    }
  });
  for (const name of sources.keys()) if (!type.shape.fields.has(name)) type.shape.fields.set(name, new Type());
  compareOrder(type.shape, [...sources.keys()]);
  // Flink's type extraction never ends on a POJO that has a list or a tuple of itself.
  const holdsItself = ({ shape }: Type): boolean =>
    shape.args.some((part) => typesWithin(part).some((each) => each.shape === type.shape));
  if (typesWithin(type).some(holdsItself)) throw unsupported(node);
  const fields = [...type.shape.fields];
  const written = fields.flatMap(([name]) => sources.get(name)?.node ?? []);
  const isReordered = written.some((each, index) => index > 0 && each.pos < written[index - 1]!.pos);
  if (isReordered && t.usage.hasEffect(node)) throw unsupported(node);
  const texts = fields.map(
    ([name, field]) => sources.get(name)?.write(field) ?? assign(t, absent("mayBeUndefined"), field),
  );
  return commentedCall(
    `new ${boxedType(t, type)}`,
    texts,
    fields.map(([name]) => sources.get(name)?.node),
  );
}

/** The `rest` of `const { a, ...rest } = whole`. */
export function restOf(t: Translation, whole: Code, element: ts.BindingElement): Code {
  const { shape } = whole.type;
  if (shape.kind !== "record") throw unsupported(element);
  noteDroppedKeys(t, element, whole.type);
  const taken = (element.parent as ts.ObjectBindingPattern).elements
    .filter((each) => each !== element)
    .map((each) => nameOf(t, each.propertyName ?? (each.name as ts.Identifier)));
  if (taken.includes(undefined)) throw unsupported(element);
  const names = [...shape.fields.keys()].filter((name) => !taken.includes(name));
  const type = t.slot(element, "rest", () => new Type("record"));
  if (type.kind !== "record") throw unsupported(element);
  for (const name of names) if (!type.shape.fields.has(name)) type.shape.fields.set(name, new Type());
  compareOrder(type.shape, names);
  type.shape.isReordered ||= shape.isReordered;
  const texts = Array.from(type.shape.fields, ([name, field]) => {
    const value = names.includes(name) ? fieldOf(t, whole, name, element) : absent("mayBeUndefined");
    field.traits.mayBeMissing ||= value.type.traits.mayBeMissing;
    return assign(t, value, field);
  });
  return code(call(`new ${boxedType(t, type)}`, ...texts), type.with({}));
}

function dictionary(t: Translation, node: ts.ObjectLiteralExpression, type: Type, values: readonly Code[]): string {
  const item = boxedType(t, type.item);
  const parts = node.properties.map(({ name }, index) => {
    const value = values[index]!;
    if (!name) return convert(t, known(value, node), type).text;
    const key = ts.isComputedPropertyName(name)
      ? asText(t, expression(t, name.expression), name)
      : textLiteral(name.text);
    return call("Lists.entry", key.text, convert(t, value, type.item).text);
  });
  return call(`Lists.<${item}>dictionary`, ...parts);
}
