import type { ClassSymbol, MethodSymbol } from "../../../check/symbols.ts";
import { type ClassType, type Type, UNKNOWN } from "../../../check/types.ts";
import { JavaArray } from "../../../runtime/array.ts";
import { boxDouble, boxLong, IntegerBox, JavaNumber } from "../../../runtime/boxes.ts";
import { classObjectOf, erasedNameOf } from "../../../runtime/class-object.ts";
import { JavaEnum } from "../../../runtime/enum.ts";
import { classOf, compareTo, isInstance, toText } from "../../../runtime/object.ts";
import { construct, enumConstantsOf, enumOf, methodOf } from "../../../runtime/reflection.ts";
import { exception } from "../../../runtime/throwable.ts";
import { BigDecimal } from "../../math/big-decimal.ts";
import { ArrayList } from "../../util/array-list.ts";
import type { Collection } from "../../util/collection.ts";
import { LinkedHashMap, linkedMapOf } from "../../util/hash-map.ts";
import { isMap, type JavaMap } from "../../util/map.ts";
import { Optional, optionalOf } from "../../util/optional.ts";
import { declaredType, elementOf, getMember, type Property, unsupportedSetting } from "../beans.ts";
import { argumentsAs, Binder, type ScalarKind, unbox } from "../binder.ts";
import { arrayOfText, textOfArray } from "../bytes.ts";
import { readJson, STANDARD_NUMBER } from "../reader.ts";
import type { Time } from "../times.ts";
import { isContainer, isMembers, type Json, type JsonMembers, jsonText, Literal, scalarText } from "../tree.ts";
import { DATABIND, failSyntax, failure } from "./failures.ts";
import { jacksonBean, type JacksonBean } from "./introspection.ts";
import { COMPACT, JsonNode, numberJson, PRETTY, strippedDecimal, treeOf } from "./nodes.ts";
import { badFormat, mismatch, readScalar } from "./scalars.ts";
import { readTime, type TimeSettings, writeTime } from "./times.ts";

/** A mapper's configuration. */
export interface Settings {
  /** The features that are on, and the modules, by name. */
  enabled: string[];
  inclusion: string;
  naming?: string;
  datePattern?: string;
  zone: string;
}

function isEmpty(value: unknown): boolean {
  if (value instanceof JavaArray) return value.items.length === 0;
  return (
    value === "" || ((isMap(value) || isInstance(value, "java.util.Collection")) && (value as Collection).isEmpty())
  );
}

export class JacksonBinder extends Binder {
  protected readonly libraryName = "Jackson";

  constructor(private readonly settings: Settings) {
    super();
  }

  text(value: unknown): string {
    return jsonText(this.write(value), this.has("INDENT_OUTPUT") ? PRETTY : COMPACT);
  }

