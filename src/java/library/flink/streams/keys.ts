import type { HashingKeySelector } from "../../../../api/keys.ts";
import { javaFlinkMessages } from "../../../../messages/en/java-flink.ts";
import { CodedError } from "../../../../messages/message.ts";
import { partsOf, type Physical } from "../../../../types/model/physical.ts";
import type { Untyped } from "../../../../types/values/value.ts";
import type { JavaClass } from "../../../runtime/java-class.ts";
import { classOf, equals, hashCode, JavaObject } from "../../../runtime/object.ts";
import { symbolOf } from "../../../runtime/reflection.ts";
import { requireNonNull } from "../../../runtime/throwable.ts";
import { invalidProgram } from "../exceptions.ts";
import { type JavaFunction, specialized } from "../functions/adapter.ts";
import { keying, readingKey } from "../functions/calls.ts";
import { fieldReadBy } from "../functions/field-reads.ts";
import { Deployed } from "../functions/serialization.ts";
import { runtimeClassNamed } from "../../../runtime/class-object.ts";
import { RowType, TupleType } from "../types/composite-types.ts";
import { ArrayType, EnumType, PrimitiveArrayType } from "../types/container-types.ts";
import { typeArgumentOf } from "../types/function-types.ts";
import { PojoType } from "../types/pojo-type.ts";
import { JavaTuple, tupleOf } from "../types/tuple.ts";
import type { Convert, TypeInfo } from "../types/type-info.ts";
import { type JavaEnvironment, JavaKeyedStream, type JavaStream } from "../wrappers.ts";
import { type FieldExpression, keyFields } from "./field-expressions.ts";

export interface Key {
  type: TypeInfo;
  selector: HashingKeySelector;
}

function inherits(type: JavaClass | undefined, method: "equals" | "hashCode"): boolean {
  return type?.symbol !== undefined && type.prototype[method] === JavaObject.prototype[method];
}

/** A key's type with those of its fields, if it is a tuple or row. */
function withFields(type: TypeInfo): TypeInfo[] {
  return [
    type,
    ...(type instanceof TupleType || type instanceof RowType ? type.fields.toReversed().flatMap(withFields) : []),
  ];
}

function checkKeyType(keyType: TypeInfo): void {
  const parts = withFields(keyType);
  const unsupported = parts.filter((type) =>
    type instanceof PojoType
      ? inherits(runtimeClassNamed(type.className), "hashCode")
      : type instanceof ArrayType || type instanceof PrimitiveArrayType || type instanceof EnumType,
  );
  if (unsupported.length > 0) {
    throw invalidProgram(
      `Type ${keyType} cannot be used as key. Contained UNSUPPORTED key types: ${unsupported.join(", ")}. Look at the ` +
        "keyBy() documentation for the conditions a type has to satisfy in order to be eligible for a key.",
    );
  }
}

/** Flink accepts a key that does not compare by value, and then finds no two records with the same key. */
function checkComparesByValue(key: unknown): void {
  const type = classOf(key);
  if (inherits(type, "equals") || inherits(type, "hashCode"))
    throw new CodedError(javaFlinkMessages.identityKey(symbolOf(type)!.simpleName));
  if (key instanceof JavaTuple) for (const field of key.values()) if (field !== null) checkComparesByValue(field);
}

function hasOwnEquality(type: Physical): boolean {
  return type.kind === "pojo" || type.kind === "generic" || partsOf(type).some(([, part]) => hasOwnEquality(part));
}

/** The engine compares keys by their fields, so keys that Java finds equal are all replaced by the first of them. */
function firstEqual({ keys }: JavaEnvironment, type: TypeInfo): Convert {
  return (key) => {
    if (typeof key !== "object" || key === null) return key;
    const hash = hashCode(key);
    const known = keys.get(hash)?.find(([other, , otherType]) => otherType === type.className && equals(key, other));
    if (known) return known[1];
    checkComparesByValue(key);
    const converted = type.toEngine(key);
    keys.set(hash, [...(keys.get(hash) ?? []), [type.toJava(converted), converted, type.className]]);
    return converted;
  };
}

/** The engine hashes these as Java does. */
function hashesPlainly(type: Physical): boolean {
  return type.kind === "tuple" ? type.fields.every(hashesPlainly) : ["String", "Long", "Boolean"].includes(type.kind);
}

function keyOf({ env, type: input }: JavaStream, holder: { readonly fn: JavaFunction }, type: TypeInfo): Key {
  checkKeyType(type);
  const toEngineKey = hasOwnEquality(type.physical) ? firstEqual(env, type) : type.toEngine;
  const converting = specialized(keying)(holder, input.toJava, toEngineKey);
  const field = holder instanceof Deployed ? fieldReadBy(holder.original, input.physical, type.physical) : undefined;
  const getKey = field === undefined ? converting : specialized(readingKey)(field, converting);
  const hashOfKey = hashesPlainly(type.physical) ? undefined : (key: unknown): number => hashCode(type.toJava(key));
  const restoreKey = hasOwnEquality(type.physical)
    ? (key: unknown): unknown => toEngineKey(type.toJava(key))
    : undefined;
  return { type, selector: { getKey, hashOfKey, restoreKey } };
}

export function selectedKey(stream: JavaStream, selector: object | null, type?: TypeInfo): Key {
  const own = new Deployed(requireNonNull(selector) as JavaFunction);
  return keyOf(
    stream,
    own,
    type ?? typeArgumentOf(own.original, "org.apache.flink.api.java.functions.KeySelector", 1, [stream.type]),
  );
}

/** Makes a key from field expressions. Such a key is a tuple, even if it has one field. */
export function keyOfFields(stream: JavaStream, expressions: readonly FieldExpression[]): Key {
  const fields = keyFields(stream.type, expressions);
  const getKey = (record: Untyped): unknown => tupleOf(fields.map((field) => field.get(record)));
  return keyOf(stream, { fn: { getKey } }, new TupleType(fields.map(({ type }) => type)));
}

export function keyed(stream: JavaStream, { type, selector }: Key): JavaKeyedStream {
  return new JavaKeyedStream(stream.env, stream.engine.keyBy(selector as Untyped), stream.type, type);
}
