import type { ClassSymbol } from "../../../check/symbols.ts";
import { type ClassType, type Type, unboxed } from "../../../check/types.ts";
import { boxDouble, boxLong, DoubleBox, FloatBox, IntegerBox, JavaNumber, LongBox } from "../../../runtime/boxes.ts";
import { caught } from "../../../runtime/catching.ts";
import { classObjectOf, erasedNameOf } from "../../../runtime/class-object.ts";
import { runtimeClass } from "../../../runtime/declare.ts";
import { JavaEnum } from "../../../runtime/enum.ts";
import { compareTo, isInstance, toText } from "../../../runtime/object.ts";
import { enumConstantsOf } from "../../../runtime/reflection.ts";
import { BigDecimal } from "../../math/big-decimal.ts";
import { JavaDate, SqlDate } from "../../time/date.ts";
import { type DateTime, LocalDateTime, LocalTime } from "../../time/date-time.ts";
import { Duration } from "../../time/duration.ts";
import { HashMap, LinkedHashMap } from "../../util/hash-map.ts";
import { isMap, type JavaMap } from "../../util/map.ts";
import { Optional } from "../../util/optional.ts";
import { type Bean, declaredType, type Property, unsupportedSetting, upperFirst } from "../beans.ts";
import { argumentsAs, Binder, type ScalarKind } from "../binder.ts";
import { arrayOfText, isArrayOf, textOfArray } from "../bytes.ts";
import { type Dialect, lineAndColumn, type Mistake, readJson } from "../reader.ts";
import { formatTime, parseTimeAs, type Time, timeAt } from "../times.ts";
import { isContainer, isMembers, type Json, jsonText, type Layout, Literal, scalarText, tight } from "../tree.ts";
import { castScalar, castTime, jsonException } from "./casts.ts";
import { ARRAYS, JsonObject, OBJECTS, PACKAGES, type Version } from "./containers.ts";
import { fastjsonBean, fieldSetting } from "./introspection.ts";

