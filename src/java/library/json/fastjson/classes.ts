// Both versions of Fastjson have nearly the same classes, under their own packages.
import { classType, type PrimitiveName, type Type } from "../../../check/types.ts";
import { JavaArray } from "../../../runtime/array.ts";
import { asThrowable } from "../../../runtime/catching.ts";
import { classObjectNamed } from "../../../runtime/class-object.ts";
import { javaClass, type Members } from "../../../runtime/declare.ts";
import { javaEnum, type JavaEnum } from "../../../runtime/enum.ts";
import { cast, isInstance, JavaObject } from "../../../runtime/object.ts";
import { javaException } from "../../lang/exceptions.ts";
import { ArrayList, cloneItems } from "../../util/array-list.ts";
import { type Collection, construct } from "../../util/collection.ts";
import { HashMap, LinkedHashMap } from "../../util/hash-map.ts";
import { inPairs } from "../../util/immutable.ts";
import { itemsOf } from "../../util/iteration.ts";
import { isMap, type JavaMap, putEach } from "../../util/map.ts";
import { type ScalarKind, unbox } from "../binder.ts";
import { utf8Bytes, utf8Text } from "../bytes.ts";
import { isMembers, type Json } from "../tree.ts";
import { declareTypeReference, typeOf } from "../types.ts";
import { FastjsonBinder } from "./binder.ts";
import { castScalar, castTime, jsonException } from "./casts.ts";
import { ARRAYS, type JsonObject, OBJECTS, PACKAGES, type Version } from "./containers.ts";
import { NAMINGS } from "./introspection.ts";

type Features = JavaArray<JavaEnum> | undefined;
type Source = string | JavaArray<number> | null;
type Container = { get(key: unknown): unknown };

const SHARED_WRITER_FEATURES = [
  ...["PrettyFormat", "WriteMapNullValue", "WriteNullStringAsEmpty", "WriteNullNumberAsZero", "WriteNullListAsEmpty"],
  ...["WriteNullBooleanAsFalse", "WriteEnumUsingToString", "WriteNonStringKeyAsString", "WriteBigDecimalAsPlain"],
  "MapSortField",
];
const FEATURES = { 1: "com.alibaba.fastjson.parser.Feature", 2: "JSONReader.Feature" };
const WRITER_FEATURES = { 1: "SerializerFeature", 2: "JSONWriter.Feature" };

javaEnum("enum com.alibaba.fastjson.serializer.SerializerFeature", [
  ...SHARED_WRITER_FEATURES,
  ...["DisableCircularReferenceDetect", "WriteDateUseDateFormat"],
  ...["QuoteFieldNames", "SortField", "SkipTransientField", "WriteEnumUsingName"],
]);
javaEnum("enum com.alibaba.fastjson.parser.Feature", [
  ...["OrderedField", "DisableFieldSmartMatch", "DisableSpecialKeyDetect", "AllowComment", "AllowUnQuotedFieldNames"],
  ...["AllowSingleQuotes", "AllowArbitraryCommas", "IgnoreNotMatch", "UseBigDecimal", "AutoCloseSource"],
]);
javaClass("abstract class com.alibaba.fastjson2.JSONWriter");
javaEnum("enum com.alibaba.fastjson2.JSONWriter.Feature", [
  ...SHARED_WRITER_FEATURES,
  ...["WriteNulls", "WriteLongAsString", "WriteEnumsUsingName", "ReferenceDetection"],
]);
javaClass("abstract class com.alibaba.fastjson2.JSONReader");
javaEnum("enum com.alibaba.fastjson2.JSONReader.Feature", ["SupportSmartMatch", "AllowUnQuotedFieldNames"]);

class SerializeConfig extends JavaObject {
  propertyNamingStrategy: JavaEnum | null = null;
}

javaClass("class com.alibaba.fastjson.serializer.SerializeConfig", SerializeConfig, {
  "SerializeConfig()": construct,
  "com.alibaba.fastjson.PropertyNamingStrategy propertyNamingStrategy": "propertyNamingStrategy",
  "void setPropertyNamingStrategy(com.alibaba.fastjson.PropertyNamingStrategy)"(naming: JavaEnum | null): void {
    this.propertyNamingStrategy = naming;
  },
});

