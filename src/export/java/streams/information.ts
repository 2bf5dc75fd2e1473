// Declared types, and rows. A declared type is written as it was inferred, so that the two cannot disagree in Java.
import ts from "typescript";
import { parseJavaType } from "../../../types/declarations/java-types.ts";
import { partsOf, type Physical } from "../../../types/model/physical.ts";
import { constantOf, nameOf, valueNodeOf } from "../analysis/constants.ts";
import { unwrap } from "../analysis/script.ts";
import { expression } from "../expressions/expressions.ts";
import { type Code, code, operand } from "../output/code.ts";
import { call, pascalCase } from "../output/text.ts";
import { unsupported, untyped } from "../refusal.ts";
import type { Translation } from "../translation.ts";
import { convert } from "../types/conversions.ts";
import { boxedType, informationOf } from "../types/type-names.ts";
import { classOf, listOf, Shape, Type } from "../types/type.ts";

const BASIC: Record<string, () => Type> = {
  BOOLEAN: () => new Type("boolean"),
  INT: () => new Type("long", { isInt: true }),
  LONG: () => new Type("long"),
  DOUBLE: () => new Type("double"),
  STRING: () => new Type("string"),
  INSTANT: () => classOf("Date"),
};

function typeOfPhysical(type: Physical, node: ts.Node): Type {
  const parts = partsOf(type).map(([, part]) => typeOfPhysical(part, node));
  if (type.kind === "tuple" || type.kind === "list") return new Type(new Shape(type.kind, parts));
  if (type.kind === "map" || type.kind === "set") return classOf(pascalCase(type.kind), ...parts);
  const basic = BASIC[type.kind === "Integer" ? "INT" : type.kind.toUpperCase()];
  if (!basic) throw unsupported(node);
  return basic();
}

function described(t: Translation, node: ts.Expression): Type | undefined {
  const basic = /^(?:Types\.(\w+)|BasicTypeInfo\.(\w+)_TYPE_INFO)$/.exec(t.usage.libraryNameOf(node) ?? "");
  if (basic) return BASIC[basic[1] ?? basic[2]!]?.();
  if (!ts.isCallOrNewExpression(node)) return undefined;
  const args = [...(node.arguments ?? [])];
  const part = (each: ts.Expression): Type => {
    const { type } = expression(t, each);
    if (type.shape.className !== "TypeInformation") throw type.kind === "unknown" ? untyped(each) : unsupported(each);
    return type.item;
  };
  switch (t.usage.libraryNameOf(node.expression)) {
    case "Types.TUPLE":
    case "TupleTypeInfo":
      return new Type(new Shape("tuple", args.map(part)));
    case "Types.ROW":
      return classOf("Row", ...args.map(part));
    case "Types.ROW_NAMED": {
      const names = t.usage.resolve(args[0]!);
      const rowNames = ts.isArrayLiteralExpression(names)
        ? names.elements.map((each) => constantOf(t, each))
        : [undefined];
      if (!rowNames.every((name) => typeof name === "string")) throw unsupported(args[0]!);
      const row = classOf("Row", ...args.slice(1).map(part));
      row.shape.rowNames = rowNames;
      return row;
    }
    case "Types.LIST":
      return listOf(part(args[0]!));
    case "Types.MAP":
      return classOf("Map", ...args.map(part));
    case "Types.SET":
      return classOf("Set", part(args[0]!));
    case "TypeInformation.of":
      return part(args[0]!);
    case "TypeHint": {
      const written = args[0] && constantOf(t, args[0]);
      if (typeof written !== "string") throw unsupported(node);
      return typeOfPhysical(parseJavaType(written), node);
    }
    case "Types.POJO": {
      const fields = unwrap(args[0]!);
      if (!ts.isObjectLiteralExpression(fields)) return undefined;
      const record = t.slot(node, "record", () => new Type("record"));
      for (const property of fields.properties) {
        const name = property.name && nameOf(t, property.name);
        if (name === undefined) throw unsupported(property);
        if (!record.shape.fields.has(name)) record.shape.fields.set(name, new Type());
        t.flows.unify(part(valueNodeOf(property)), record.shape.fields.get(name)!);
      }
      return record;
    }
  }
}

export function declaredInformation(t: Translation, node: ts.Expression): Code | undefined {
  const declared = described(t, node);
  if (!declared) return undefined;
  const type = t.slot(node, "described");
  t.flows.unify(declared, type);
  return code(informationOf(t, type), classOf("TypeInformation", type));
}

export function rowCall(t: Translation, node: ts.CallExpression, path: string): Code | undefined {
  if (path !== "Row.of") return undefined;
  const fields = node.arguments.map((_, index) => t.slot(node, `field ${index}`));
  const values = node.arguments.map((each, index) => convert(t, expression(t, each), fields[index]!).text);
  return code(call("Row.of", ...(values.join() === "null" ? ["(Object) null"] : values)), classOf("Row", ...fields));
}

export function rowMethodCall(t: Translation, node: ts.CallExpression, row: Code, name: string): Code | undefined {
  if (row.type.shape.className !== "Row" || !/^(getField(As)?|setField)$/.test(name)) return undefined;
  const [which, value] = node.arguments;
  const key = which && constantOf(t, which);
  const position = typeof key === "string" ? row.type.shape.rowNames?.indexOf(key) : key;
  const field = typeof position === "number" && row.type.shape.args[position];
  if (!field) throw unsupported(node);
  if (!value) return code(`${operand(row)}.<${boxedType(t, field)}>getFieldAs(${position})`, field);
  return code(
    call(`${operand(row)}.setField`, String(position), convert(t, expression(t, value), field).text),
    new Type("void"),
  );
}
