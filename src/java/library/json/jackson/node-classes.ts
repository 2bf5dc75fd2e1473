import type { JavaArray } from "../../../runtime/array.ts";
import { boxDouble, boxInt, JavaNumber } from "../../../runtime/boxes.ts";
import { javaClass, type Members } from "../../../runtime/declare.ts";
import { javaEnum } from "../../../runtime/enum.ts";
import { classOf, JavaObject, toText } from "../../../runtime/object.ts";
import { parseDouble, unlessMalformed } from "../../lang/number-parsing.ts";
import type { BigInteger } from "../../math/big-integer.ts";
import { ArrayList } from "../../util/array-list.ts";
import { boxerOf } from "../../util/arrays.ts";
import { type Collection, construct } from "../../util/collection.ts";
import { emptySet } from "../../util/collections.ts";
import { illegalArgument, itemsOf, iteratorOf, type JavaIterable } from "../../util/iteration.ts";
import { entriesOf, type JavaMap } from "../../util/map.ts";
import { upperFirst } from "../beans.ts";
import { numberAs, type NumberKind, unbox } from "../binder.ts";
import { jsonText, Literal } from "../tree.ts";
import { DATABIND } from "./failures.ts";
import { ArrayNode, JsonNode, MISSING, MissingNode, nodeOf, ObjectNode, PRETTY, treeOf, VALUE_NODES } from "./nodes.ts";
import { asMethods, type Operation } from "../../util/declaring.ts";

const NODE = `${DATABIND}.node`;

const NODE_TYPES = javaEnum(`enum ${NODE}.JsonNodeType`, [
  ...["ARRAY", "BINARY", "BOOLEAN", "MISSING", "NULL", "NUMBER", "OBJECT", "POJO", "STRING"],
]);

const nameOf = (node: JsonNode): string => classOf(node).library!.simpleName.replace(/Node$/, "");

/** Each test, with the classes that pass it. */
const TESTS = {
  isObject: /Object/,
  isArray: /Array/,
  isContainerNode: /Object|Array/,
  isValueNode: /^(?!Object|Array|Missing)/,
  isMissingNode: /Missing/,
  isNull: /Null/,
  isTextual: /Text/,
  isBoolean: /Boolean/,
  isNumber: /Short|Int|Long|Float|Double|Decimal/,
  isIntegralNumber: /Short|Int|Long/,
  isFloatingPointNumber: /Float|Double|Decimal/,
  isShort: /Short/,
  isInt: /^Int/,
  isLong: /Long/,
  isFloat: /Float/,
  isDouble: /Double/,
  isBigDecimal: /Decimal/,
  isBigInteger: /BigInteger/,
};

const asText = (node: JsonNode): string => (TESTS.isValueNode.test(nameOf(node)) ? toText(node.content) : "");

/** Text that is no number gives the fallback. */
function asNumber({ content }: JsonNode, kind: "int" | "long" | "double", fallback: unknown = 0): unknown {
  if (typeof content === "boolean") return Number(content);
  if (content instanceof JavaNumber) return unbox(numberAs(kind, content), kind);
  if (typeof content !== "string") return fallback;
  const whole = new Literal(content.trim());
  const number = unlessMalformed(() => whole.toNumber((text) => boxDouble(parseDouble(text))), undefined);
  if (!number) return fallback;
  const narrowed = numberAs(kind, number);
  return kind !== "double" && whole.isInteger && toText(narrowed) !== toText(number) ? fallback : unbox(narrowed, kind);
}

function asBoolean(node: JsonNode, fallback = false): boolean {
  const { content } = node;
  if (typeof content === "string") return /^(true|false)$/.test(content.trim()) ? content.trim() === "true" : fallback;
  if (TESTS.isIntegralNumber.test(nameOf(node))) return toText(content) !== "0";
  return typeof content === "boolean" ? content : fallback;
}

const numberIn = ({ content }: JsonNode, kind: NumberKind): JavaNumber =>
  numberAs(kind, content instanceof JavaNumber ? content : boxInt(0));

function fits({ content }: JsonNode, bits: number): boolean {
  if (!(content instanceof JavaNumber) || !Number.isFinite(content.doubleValue())) return false;
  const { value } = numberAs("BigInteger", content) as BigInteger;
  return BigInt.asIntN(bits, value) === value;
}

function at(root: JsonNode, pointer: string): JsonNode {
  if (pointer !== "" && pointer[0] !== "/")
    throw illegalArgument(`Invalid input: JSON Pointer expression must start with '/': "${pointer}"`);
  const steps = pointer.split("/").slice(1);
  return steps.reduce((node, step) => {
    const name = step.replaceAll("~1", "/").replaceAll("~0", "~");
    return node.get(node instanceof ArrayNode && /^\d+$/.test(name) ? Number(name) : name) ?? MISSING;
  }, root);
}

/** Finds the values of a field name at any depth, without looking inside the values that it finds. */
function findValues(node: JsonNode, name: string): JsonNode[] {
  if (!(node instanceof ObjectNode)) return node.children().flatMap((child) => findValues(child, name));
  return entriesOf(node.content).flatMap(([key, child]) => (key === name ? [child] : findValues(child, name)));
}

