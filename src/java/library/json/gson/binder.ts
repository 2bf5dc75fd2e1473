import type { ClassSymbol, FieldSymbol } from "../../../check/symbols.ts";
import type { ClassType, Type } from "../../../check/types.ts";
import { boxChar, boxDouble, DoubleBox, FloatBox } from "../../../runtime/boxes.ts";
import { classObjectOf } from "../../../runtime/class-object.ts";
import { JavaEnum } from "../../../runtime/enum.ts";
import { classOf, toText } from "../../../runtime/object.ts";
import { allocate, enumConstantsOf, enumOf, symbolOf } from "../../../runtime/reflection.ts";
import { exception, type Throwable } from "../../../runtime/throwable.ts";
import { parseDouble, unlessMalformed } from "../../lang/number-parsing.ts";
import { BigDecimal } from "../../math/big-decimal.ts";
import { JavaDate, SqlDate } from "../../time/date.ts";
import { ArrayList } from "../../util/array-list.ts";
import type { Collection } from "../../util/collection.ts";
import { LinkedHashMap, linkedMapOf } from "../../util/hash-map.ts";
import { LinkedHashSet } from "../../util/hash-set.ts";
import { illegalArgument } from "../../util/iteration.ts";
import type { JavaMap } from "../../util/map.ts";
import {
  annotationNamed,
  type Bean,
  beanCache,
  elementOf,
  elementsOf,
  instanceFields,
  lineageOf,
  type Property,
  unsupportedSetting,
  upperFirst,
} from "../beans.ts";
import { argumentsAs, Binder, numberAs, type NumberKind, type ScalarKind } from "../binder.ts";
import { type Dialect, lineAndColumn, readJson } from "../reader.ts";
import { formatTime, MODERN_CLASSES, parseCommonTime, parseTimeAs, type Time, timeFrom } from "../times.ts";
import { isContainer, isMembers, type Json, jsonText, Literal, scalarText } from "../tree.ts";
import { elementTree, GSON, JsonElement } from "./elements.ts";

export interface Settings {
  isPretty?: boolean;
  writesNulls?: boolean;
  keepsHtml?: boolean;
  needsExpose?: boolean;
  datePattern?: string;
  naming?: string;
}

export const NAMINGS: Record<string, (name: string) => string> = {
  IDENTITY: (same) => same,
  UPPER_CAMEL_CASE: upperFirst,
  LOWER_CASE_WITH_UNDERSCORES: (name) => name.replace(/(?!^)[A-Z]/g, "_$&").toLowerCase(),
  LOWER_CASE_WITH_DASHES: (name) => name.replace(/(?!^)[A-Z]/g, "-$&").toLowerCase(),
};

function syntaxFailure(causeName: string, message: string): Throwable {
  const cause = exception(causeName, message);
  return exception(`${GSON}.JsonSyntaxException`, cause.toString(), cause);
}

