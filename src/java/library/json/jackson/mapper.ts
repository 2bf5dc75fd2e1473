import { JavaArray } from "../../../runtime/array.ts";
import { caught } from "../../../runtime/catching.ts";
import type { ClassObject } from "../../../runtime/class-object.ts";
import { javaClass, type Members } from "../../../runtime/declare.ts";
import { javaEnum, type JavaEnum } from "../../../runtime/enum.ts";
import { classOf, JavaObject } from "../../../runtime/object.ts";
import { exception } from "../../../runtime/throwable.ts";
import { ByteStream } from "../../io/readers.ts";
import type { SimpleDateFormat } from "../../time/simple-date-format.ts";
import type { TimeZone } from "../../time/zone.ts";
import { construct } from "../../util/collection.ts";
import { illegalArgument } from "../../util/iteration.ts";
import { unsupportedSetting } from "../beans.ts";
import { utf8Bytes, utf8Text } from "../bytes.ts";
import { declareTypeReference, GenericType, namedType, typeOf } from "../types.ts";
import { JacksonBinder, type Settings } from "./binder.ts";
import { CORE, DATABIND, failure } from "./failures.ts";
import { NAMINGS } from "./introspection.ts";
import { NodeFactory } from "./node-classes.ts";
import { ArrayNode, type JsonNode, MISSING, nodeOf, ObjectNode } from "./nodes.ts";

type Source = string | JavaArray<number> | ByteStream | null;

function textOf(source: Source): string {
  if (source === null) throw illegalArgument('argument "content" is null');
  if (typeof source === "string") return source;
  return utf8Text(source instanceof ByteStream ? new JavaArray(source.rest()) : source).replace(/^\ufeff/, "");
}

export class ObjectMapper extends JavaObject {
  settings: Settings = {
    enabled: ["FAIL_ON_UNKNOWN_PROPERTIES", "FAIL_ON_EMPTY_BEANS", "WRITE_DATES_AS_TIMESTAMPS"],
    inclusion: "ALWAYS",
    zone: "UTC",
  };

  /** The target is a `Class`, a `JavaType` or a `TypeReference`. */
  readValue(source: Source, target: object): unknown {
    const binder = this.binder();
    const json = binder.parse(textOf(source));
    if (json === undefined) throw failure("MismatchedInput", "No content to map due to end-of-input");
    return binder.read(json, typeOf(target));
  }

  readTree(source: Source): JsonNode {
    const binder = this.binder();
    const json = binder.parse(textOf(source));
    return json === undefined ? MISSING : binder.tree(json);
  }

  writeValue(value: unknown): string {
    return this.binder().text(value);
  }

  convert(value: unknown, target: object): unknown {
    const binder = this.binder();
    return binder.read(binder.write(value), typeOf(target));
  }

  binder(): JacksonBinder {
    return new JacksonBinder(this.settings);
  }

  /** Settings are replaced and never changed, so that copies can share them. */
  change(changes: Partial<Settings>): this {
    this.settings = { ...this.settings, ...changes };
    return this;
  }

  turn(name: string, isOn: boolean): this {
    const others = this.settings.enabled.filter((each) => each !== name);
    return this.change({ enabled: isOn ? [...others, name] : others });
  }
}

/** Makes a mapper as Flink's `JacksonMapperFactory` does. */
export function flinkObjectMapper(): ObjectMapper {
  return new ObjectMapper()
    .turn("JavaTimeModule", true)
    .turn("Jdk8Module", true)
    .turn("WRITE_DATES_AS_TIMESTAMPS", false);
}

