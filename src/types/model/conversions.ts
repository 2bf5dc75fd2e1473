import { typeMessages } from "../../messages/en/types.ts";
import { CodedError } from "../../messages/message.ts";
import { PLAIN_LOGICAL_KINDS } from "../checks/conform-logical.ts";
import { asMapType, type Logical } from "./logical.ts";
import { type BasicKind, partsOf, type Physical, typeName } from "./physical.ts";

const LOGICAL_OF_BASIC: Partial<Record<BasicKind, Logical>> = {
  ...Object.fromEntries(Object.entries(PLAIN_LOGICAL_KINDS).map(([kind, basic]) => [basic, { kind }])),
  Character: { kind: "STRING", length: 1, isFixed: true },
  String: { kind: "STRING" },
  BigInteger: { kind: "DECIMAL", precision: 38, scale: 0 },
  BigDecimal: { kind: "DECIMAL", precision: 38, scale: 18 },
  LocalTime: { kind: "TIME", precision: 3 },
  LocalDateTime: { kind: "TIMESTAMP", precision: 9 },
  Timestamp: { kind: "TIMESTAMP", precision: 9 },
  Instant: { kind: "TIMESTAMP_LTZ", precision: 9 },
  ...Object.fromEntries(
    ["Date", "SqlDate", "SqlTime"].map((basic) => [basic, { kind: "TIMESTAMP_LTZ", precision: 3 }]),
  ),
};

/** Returns a logical type that accepts every value of the physical type, up to its precision. */
export function toLogical(type: Physical): Logical {
  switch (type.kind) {
    case "binaryRow":
      return type.row;
    case "tuple":
    case "pojo":
    case "row":
      return { kind: "ROW", names: partsOf(type).map(([name]) => name), fields: type.fields.map(toLogical) };
    case "primitiveArray":
      return type.element === "Byte"
        ? { kind: "BYTES" }
        : { kind: "ARRAY", element: { ...toLogical({ kind: type.element }), notNull: true } };
    case "list":
    case "objectArray":
      return { kind: "ARRAY", element: toLogical(type.element) };
    case "map":
      return { kind: "MAP", key: toLogical(type.key), value: toLogical(type.value) };
    case "enum":
      return { kind: "STRING" };
    default: {
      const logical = LOGICAL_OF_BASIC[type.kind as BasicKind];
      if (logical) return logical;
      throw new CodedError(typeMessages.noLogicalType(typeName(type)));
    }
  }
}

export function toPhysical(type: Logical): Physical {
  switch (type.kind) {
    case "ROW":
      return { kind: "row", names: type.names, fields: type.fields.map(toPhysical) };
    case "ARRAY":
      return { kind: "objectArray", element: toPhysical(type.element) };
    case "MAP":
      return { kind: "map", key: toPhysical(type.key), value: toPhysical(type.value) };
    case "MULTISET":
      return toPhysical(asMapType(type));
    case "BYTES":
      return { kind: "primitiveArray", element: "Byte" };
    default: {
      const others = {
        STRING: "String",
        DECIMAL: "BigDecimal",
        TIME: "LocalTime",
        TIMESTAMP: "LocalDateTime",
        TIMESTAMP_LTZ: "Instant",
        NULL: "Void",
        INTERVAL_DAY_TIME: "Long",
        INTERVAL_YEAR_MONTH: "Integer",
      } as const;
      return { kind: { ...PLAIN_LOGICAL_KINDS, ...others }[type.kind] };
    }
  }
}
