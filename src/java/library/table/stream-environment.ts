import { sqlApiMessages } from "../../../messages/en/sql-api.ts";
import { CodedError } from "../../../messages/message.ts";
import { ChangelogMode } from "../../../sql/api/schema.ts";
import { nameOf } from "../../../sql/api/sql-text.ts";
import { rowTypeOf } from "../../../sql/operators/table-operator.ts";
import { localName } from "../../../sql/resolve/catalog.ts";
import type { Relation } from "../../../sql/resolve/relation.ts";
import { isInsertOnly } from "../../../sql/table.ts";
import type { Row } from "../../../types/rows/row.ts";
import { RowKind } from "../../../types/rows/row-base.ts";
import { ClassObject } from "../../runtime/class-object.ts";
import { javaClass } from "../../runtime/declare.ts";
import { BASIC_TYPES } from "../flink/types/basic-types.ts";
import { tupleType } from "../flink/types/composite-types.ts";
import { tupleOf } from "../flink/types/tuple.ts";
import { TypeInfo } from "../flink/types/type-info.ts";
import { type JavaStream } from "../flink/wrappers.ts";
import { JavaDataType, TABLE_API } from "./data-types.ts";
import { type ExpressionsGiven, expressionsOf } from "./expression-text.ts";
import { defaultTypeOf, readerAs, typeOfDeclared } from "./java-types.ts";
import { type JavaChangelogMode, JavaSchema, schemaOf } from "./schema.ts";
import { JavaTable } from "./table.ts";
import { JavaTableEnvironment } from "./table-environment.ts";
import { addView, castTo, create, each, type Tables } from "./environment.ts";

// The calls that turn streams into tables, and back.

function tableOf(
  tables: Tables,
  stream: JavaStream,
  columns: JavaSchema | ExpressionsGiven | undefined,
  name?: string,
): JavaTable {
  const relation =
    columns === undefined || columns instanceof JavaSchema
      ? tables.fromStream(stream, schemaOf(columns), ChangelogMode.insertOnly().changes, name)
      : tables.fromFields(stream, expressionsOf(columns), name);
  return new JavaTable(tables, relation);
}

function fromDataStream(this: Tables, stream: JavaStream, columns?: JavaSchema | ExpressionsGiven): JavaTable {
  return tableOf(this, stream, columns);
}

function addStreamView(this: Tables, path: string, stream: JavaStream, columns?: JavaSchema | ExpressionsGiven): void {
  addView.call(this, path, tableOf(this, stream, columns, localName(nameOf(path, "createTemporaryView"))));
}

function fromChangelogStream(
  this: Tables,
  stream: JavaStream,
  schema?: JavaSchema,
  given?: JavaChangelogMode,
): JavaTable {
  return new JavaTable(this, this.fromStream(stream, schemaOf(schema), (given?.mode ?? ChangelogMode.all()).changes));
}

type Target = ClassObject | TypeInfo | JavaDataType;

/** The type of a table's records, and how one is made of a row. */
function recordsOf({ columns }: Relation, target?: Target): { type: TypeInfo; read?: (row: Row) => unknown } {
  const rowType = rowTypeOf(columns);
  const type =
    target instanceof ClassObject
      ? typeOfDeclared(target.type)
      : target instanceof TypeInfo
        ? target
        : target && (target.javaType ?? defaultTypeOf(target.logical));
  if (!type || type.className === "org.apache.flink.types.Row") return { type: defaultTypeOf(rowType) };
  return { type, read: readerAs(rowType, type) };
}

function relationOf(tables: Tables, table: JavaTable, caller: string): Relation {
  tables.context.requireSame(table.engine.context, caller);
  return table.relation;
}

/** A type of rows renames and casts the table's columns, in their order. */
function fittedTo(table: JavaTable, target: Target | undefined): JavaTable {
  if (!(target instanceof JavaDataType) || target.javaType || target.logical.kind !== "ROW") return table;
  const { names, fields } = target.logical;
  const own = rowTypeOf(table.relation.columns);
  const fits = own.fields.every(({ kind }, place) => kind === fields[place]?.kind && own.names[place] === names[place]);
  return fits ? table : castTo(table, target.logical);
}

