import { ChangelogMode, Schema, SchemaBuilder } from "../../../sql/api/schema.ts";
import { schemaText } from "../../../sql/resolve/listings.ts";
import type { Relation } from "../../../sql/resolve/relation.ts";
import type { JavaArray } from "../../runtime/array.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { JavaObject } from "../../runtime/object.ts";
import { ConfigOption } from "../connectors/configuration.ts";
import { optionText } from "../connectors/option-values.ts";
import { passedOver } from "../connectors/settings.ts";
import { ArrayList } from "../util/array-list.ts";
import { itemsOf, type JavaIterable } from "../util/iteration.ts";
import { engineTypeOf, JavaDataType, TABLE_API, type TypeGiven } from "./data-types.ts";
import { type ApiExpression, misplaced, type Scope } from "./expressions.ts";

/** This class is also its own builder. */
export class JavaSchema extends JavaObject {
  constructor(readonly builder = new SchemaBuilder()) {
    super();
  }
}

export const schemaOf = (given: JavaSchema | undefined): Schema => given?.builder.build() ?? Schema.derived();

const NO_TABLE: Scope = {
  windowProperty: () => undefined,
  overWindow: () => undefined,
  nameOfFunction: () => misplaced("call(…)"),
  isAggregateFunction: () => false,
};

const sqlOf = (given: ApiExpression | string): string => (typeof given === "string" ? given : given.sql(NO_TABLE));

/** Declares a builder method whose overloads all do the same. */
function building(name: string, overloads: string[], add: (builder: SchemaBuilder, ...args: never[]) => void): Members {
  function call(this: JavaSchema, ...args: never[]): JavaSchema {
    add(this.builder, ...args);
    return this;
  }
  return Object.fromEntries(overloads.map((parameters) => [`Builder ${name}(${parameters})`, call]));
}

const TYPED = ["String, AbstractDataType<?>", "String, String"];
const COMPUTED = ["String, Expression", "String, String"];

javaClass(`final class ${TABLE_API}.Schema`, {
  "static Builder newBuilder()": () => new JavaSchema(),
  "static Schema derived()": () => new JavaSchema(),
});
javaClass(`final class ${TABLE_API}.Schema.Builder extends Schema`, JavaSchema, {
  ...building("column", TYPED, (builder, name: string, type: TypeGiven) => builder.column(name, engineTypeOf(type))),
  ...building("columnByExpression", COMPUTED, (builder, name: string, value: ApiExpression | string) =>
    builder.columnByExpression(name, sqlOf(value)),
  ),
  ...building("watermark", COMPUTED, (builder, name: string, value: ApiExpression | string) =>
    builder.watermark(name, sqlOf(value)),
  ),
  ...building(
    "columnByMetadata",
    TYPED.flatMap((head) => ["", ", boolean", ", String", ", String, boolean"].map((rest) => head + rest)),
    (builder, name: string, type: TypeGiven, ...options: [string, boolean]) =>
      builder.columnByMetadata(name, engineTypeOf(type), ...options),
  ),
  ...building("primaryKey", ["String..."], (builder, { items }: JavaArray<string>) =>
    builder.primaryKey(...(items as [string])),
  ),
  ...building("primaryKey", ["List<String>"], (builder, names: JavaIterable<string>) =>
    builder.primaryKey(...(itemsOf(names) as [string])),
  ),
  ...passedOver("Builder", "withComment(String)"),
  ...passedOver("Schema", "build()"),
});

export class JavaChangelogMode extends JavaObject {
  constructor(readonly mode: ChangelogMode) {
    super();
  }
}

javaClass(
  "final class org.apache.flink.table.connector.ChangelogMode",
  JavaChangelogMode,
  Object.fromEntries(
    (["insertOnly", "upsert", "all"] as const).map((name) => [
      `static ChangelogMode ${name}()`,
      () => new JavaChangelogMode(ChangelogMode[name]()),
    ]),
  ),
);

/** This class is also its own builder. */
export class TableDescriptor extends JavaObject {
  readonly options = new Map<string, string>();
  schema: JavaSchema | undefined = undefined;

  option(key: ConfigOption | string, value: unknown): this {
    this.options.set(key instanceof ConfigOption ? key.name : key, optionText(value));
    return this;
  }
}

javaClass(`class ${TABLE_API}.TableDescriptor`, {
  "static Builder forConnector(String)": (connector: string) => new TableDescriptor().option("connector", connector),
});
javaClass(`class ${TABLE_API}.TableDescriptor.Builder extends TableDescriptor`, TableDescriptor, {
  "Builder option(String, String)": "option",
  "<T> Builder option(ConfigOption<T>, T)": "option",
  "Builder format(String)"(format: string) {
    return this.option("format", format);
  },
  "Builder schema(Schema)"(schema: JavaSchema) {
    return Object.assign(this, { schema });
  },
  ...passedOver("Builder", "comment(String)"),
  ...passedOver("TableDescriptor", "build()"),
});

export class ResolvedSchema extends JavaObject {
  constructor(readonly relation: Relation) {
    super();
  }

  override toString(): string {
    return schemaText(this.relation);
  }
}

javaClass("final class org.apache.flink.table.catalog.ResolvedSchema", ResolvedSchema, {
  "int getColumnCount()"() {
    return this.relation.columns.length;
  },
  "List<String> getColumnNames()"() {
    return new ArrayList(this.relation.columns.map(({ name }) => name));
  },
  "List<DataType> getColumnDataTypes()"() {
    return new ArrayList(this.relation.columns.map(({ type }) => new JavaDataType(type)));
  },
});