const FEATURES = {
  [`${DATABIND}.DeserializationFeature`]: [
    ...[
      "FAIL_ON_UNKNOWN_PROPERTIES",
      "FAIL_ON_NULL_FOR_PRIMITIVES",
      "FAIL_ON_TRAILING_TOKENS",
      "FAIL_ON_INVALID_SUBTYPE",
    ],
    ...["ACCEPT_SINGLE_VALUE_AS_ARRAY", "ACCEPT_EMPTY_STRING_AS_NULL_OBJECT", "USE_BIG_DECIMAL_FOR_FLOATS"],
    ...["USE_LONG_FOR_INTS", "READ_UNKNOWN_ENUM_VALUES_AS_NULL", "READ_ENUMS_USING_TO_STRING"],
  ],
  [`${DATABIND}.SerializationFeature`]: [
    ...["INDENT_OUTPUT", "FAIL_ON_EMPTY_BEANS", "WRITE_DATES_AS_TIMESTAMPS", "WRITE_DURATIONS_AS_TIMESTAMPS"],
    ...["ORDER_MAP_ENTRIES_BY_KEYS", "WRITE_ENUMS_USING_TO_STRING"],
  ],
  [`${DATABIND}.MapperFeature`]: [
    ...["SORT_PROPERTIES_ALPHABETICALLY", "ACCEPT_CASE_INSENSITIVE_PROPERTIES", "ACCEPT_CASE_INSENSITIVE_ENUMS"],
  ],
  [`${CORE}.JsonParser.Feature`]: [
    ...["ALLOW_COMMENTS", "ALLOW_SINGLE_QUOTES", "ALLOW_UNQUOTED_FIELD_NAMES", "ALLOW_UNQUOTED_CONTROL_CHARS"],
  ],
  [`${CORE}.JsonGenerator.Feature`]: ["WRITE_BIGDECIMAL_AS_PLAIN"],
};

const ANNOTATION = "com.fasterxml.jackson.annotation";

javaClass(`abstract class ${CORE}.JsonParser`);
javaClass(`abstract class ${CORE}.JsonGenerator`);
for (const [name, features] of Object.entries(FEATURES)) javaEnum(`enum ${name}`, features);
javaClass(`@interface ${ANNOTATION}.JsonInclude`);
javaEnum(`enum ${ANNOTATION}.JsonInclude.Include`, ["ALWAYS", "NON_NULL", "NON_ABSENT", "NON_EMPTY", "NON_DEFAULT"]);
javaClass(`@interface ${ANNOTATION}.JsonAutoDetect`);
javaEnum(`enum ${ANNOTATION}.JsonAutoDetect.Visibility`, ["ANY", "NON_PRIVATE", "PUBLIC_ONLY", "NONE"]);
javaEnum(`enum ${ANNOTATION}.PropertyAccessor`, ["GETTER", "SETTER", "CREATOR", "FIELD", "IS_GETTER", "NONE", "ALL"]);
declareTypeReference(`${CORE}.type.TypeReference`);

javaClass(`abstract class ${DATABIND}.Module implements Serializable`);
for (const name of ["jsr310.JavaTimeModule", "jdk8.Jdk8Module"])
  javaClass(`class com.fasterxml.jackson.datatype.${name} extends ${DATABIND}.Module`, {
    [`${name.split(".")[1]}()`]: construct,
  });

const STRATEGY = `${DATABIND}.PropertyNamingStrategy`;
const strategies = Object.entries(NAMINGS).map(([constant, [className]]) => {
  const declared = javaClass(`class ${STRATEGY}.${className} extends ${STRATEGY}`, { [`${className}()`]: construct });
  return [`static final ${STRATEGY} ${constant}`, () => construct.call(declared.runtime.instances)];
});
javaClass(`class ${STRATEGY} implements Serializable`, Object.fromEntries(strategies) as Members).alsoKnownAs(
  `${DATABIND}.PropertyNamingStrategies`,
);

const simpleNameOf = (value: object): string => classOf(value).library!.simpleName;

function registerModule(this: ObjectMapper, module: object): ObjectMapper {
  return this.turn(simpleNameOf(module), true);
}

function setInclusion(this: ObjectMapper, { constantName }: JavaEnum): ObjectMapper {
  return this.change({ inclusion: constantName });
}

function setNaming(this: ObjectMapper, strategy: object): ObjectMapper {
  return this.change({ naming: simpleNameOf(strategy) });
}

function findModules(this: ObjectMapper): ObjectMapper {
  return this.turn("JavaTimeModule", true).turn("Jdk8Module", true);
}

