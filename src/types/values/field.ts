import { advised } from "../../messages/en/common.ts";
import { recordMessages } from "../../messages/en/records.ts";
import { rowMessages } from "../../messages/en/rows.ts";
import { CodedError, type Message } from "../../messages/message.ts";
import { RowBase } from "../rows/row-base.ts";
import { defineField, type Fields } from "./objects.ts";
import { quote } from "../text/show.ts";
import type { Untyped } from "./value.ts";

type Leaf = string | number | bigint | boolean | Date | Map<unknown, unknown> | Set<unknown> | null | undefined;

type Path<T, Depth extends unknown[] = []> = Depth["length"] extends 5
  ? never
  : unknown extends T
    ? string
    : T extends Leaf
      ? never
      : T extends readonly (infer Item)[]
        ? `f${number}` | `f${number}.${Path<Item, [...Depth, 0]>}`
        : { [Name in keyof T & string]-?: Name | `${Name}.${Path<T[Name], [...Depth, 0]>}` }[keyof T & string];

/** A field of `T`: a name (`"v"`), a dotted path (`"a.b"`), or a position in a tuple (`1` or `"f1"`). */
export type Field<T> = unknown extends T
  ? string | number
  : T extends RowBase
    ? string | number
    : T extends Leaf
      ? 0 | "*"
      : T extends readonly unknown[]
        ? number | Path<T>
        : Path<T>;

/** The type of the field `F` of `T`. */
export type FieldValue<T, F> = unknown extends T
  ? T
  : T extends RowBase
    ? Untyped
    : F extends keyof T
      ? T[F]
      : F extends `${infer Head}.${infer Rest}`
        ? FieldValue<NonNullable<FieldValue<T, Head>>, Rest>
        : F extends `f${infer Position extends number}`
          ? FieldValue<T, Position>
          : T;

/** @internal Reads and replaces the field that an expression names. */
export class FieldAccessor {
  private readonly steps: string[];

  constructor(readonly expression: string | number) {
    const isPosition = typeof expression === "number" && Number.isInteger(expression) && expression >= 0;
    if (!isPosition && (typeof expression !== "string" || expression === "")) {
      throw new CodedError(recordMessages.notAField(quote(expression)));
    }
    this.steps = expression === "*" ? [] : String(expression).split(".");
  }

  get(record: unknown): unknown {
    if (this.isWhole(record)) return record;
    let value = record;
    for (const step of this.steps)
      value = value instanceof RowBase ? value.getField(step) : (value as Fields)[this.nameIn(value, step, record)];
    return value;
  }

  /** A copy of the record with the field replaced. The record itself may be in other windows too. */
  with(record: unknown, value: unknown): unknown {
    return this.isWhole(record) ? value : this.replace(record, 0, value);
  }

  private isWhole(record: unknown): boolean {
    return this.expression === 0 && (typeof record !== "object" || record instanceof Date);
  }

  private replace(holder: unknown, depth: number, value: unknown): unknown {
    const step = this.steps[depth];
    if (step === undefined) return value;
    if (holder instanceof RowBase)
      return holder.with(holder.find(step), this.replace(holder.getField(step), depth + 1, value));
    const name = this.nameIn(holder, step, holder);
    const field = this.replace((holder as Fields)[name], depth + 1, value);
    if (Array.isArray(holder)) return holder.with(Number(name), field);
    const prototype = Object.getPrototypeOf(holder) as object | null;
    if (prototype === Object.prototype) return { ...(holder as Fields), [name]: field };
    const instance = Object.assign(Object.create(prototype) as object, holder);
    defineField(instance, name, field);
    return instance;
  }

  private nameIn(holder: unknown, step: string, record: unknown): string {
    const name = Array.isArray(holder) ? step.replace(/^f(?=\d)/, "") : step;
    if (typeof holder === "object" && holder !== null && name in holder) return name;

    let known: Message | undefined;
    if (Array.isArray(holder)) known = rowMessages.positions(holder.length - 1);
    else if (typeof holder === "object" && holder !== null) known = rowMessages.fields(Object.keys(holder));
    throw new CodedError(advised(recordMessages.noField(quote(this.expression), quote(record)), known));
  }
}
