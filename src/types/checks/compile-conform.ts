import type { ClassRegistry } from "../inference/class-registry.ts";
import { conform } from "./conform.ts";
import { conformLogical, PLAIN_LOGICAL_KINDS } from "./conform-logical.ts";
import { FAST_CHECKS } from "./fit-check.ts";
import { isSameRowType, type Logical, type LogicalRow } from "../model/logical.ts";
import { GenericRow } from "../rows/object-array-row.ts";
import type { Physical } from "../model/physical.ts";
import { RowBase, RowData, RowKind } from "../rows/row-base.ts";
import { checkNames, Code, type Layout, layoutOf, MOST_FIELDS } from "../code-generation.ts";
import { TypeMismatchError } from "./type-mismatch.ts";

type Conform = (value: unknown) => unknown;

/** A condition that holds for times a little inside the years 0 to 10,000. */
const PLAIN_TIMES = "field > -6e13 && field < 2.5e14";

/**
 * Generates a fast `conform` for one type. It handles the usual values, and calls `conform` for the rest and for
 * errors.
 */
export function compileConform(type: Physical, classes: ClassRegistry): Conform {
  const general: Conform = (value) => conform(type, value);
  const layout = layoutOf(type, classes);
  const code = new Code();
  const otherwise = `return ${code.refer(general)}(value)`;
  let body: string;
  if (layout) body = conformFields(code, layout, classes, otherwise);
  else if (type.kind === "binaryRow" && type.row.fields.length <= MOST_FIELDS)
    body = conformRow(code, type.row, otherwise);
  else return general;
  // Only `conform` can say which field does not fit.
  return code.compile(`(value) => {
    if (typeof value !== "object" || value === null) ${otherwise};
    let field;
    try { ${body} } catch (error) { if (!(error instanceof ${code.refer(TypeMismatchError)})) throw error; }
    ${otherwise};
  }`);
}

/** Generates a condition that holds if the variable `field` has this logical type and needs no conversion. */
export function fastCheckOf(type: Logical): string {
  if (type.kind === "TIMESTAMP" || type.kind === "TIMESTAMP_LTZ") return `${FAST_CHECKS.Long} && ${PLAIN_TIMES}`;
  if (type.kind === "STRING")
    return `typeof field === "string" && field.length <= ${type.length ?? Infinity} && field.isWellFormed()`;
  return FAST_CHECKS[PLAIN_LOGICAL_KINDS[type.kind as "INT"]] ?? "false";
}

function conformFields(code: Code, layout: Layout, classes: ClassRegistry, otherwise: string): string {
  const { prototype, fields } = layout;
  const values = fields.map(({ key, type }) => {
    const isPlain = `${FAST_CHECKS[type.kind] ?? "false"}${prototype ? " || field === null" : ""}`;
    return `(field = value[${key}], ${isPlain} ? field : ${code.refer(compileConform(type, classes))}(field))`;
  });
  const outline = prototype
    ? `const prototype = Object.getPrototypeOf(value);
       if (prototype !== Object.prototype && prototype !== ${code.refer(prototype)}) ${otherwise};
       if (value[Symbol.toStringTag] !== undefined) ${otherwise};
       ${checkNames(
         fields.map(({ key }) => key),
         "value",
         otherwise,
       )}`
    : `if (!Array.isArray(value) || value.length !== ${fields.length}) ${otherwise};`;
  return `${outline} return ${code.create(layout, values)};`;
}

function conformRow(code: Code, type: LogicalRow, otherwise: string): string {
  const [rowType, rowClass, conformPart] = [type, GenericRow, conformLogical].map((part) => code.refer(part));
  const keys = type.names.map((name) => JSON.stringify(name));
  const create = (kind: string, read: (position: number) => string): string => {
    const values = type.fields.map((field, position) =>
      type.isSql
        ? read(position)
        : `(field = ${read(position)}, ${fastCheckOf(field)} ? field : ${conformPart}(${code.refer(field)}, field))`,
    );
    return `return new ${rowClass}(${kind}, [${values.join()}], ${rowType});`;
  };
  const inserted = code.refer(RowKind.INSERT);
  // SQL's operators create their rows with this same type object.
  return `${type.isSql ? `if (value.rowType === ${rowType}) return value;` : ""}
    if (value instanceof ${code.refer(RowBase)}) {
      if (value instanceof ${code.refer(RowData)} && ${code.refer(isSameRowType)}(value.rowType, ${rowType})) return value;
      if (value.isNameBased || value.getArity() !== ${keys.length}) ${otherwise};
      ${create("value.kind", (position) => `value.valueAt(${position})`)}
    }
    if (Array.isArray(value)) {
      if (value.length !== ${keys.length}) ${otherwise};
      ${create(inserted, (position) => `value[${position}]`)}
    }
    if (Object.getPrototypeOf(value) !== Object.prototype || value[Symbol.toStringTag] !== undefined) ${otherwise};
    ${checkNames(keys, "value", otherwise)}
    ${create(inserted, (position) => `value[${keys[position]}]`)}`;
}