const findValue = (node: JsonNode, name: string): JsonNode | null => findValues(node, name)[0] ?? null;
const ofObject = (node: JsonNode, part: "keySet" | "entrySet"): unknown =>
  node instanceof ObjectNode ? node.content[part]().iterator() : iteratorOf([]);

const byKey = (key: string): Members =>
  asMethods<JsonNode>({
    [`JsonNode get(${key})`]: (node, name: string) => node.get(name),
    [`JsonNode path(${key})`]: (node, name: string) => node.get(name) ?? MISSING,
    [`boolean has(${key})`]: (node, name: string) => node.get(name) !== null,
    [`boolean hasNonNull(${key})`]: (node, name: string) => (node.get(name)?.content ?? null) !== null,
  });

const NUMBER_GETTERS = Object.fromEntries([
  ...(["int", "long", "double"] as const).flatMap((kind) =>
    ["", kind].map((fallback) => [
      `${kind} as${upperFirst(kind)}(${fallback})`,
      (node: JsonNode, given: unknown) => asNumber(node, kind, given),
    ]),
  ),
  ...(["short", "int", "long", "float", "double"] as const).map((kind) => [
    `${kind} ${kind}Value()`,
    (node: JsonNode) => unbox(numberIn(node, kind), kind),
  ]),
]) as Record<string, Operation<JsonNode>>;

javaClass(`abstract class ${DATABIND}.JsonNode implements Iterable<JsonNode>, Serializable`, JsonNode, {
  ...byKey("String"),
  ...byKey("int"),
  "Iterator<JsonNode> elements()": "iterator",
  "Iterator<JsonNode> iterator()": "iterator",
  ...asMethods<JsonNode>({
    ...NUMBER_GETTERS,
    ...Object.fromEntries(
      Object.entries(TESTS).map(([name, passing]) => [
        `boolean ${name}()`,
        (node: JsonNode) => passing.test(nameOf(node)),
      ]),
    ),
    "JsonNodeType getNodeType()": (node) =>
      NODE_TYPES[node.content instanceof JavaNumber ? "NUMBER" : nameOf(node).replace("Text", "String").toUpperCase()],
    "String asText()": asText,
    "String asText(String)": (node, fallback: string) => (node.content === null ? fallback : asText(node)),
    "String textValue()": ({ content }) => (typeof content === "string" ? content : null),
    "boolean asBoolean()": asBoolean,
    "boolean asBoolean(boolean)": asBoolean,
    "boolean booleanValue()": ({ content }) => content === true,
    "Number numberValue()": ({ content }) => (content instanceof JavaNumber ? content : null),
    "BigDecimal decimalValue()": (node) => numberIn(node, "BigDecimal"),
    "BigInteger bigIntegerValue()": (node) => numberIn(node, "BigInteger"),
    "boolean canConvertToInt()": (node) => fits(node, 32),
    "boolean canConvertToLong()": (node) => fits(node, 64),
    "Set<Map.Entry<String, JsonNode>> properties()": (node) =>
      node instanceof ObjectNode ? node.content.entrySet() : emptySet(),
    "List<String> findValuesAsText(String)": (node, name: string) => new ArrayList(findValues(node, name).map(asText)),
    "JsonNode required(String)"(node, name: string) {
      const child = node.get(name);
      if (!child) throw illegalArgument(`No value for property '${name}' of \`${nameOf(node)}Node\``);
      return child;
    },
    "int size()": (node) => node.children().length,
    "boolean isEmpty()": (node) => node.children().length === 0,
    "Iterator<String> fieldNames()": (node) => ofObject(node, "keySet"),
    "Iterator<Map.Entry<String, JsonNode>> fields()": (node) => ofObject(node, "entrySet"),
    "JsonNode at(String)": at,
    "JsonNode findValue(String)": findValue,
    "JsonNode findPath(String)": (node, name: string) => findValue(node, name) ?? MISSING,
    "List<JsonNode> findValues(String)": (node, name: string) => new ArrayList(findValues(node, name)),
    "<T extends JsonNode> T deepCopy()": (node) => treeOf(node.toJson()),
    "String toPrettyString()": (node) => jsonText(node.toJson(), PRETTY),
  }),
});

const SCALAR_TYPES = [
  ...["String", "boolean", "Boolean", "short", "int", "Integer", "long", "Long", "float", "Float", "double", "Double"],
  ...["BigDecimal", "BigInteger"],
];

/** A method for each type of scalar, which hands on its other arguments and then the scalar's node. */
function forScalars<N>(signature: (type: string) => string, use: (node: N, ...args: never[]) => unknown): Members {
  const operations = SCALAR_TYPES.map((type) => [
    signature(type),
    (node: N, ...args: unknown[]) =>
      use(node, ...([...args.slice(0, -1), nodeOf(boxerOf(type)(args.at(-1)))] as never[])),
  ]);
  return asMethods<N>(Object.fromEntries(operations) as Record<string, Operation<N>>);
}

