import { javaConnectorMessages } from "../../../messages/en/java-connectors.ts";
import { sqlApiMessages } from "../../../messages/en/sql-api.ts";
import { CodedError } from "../../../messages/message.ts";
import { nameOf, parseStatement, spanOfCall } from "../../../sql/api/sql-text.ts";
import { StreamTableEnvironment } from "../../../sql/api/table-environment.ts";
import { rowTypeOf } from "../../../sql/operators/table-operator.ts";
import { DEFAULT_PATH, localName } from "../../../sql/resolve/catalog.ts";
import { resolveInsert } from "../../../sql/resolve/insert.ts";
import type { Query } from "../../../sql/resolve/relation.ts";
import { SqlError } from "../../../sql/span.ts";
import { logicalName, type LogicalRow, positionalNames } from "../../../types/model/logical.ts";
import { JavaArray, stringArray } from "../../runtime/array.ts";
import { ClassObject, classObjectNamed } from "../../runtime/class-object.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { JavaObject } from "../../runtime/object.ts";
import { Configuration, configurationOf } from "../connectors/configuration.ts";
import { instanceOf } from "../connectors/instances.ts";
import { JavaRow } from "../flink/types/row.ts";
import { JavaEnvironment } from "../flink/wrappers.ts";
import type { EnvironmentSettings } from "./config.ts";
import { JavaDataType, TABLE_API } from "./data-types.ts";
import { expressionOf, quoted } from "./expressions.ts";
import { TableResult } from "./results.ts";
import { schemaOf, type TableDescriptor } from "./schema.ts";
import { JavaTable, startInserts, type TablePipeline } from "./table.ts";
import { JavaTableEnvironment } from "./table-environment.ts";

export type Tables = JavaTableEnvironment;

const engineOf = (tables: Tables): StreamTableEnvironment => new StreamTableEnvironment(tables.context);

export function create(env: JavaEnvironment, settings?: EnvironmentSettings | Configuration): Tables {
  const tables = new JavaTableEnvironment(env);
  const { configuration } = tables.config;
  // The environment has applied all of its options except those for tables.
  for (const [key, option] of configurationOf(env).options)
    if (key.startsWith("table.")) configuration.options.set(key, option);
  if (settings) configuration.addAll(settings instanceof Configuration ? settings : settings.configuration);
  return tables;
}

function executeSql(this: Tables, sql: string): TableResult {
  const statement = parseStatement(sql, "executeSql");
  const type = statement.kind === "createFunction" ? classObjectNamed(statement.className) : undefined;
  if (statement.kind === "createFunction" && type?.runtime) {
    this.addFunction(localName(statement.name), instanceOf(type), false);
    return new TableResult(this, "OK");
  }
  return new TableResult(this, this.context.carryOut(statement));
}

function functionAdder(isSystem: boolean) {
  return function (this: Tables, name: string, fn: object): void {
    this.addFunction(
      isSystem ? name : localName(nameOf(name, "createTemporaryFunction")),
      fn instanceof ClassObject ? instanceOf(fn) : fn,
      isSystem,
    );
  };
}

function tableCreator(isTemporary: boolean) {
  return function (this: Tables, path: string, { schema, options }: TableDescriptor): void {
    const span = spanOfCall();
    const given = Array.from(options, ([key, value]) => ({ key, value, keySpan: span, valueSpan: span }));
    const name = nameOf(path, "createTable");
    this.context.carryOut({
      kind: "createTable",
      name,
      isTemporary,
      ifNotExists: false,
      ...schemaOf(schema).declared,
      partitionedBy: [],
      options: given,
      span,
    });
  };
}

export function addView(this: Tables, path: string, table: JavaTable): void {
  engineOf(this).createTemporaryView(path, table.engine);
}

function from(this: Tables, path: string | JavaArray<string>): JavaTable {
  return new JavaTable(
    this,
    engineOf(this).from(typeof path === "string" ? path : path.items.map(quoted).join(".")).relation,
  );
}

function fromValues(this: Tables, first: JavaDataType | JavaArray, second?: JavaArray): JavaTable {
  const type = first instanceof JavaDataType ? first.logical : undefined;
  const rows = (second ?? (first as JavaArray)).items.map((row) => {
    const cells = row instanceof JavaRow ? row.fields : (expressionOf(row).facts.cells ?? [row]);
    const texts = cells.map((cell, place) => {
      const [sql, field] = [expressionOf(cell).sql(this.scope), type?.kind === "ROW" ? type.fields[place] : type];
      return field ? `CAST(${sql} AS ${logicalName({ ...field, notNull: false })})` : sql;
    });
    return `(${texts.join(", ")})`;
  });
  const values = new JavaTable(this, this.query(`VALUES ${rows.join(", ")}`, {}));
  const fields = values.relation.columns.map((each) => type ?? each.type);
  return castTo(values, type?.kind === "ROW" ? type : { kind: "ROW", names: positionalNames(fields.length), fields });
}

