import { bytesOf } from "../binary/codec.ts";
import { conform } from "../types/checks/conform.ts";
import { toLogical, toPhysical } from "../types/model/conversions.ts";
import { inferType } from "../types/inference/infer.ts";
import { positionalNames } from "../types/model/logical.ts";
import { GENERIC, type Physical } from "../types/model/physical.ts";
import { Row } from "../types/rows/row.ts";
import { RowBase } from "../types/rows/row-base.ts";
import { READER_CLASSES } from "./log-reader.ts";

export const FORMS = ["tuple", "pojo", "row", "binaryRow", "generic"] as const;
export type Form = (typeof FORMS)[number];

/**
 * How many bytes a record's fields take in each form. A size is undefined if the form cannot hold the fields, such as a
 * tuple with a null number.
 */
export function sizesOf(record: unknown, type: Physical): Record<Form, number | undefined> {
  const { names, fields, values } = fieldsOf(
    record,
    type.kind === "generic" ? inferType(record, READER_CLASSES) : type,
  );
  const object = Object.fromEntries(names.map((name, position) => [name, values[position]]));
  const sizeAs = (typeFor: () => Physical, value: unknown): number | undefined => {
    try {
      const form = typeFor();
      return bytesOf(form, conform(form, value), READER_CLASSES).length;
    } catch {
      return undefined;
    }
  };
  const logical = (): Physical =>
    type.kind === "binaryRow"
      ? type
      : { kind: "binaryRow", row: { kind: "ROW", names, fields: fields.map(toLogical) } };
  return {
    tuple: sizeAs(() => ({ kind: "tuple", fields }), values),
    pojo: sizeAs(() => ({ kind: "pojo", names, fields }), object),
    row: sizeAs(() => ({ kind: "row", fields }), Row.of(...values)),
    binaryRow: sizeAs(logical, values),
    generic: sizeAs(() => GENERIC, Array.isArray(record) ? values : object),
  };
}

/** A record without fields counts as one field. */
function fieldsOf(
  record: unknown,
  given: Physical,
): { names: readonly string[]; fields: readonly Physical[]; values: unknown[] } {
  const type = given.kind === "binaryRow" ? toPhysical(given.row) : given;
  if (!("fields" in type) || record === null) return { names: positionalNames(1), fields: [type], values: [record] };
  const names = ("names" in type && type.names) || positionalNames(type.fields.length);
  const values =
    record instanceof RowBase
      ? record.values()
      : Array.isArray(record)
        ? record
        : names.map((name) => (record as Record<string, unknown>)[name]);
  return { names, fields: type.fields, values };
}