const BARE_WORD = /[^\s/\\;#={}[\]:,]+/y;
const PROBLEMS = {
  name: "Expected name",
  colon: "Expected ':'",
  quote: "Unterminated string",
  escape: "Invalid escape sequence",
};

/** Gson reads leniently unless it is given a reader of its own. */
const LENIENT: Dialect = {
  number: /(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)(?![^\s/\\;#={}[\]:,])/y,
  bareName: BARE_WORD,
  bareValue: [
    BARE_WORD,
    (word) => (/^(true|false)$/i.test(word) ? /t/i.test(word) : /^null$/i.test(word) ? null : word),
  ],
  takesSingleQuotes: true,
  takesComments: true,
  takesControlCharacters: true,
  takesByteOrderMark: true,
  takesOtherSeparators: true,
  spareCommas: "null",
  ending: /$/y,
  fail(mistake, text, place) {
    const [line, column] = lineAndColumn(text, place);
    const where = ` at line ${line} column ${column}`;
    if (place >= text.length && mistake !== "quote")
      throw syntaxFailure("java.io.EOFException", `End of input${where}`);
    const unterminated = { "member end": "Unterminated object", "item end": "Unterminated array" };
    const problem = { ...PROBLEMS, ...unterminated }[mistake as "name"] as string | undefined;
    throw syntaxFailure(`${GSON}.stream.MalformedJsonException`, (problem ?? "Expected value") + where);
  },
};

export const parseLeniently = (text: string): Json => readJson(text, LENIENT) ?? null;

function expected(what: string, json: Json): Throwable {
  const container = Array.isArray(json) ? "BEGIN_ARRAY" : "BEGIN_OBJECT";
  const token = isContainer(json) ? container : json instanceof Literal ? "NUMBER" : (typeof json).toUpperCase();
  return syntaxFailure("IllegalStateException", `Expected ${what} but was ${token}`);
}

function readNumber(text: string, kind: NumberKind): unknown {
  if (kind === "double" || kind === "float") return numberAs(kind, boxDouble(parseDouble(text)));
  const decimal = unlessMalformed(() => BigDecimal.parse(kind.startsWith("Big") ? text : text.trim()), undefined);
  const number = decimal && numberAs(kind, decimal);
  if (number && decimal.compareTo(numberAs("BigDecimal", number)) === 0) return number;
  throw syntaxFailure("NumberFormatException", `Expected ${kind === "int" ? "an" : "a"} ${kind} but was ${text}`);
}

const inaccessible = (className: string): Throwable =>
  exception(
    `${GSON}.JsonIOException`,
    `Failed making a field of '${className}' accessible; either increase its visibility or write a custom TypeAdapter for its declaring type.`,
  );

function propertyOf(field: FieldSymbol, naming = "IDENTITY"): Property {
  const annotations = [...field.annotations];
  if (annotationNamed(annotations, "JsonAdapter")) throw unsupportedSetting("@JsonAdapter");
  const name = elementOf(annotations, "SerializedName") ?? NAMINGS[naming]!(field.name);
  const aliases = elementsOf(annotations, "SerializedName", "alternate") as string[];
  return { name, aliases, annotations, getter: field, setter: field };
}

const constantsOf = (symbol: ClassSymbol): Property[] =>
  symbol.fields.filter(({ isEnumConstant }) => isEnumConstant).map((field) => propertyOf(field));

function describe(symbol: ClassSymbol, { naming, needsExpose }: Settings): Bean {
  const fields = instanceFields(lineageOf(symbol)).filter(({ modifiers }) => !modifiers.has("transient"));
  const properties = fields.map((field) => propertyOf(field, naming));
  const exposed = (element: string): Property[] =>
    properties.filter(
      ({ annotations }) =>
        !needsExpose ||
        (annotationNamed(annotations, "Expose") && elementOf<boolean>(annotations, "Expose", element) !== false),
    );
  const given = symbol.kind === "record" ? properties : [];
  const method = symbol.constructors.find(({ parameters }) => parameters.length === given.length);
  return {
    written: exposed("serialize"),
    read: exposed("deserialize"),
    creator: method && { method, properties: given },
  };
}

const cached = beanCache();

export class GsonBinder extends Binder {
  protected readonly libraryName = "Gson";

  constructor(private readonly settings: Settings) {
    super();
  }

  text(value: unknown): string {
    const { keepsHtml, isPretty } = this.settings;
    return jsonText(this.write(value), {
      alsoEscaped: keepsHtml ? /[\u2028\u2029]/g : /[<>&='\u2028\u2029]/g,
      layout: isPretty ? { indent: "  ", colon: ": " } : undefined,
    });
  }

  override write(value: unknown, property?: Property): Json {
    if (value instanceof JsonElement) return this.withoutNulls(value.toJson());
    if (value instanceof JavaEnum) return constantsOf(enumOf(value))[value.position]?.name ?? value.constantName;
    if ((value instanceof DoubleBox || value instanceof FloatBox) && !Number.isFinite(value.value)) {
      const advice = "To override this behavior, use GsonBuilder.serializeSpecialFloatingPointValues() method.";
      throw illegalArgument(`${toText(value)} is not a valid double value as per JSON specification. ${advice}`);
    }
    return super.write(value, property);
  }

  protected override writeBean(bean: object, description: Bean): Json {
    const { nesting } = symbolOf(classOf(bean))!;
    return nesting === "anonymous" || nesting === "local" ? null : super.writeBean(bean, description);
  }

  protected writeTime(time: Time): Json {
    if (!(time instanceof JavaDate)) throw inaccessible(classOf(time).name);
    return formatTime(time, this.datePattern(time instanceof SqlDate));
  }

  protected writeKey(key: unknown): Json {
    return toText(key);
  }

  protected includes(value: unknown): boolean {
    return value !== null || this.settings.writesNulls === true;
  }

  /** Every number becomes a `Double`. */
  untyped(json: Json): unknown {
    if (Array.isArray(json)) return new ArrayList(json.map((item) => this.untyped(item)));
    if (isMembers(json)) return linkedMapOf([...json].map(([name, value]) => [name, this.untyped(value)]));
    return json instanceof Literal ? boxDouble(Number(json.text)) : json;
  }

  override read(json: Json, type: Type, property?: Property): unknown {
    if (type.kind !== "class" || !argumentsAs(type, `${GSON}.JsonElement`)) return super.read(json, type, property);
    const element = elementTree(json);
    if (classObjectOf(type).isInstance(element)) return element;
    throw exception(`${GSON}.JsonSyntaxException`, `Expected a ${type.symbol.name} but was ${classOf(element).name}`);
  }

  protected readScalar(json: Json, kind: ScalarKind): unknown {
    if (kind === "boolean" && typeof json !== "boolean" && typeof json !== "string") throw expected("a boolean", json);
    if (isContainer(json) || (typeof json === "boolean" && kind !== "boolean" && kind !== "String"))
      throw expected(kind === "String" ? "a string" : `${kind === "int" ? "an" : "a"} ${kind}`, json);
    const text = scalarText(json);
    if (kind === "String") return text;
    if (kind === "boolean") return text.toLowerCase() === "true";
    if (kind !== "char") return readNumber(text, kind);
    if (text.length !== 1) throw exception(`${GSON}.JsonSyntaxException`, `Expecting character, got: ${text}`);
    return boxChar(text.charCodeAt(0));
  }

  protected readEnum(json: Json, { symbol }: ClassType): unknown {
    if (isContainer(json) || typeof json === "boolean") throw expected("a string", json);
    const text = scalarText(json);
    const constants = enumConstantsOf(symbol);
    const place = constantsOf(symbol).findIndex(({ name, aliases }) => name === text || aliases!.includes(text));
    return constants[place] ?? constants.find((constant) => toText(constant) === text) ?? null;
  }

  protected readTime(json: Json, { symbol: { name } }: ClassType): unknown {
    if (MODERN_CLASSES.has(name)) throw inaccessible(name);
    if (isContainer(json) || typeof json === "boolean") throw expected("a string", json);
    const text = scalarText(json);
    const iso = text.includes(" ") ? undefined : parseCommonTime(text);
    const time = parseTimeAs(name, text, this.datePattern(name === "java.sql.Date")) ?? (iso && timeFrom(name, iso));
    if (!time) throw exception(`${GSON}.JsonSyntaxException`, `Failed parsing '${text}' as Date`);
    return time;
  }

  protected readMisfit(json: Json, type: Type): never {
    const takesItems = type.kind === "array" || argumentsAs(type as ClassType, "java.util.Collection");
    throw expected(takesItems ? "BEGIN_ARRAY" : "BEGIN_OBJECT", json);
  }

  protected beanOf(symbol: ClassSymbol): Bean {
    return cached(symbol, `${this.settings.naming} ${this.settings.needsExpose}`, () =>
      describe(symbol, this.settings),
    );
  }

  protected newMap(): JavaMap {
    return new LinkedHashMap();
  }

  protected override newContainer(symbol: ClassSymbol): Collection | JavaMap {
    return symbol.name === "java.util.Set" ? new LinkedHashSet() : super.newContainer(symbol);
  }

  protected withoutCreator(symbol: ClassSymbol): object {
    if (symbol.kind !== "interface" && !symbol.modifiers.has("abstract")) return allocate(symbol);
    throw exception(
      `${GSON}.JsonIOException`,
      `Abstract classes can't be instantiated! Class name: ${symbol.binaryName}`,
    );
  }

  private datePattern(isDayOnly: boolean): string {
    return this.settings.datePattern ?? (isDayOnly ? "MMM d, yyyy" : "MMM d, yyyy, h:mm:ss a");
  }

  private withoutNulls(json: Json): Json {
    if (Array.isArray(json)) return json.map((item) => this.withoutNulls(item));
    if (!isMembers(json)) return json;
    const kept = [...json].filter(([, value]) => this.includes(value));
    return new Map(kept.map(([name, value]) => [name, this.withoutNulls(value)]));
  }
}
