import type { ByteRole } from "../../binary/byte-notes.ts";
import type { EdgeType, Erasure } from "../../trace/edge-types.ts";
import type { Form } from "../../trace/record-sizes.ts";
import type { FallbackReason } from "../../types/model/physical.ts";
import type { Untyped } from "../../types/values/value.ts";
import { count, number } from "../../messages/en/grammar.ts";

const ELEMENT_TAGS: Record<number, string> = {
  0: "a record with a timestamp",
  1: "a record with no timestamp",
  2: "a watermark",
  4: "a change of status",
};
const listed = (names: unknown[]): string => (names.length > 0 ? names.join(", ") : "none");

/** Each gets what the bytes said, and that spelled as a value. */
const roles: Record<ByteRole, (meaning: Untyped, shown: string) => string> = {
  frameLength: (length: number) => `length: ${count(length, "byte follows", "bytes follow")}`,
  elementTag: (tag: number) => `tag ${tag}: ${ELEMENT_TAGS[tag]}`,
  timestamp: (time: number) => `timestamp ${time}`,
  watermark: (time: number) => `watermark ${time === Infinity ? "Long.MAX_VALUE: the input has ended" : time}`,
  status: (idle: boolean) => (idle ? "−1: idle" : "0: active"),
  value: (_, shown) => shown,
  stringLength: (length: number) => (length < 0 ? "varint 0: null" : `varint ${length + 1}: length ${length}, plus 1`),
  text: (_, shown) => `${shown}, a varint for each UTF-16 unit`,
  count: (items: number) => `count: ${number(items)}`,
  nullFlag: (isNull: boolean) => (isNull ? "flag: null" : "flag: not null"),
  pojoFlag: (isNull: boolean) => (isNull ? "flag 1: the POJO is null" : "flag 2: a POJO, with fields in name order"),
  rowMask: ({ kind, nulls }: { kind: string; nulls: string[] }) =>
    `mask: 2 bits say ${kind}, then a bit for each field. Null: ${listed(nulls)}`,
  side: (isLeft: boolean) => (isLeft ? "1: Left" : "0: Right"),
  ordinal: ({ ordinal, constant }: { ordinal: number; constant: string }) => `ordinal ${ordinal}: ${constant}`,
  byteLength: ({ length, bias }: { length: number; bias: number }) =>
    `size: ${count(length, "byte")}${bias > 0 ? `, plus ${bias}` : ""}`,
  scale: (scale: number) => `scale: ${count(scale, "decimal place")}`,
  typeTag: (tag: string) => `generic tag: ${tag}`,
  name: (_, shown) => `the name ${shown}, sent with every record`,
  rowKind: (kind: string) => `header: ${kind}`,
  nullBits: (nulls: unknown[]) => `null bits, lowest first. Null: ${listed(nulls)}`,
  nullSlot: () => "an empty slot: null",
  inline: (length: number) => `0x80 + ${length}: ${count(length, "byte")}, held in the slot itself`,
  pointer: ({ offset, size }: { offset: number; size?: number }) =>
    `slot: ${size === undefined ? "0 extra nanoseconds" : `size ${size}`}, then offset ${offset} from the start of its row or array`,
  utf8: (_, shown) => `${shown} in UTF-8`,
  padding: () => "unused, to fill 8 bytes",
};

const origins: Record<EdgeType["origin"], string> = {
  declared: "declared",
  inferred: "inferred",
  generic: "generic",
  unknown: "no records",
};

const reasons: Record<FallbackReason, (first: string, second: string) => string> = {
  mixedTypes: (first, second) => `it is sometimes ${first} and sometimes ${second}`,
  mixedFields: (field) => `only some have the field “${field}”`,
  undefined: () => "it is sometimes undefined, which Flink has no type for",
  null: (type) => `it is sometimes null, and there ${type} has no way to say so`,
  notPojo: (name) =>
    `${name} is not a POJO. That takes a public class, a public constructor without parameters, and fields that are public or have getters and setters`,
  subclasses: (name) => `${name} has subclasses. Flink would still write it as a POJO`,
  noFlinkType: () => "Flink has no type for its values",
};

const erasures: Record<Erasure, string> = {
  collector:
    "Java needs .returns(…) here: a lambda that takes a Collector loses the Collector's type argument, so the job would not build.",
  generics: "Java needs .returns(…) here: a lambda's result loses its type arguments, so the job would not build.",
  row: "Java needs .returns(…) here: a row's class says nothing of its fields, so Flink would fall back to Kryo.",
};

const forms: Record<Form, string> = {
  tuple: "Tuple",
  pojo: "POJO",
  row: "Row",
  binaryRow: "Binary row",
  generic: "Generic",
};

export const bytes = {
  title: "Bytes",
  heading: (from: string, to: string): string => `${from} → ${to}`,
  back: "Back to the timeline",
  see: "See its bytes",
  edge: (from: string, to: string, type: string, origin: string, needsReturns: boolean): string =>
    `From ${from} to ${to}: ${type}, ${origin}${needsReturns ? ", needs .returns in Java" : ""}`,
  origins,
  partlyGeneric: "part generic",
  javaMark: "J",
  fallback: (path: string, reason: FallbackReason, [first, second]: [string, string]): string =>
    `${path ? `The field ${path}` : "The record"} is generic, because ${reasons[reason](first, second)}.`,
  erasures,
  chained: "These operators are chained, so records pass by a function call and no bytes cross.",
  unchain: "Call disableChaining() on either to serialize them.",
  nothingCrossed: "Nothing crossed this channel.",
  channel: "Channel",
  channelName: (from: number, to: number, traffic: number): string =>
    `subtask ${from} → ${to}, ${count(traffic, "byte")}`,
  segmentSize: "Segments of",
  size: (length: number): string => (length >= 1024 ? `${length / 1024} KiB` : `${length} bytes`),
  segments: "Segments",
  segment: (index: number, length: number): string => `Segment ${number(index)} · ${count(length, "byte")}`,
  truncated: (kept: number, total: number): string =>
    `Only the first ${number(kept)} of ${count(total, "byte")} were kept.`,
  watermark: (time: string): string => `Watermark ${time}`,
  status: (idle: boolean): string => (idle ? "Idle" : "Active"),
  length: (length: number): string => count(length, "byte"),
  spans: (first: number, last: number): string => `It spans segments ${first} to ${last}.`,
  fields: "What the bytes say",
  roles,
  sizes: "The same fields, without the frame",
  forms,
  cannotHold: "cannot hold it",
  route: "From key to subtask",
  routeSteps: {
    key: "key",
    hashCode: "hashCode()",
    rowHash: "hash of its binary row",
    mixed: "murmur hash",
    keyGroup: "key group",
    subtask: "subtask",
  },
};
