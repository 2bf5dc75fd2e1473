import type { FieldAggregation } from "../../../../api/field-aggregations.ts";
import type { ReduceFunction } from "../../../../functions/basic.ts";
import type { Untyped } from "../../../../types/values/value.ts";
import type { Members } from "../../../runtime/declare.ts";
import { addLongs } from "../../../runtime/long.ts";
import { compareTo } from "../../../runtime/object.ts";
import { exception, requireNonNull } from "../../../runtime/throwable.ts";
import type { TypeInfo } from "../types/type-info.ts";
import { aggregatedField, type Field, type FieldExpression } from "./field-expressions.ts";

type Combine = (a: Untyped, b: Untyped) => Untyped;

const SUMS: Record<string, Combine> = {
  Byte: (a, b) => ((a + b) << 24) >> 24,
  Short: (a, b) => ((a + b) << 16) >> 16,
  Integer: (a, b) => (a + b) | 0,
  Long: addLongs,
  Float: (a, b) => Math.fround(a + b),
  Double: (a, b) => a + b,
};

/** Sums a field. Unlike the other aggregations, it does not change its first record. */
function summing({ type, get, set }: Field, { toJava, toEngine }: TypeInfo): Combine {
  const add = SUMS[type.physical.kind];
  if (!add) {
    const name = type.className.replace(/.*[.$]/, "");
    throw exception(
      "RuntimeException",
      `DataStream cannot be summed because the class ${name} does not support the + operator.`,
    );
  }
  return (a, b) =>
    set(toJava(toEngine(a)), type.toJava(add(requireNonNull(get(a)).value, requireNonNull(get(b)).value)));
}

function comparing({ get, set }: Field, aggregation: FieldAggregation, first: boolean): Combine {
  const direction = aggregation.startsWith("min") ? -1 : 1;
  const lead = (a: unknown, b: unknown): number =>
    compareTo(requireNonNull(get(a)), requireNonNull(get(b))) * direction;
  if (aggregation === "min" || aggregation === "max") return (a, b) => (lead(a, b) > 0 ? a : set(a, get(b)));
  return (a, b) => {
    const ahead = lead(a, b);
    return ahead > 0 || (ahead === 0 && first) ? a : b;
  };
}

/** A reduction of Java's values, perhaps by one of their fields. */
export interface Reduction {
  aggregation?: FieldAggregation;
  field?: string;
  fn: ReduceFunction<unknown>;
}

/** `sum`, `min`, `max`, `minBy` and `maxBy` for a keyed or windowed stream, which `add` adds to the job. */
export function aggregationMembers<Owner extends { type: TypeInfo }>(
  add: (owner: Owner, reduction: Reduction) => unknown,
): Members {
  const method = (aggregation: FieldAggregation) =>
    function (this: Owner, expression: FieldExpression, first = true): unknown {
      const field = aggregatedField(this.type, expression);
      const reduce = aggregation === "sum" ? summing(field, this.type) : comparing(field, aggregation, first);
      return add(this, { aggregation, field: String(expression), fn: { reduce } });
    };
  const names = ["sum", "min", "max", "minBy", "maxBy"] as const;
  return Object.fromEntries(
    names.flatMap((name) =>
      ["int", "String", ...(name.endsWith("By") ? ["int, boolean", "String, boolean"] : [])].map((parameters) => [
        `SingleOutputStreamOperator<T> ${name}(${parameters})`,
        method(name),
      ]),
    ),
  );
}