const setNode = (node: ObjectNode, name: string, child: JsonNode | null): ObjectNode => node.set(name, child);
const replaceNode = (node: ObjectNode, name: string, child: JsonNode | null): unknown =>
  node.content.put(name, child ?? nodeOf(null));

function setAll(node: ObjectNode, other: ObjectNode | JavaMap<string, JsonNode>): ObjectNode {
  for (const [name, child] of entriesOf(other instanceof ObjectNode ? other.content : other)) node.set(name, child);
  return node;
}

const putNew = (make: () => JsonNode) => (node: ObjectNode, name: string) => node.set(name, make()).get(name);

javaClass(`class ${NODE}.ObjectNode extends JsonNode`, ObjectNode, {
  "ObjectNode(JsonNodeFactory)": construct,
  ...forScalars((type) => `ObjectNode put(String, ${type})`, setNode),
  ...asMethods<ObjectNode>({
    "<T extends JsonNode> T set(String, JsonNode)": setNode,
    "JsonNode put(String, JsonNode)": replaceNode,
    "JsonNode replace(String, JsonNode)": replaceNode,
    "ObjectNode putNull(String)": (node, name: string) => node.set(name, null),
    "ObjectNode putObject(String)": putNew(() => new ObjectNode()),
    "ArrayNode putArray(String)": putNew(() => new ArrayNode()),
    "ArrayNode withArray(String)": (node, name: string) => node.get(name) ?? putNew(() => new ArrayNode())(node, name),
    "<T extends JsonNode> T setAll(ObjectNode)": setAll,
    "<T extends JsonNode> T setAll(Map<String, ? extends JsonNode>)": setAll,
    "<T extends JsonNode> T without(String)": (node, name: string) => (node.content.remove(name), node),
    "JsonNode remove(String)": (node, name: string) => node.content.remove(name),
    "ObjectNode remove(Collection<String>)": (node, names: Collection) => (
      node.content.keySet().removeAll(names),
      node
    ),
    "ObjectNode retain(String...)": (node, { items }: JavaArray) => (
      node.content.keySet().retainAll(new ArrayList(items)),
      node
    ),
    "ObjectNode removeAll()": (node) => (node.content.clear(), node),
    "ObjectNode deepCopy()": (node) => treeOf(node.toJson()),
  }),
});

function addNode(node: ArrayNode, child: JsonNode | null): ArrayNode {
  node.content.add(child ?? nodeOf(null));
  return node;
}

const addAll = (node: ArrayNode, others: JavaIterable<JsonNode>): ArrayNode => itemsOf(others).reduce(addNode, node);

javaClass(`class ${NODE}.ArrayNode extends JsonNode`, ArrayNode, {
  "ArrayNode(JsonNodeFactory)": construct,
  ...forScalars((type) => `ArrayNode add(${type})`, addNode),
  ...asMethods<ArrayNode>({
    "ArrayNode add(JsonNode)": addNode,
    "ArrayNode addNull()": (node) => addNode(node, null),
    "ArrayNode addAll(ArrayNode)": addAll,
    "ArrayNode addAll(Collection<? extends JsonNode>)": addAll,
    "ObjectNode addObject()": (node) => addNode(node, new ObjectNode()).children().at(-1),
    "ArrayNode addArray()": (node) => addNode(node, new ArrayNode()).children().at(-1),
    "JsonNode set(int, JsonNode)": (node, index: number, child: JsonNode | null) =>
      node.content.set(index, child ?? nodeOf(null)),
    "JsonNode remove(int)": (node, index: number) => node.get(index) && node.content.removeAt(index),
    "ArrayNode removeAll()": (node) => (node.content.clear(), node),
    "ArrayNode deepCopy()": (node) => treeOf(node.toJson()),
  }),
});

javaClass(`final class ${NODE}.MissingNode extends JsonNode`, MissingNode, {
  "static MissingNode getInstance()": () => MISSING,
});

const PRIMITIVES: Record<string, string> = { Integer: "int", Long: "long", Double: "double", Boolean: "boolean" };

for (const [held, { name, instances }] of VALUE_NODES) {
  const type = PRIMITIVES[held] ?? held;
  const make = (value: unknown = null): JsonNode => nodeOf(boxerOf(type)(value));
  javaClass(
    `class ${NODE}.${name} extends JsonNode`,
    instances,
    held === "null"
      ? { "static NullNode getInstance()": make, "static final NullNode instance": make }
      : { [`${name}(${type})`]: make, [`static ${name} valueOf(${type})`]: make },
  );
}

export class NodeFactory extends JavaObject {}

javaClass(`class ${NODE}.JsonNodeFactory implements Serializable`, NodeFactory, {
  "static final JsonNodeFactory instance": () => new NodeFactory(),
  "ObjectNode objectNode()": () => new ObjectNode(),
  "ArrayNode arrayNode()": () => new ArrayNode(),
  "NullNode nullNode()": () => nodeOf(null),
  "TextNode textNode(String)": nodeOf,
  "BooleanNode booleanNode(boolean)": nodeOf,
  ...forScalars(
    (type) => `JsonNode numberNode(${type})`,
    (_, node) => node,
  ),
});