  /** Parses JSON, or returns undefined for a blank text. */
  parse(text: string): Json | undefined {
    return readJson(text, {
      number: STANDARD_NUMBER,
      bareName: this.has("ALLOW_UNQUOTED_FIELD_NAMES") ? /[\p{L}\d_$@#*+-]+/uy : undefined,
      takesSingleQuotes: this.has("ALLOW_SINGLE_QUOTES"),
      takesComments: this.has("ALLOW_COMMENTS"),
      takesControlCharacters: this.has("ALLOW_UNQUOTED_CONTROL_CHARS"),
      ending: this.has("FAIL_ON_TRAILING_TOKENS") ? /$/y : /(?:)/y,
      fail: failSyntax,
    });
  }

  tree(json: Json): JsonNode {
    return treeOf(json, this.has("USE_BIG_DECIMAL_FOR_FLOATS") ? strippedDecimal : undefined);
  }

  override write(value: unknown, property?: Property): Json {
    if (typeof value !== "object" || value === null) return value as Json;
    if (value instanceof JsonNode) return value.toJson();
    if (property && elementOf(property.annotations, "JsonSerialize", "using") === "ToStringSerializer")
      return toText(value);
    if (value instanceof JavaNumber) {
      if (property && elementOf(property.annotations, "JsonFormat", "shape") === "STRING") return toText(value);
      const isPlain = value instanceof BigDecimal && this.has("WRITE_BIGDECIMAL_AS_PLAIN");
      return isPlain ? new Literal(value.toPlainString(), value) : numberJson(value);
    }
    if (value instanceof JavaEnum) return this.writeEnum(value);
    if (value instanceof Optional && this.has("Jdk8Module")) return this.write(value.toPlain());
    return textOfArray(value) ?? super.write(value, property);
  }

  protected override writeBean(bean: object, description: JacksonBean): Json {
    if (description.value) return this.write(getMember(bean, description.value));
    if (description.written.length > 0 || !this.has("FAIL_ON_EMPTY_BEANS")) return super.writeBean(bean, description);
    const problem = `No serializer found for class ${classOf(bean).name} and no properties discovered to create BeanSerializer`;
    throw failure(
      "InvalidDefinition",
      `${problem} (to avoid exception, disable SerializationFeature.FAIL_ON_EMPTY_BEANS)`,
    );
  }

  protected override writeEntries(entries: [unknown, unknown][]): Json {
    if (this.has("ORDER_MAP_ENTRIES_BY_KEYS")) entries.sort(([a], [b]) => compareTo(a, b));
    return super.writeEntries(entries);
  }

  protected writeKey(key: unknown): Json {
    if (key !== null) return key instanceof JavaEnum ? scalarText(this.writeEnum(key)) : toText(key);
    const message = "Null key for a Map not allowed in JSON (use a converting NullKeySerializer?)";
    throw exception(`${DATABIND}.JsonMappingException`, message);
  }

  protected includes(value: unknown, property?: Property): boolean {
    const inclusion = (property && elementOf(property.annotations, "JsonInclude")) ?? this.settings.inclusion;
    if (inclusion === "ALWAYS") return true;
    if (inclusion === "NON_NULL" || inclusion === "NON_ABSENT") return value !== null;
    if (inclusion === "NON_EMPTY") return value !== null && !isEmpty(value);
    throw unsupportedSetting(`JsonInclude.Include.${inclusion}`);
  }

  protected writeTime(time: Time, property?: Property): Json {
    return writeTime(time, this.timeSettings(), property);
  }

  untyped(json: Json): unknown {
    if (Array.isArray(json)) return new ArrayList(json.map((item) => this.untyped(item)));
    if (isMembers(json)) return linkedMapOf([...json].map(([name, value]) => [name, this.untyped(value)]));
    if (!(json instanceof Literal)) return json;
    const number = json.toNumber((text) =>
      this.has("USE_BIG_DECIMAL_FOR_FLOATS") ? BigDecimal.parse(text) : boxDouble(Number(text)),
    );
    return number instanceof IntegerBox && this.has("USE_LONG_FOR_INTS") ? boxLong(number.value) : number;
  }

  override read(json: Json, type: Type, property?: Property): unknown {
    if (json === null && type.kind === "primitive" && this.has("FAIL_ON_NULL_FOR_PRIMITIVES"))
      throw failure("MismatchedInput", `Cannot map \`null\` into type \`${type.name}\``);
    if (type.kind !== "class") return super.read(json, type, property);
    if (argumentsAs(type, `${DATABIND}.JsonNode`)) {
      const node = this.tree(json);
      if (classObjectOf(type).isInstance(node)) return node;
      if (json !== null) throw mismatch(json, type);
    }
    if (type.symbol.name === "java.util.Optional" && this.has("Jdk8Module"))
      return optionalOf(this.read(json, type.args[0] ?? UNKNOWN));
    const delegate = json === null || type.symbol.library ? undefined : this.beanOf(type.symbol).delegate;
    return delegate ? this.delegateTo(delegate, json) : super.read(json, type, property);
  }

  protected readScalar(json: Json, kind: ScalarKind, type: Type): unknown {
    return readScalar(json, kind, type);
  }

  protected readEnum(json: Json, type: ClassType): unknown {
    const constants = enumConstantsOf(type.symbol);
    const fold = (text: string): string => (this.has("ACCEPT_CASE_INSENSITIVE_ENUMS") ? text.toLowerCase() : text);
    const names = constants.map((constant) => scalarText(this.writeEnum(constant, "READ_ENUMS_USING_TO_STRING")));
    if (isContainer(json) || typeof json === "boolean" || (json instanceof Literal && !json.isInteger))
      throw mismatch(json, type);
    const text = scalarText(json).trim();
    const found =
      constants[names.map(fold).indexOf(fold(text))] ?? (/^\d+$/.test(text) ? constants[Number(text)] : undefined);
    if (found || this.has("READ_UNKNOWN_ENUM_VALUES_AS_NULL")) return found ?? null;
    throw badFormat(text, type, `not one of the values accepted for Enum class: [${names.join(", ")}]`);
  }

  protected readTime(json: Json, type: ClassType, property?: Property): unknown {
    return readTime(json, type, this.timeSettings(), property);
  }

  protected readMisfit(json: Json, type: Type): unknown {
    const array = typeof json === "string" ? arrayOfText(json, erasedNameOf(type)) : undefined;
    if (array) return array;
    if (json === "" && this.has("ACCEPT_EMPTY_STRING_AS_NULL_OBJECT")) return null;
    const takesItems = type.kind === "array" || argumentsAs(type as ClassType, "java.util.Collection");
    if (takesItems && this.has("ACCEPT_SINGLE_VALUE_AS_ARRAY")) return this.read([json], type);
    throw mismatch(json, type);
  }

  protected override readBean(members: JsonMembers, type: ClassType): unknown {
    if (!type.symbol.library && !this.beanOf(type.symbol).creator) this.withoutCreator(type.symbol);
    return super.readBean(members, type);
  }

  protected beanOf(symbol: ClassSymbol): JacksonBean {
    const [seesAllFields, isAlphabetic] = [this.has("ANY_FIELD"), this.has("SORT_PROPERTIES_ALPHABETICALLY")];
    return jacksonBean(symbol, { naming: this.settings.naming, seesAllFields, isAlphabetic });
  }

  protected override propertyNamed(bean: JacksonBean, name: string, type: ClassType): Property | undefined {
    const ignoresCase = this.has("ACCEPT_CASE_INSENSITIVE_PROPERTIES");
    const found =
      super.propertyNamed(bean, name, type) ??
      bean.read.find((property) => ignoresCase && property.name.toLowerCase() === name.toLowerCase());
    if (found || bean.ignoresUnknown || bean.ignored.includes(name) || !this.has("FAIL_ON_UNKNOWN_PROPERTIES"))
      return found;
    throw failure(
      "UnrecognizedProperty",
      `Unrecognized field "${name}" (class ${type.symbol.binaryName}), not marked as ignorable`,
    );
  }

  protected override keepsPrimitiveOnNull(): boolean {
    return false;
  }

  protected newMap(): JavaMap {
    return new LinkedHashMap();
  }

  protected withoutCreator({ binaryName }: ClassSymbol): never {
    const problem = `Cannot construct instance of \`${binaryName}\` (no Creators, like default constructor, exist)`;
    throw failure(
      "InvalidDefinition",
      `${problem}: cannot deserialize from Object value (no delegate- or property-based Creator)`,
    );
  }

  private has(feature: string): boolean {
    return this.settings.enabled.includes(feature);
  }

  private timeSettings(): TimeSettings {
    const { datePattern: pattern, zone } = this.settings;
    return {
      pattern,
      zone,
      writesTimestamps: this.has("WRITE_DATES_AS_TIMESTAMPS"),
      hasTimeModule: this.has("JavaTimeModule"),
    };
  }

  private writeEnum(constant: JavaEnum, usesToString = "WRITE_ENUMS_USING_TO_STRING"): Json {
    const symbol = enumOf(constant);
    const value = symbol.library ? undefined : this.beanOf(symbol).value;
    if (value) return this.write(getMember(constant, value));
    const annotations = symbol.fields.find(({ name }) => name === constant.constantName)?.annotations ?? [];
    return (
      elementOf(annotations, "JsonProperty") ?? (this.has(usesToString) ? toText(constant) : constant.constantName)
    );
  }

  private delegateTo(creator: MethodSymbol, json: Json): unknown {
    const type = declaredType(creator);
    const read = this.read(json, type);
    const value = type.kind === "primitive" ? unbox(read, type.name) : read;
    return creator.kind === "constructor" ? construct(creator, value) : methodOf(creator)(null, value);
  }
}