function dialectOf(version: Version): Dialect {
  return {
    number:
      version === 1
        ? /([+-]?\d+(?:\.\d*)?(?:[eE][+-]?\d+)?)[LSBFD]?/y
        : /([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)[LSBFD]?/y,
    bareName: version === 1 ? /(?<number>-?\d+(?:\.\d+)?)|[A-Za-z_$][\w$]*/y : /(?<number>-?\d+(?:\.\d+)?)/y,
    bareValue: version === 1 ? [/NaN|undefined/y, () => null] : undefined,
    takesSingleQuotes: true,
    takesComments: true,
    takesControlCharacters: true,
    takesByteOrderMark: true,
    spareCommas: version === 1 ? "any" : "last",
    ending: version === 1 ? /$/y : /,?\s*$/y,
    fail(mistake: Mistake, text: string, place: number): never {
      if (mistake === "quote" && version === 1) throw jsonException(1, "unclosed string : \x1a");
      const [line, column] = lineAndColumn(text, place);
      const problem = { quote: "unclosed string", end: "not close json text" }[mistake as string] ?? "syntax error";
      throw jsonException(version, `${problem}, pos ${place + 1}, line ${line}, column ${column + 1}${text}`);
    },
  };
}

const DIALECTS = { 1: dialectOf(1), 2: dialectOf(2) };
const LAYOUTS: Record<Version, Layout> = {
  1: { indent: "\t", colon: ":" },
  2: { indent: "\t", colon: ":", emptiness: (inner, outer) => inner + outer },
};

/** Normalizes a name as Fastjson 1 does to match a name that it does not know. */
const loosely = (name: string): string => name.replace(/[-_]/g, "").toLowerCase();

export class FastjsonBinder extends Binder {
  protected readonly libraryName = "Fastjson";
  dateFormat: string | undefined;
  naming: string | undefined;
  /** The beans and maps that were written, with their paths. */
  private readonly paths = new Map<object, string>();
  private readonly openPaths = ["$"];

  /** The features go by their names, for reading and writing alike. */
  constructor(
    readonly version: Version,
    private readonly features: readonly string[] = [],
  ) {
    super();
  }

  text(value: unknown): string {
    return jsonText(this.write(value), {
      alsoEscaped: this.version === 1 ? /[\x7f-\x9f\u2028\u2029]/g : undefined,
      hasUpperCaseHex: this.version === 1,
      layout: this.has("PrettyFormat") ? LAYOUTS[this.version] : undefined,
    });
  }

  parse(text: string | null): Json {
    const dialect = DIALECTS[this.version];
    const bareName = this.has("AllowUnQuotedFieldNames") ? DIALECTS[1].bareName : undefined;
    return text ? (readJson(text, bareName ? { ...dialect, bareName } : dialect) ?? null) : null;
  }

  /** Whatever goes wrong comes out as a `JSONException`. */
  bind(json: Json, type: Type): unknown {
    try {
      return this.read(json, type);
    } catch (error) {
      const failure = caught(error);
      if (isInstance(failure, `${PACKAGES[this.version]}.JSONException`)) throw failure;
      throw jsonException(this.version, failure.getMessage() ?? failure.toString(), failure);
    }
  }

  /** Implements `toJavaObject`. */
  convert(value: unknown, type: Type): unknown {
    const isGeneric = type.kind === "class" && type.args.length > 0;
    if (value === null || (!isGeneric && classObjectOf(type).isInstance(value))) return value;
    const isJsonText = typeof value === "string" && /^[[{]/.test(value) && !unboxed(type);
    const json = isJsonText ? this.parse(value) : this.plain().write(value);
    return this.bind(json, type);
  }

  /** Implements `JSON.toJSON`. */
  toJson(value: unknown): unknown {
    const isKept =
      typeof value !== "object" || value === null || value instanceof JsonObject || value instanceof JavaDate;
    if (isKept || value instanceof ARRAYS[this.version]) return value;
    const json = this.plain().write(value);
    return new FastjsonBinder(this.version, value instanceof LinkedHashMap ? ["OrderedField"] : []).untyped(json);
  }

  override write(value: unknown, property?: Property): Json {
    if (value === null) return property ? this.nullOf(declaredType(property.getter!)) : null;
    if (typeof value !== "object") return value as Json;
    if (value instanceof Optional) return this.write(value.toPlain());
    if (value instanceof JavaNumber) return this.writeNumber(value, property);
    if (value instanceof JavaEnum && this.has("WriteEnumUsingToString")) return toText(value);
    if (value instanceof Duration) return toText(value);
    const text = this.version === 2 && isArrayOf(value, "byte") ? undefined : textOfArray(value);
    const json = text ?? (isMap(value) ? this.referenceTo(value) : undefined) ?? super.write(value, property);
    if (this.version === 2 || !Array.isArray(json)) return json;
    // Fastjson 1 spreads only lists and object arrays over several lines.
    return isInstance(value, "java.util.List") || isArrayOf(value, "java.lang.Object") ? json : tight(json);
  }

  protected override writePart(value: unknown, step: number | string, property?: Property): Json {
    this.openPaths.push(this.openPaths.at(-1)! + (typeof step === "number" ? `[${step}]` : `.${step}`));
    const json = this.write(value, property);
    this.openPaths.pop();
    return json;
  }

  protected override writeBean(bean: object, description: Bean): Json {
    return this.referenceTo(bean) ?? super.writeBean(bean, description);
  }

  protected override writeEntries(entries: [unknown, unknown][]): Json {
    if (this.has("MapSortField")) entries.sort(([a], [b]) => compareTo(a, b));
    return super.writeEntries(entries);
  }

  protected writeKey(key: unknown): Json {
    return this.has("WriteNonStringKeyAsString") ? toText(key) : this.write(key);
  }

  protected includes(value: unknown, property?: Property): boolean {
    if (value !== null || this.has("WriteMapNullValue") || this.has("WriteNulls")) return true;
    return property !== undefined && this.nullOf(declaredType(property.getter!)) !== null;
  }

  protected writeTime(time: Time, property?: Property): Json {
    const ownFormat = this.dateFormat ?? (this.has("WriteDateUseDateFormat") ? "yyyy-MM-dd HH:mm:ss" : undefined);
    const pattern = (property && fieldSetting(property, "format")) ?? ownFormat;
    if (time instanceof JavaDate && pattern === "unixtime") return new Literal(String(BigInt(time.getTime()) / 1000n));
    if (pattern !== undefined && pattern !== "millis") return formatTime(time, pattern);
    if (!(time instanceof JavaDate)) return this.modernTimeText(time);
    if (time instanceof SqlDate && formatTime(time, "HmsS") === "0000") return toText(time);
    if (this.version === 1 || pattern) return new Literal(String(time.getTime()));
    return formatTime(time, "yyyy-MM-dd HH:mm:ss.SSS").replace(/\.?0{0,3}$/, "");
  }

  untyped(json: Json): unknown {
    if (json instanceof Literal) {
      const isDouble = this.version === 2 && /e/i.test(json.text);
      return json.toNumber((text) => (isDouble ? boxDouble(Number(text)) : BigDecimal.parse(text)));
    }
    if (Array.isArray(json)) return new ARRAYS[this.version](json.map((item) => this.untyped(item)));
    if (!isMembers(json)) return json;
    this.refuseSpecialKeys(json);
    const object = new OBJECTS[this.version](this.has("OrderedField") ? new LinkedHashMap() : undefined);
    for (const [key, value] of json)
      object.put(this.version === 1 ? scalarText(key) : this.untyped(key), this.untyped(value));
    return object;
  }

  override read(json: Json, type: Type, property?: Property): unknown {
    const name = type.kind === "class" ? type.symbol.name : "";
    const isOwn = name === `${PACKAGES[this.version]}.${isMembers(json) ? "JSONObject" : "JSONArray"}`;
    if (isOwn && isContainer(json)) return this.untyped(json);
    if (isMembers(json)) this.refuseSpecialKeys(json);
    return super.read(json, type, property);
  }

  protected readScalar(json: Json, kind: ScalarKind, _type: Type, property?: Property): unknown {
    try {
      return this.castMember(json, kind);
    } catch (error) {
      const cause = caught(error);
      if (this.version === 2 || !property) throw cause;
      throw jsonException(1, `parse${upperFirst(kind)} error, field : ${property.name}`, cause);
    }
  }

  private castMember(json: Json, kind: ScalarKind): unknown {
    if (json instanceof Literal && kind === "BigDecimal") return BigDecimal.parse(json.text);
    const value = this.untyped(json);
    const isTooLarge =
      json instanceof Literal && json.isInteger && toText(castScalar(1, value, "long")) !== toText(value);
    const isBeyondInt =
      this.version === 1 && json instanceof Literal && json.isInteger && !(value instanceof IntegerBox);
    if ((kind === "long" && isTooLarge) || (kind === "int" && (isBeyondInt || isTooLarge)))
      throw jsonException(this.version, `${kind} value overflow, value : ${toText(value)}`);
    // The second version reads a bean's members by other rules than its getters have.
    if (this.version === 2 && kind === "boolean") return castScalar(1, value, kind);
    if (this.version === 2 && kind === "long" && typeof value === "string" && value.includes(":"))
      return boxLong((castTime(2, value, "java.util.Date") as JavaDate).getTime());
    return castScalar(this.version, value, kind);
  }

  protected readEnum(json: Json, { symbol }: ClassType): unknown {
    const constants = enumConstantsOf(symbol);
    if (typeof json === "string") {
      const named = (same: (name: string) => string): unknown =>
        constants.find(({ constantName }) => same(constantName) === same(json));
      return named(String) ?? named(loosely) ?? null;
    }
    const constant = json instanceof Literal && json.isInteger ? constants[Number(json.text)] : undefined;
    if (!constant)
      throw jsonException(this.version, `parse enum ${symbol.binaryName} error, value : ${jsonText(json)}`);
    return constant;
  }

  protected readTime(json: Json, { symbol: { name } }: ClassType, property?: Property): unknown {
    const pattern = property && fieldSetting(property, "format");
    if (pattern === "unixtime" && json instanceof Literal) return timeAt(name, Number(json.text) * 1000);
    const formatted = pattern && typeof json === "string" && json !== "" ? parseTimeAs(name, json, pattern) : undefined;
    return formatted ?? castTime(this.version, this.untyped(json), name);
  }

  protected readMisfit(json: Json, type: Type): unknown {
    const isList = type.kind === "class" && argumentsAs(type, "java.util.List");
    if (isList) return json === "" ? null : this.read([json], type);
    const array = typeof json === "string" ? arrayOfText(json, erasedNameOf(type)) : undefined;
    if (array) return array;
    if (this.version === 1 && (json === "" || (Array.isArray(json) && json.length === 0))) return null;
    if (this.version === 2 && json === "") return null;
    const actual = Array.isArray(json) ? "[" : typeof json === "string" ? "string" : scalarText(json);
    throw jsonException(this.version, `syntax error, expect ${type.kind === "array" ? "[" : "{"}, actual ${actual}`);
  }

  protected beanOf(symbol: ClassSymbol): Bean {
    return fastjsonBean(symbol, this.version, this.naming);
  }

  protected override propertyNamed(bean: Bean, name: string, type: ClassType): Property | undefined {
    const exact = super.propertyNamed(bean, name, type);
    if (exact || (this.version === 1 ? this.has("DisableFieldSmartMatch") : !this.has("SupportSmartMatch")))
      return exact;
    const matching = (wanted: string): Property | undefined =>
      bean.read.find((each) => (fieldSetting(each, "name") ? each.name.toLowerCase() : loosely(each.name)) === wanted);
    const flag = name.startsWith("is") ? matching(loosely(name.slice(2))) : undefined;
    const isFlag = flag?.setter && unboxed(declaredType(flag.setter))?.name === "boolean";
    return matching(name.toLowerCase()) ?? matching(loosely(name)) ?? (isFlag ? flag : undefined);
  }

  protected override keepsPrimitiveOnNull(): boolean {
    return this.version === 1;
  }

  protected newMap(): JavaMap {
    return this.has("OrderedField") ? new LinkedHashMap() : new HashMap();
  }

  protected withoutCreator({ binaryName }: ClassSymbol): never {
    throw jsonException(this.version, `default constructor not found. class ${binaryName}`);
  }

  private has(feature: string): boolean {
    return this.features.includes(feature);
  }

  /** A binder whose trees lose nothing. */
  private plain(): FastjsonBinder {
    return new FastjsonBinder(this.version, ["WriteMapNullValue", "DisableCircularReferenceDetect"]);
  }

  /** The first version writes a path in the place of a bean or map that it has written before. */
  private referenceTo(value: object): Literal | undefined {
    if (this.version === 1 ? this.has("DisableCircularReferenceDetect") : !this.has("ReferenceDetection"))
      return undefined;
    const path = this.paths.get(value);
    if (path === undefined) return void this.paths.set(value, this.openPaths.at(-1)!);
    const relative = path === this.openPaths.at(-2) ? "@" : path === this.openPaths.at(-3) ? ".." : path;
    return new Literal(`{"$ref":${jsonText(relative)}}`);
  }

  private refuseSpecialKeys(members: Map<Json, Json>): void {
    if (this.version === 2 || this.has("DisableSpecialKeyDetect")) return;
    if (members.size === 1 && typeof members.get("$ref") === "string") throw unsupportedSetting('{"$ref": …}');
    const type = members.get("@type");
    if (typeof type === "string") throw jsonException(1, `autoType is not support. ${type}`);
  }

  private writeNumber(number: JavaNumber, property?: Property): Json {
    const isFloating = number instanceof DoubleBox || number instanceof FloatBox;
    if (isFloating && !Number.isFinite(number.value)) return null;
    const pattern = isFloating && property && fieldSetting(property, "format");
    if (pattern) throw unsupportedSetting(`@JSONField(format = "${pattern}")`);
    const text =
      number instanceof BigDecimal && this.has("WriteBigDecimalAsPlain") ? number.toPlainString() : toText(number);
    const isText =
      this.has("WriteNonStringValueAsString") || (this.has("WriteLongAsString") && number instanceof LongBox);
    return isText ? text : new Literal(text, number);
  }

  /** What a feature has written in the place of a member that is null. */
  private nullOf(type: Type): Json {
    if (this.features.length === 0 || type.kind === "primitive") return null;
    const { runtime } = classObjectOf(type);
    const is = (name: string): boolean => runtime?.ancestors.has(runtimeClass(name)) ?? false;
    if (this.has("WriteNullStringAsEmpty") && is("java.lang.String")) return "";
    if (this.has("WriteNullNumberAsZero") && is("java.lang.Number")) return new Literal("0");
    if (this.has("WriteNullBooleanAsFalse") && is("java.lang.Boolean")) return false;
    return this.has("WriteNullListAsEmpty") && (type.kind === "array" || is("java.util.Collection")) ? [] : null;
  }

  private modernTimeText(time: DateTime): string {
    if (!(time instanceof LocalDateTime) && !(time instanceof LocalTime && this.version === 2)) return toText(time);
    const date = time instanceof LocalTime ? "" : `yyyy-MM-dd${this.version === 1 ? "'T'" : " "}`;
    const nanos = time.nanos % 1e9;
    const digits = nanos === 0 ? 0 : nanos % 1e6 === 0 ? 3 : nanos % 1e3 === 0 && this.version === 2 ? 6 : 9;
    return formatTime(time, `${date}HH:mm:ss${digits ? "." : ""}${"S".repeat(digits)}`);
  }
}
