import { boxDouble, DoubleBox, FloatBox, JavaNumber } from "../../../runtime/boxes.ts";
import { classOf, equals, hashCode, JavaObject, toText } from "../../../runtime/object.ts";
import { BigDecimal } from "../../math/big-decimal.ts";
import { ArrayList } from "../../util/array-list.ts";
import { LinkedHashMap } from "../../util/hash-map.ts";
import { itemsOf, iteratorOf, type JavaIterator } from "../../util/iteration.ts";
import { entriesOf } from "../../util/map.ts";
import { isMembers, type Json, jsonText, Literal, scalarText, type Style } from "../tree.ts";

export const COMPACT: Style = { hasUpperCaseHex: true };
export const PRETTY: Style = {
  ...COMPACT,
  layout: { indent: "  ", colon: " : ", emptiness: () => " ", keepsArraysOnOneLine: true },
};

/** Infinity and NaN become strings. */
export function numberJson(number: JavaNumber): Json {
  const isFloating = number instanceof DoubleBox || number instanceof FloatBox;
  return isFloating && !Number.isFinite(number.value) ? toText(number) : new Literal(toText(number), number);
}

export class JsonNode<T = unknown> extends JavaObject {
  /** A scalar as Java has it, a list of nodes, or a map of them. */
  constructor(readonly content: T) {
    super();
  }

  /** Gets a child by name or by index. */
  get(_key: string | number): JsonNode | null {
    return null;
  }

  children(): JsonNode[] {
    return [];
  }

  iterator(): JavaIterator<JsonNode> {
    return iteratorOf(this.children());
  }

  toJson(): Json {
    return this.content instanceof JavaNumber ? numberJson(this.content) : (this.content as Json);
  }

  override equals(other: unknown): boolean {
    return other instanceof this.constructor && equals(this.content, (other as this).content);
  }

  override hashCode(): number {
    return hashCode(this.content);
  }

  override toString(): string {
    return jsonText(this.toJson(), COMPACT);
  }

  override toPlain(): unknown {
    return this.content;
  }
}

export class ObjectNode extends JsonNode<LinkedHashMap<string, JsonNode>> {
  constructor() {
    super(new LinkedHashMap());
  }

  override get(key: string | number): JsonNode | null {
    return typeof key === "number" ? null : this.content.get(key);
  }

  set(name: string, node: JsonNode | null): this {
    this.content.put(name, node ?? nodeOf(null));
    return this;
  }

  /** The value is a string, a boolean, a number's box or null. */
  put(name: string, value: unknown): this {
    return this.set(name, nodeOf(value));
  }

  override children(): JsonNode[] {
    return itemsOf(this.content.values());
  }

  override iterator(): JavaIterator<JsonNode> {
    return this.content.values().iterator();
  }

  override toJson(): Json {
    return new Map(entriesOf(this.content).map(([name, node]) => [name, node.toJson()]));
  }
}

export class ArrayNode extends JsonNode<ArrayList<JsonNode>> {
  constructor(nodes: JsonNode[] = []) {
    super(new ArrayList(nodes));
  }

  override get(key: string | number): JsonNode | null {
    return (typeof key === "number" && this.content.items[key]) || null;
  }

  override children(): JsonNode[] {
    return this.content.items;
  }

  override iterator(): JavaIterator<JsonNode> {
    return this.content.iterator();
  }

  override toJson(): Json {
    return this.content.items.map((node) => node.toJson());
  }
}

export class MissingNode extends JsonNode<null> {
  override toString(): string {
    return "";
  }
}

export const MISSING = new MissingNode(null);

const SCALAR_NODES = {
  TextNode: "String",
  BooleanNode: "Boolean",
  ShortNode: "Short",
  IntNode: "Integer",
  LongNode: "Long",
  FloatNode: "Float",
  DoubleNode: "Double",
  DecimalNode: "BigDecimal",
  BigIntegerNode: "BigInteger",
  NullNode: "null",
};

/** The value node classes, by the simple name of the class that each holds. */
export const VALUE_NODES = new Map(
  Object.entries(SCALAR_NODES).map(([name, held]) => [held, { name, instances: class extends JsonNode {} }]),
);

export function nodeOf(scalar: unknown): JsonNode {
  const kind = VALUE_NODES.get(scalar === null ? "null" : (classOf(scalar).library?.simpleName ?? ""));
  return kind ? new kind.instances(scalar) : nodeOf(new Literal(toText(scalar)).toNumber());
}

export function treeOf(
  json: Json,
  fraction: (text: string) => JavaNumber = (text) => boxDouble(Number(text)),
): JsonNode {
  if (Array.isArray(json)) return new ArrayNode(json.map((item) => treeOf(item, fraction)));
  if (json instanceof Literal && json.value instanceof BigDecimal) return nodeOf(strippedDecimal(json.text));
  if (!isMembers(json)) return nodeOf(json instanceof Literal ? json.toNumber(fraction) : json);
  const node = new ObjectNode();
  for (const [name, value] of json) node.set(scalarText(name), treeOf(value, fraction));
  return node;
}

/** A tree drops the zeros at a decimal's end. */
export function strippedDecimal(text: string): BigDecimal {
  let { unscaled, scale } = BigDecimal.parse(text);
  while (unscaled % 10n === 0n && (unscaled !== 0n || scale > 0)) [unscaled, scale] = [unscaled / 10n, scale - 1];
  return new BigDecimal(unscaled, scale);
}