export function castTo(table: JavaTable, type: LogicalRow): JavaTable {
  const { columns } = table.relation;
  if (columns.length !== type.fields.length)
    throw new CodedError(javaConnectorMessages.columnsDoNotFit(logicalName(rowTypeOf(columns)), logicalName(type)));
  const list = columns.map(
    ({ name }, place) =>
      `CAST(${quoted(name)} AS ${logicalName({ ...type.fields[place]!, notNull: false })}) AS ${quoted(type.names[place]!)}`,
  );
  return table.derived(`SELECT ${list.join(", ")} FROM t`);
}

const namesOfKinds = (tables: Tables, kinds: string[]): JavaArray =>
  stringArray(
    [...tables.context.session.catalog.entries()]
      .flatMap(([name, { kind }]) => (kinds.includes(kind) ? name : []))
      .sort(),
  );

const FUNCTION_GIVEN = ["UserDefinedFunction", "Class<? extends UserDefinedFunction>"];
export const each = (signatures: string[], implementation: Members[string]): Members =>
  Object.fromEntries(signatures.map((signature) => [signature, implementation]));

javaClass<Tables>(`interface ${TABLE_API}.TableEnvironment`, {
  ...each(
    ["static TableEnvironment create(EnvironmentSettings)", "static TableEnvironment create(Configuration)"],
    (settings: EnvironmentSettings | Configuration) => create(new JavaEnvironment(), settings),
  ),
  "TableConfig getConfig()"() {
    return this.config;
  },
  "TableResult executeSql(String)": executeSql,
  "void sqlUpdate(String)": executeSql,
  "Table sqlQuery(String)"(sql: string) {
    return new JavaTable(this, engineOf(this).sqlQuery(sql).relation);
  },
  "String explainSql(String)"(sql: string) {
    const statement = parseStatement(sql, "explainSql");
    return this.context.carryOut({ kind: "explain", statement, span: statement.span });
  },
  "Table from(String)": from,
  "Table scan(String...)": from,
  "Table fromValues(Object...)": fromValues,
  "Table fromValues(AbstractDataType<?>, Object...)": fromValues,
  "void createTemporaryView(String, Table)": addView,
  "void registerTable(String, Table)": addView,
  "void createTable(String, TableDescriptor)": tableCreator(false),
  "void createTemporaryTable(String, TableDescriptor)": tableCreator(true),
  ...each(
    FUNCTION_GIVEN.map((given) => `void createTemporarySystemFunction(String, ${given})`),
    functionAdder(true),
  ),
  ...each(
    FUNCTION_GIVEN.flatMap((given) =>
      ["createTemporaryFunction", "createFunction"].map((name) => `void ${name}(String, ${given})`),
    ),
    functionAdder(false),
  ),
  "void registerFunction(String, UserDefinedFunction)": functionAdder(true),
  "boolean dropTemporaryView(String)"(path: string) {
    const name = nameOf(path, "dropTemporaryView");
    const exists = this.context.session.catalog.find(localName(name), true)?.kind === "view";
    this.context.carryOut({ kind: "drop", what: "VIEW", name, isTemporary: true, ifExists: true, span: name.span });
    return exists;
  },
  "StatementSet createStatementSet()"() {
    return new StatementSet(this);
  },
  "String[] listTables()"() {
    return namesOfKinds(this, ["table", "view"]);
  },
  "String[] listViews()"() {
    return namesOfKinds(this, ["view"]);
  },
  "String getCurrentCatalog()": () => DEFAULT_PATH[0],
  "String getCurrentDatabase()": () => DEFAULT_PATH[1],
});

class StatementSet extends JavaObject {
  private readonly queries: Query[] = [];

  constructor(private readonly tables: Tables) {
    super();
  }

  addInsertSql(sql: string): this {
    const insert = parseStatement(sql, "addInsertSql");
    if (insert.kind !== "insert") throw new SqlError(sqlApiMessages.notAnInsertStatement(), insert.span);
    return this.add({ insert: resolveInsert(insert, this.tables.context.session.context) });
  }

  add({ insert }: Pick<TablePipeline, "insert">): this {
    this.queries.push(insert);
    return this;
  }

  execute(): TableResult {
    if (this.queries.length === 0) throw new CodedError(sqlApiMessages.emptySet());
    return startInserts(this.tables, this.queries.splice(0));
  }
}

javaClass(`interface ${TABLE_API}.StatementSet`, StatementSet, {
  "StatementSet addInsertSql(String)": "addInsertSql",
  "StatementSet add(TablePipeline)": "add",
  "StatementSet addInsert(String, Table)"(path: string, table: JavaTable) {
    return this.add({ insert: table.insertOf(path) });
  },
  "TableResult execute()": "execute",
}).alsoKnownAs(`${TABLE_API}.bridge.java.StreamStatementSet`);