const SCALAR_GETTERS: [name: string, box: string, kind: ScalarKind][] = [
  ["String", "String", "String"],
  ["Boolean", "Boolean", "boolean"],
  ["Byte", "Byte", "byte"],
  ["Short", "Short", "short"],
  ["Int", "Integer", "int"],
  ["Long", "Long", "long"],
  ["Float", "Float", "float"],
  ["Double", "Double", "double"],
  ["BigDecimal", "BigDecimal", "BigDecimal"],
  ["BigInteger", "BigInteger", "BigInteger"],
];

const listOf = (element: Type): Type => classType(classObjectNamed("java.util.List").symbol!, [element]);

function declareVersion(version: Version): void {
  const own = PACKAGES[version];
  const [Made, MadeArray] = [OBJECTS[version], ARRAYS[version]];
  const [reading, writing] = [`${FEATURES[version]}...`, `${WRITER_FEATURES[version]}...`];
  const binder = (features?: Features): FastjsonBinder =>
    new FastjsonBinder(
      version,
      features?.items.map(({ constantName }) => constantName),
    );
  const text = (value: unknown, features?: Features): string => binder(features).text(value);

  /** Makes a function that parses a text, and hands the tree on. */
  const parsing =
    (use: (json: Json, binder: FastjsonBinder, target: object) => unknown) =>
    (source: Source, ...rest: object[]): unknown => {
      const reader = binder(rest.find((each) => each instanceof JavaArray) as Features);
      const json = reader.parse(source instanceof JavaArray ? utf8Text(source) : source);
      return json === null ? null : use(json, reader, rest[0]!);
    };
  const expecting = (fits: (json: Json) => boolean, problem: string) =>
    parsing((json, reader) => {
      if (!fits(json)) throw jsonException(version, problem);
      return reader.untyped(json);
    });
  const parse = parsing((json, reader) => reader.untyped(json));
  const parseObject = expecting(isMembers, "can not cast to JSONObject.");
  const parseArray = expecting(Array.isArray, "syntax error, expect [");
  const parseAs = parsing((json, reader, target) => reader.bind(json, typeOf(target)));
  const parseListOf = parsing((json, reader, target) => {
    if (!Array.isArray(json)) throw jsonException(version, "syntax error, expect [");
    return reader.bind(json, listOf(typeOf(target)));
  });
  const validIf = (fits: (json: Json) => boolean) => (source: string | null) => {
    try {
      return Boolean(source?.trim()) && fits(binder().parse(source));
    } catch (error) {
      if (asThrowable(error)) return false;
      throw error;
    }
  };

  function asObject(value: unknown): unknown {
    if (value === null || value instanceof Made) return value;
    if (isMap(value)) return new Made(value);
    if (typeof value === "string") return parseObject(value);
    const json = binder().toJson(value);
    return version === 1 ? cast(json, `${own}.JSONObject`) : json instanceof Made ? json : null;
  }

  function asArray(value: unknown): unknown {
    if (value === null || value instanceof MadeArray) return value;
    if (isInstance(value, "java.util.Collection")) return new MadeArray(itemsOf(value as Collection));
    if (version === 1)
      return cast(typeof value === "string" ? parse(value) : binder().toJson(value), `${own}.JSONArray`);
    if (value === "" || value === "null") return null;
    if (typeof value === "string") return value[0] === "[" ? parseArray(value) : new MadeArray([value]);
    return isMap(value) ? new MadeArray([value]) : value instanceof JavaArray ? binder().toJson(value) : null;
  }

  const statics: Members = {
    ...Object.fromEntries(
      ["String", "byte[]"].flatMap((source) => [
        [`static Object parse(${source}, ${reading})`, parse],
        [`static JSONObject parseObject(${source}, ${reading})`, parseObject],
        [`static <T> T parseObject(${source}, Class<T>, ${reading})`, parseAs],
        [`static <T> T parseObject(${source}, java.lang.reflect.Type, ${reading})`, parseAs],
        [`static <T> T parseObject(${source}, TypeReference<T>, ${reading})`, parseAs],
      ]),
    ),
    "static JSONObject parseObject(String)": parseObject,
    "static <T> T parseObject(String, Class<T>)": parseAs,
    [`static JSONArray parseArray(String, ${reading})`]: parseArray,
    [`static <T> List<T> parseArray(String, Class<T>, ${reading})`]: parseListOf,
    [`static String toJSONString(Object, ${writing})`]: text,
    [`static byte[] toJSONBytes(Object, ${writing})`]: (value: unknown, features: Features) =>
      utf8Bytes(text(value, features)),
    "static Object toJSON(Object)": (value: unknown) => binder().toJson(value),
    "static boolean isValid(String)": validIf(() => true),
    "static boolean isValidObject(String)": validIf(isMembers),
    "static boolean isValidArray(String)": validIf(Array.isArray),
    [`static <T> T toJavaObject(${version === 1 ? "JSON" : "Object"}, Class<T>)`]: (value: unknown, type: object) =>
      binder().convert(value, typeOf(type)),
    [`static String toJSONString${version === 1 ? "WithDateFormat" : ""}(Object, String, ${writing})`]: (
      value: unknown,
      dateFormat: string,
      features: Features,
    ) => Object.assign(binder(features), { dateFormat }).text(value),
  };

  function convertSelf(this: unknown, type: object, features?: Features): unknown {
    return binder(features).convert(this, typeOf(type));
  }

  function ownText(this: unknown, features?: Features): string {
    return text(this, features);
  }

  const conversions: Members = {
    "String toJSONString()": ownText,
    [`String toString(${writing})`]: ownText,
    "<T> T toJavaObject(Class<T>)": convertSelf,
    "<T> T toJavaObject(java.lang.reflect.Type)": convertSelf,
    "<T> T toJavaObject(TypeReference<T>)": convertSelf,
    ...(version === 2 && {
      [`String toJSONString(${writing})`]: ownText,
      [`<T> T toJavaObject(Class<T>, ${reading})`]: convertSelf,
      [`<T> T to(Class<T>, ${reading})`]: convertSelf,
      [`<T> T to(TypeReference<T>, ${reading})`]: convertSelf,
    }),
  };

  /** The getters of an object by name, or of an array by index. */
  function getters(key: string): Members {
    const reads: [string, (value: unknown, arg: never) => unknown][] = SCALAR_GETTERS.flatMap(([name, box, kind]) => [
      [`${box} get${box}(KEY)`, (value) => castScalar(version, value, kind)],
      ...(/^[a-z]/.test(kind) ? primitiveGetters(name, kind as PrimitiveName & ScalarKind) : []),
    ]);
    const convert = (value: unknown, type: object): unknown => binder().convert(value, typeOf(type));
    reads.push(
      ["JSONObject getJSONObject(KEY)", asObject],
      ["JSONArray getJSONArray(KEY)", asArray],
      ["<T> T getObject(KEY, Class<T>)", convert],
      ["<T> T getObject(KEY, java.lang.reflect.Type)", convert],
      ["<T> T getObject(KEY, TypeReference<T>)", convert],
      ["java.util.Date getDate(KEY)", (value) => castTime(version, value, "java.util.Date")],
      ["java.sql.Timestamp getTimestamp(KEY)", (value) => castTime(version, value, "java.sql.Timestamp")],
      ["<T> List<T> getList(KEY, Class<T>)", (value, type) => binder().convert(value, listOf(typeOf(type)))],
    );
    const members = reads.map(([signature, read]) => [
      signature.replace("KEY", key),
      function (this: Container, name: unknown, arg: never): unknown {
        return read(this.get(name), arg);
      },
    ]);
    return Object.fromEntries(members) as Members;
  }

  function primitiveGetters(
    name: string,
    kind: PrimitiveName & ScalarKind,
  ): [string, (value: unknown, fallback: never) => unknown][] {
    const read = (value: unknown, fallback?: unknown): unknown => {
      const box = castScalar(version, value, kind);
      return box === null && fallback !== undefined ? fallback : unbox(box, kind);
    };
    const overloads = version === 2 ? ["KEY", `KEY, ${kind}`] : ["KEY"];
    return overloads.map((parameters) => [`${kind} get${name}Value(${parameters})`, read]);
  }

  const fluent = (signature: string, slot: string): Members => ({
    [signature](this: Record<string, (...args: unknown[]) => unknown>, ...args: unknown[]): unknown {
      this[slot]!(...args);
      return this;
    },
  });

  function toJavaList(this: unknown, type: object): unknown {
    return binder().convert(this, listOf(typeOf(type)));
  }

  javaException(`${own}.JSONException`, "RuntimeException");
  javaEnum(`enum ${own}.PropertyNamingStrategy`, Object.keys(NAMINGS));
  declareTypeReference(`${own}.TypeReference`);
  javaClass(`${version === 1 ? "abstract class" : "interface"} ${own}.JSON`, {
    ...statics,
    ...(version === 1 && {
      ...conversions,
      "static String toJSONString(Object, boolean pretty)": (value: unknown, isPretty: boolean) =>
        new FastjsonBinder(1, isPretty ? ["PrettyFormat"] : []).text(value),
      [`static String toJSONString(Object, SerializeConfig, ${writing})`]: (
        value: unknown,
        config: SerializeConfig,
        features: Features,
      ) => Object.assign(binder(features), { naming: config.propertyNamingStrategy?.constantName }).text(value),
    }),
  });

  const inherited: Members = {
    ...conversions,
    ...(version === 2 && statics),
    "String toString()": ownText,
  };
  const objectSupertypes =
    version === 1 ? "JSON implements Map<String, Object>," : "LinkedHashMap<String, Object> implements";
  javaClass(`class ${own}.JSONObject extends ${objectSupertypes} Cloneable, Serializable`, Made, {
    ...inherited,
    ...getters("String"),
    "JSONObject()": construct,
    "JSONObject(int capacity)"(capacity: number) {
      return new this(version === 1 ? new HashMap(capacity) : undefined);
    },
    "JSONObject(boolean ordered)"(isOrdered: boolean) {
      return new this(isOrdered ? new LinkedHashMap() : undefined);
    },
    "JSONObject(Map<String, ?>)"(map: JavaMap) {
      const object = new this(version === 1 ? map : undefined);
      if (version === 2) object.putAll(map);
      return object;
    },
    ...fluent("JSONObject fluentPut(String, Object)", "put"),
    ...fluent("JSONObject fluentPutAll(Map<? extends String, ?>)", "putAll"),
    ...fluent("JSONObject fluentRemove(Object)", "remove"),
    "Map<String, Object> getInnerMap()"(): JavaMap {
      return this.inner;
    },
    "JSONObject clone()"(): JsonObject {
      const copy = new Made(this.inner instanceof LinkedHashMap ? new LinkedHashMap() : undefined);
      copy.putAll(this);
      return copy;
    },
    ...(version === 2 && {
      ...Object.fromEntries(
        [0, 1, 2, 3, 4, 5].map((count) => [
          `static JSONObject of(${Array(count).fill("String, Object").join()})`,
          (...parts: unknown[]) => putEach(new Made(), inPairs(parts)),
        ]),
      ),
      "JSONObject putObject(String)"(this: JsonObject, name: string): unknown {
        this.put(name, new Made());
        return this.get(name);
      },
      "JSONArray putArray(String)"(this: JsonObject, name: string): unknown {
        this.put(name, new MadeArray());
        return this.get(name);
      },
      "static JSONObject from(Object)": (value: unknown) => binder().toJson(value),
    }),
  });

  const arraySupertypes = version === 1 ? "JSON implements List<Object>," : "ArrayList<Object> implements";
  javaClass(`class ${own}.JSONArray extends ${arraySupertypes} RandomAccess, Cloneable, Serializable`, MadeArray, {
    ...inherited,
    ...getters("int"),
    "JSONArray()": construct,
    "JSONArray(int capacity)": construct,
    "JSONArray(Collection<?>)"(items: Collection) {
      return new this(version === 1 && items instanceof ArrayList ? items.items : itemsOf(items));
    },
    ...fluent("JSONArray fluentAdd(Object)", "add"),
    ...fluent("JSONArray fluentAddAll(Collection<?>)", "addAll"),
    "<T> List<T> toJavaList(Class<T>)": toJavaList,
    "Object clone()": cloneItems,
    ...(version === 2 && {
      "<T> List<T> toList(Class<T>)": toJavaList,
      "static JSONArray of(Object...)": ({ items }: JavaArray) => new MadeArray([...items]),
      "static JSONArray from(Object)": (value: unknown) => binder().toJson(value),
    }),
  });
}

declareVersion(1);
declareVersion(2);
