import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { CodedError } from "../../../messages/message.ts";
import type { Logical, LogicalRow } from "../../../types/model/logical.ts";
import { GenericRow } from "../../../types/rows/object-array-row.ts";
import { type RowData, RowKind } from "../../../types/rows/row-base.ts";
import { SqlError } from "../../span.ts";
import { coerce, toCommonType, toFlinkCommonType } from "../casts/coerce.ts";
import { commonType } from "../common-type.ts";
import type { Expression } from "../expression.ts";
import type { Form, Functions } from "../forms.ts";
import { literal } from "../literals.ts";
import { valueIdentity } from "../ordering.ts";
import { any, array, int, many, map, ofKind, row, text, typed, typesOf } from "../parameters.ts";
import { INT, isPrimitive, notNull, nullable, partsOf, type TypeOf } from "../types.ts";

// Making rows, arrays and maps, and reading their parts.

type Entry = [key: unknown, value: unknown];

function partType(position: number): (operands: Expression[]) => Logical {
  return ([first]) => partsOf(first!.type)[position]!;
}

function rowOf(values: unknown[], type: Logical): RowData {
  return new GenericRow(RowKind.INSERT, values, type as LogicalRow);
}

/** Builds a map. If keys are equal, the last value is kept. */
function mapOf(entries: Entry[], key: Logical): Map<unknown, unknown> {
  if (isPrimitive(key)) return new Map(entries);
  return new Map(new Map(entries.map((entry) => [valueIdentity(entry[0]), entry])).values());
}

function everyOther<T>(items: readonly T[], first: 0 | 1): T[] {
  return items.filter((_, position) => position % 2 === first);
}

const mapConstructor: Form = {
  takes: [typed, many(typed)],
  written: "MAP[key, value, …]",
  unify(operands, span) {
    if (operands.length % 2 === 1) throw new SqlError(sqlExpressionMessages.unevenMap(), span);
    const [keys, values] = [toCommonType(everyOther(operands, 0)), toCommonType(everyOther(operands, 1))];
    return values && keys?.flatMap((key, position) => [key, values[position]!]);
  },
  returns(operands) {
    const types = typesOf(operands);
    return notNull({ kind: "MAP", key: commonType(everyOther(types, 0))!, value: commonType(everyOther(types, 1))! });
  },
  nulls: "handled",
  bind:
    ({ types: [key] }) =>
    (...values: unknown[]) => {
      return mapOf(
        everyOther(values, 0).map((each, position) => [each, values[2 * position + 1]]),
        key!,
      );
    },
};

function lookUp(entries: Map<unknown, unknown>, key: unknown): unknown {
  if (typeof key !== "object") return entries.get(key) ?? null;
  const identity = valueIdentity(key);
  return [...entries].find(([each]) => valueIdentity(each) === identity)?.[1] ?? null;
}

const item: Form[] = [
  {
    takes: [array, int],
    returns(operands) {
      const index = operands[1]!;
      if (index.kind === "literal" && index.value !== null && (index.value as number) < 1)
        throw new SqlError(sqlExpressionMessages.indexFromOne(), index.span);
      return partType(0)(operands);
    },
    nulls: "possible",
    code: ([elements, index]) => `${elements}[${index} - 1] ?? null`,
  },
  {
    takes: [map, typed],
    unify([entries, key]) {
      const type = partsOf(entries!.type)[0]!;
      if (key!.type.kind === "STRING" && type.kind === "STRING") return [entries!, key!];
      return commonType([key!.type, type]) ? [entries!, coerce(key!, type)] : undefined;
    },
    returns: partType(1),
    nulls: "possible",
    run: lookUp,
  },
  {
    takes: [row, int],
    rewrite([value, place], call, span) {
      const position = place!.kind === "literal" ? Number(place!.value) - 1 : -1;
      return partsOf(value!.type)[position] && call("FIELD", value!, literal(position, INT, span));
    },
  },
  {
    takes: [row, text],
    rewrite([value, name], call, span) {
      const position = name!.kind === "literal" ? (value!.type as LogicalRow).names.indexOf(name!.value as string) : -1;
      return position < 0 ? undefined : call("FIELD", value!, literal(position, INT, span));
    },
  },
];

function arrayOfParts(position: 0 | 1): Form {
  return {
    takes: [map],
    returns: (operands) => ({ kind: "ARRAY", element: partType(position)(operands) }),
    run: (entries: Map<unknown, unknown>) => Array.from(entries, (entry) => entry[position]),
  };
}

export const COLLECTIONS: Functions = {
  ROW: {
    takes: [many(typed)],
    returns: (operands) =>
      notNull({ kind: "ROW", names: operands.map((_, position) => `EXPR$${position}`), fields: typesOf(operands) }),
    nulls: "handled",
    code: (values, { result, refer }) => `${refer(rowOf)}([${values.join()}], ${refer(result)})`,
  },
  ARRAY: {
    takes: [many(any)],
    written: "ARRAY[value, …]",
    unify: toCommonType,
    returns: (operands) => notNull({ kind: "ARRAY", element: commonType(typesOf(operands))! }),
    nulls: "handled",
    code: (values) => `[${values.join()}]`,
  },
  MAP: mapConstructor,
  FIELD: {
    takes: [row, int],
    returns([value, position]) {
      const field = partsOf(value!.type)[(position as { value: number }).value]!;
      return value!.type.notNull ? field : nullable(field);
    },
    nulls: "handled",
    code: ([value, position]) => `${value} === null ? null : ${value}.valueAt(${position})`,
  },
  ITEM: item,
  CARDINALITY: [
    { takes: [array], returns: INT, code: ([elements]) => `${elements}.length` },
    { takes: [ofKind("MAP", "MAP", "MULTISET")], returns: INT, code: ([entries]) => `${entries}.size` },
  ],
  ELEMENT: {
    takes: [array],
    returns: (operands) => (operands[0]!.type.notNull ? partType(0)(operands) : nullable(partType(0)(operands))),
    nulls: "handled",
    run(elements: unknown[] | null) {
      if (elements && elements.length > 1) throw new CodedError(sqlExpressionMessages.severalElements());
      return elements?.[0] ?? null;
    },
  },
  MAP_KEYS: arrayOfParts(0),
  MAP_VALUES: arrayOfParts(1),
  MAP_ENTRIES: {
    takes: [map],
    returns: ([entries]) => ({
      kind: "ARRAY",
      element: { kind: "ROW", names: ["key", "value"], fields: partsOf(entries!.type) },
    }),
    bind:
      ({ result }) =>
      (entries: Map<unknown, unknown>) =>
        Array.from(entries, (entry) => rowOf(entry, (result as TypeOf<"ARRAY">).element)),
  },
  MAP_FROM_ARRAYS: {
    takes: [array, array],
    returns: ([keys, values]) => ({ kind: "MAP", key: partsOf(keys!.type)[0]!, value: partsOf(values!.type)[0]! }),
    bind:
      ({ result }) =>
      (keys: unknown[], values: unknown[]) => {
        if (keys.length !== values.length) throw new CodedError(sqlExpressionMessages.unevenMap());
        return mapOf(
          keys.map((key, position) => [key, values[position]]),
          partsOf(result)[0]!,
        );
      },
  },
  MAP_UNION: {
    takes: [many(map)],
    unify: toFlinkCommonType,
    returns: (operands) => commonType(typesOf(operands)),
    bind:
      ({ result }) =>
      (...maps: Map<unknown, unknown>[]) =>
        // Each later map's keys come first, and its values count.
        maps.reduce((earlier, later) => mapOf([...later, ...earlier, ...later], partsOf(result)[0]!)),
  },
};
