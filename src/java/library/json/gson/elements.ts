import { boxDouble, boxInt, boxLong, JavaNumber } from "../../../runtime/boxes.ts";
import { javaClass, type Members } from "../../../runtime/declare.ts";
import { cast, equals, hashCode, JavaObject, toText } from "../../../runtime/object.ts";
import { parseDouble, parseInt, parseLong } from "../../lang/number-parsing.ts";
import { BigDecimal } from "../../math/big-decimal.ts";
import { ArrayList } from "../../util/array-list.ts";
import { construct } from "../../util/collection.ts";
import { constructWith, LinkedHashMap } from "../../util/hash-map.ts";
import { illegalState, unsupported } from "../../util/iteration.ts";
import { entriesOf } from "../../util/map.ts";
import { upperFirst } from "../beans.ts";
import { numberAs, type NumberKind, unbox } from "../binder.ts";
import { isMembers, type Json, jsonText, Literal, scalarText } from "../tree.ts";

export const GSON = "com.google.gson";

export abstract class JsonElement extends JavaObject {
  abstract toJson(): Json;

  override toString(): string {
    return jsonText(this.toJson(), { alsoEscaped: /[\u2028\u2029]/g });
  }
}

class JsonNull extends JsonElement {
  toJson(): Json {
    return null;
  }

  override equals(other: unknown): boolean {
    return other instanceof JsonNull;
  }

  override toPlain(): unknown {
    return null;
  }
}

abstract class Holder<T> extends JsonElement {
  constructor(readonly content: T) {
    super();
  }

  override equals(other: unknown): boolean {
    return other instanceof this.constructor && equals(this.content, (other as this).content);
  }

  override hashCode(): number {
    return hashCode(this.content);
  }

  override toPlain(): unknown {
    return this.content;
  }
}

/** A JSON primitive, in which a number keeps its original text. */
class JsonPrimitive extends Holder<string | boolean> {
  readonly isNumber: boolean;

  constructor(value: unknown) {
    super(typeof value === "boolean" ? value : value instanceof Literal ? value.text : toText(value));
    this.isNumber = value instanceof JavaNumber || value instanceof Literal;
  }

  toJson(): Json {
    return this.isNumber ? new Literal(this.content as string) : this.content;
  }

  override equals(other: unknown): boolean {
    if (!(other instanceof JsonPrimitive) || other.isNumber !== this.isNumber) return false;
    return this.isNumber ? Number(this.content) === Number(other.content) : super.equals(other);
  }
}

class JsonObject extends Holder<LinkedHashMap<string, JsonElement>> {
  constructor() {
    super(new LinkedHashMap());
  }

  add(name: string, value: unknown): void {
    this.content.put(name, elementFor(value));
  }

  toJson(): Json {
    return new Map(entriesOf(this.content).map(([name, element]) => [name, element.toJson()]));
  }
}

class JsonArray extends Holder<ArrayList<JsonElement>> {
  constructor(elements: JsonElement[] = []) {
    super(new ArrayList(elements));
  }

  add(value: unknown): void {
    this.content.add(elementFor(value));
  }

  toJson(): Json {
    return this.content.items.map((element) => element.toJson());
  }
}

const NULL = new JsonNull();

function elementFor(value: unknown): JsonElement {
  return value instanceof JsonElement ? value : value === null ? NULL : new JsonPrimitive(value);
}

export function elementTree(json: Json): JsonElement {
  if (Array.isArray(json)) return new JsonArray(json.map(elementTree));
  if (!isMembers(json)) return elementFor(json);
  const object = new JsonObject();
  for (const [name, value] of json) object.add(scalarText(name), elementTree(value));
  return object;
}

/** An element as a primitive. An array with one item stands for that item. */
function primitiveOf(element: JsonElement): JsonPrimitive {
  if (element instanceof JsonPrimitive) return element;
  if (!(element instanceof JsonArray)) throw unsupported(element instanceof JsonNull ? "JsonNull" : "JsonObject");
  const { items } = element.content;
  if (items.length !== 1) throw illegalState(`Array must have size 1, but has size ${items.length}`);
  return primitiveOf(items[0]!);
}

function numberOf(element: JsonElement, kind: NumberKind): JavaNumber {
  const { content, isNumber } = primitiveOf(element);
  const text = String(content);
  if (kind === "double" || kind === "float") return numberAs(kind, boxDouble(parseDouble(text)));
  if (isNumber || kind.startsWith("Big")) return numberAs(kind, BigDecimal.parse(text));
  return numberAs(kind, kind === "long" ? boxLong(parseLong(text)) : boxInt(parseInt(text)));
}