const turning = (isOn: boolean) =>
  function (this: ObjectMapper, { items }: JavaArray<JavaEnum>): ObjectMapper {
    return items.reduce((mapper, { constantName }) => mapper.turn(constantName, isOn), this);
  };

const configuring = (self: string): Members =>
  Object.assign(
    {},
    ...Object.keys(FEATURES).map((feature) => ({
      [`${self} configure(${feature}, boolean)`](this: ObjectMapper, { constantName }: JavaEnum, isOn: boolean) {
        return this.turn(constantName, isOn);
      },
      [`${self} enable(${feature}...)`]: turning(true),
      [`${self} disable(${feature}...)`]: turning(false),
    })),
  ) as Members;

const SOURCES = { String: "JsonProcessingException", "byte[]": "IOException", InputStream: "IOException" };
const TARGETS = ["Class<T>", "TypeReference<T>", "JavaType"];

function convertValue(this: ObjectMapper, value: unknown, target: object): unknown {
  try {
    return this.convert(value, target);
  } catch (error) {
    const cause = caught(error);
    throw exception("IllegalArgumentException", cause.getMessage(), cause);
  }
}

const WRITING: Members<ObjectMapper> = {
  "String writeValueAsString(Object) throws JsonProcessingException": "writeValue",
  "byte[] writeValueAsBytes(Object) throws JsonProcessingException"(value: unknown): JavaArray {
    return utf8Bytes(this.writeValue(value));
  },
};

class ObjectReader extends ObjectMapper {
  constructor(readonly target: object) {
    super();
  }
}

function readerFor(this: ObjectMapper, target: object): ObjectReader {
  return new ObjectReader(namedType(target)).change(this.settings);
}

function readTarget(this: ObjectReader, source: Source): unknown {
  return this.readValue(source, this.target);
}

javaClass(
  `class ${DATABIND}.ObjectReader implements Serializable`,
  ObjectReader,
  Object.fromEntries(
    Object.entries(SOURCES).map(([source, thrown]) => [`<T> T readValue(${source}) throws ${thrown}`, readTarget]),
  ),
);

class ObjectWriter extends ObjectMapper {}

function writer(this: ObjectMapper): ObjectWriter {
  return new ObjectWriter().change(this.settings);
}

function prettyWriter(this: ObjectMapper): ObjectWriter {
  return writer.call(this).turn("INDENT_OUTPUT", true);
}

