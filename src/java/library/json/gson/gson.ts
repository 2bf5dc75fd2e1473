import type { JavaArray } from "../../../runtime/array.ts";
import type { ClassObject } from "../../../runtime/class-object.ts";
import { javaClass, type Members } from "../../../runtime/declare.ts";
import { javaEnum, type JavaEnum } from "../../../runtime/enum.ts";
import { implement, JavaObject } from "../../../runtime/object.ts";
import { javaException } from "../../lang/exceptions.ts";
import { construct } from "../../util/collection.ts";
import { declareTypeReference, GenericType, type NamedType, typeOf } from "../types.ts";
import { GsonBinder, NAMINGS, parseLeniently, type Settings } from "./binder.ts";
import { elementTree, GSON, JsonElement } from "./elements.ts";

class Gson extends JavaObject {
  constructor(readonly settings: Settings = {}) {
    super();
  }

  toJson(value: unknown): string {
    return new GsonBinder(this.settings).text(value);
  }

  fromJson(source: string | JsonElement | null, target: object): unknown {
    const json = source instanceof JsonElement ? source.toJson() : parseLeniently(source ?? "");
    return new GsonBinder(this.settings).read(json, typeOf(target));
  }
}

class GsonBuilder extends JavaObject {
  readonly settings: Settings = {};
}

javaException(`${GSON}.JsonParseException`, "RuntimeException");
javaException(`${GSON}.JsonSyntaxException`, `${GSON}.JsonParseException`);
javaException(`${GSON}.JsonIOException`, `${GSON}.JsonParseException`);
javaException(`${GSON}.stream.MalformedJsonException`, "IOException");
javaEnum(`enum ${GSON}.FieldNamingPolicy`, Object.keys(NAMINGS));
declareTypeReference(`${GSON}.reflect.TypeToken`, {
  "static TypeToken<?> getParameterized(java.lang.reflect.Type, java.lang.reflect.Type...)": (
    raw: ClassObject,
    args: JavaArray<NamedType>,
  ) => Object.assign(implement(`${GSON}.reflect.TypeToken`, {}), { givenType: new GenericType(raw, args.items) }),
}).alsoKnownAs("com.google.common.reflect.TypeToken");

javaClass(`final class ${GSON}.Gson`, Gson, {
  "Gson()": construct,
  "String toJson(Object)": "toJson",
  "String toJson(Object, java.lang.reflect.Type)": "toJson",
  ...Object.fromEntries(
    ["String", "JsonElement"].flatMap((source) =>
      ["Class<T>", "java.lang.reflect.Type", "TypeToken<T>"].map((target) => [
        `<T> T fromJson(${source}, ${target})`,
        "fromJson",
      ]),
    ),
  ),
  "JsonElement toJsonTree(Object)"(value: unknown): JsonElement {
    return elementTree(new GsonBinder(this.settings).write(value));
  },
});

const setting = (method: string, change: (given: never) => Settings): Members<GsonBuilder> => ({
  [`GsonBuilder ${method}`](given: never): GsonBuilder {
    Object.assign(this.settings, change(given));
    return this;
  },
});

javaClass(`final class ${GSON}.GsonBuilder`, GsonBuilder, {
  "GsonBuilder()": construct,
  ...setting("setPrettyPrinting()", () => ({ isPretty: true })),
  ...setting("serializeNulls()", () => ({ writesNulls: true })),
  ...setting("disableHtmlEscaping()", () => ({ keepsHtml: true })),
  ...setting("excludeFieldsWithoutExposeAnnotation()", () => ({ needsExpose: true })),
  ...setting("setLenient()", () => ({})),
  ...setting("setDateFormat(String)", (datePattern: string) => ({ datePattern })),
  ...setting("setFieldNamingPolicy(FieldNamingPolicy)", (policy: JavaEnum) => ({ naming: policy.constantName })),
  "Gson create()"(): Gson {
    return new Gson({ ...this.settings });
  },
});

const parse = (text: string): JsonElement => elementTree(parseLeniently(text));

javaClass(`final class ${GSON}.JsonParser`, {
  "JsonParser()": construct,
  "static JsonElement parseString(String)": parse,
  "JsonElement parse(String)": parse,
});