const KINDS = { Object: JsonObject, Array: JsonArray, Primitive: JsonPrimitive, Null: JsonNull };

const kindMembers = ([name, Kind]: [string, (typeof KINDS)[keyof typeof KINDS]]): Members<JsonElement> => ({
  [`boolean isJson${name}()`](): boolean {
    return this instanceof Kind;
  },
  [`Json${name} getAsJson${name}()`](): JsonElement {
    const text = (): string => this.toString();
    if (!(this instanceof Kind)) throw illegalState(`Not a JSON ${name}: ${text()}`);
    return this;
  },
});

const numberGetter = (kind: NumberKind): Members<JsonElement> => ({
  [`${kind} getAs${upperFirst(kind)}()`](): unknown {
    const number = numberOf(this, kind);
    return kind === "BigDecimal" || kind === "BigInteger" ? number : unbox(number, kind);
  },
});

const NUMBER_KINDS: NumberKind[] = ["byte", "short", "int", "long", "float", "double", "BigDecimal", "BigInteger"];

function deepCopy(this: JsonElement): JsonElement {
  return elementTree(this.toJson());
}

javaClass(`abstract class ${GSON}.JsonElement`, JsonElement, {
  ...(Object.assign({}, ...Object.entries(KINDS).map(kindMembers), ...NUMBER_KINDS.map(numberGetter)) as Members),
  "String getAsString()"(): string {
    return String(primitiveOf(this).content);
  },
  "boolean getAsBoolean()"(): boolean {
    return String(primitiveOf(this).content).toLowerCase() === "true";
  },
  "JsonElement deepCopy()": deepCopy,
});

javaClass(`final class ${GSON}.JsonNull extends JsonElement`, JsonNull, {
  "static final JsonNull INSTANCE": () => NULL,
});

const SCALARS = ["String", "Number", "Boolean", "Character"];

javaClass(`final class ${GSON}.JsonPrimitive extends JsonElement`, JsonPrimitive, {
  ...Object.fromEntries(SCALARS.map((type) => [`JsonPrimitive(${type})`, constructWith])),
  "boolean isNumber()"(): boolean {
    return this.isNumber;
  },
  "boolean isBoolean()"(): boolean {
    return typeof this.content === "boolean";
  },
  "boolean isString()"(): boolean {
    return !this.isNumber && typeof this.content === "string";
  },
});

/** Methods that the map or list inside has under that slot. */
function delegated(slots: Record<string, string>): Members {
  const members = Object.entries(slots).map(([signature, slot]) => [
    signature,
    function (this: Holder<Record<string, (...args: unknown[]) => unknown>>, ...args: unknown[]): unknown {
      return this.content[slot]!(...args);
    },
  ]);
  return Object.fromEntries(members) as Members;
}

const SIZES = { "int size()": "size", "boolean isEmpty()": "isEmpty" };

javaClass(`final class ${GSON}.JsonObject extends JsonElement`, JsonObject, {
  "JsonObject()": construct,
  "JsonObject deepCopy()": deepCopy,
  "void add(String, JsonElement)": "add",
  ...Object.fromEntries(SCALARS.map((type) => [`void addProperty(String, ${type})`, "add"])),
  ...Object.fromEntries(
    ["JsonObject", "JsonArray", "JsonPrimitive"].map((name) => [
      `${name} getAs${name}(String)`,
      function (this: JsonObject, key: string): unknown {
        return cast(this.content.get(key), `${GSON}.${name}`);
      },
    ]),
  ),
  ...delegated({
    ...SIZES,
    "JsonElement get(String)": "get",
    "JsonElement remove(String)": "remove",
    "boolean has(String)": "containsKey",
    "Set<String> keySet()": "keySet",
    "Set<Map.Entry<String, JsonElement>> entrySet()": "entrySet",
  }),
});

javaClass(`final class ${GSON}.JsonArray extends JsonElement implements Iterable<JsonElement>`, JsonArray, {
  "JsonArray()": construct,
  "JsonArray deepCopy()": deepCopy,
  ...Object.fromEntries([...SCALARS, "JsonElement"].map((type) => [`void add(${type})`, "add"])),
  ...delegated({
    ...SIZES,
    "JsonElement get(int)": "get",
    "JsonElement remove(int)": "removeAt",
    "boolean contains(JsonElement)": "contains",
    "Iterator<JsonElement> iterator()": "iterator",
  }),
});