javaClass(`class ${DATABIND}.ObjectMapper implements Serializable`, ObjectMapper, {
  "ObjectMapper()": construct,
  ...WRITING,
  ...configuring("ObjectMapper"),
  ...Object.fromEntries(
    Object.entries(SOURCES).flatMap(([source, thrown]) => [
      [`JsonNode readTree(${source}) throws ${thrown}`, "readTree"],
      ...TARGETS.map((target) => [`<T> T readValue(${source}, ${target}) throws ${thrown}`, "readValue"]),
    ]),
  ),
  ...Object.fromEntries(TARGETS.map((target) => [`<T> T convertValue(Object, ${target})`, convertValue])),
  "<T> T treeToValue(JsonNode, Class<T>) throws JsonProcessingException": "convert",
  "<T extends JsonNode> T valueToTree(Object)"(value: unknown): JsonNode {
    return this.binder().tree(this.binder().write(value));
  },
  "ObjectNode createObjectNode()": () => new ObjectNode(),
  "ArrayNode createArrayNode()": () => new ArrayNode(),
  "JsonNode nullNode()": () => nodeOf(null),
  "JsonNodeFactory getNodeFactory()": () => new NodeFactory(),
  "TypeFactory getTypeFactory()": () => new TypeFactory(),
  "JavaType constructType(java.lang.reflect.Type)": (type: object) => javaType(type),
  "ObjectWriter writer()": writer,
  "ObjectWriter writerWithDefaultPrettyPrinter()": prettyWriter,
  "ObjectMapper copy()"(): ObjectMapper {
    return new ObjectMapper().change(this.settings);
  },
  [`ObjectMapper registerModule(${DATABIND}.Module)`]: registerModule,
  [`ObjectMapper registerModules(${DATABIND}.Module...)`](
    this: ObjectMapper,
    { items }: JavaArray<object>,
  ): ObjectMapper {
    for (const module of items) registerModule.call(this, module);
    return this;
  },
  "ObjectReader readerFor(Class<?>)": readerFor,
  "ObjectReader readerFor(TypeReference<?>)": readerFor,
  "ObjectMapper findAndRegisterModules()": findModules,
  "ObjectMapper setSerializationInclusion(JsonInclude.Include)": setInclusion,
  "ObjectMapper setDefaultPropertyInclusion(JsonInclude.Include)": setInclusion,
  [`ObjectMapper setPropertyNamingStrategy(${STRATEGY})`]: setNaming,
  "ObjectMapper setDateFormat(DateFormat)"({ pattern, zone }: SimpleDateFormat): ObjectMapper {
    return this.change({ datePattern: pattern, zone: zone.id }).turn("WRITE_DATES_AS_TIMESTAMPS", false);
  },
  "ObjectMapper setTimeZone(TimeZone)"(zone: TimeZone): ObjectMapper {
    return this.change({ zone: zone.id });
  },
  "ObjectMapper setVisibility(PropertyAccessor, JsonAutoDetect.Visibility)"(of: JavaEnum, visibility: JavaEnum) {
    if (/^(FIELD|ALL)$/.test(of.constantName) && visibility.constantName === "ANY") return this.turn("ANY_FIELD", true);
    throw unsupportedSetting(`setVisibility(${of.constantName}, ${visibility.constantName})`);
  },
});

javaClass(`class ${DATABIND}.ObjectWriter implements Serializable`, ObjectWriter, {
  ...WRITING,
  "ObjectWriter withDefaultPrettyPrinter()": prettyWriter,
});

class JsonMapper extends ObjectMapper {}
class MapperBuilder extends ObjectMapper {}

javaClass(`class ${DATABIND}.json.JsonMapper extends ObjectMapper`, JsonMapper, {
  "JsonMapper()": construct,
  "static JsonMapper.Builder builder()": () => new MapperBuilder(),
});

javaClass(`class ${DATABIND}.json.JsonMapper.Builder`, MapperBuilder, {
  ...configuring("JsonMapper.Builder"),
  [`JsonMapper.Builder addModule(${DATABIND}.Module)`]: registerModule,
  "JsonMapper.Builder findAndAddModules()": findModules,
  "JsonMapper.Builder serializationInclusion(JsonInclude.Include)": setInclusion,
  [`JsonMapper.Builder propertyNamingStrategy(${STRATEGY})`]: setNaming,
  "JsonMapper build()"(): JsonMapper {
    return new JsonMapper().change(this.settings);
  },
});

class TypeFactory extends JavaObject {}

function javaType(given: object): GenericType {
  const named = namedType(given);
  return named instanceof GenericType ? named : new GenericType(named, []);
}

const parameterized = (raw: ClassObject, ...args: object[]): GenericType => new GenericType(raw, args.map(namedType));

javaClass(`final class ${DATABIND}.type.TypeFactory implements Serializable`, TypeFactory, {
  "static TypeFactory defaultInstance()": () => new TypeFactory(),
  "JavaType constructType(java.lang.reflect.Type)": javaType,
  "JavaType constructType(TypeReference<?>)": javaType,
  "JavaType constructCollectionType(Class<?>, java.lang.reflect.Type)": parameterized,
  "JavaType constructMapType(Class<?>, java.lang.reflect.Type, java.lang.reflect.Type)": parameterized,
  "JavaType constructParametricType(Class<?>, java.lang.reflect.Type...)": (
    raw: ClassObject,
    args: JavaArray<object>,
  ) => parameterized(raw, ...args.items),
});

javaClass("final class org.apache.flink.util.jackson.JacksonMapperFactory", {
  "static ObjectMapper createObjectMapper()": flinkObjectMapper,
});
