// The one annotation that reflection reaches. An exported job finds the keys of its records' fields by it.
import { javaRunMessages } from "../../../../messages/en/java-run.ts";
import type { FieldSymbol } from "../../../check/symbols.ts";
import type { ClassObject } from "../../../runtime/class-object.ts";
import { addMembers, javaClass } from "../../../runtime/declare.ts";
import { JavaObject } from "../../../runtime/object.ts";
import { refuse } from "../../../runtime/operations.ts";
import { annotationNamed, elementOf } from "../beans.ts";

const NAME = "com.fasterxml.jackson.annotation.JsonProperty";

class JsonProperty extends JavaObject {
  constructor(readonly key: string) {
    super();
  }
}

javaClass(`@interface ${NAME}`, JsonProperty, {
  "String value()"(): string {
    return this.key;
  },
});

addMembers<{ symbol: FieldSymbol }>("java.lang.reflect.Field", {
  "<T> T getAnnotation(Class<T>)"({ name }: ClassObject): JsonProperty | null {
    if (name !== NAME) refuse(javaRunMessages.reflection(name));
    const { annotations } = this.symbol;
    if (!annotationNamed(annotations, "JsonProperty")) return null;
    return new JsonProperty(elementOf<string>(annotations, "JsonProperty") ?? "");
  },
});