function toDataStream(this: Tables, table: JavaTable, target?: Target): JavaStream {
  const relation = relationOf(this, fittedTo(table, target), "toDataStream");
  const { type, read } = recordsOf(relation, target);
  return this.toStream(relation, "inserts", type, read);
}

function toRetractStream(this: Tables, table: JavaTable, target: Target): JavaStream {
  const relation = relationOf(this, table, "toRetractStream");
  const { type, read = type.toJava } = recordsOf(relation, target);
  const flagged = (row: Row): unknown =>
    tupleOf([row.kind === RowKind.INSERT || row.kind === RowKind.UPDATE_AFTER, read(row)]);
  return this.toStream(relation, "all", tupleType([BASIC_TYPES.Boolean, type]), flagged);
}

/** A schema's columns rename and cast those of the table, in their order. */
function shapedBy(table: JavaTable, schema: JavaSchema | undefined): JavaTable {
  const { columns, primaryKeys, watermarks } = schemaOf(schema).declared;
  const physical = columns.filter((each) => each.kind === "physical");
  if (physical.length < columns.length || primaryKeys.length + watermarks.length > 0)
    throw new CodedError(sqlApiMessages.onlyRows("toChangelogStream"));
  return physical.length === 0
    ? table
    : castTo(table, {
        kind: "ROW",
        names: physical.map(({ name }) => name.name),
        fields: physical.map(({ type }) => type),
      });
}

function toChangelogStream(this: Tables, table: JavaTable, schema?: JavaSchema, given?: JavaChangelogMode): JavaStream {
  const relation = relationOf(this, shapedBy(table, schema), "toChangelogStream");
  const { changes } = given?.mode ?? ChangelogMode.all();
  return this.toStream(
    relation,
    isInsertOnly(changes) ? "inserts" : changes.updateBefore ? "all" : "upserts",
    recordsOf(relation).type,
  );
}

const COLUMNS = ["", ", Schema", ", Expression...", ", String"];
const MODES = ["", ", Schema", ", Schema, ChangelogMode"];
const TARGETS = ["Class<T>", "TypeInformation<T>"];

javaClass(`interface ${TABLE_API}.bridge.java.StreamTableEnvironment extends TableEnvironment`, JavaTableEnvironment, {
  "static StreamTableEnvironment create(StreamExecutionEnvironment)": create,
  "static StreamTableEnvironment create(StreamExecutionEnvironment, EnvironmentSettings)": create,
  ...each(
    COLUMNS.map((rest) => `<T> Table fromDataStream(DataStream<T>${rest})`),
    fromDataStream,
  ),
  ...each(
    COLUMNS.map((rest) => `<T> void createTemporaryView(String, DataStream<T>${rest})`),
    addStreamView,
  ),
  ...each(
    ["", ", String"].map((rest) => `<T> void registerDataStream(String, DataStream<T>${rest})`),
    addStreamView,
  ),
  ...each(
    MODES.map((rest) => `Table fromChangelogStream(DataStream<Row>${rest})`),
    fromChangelogStream,
  ),
  ...each(
    MODES.map((rest) => `DataStream<Row> toChangelogStream(Table${rest})`),
    toChangelogStream,
  ),
  "DataStream<Row> toDataStream(Table)": toDataStream,
  ...each(
    ["Class<T>", "AbstractDataType<?>"].map((target) => `<T> DataStream<T> toDataStream(Table, ${target})`),
    toDataStream,
  ),
  ...each(
    TARGETS.map((target) => `<T> DataStream<T> toAppendStream(Table, ${target})`),
    toDataStream,
  ),
  ...each(
    TARGETS.map((target) => `<T> DataStream<Tuple2<Boolean, T>> toRetractStream(Table, ${target})`),
    toRetractStream,
  ),
}).alsoKnownAs(`${TABLE_API}.java.StreamTableEnvironment`);
