import { nameOf } from "../../../sql/api/sql-text.ts";
import { Table as EngineTable } from "../../../sql/api/table.ts";
import { namesOf } from "../../../sql/resolve/algebra.ts";
import { schemaText } from "../../../sql/resolve/listings.ts";
import type { Query, Relation } from "../../../sql/resolve/relation.ts";
import type { JavaArray } from "../../runtime/array.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { JavaObject } from "../../runtime/object.ts";
import { TABLE_API } from "./data-types.ts";
import { expressionIn, type ExpressionsGiven, expressionsOf, inBothSpellings } from "./expression-text.ts";
import { type ApiExpression, column, quoted, type Scope } from "./expressions.ts";
import { printLines, TableResult } from "./results.ts";
import { ResolvedSchema } from "./schema.ts";
import type { JavaTableEnvironment } from "./table-environment.ts";
import type { GroupWindow, OverWindow } from "./windows.ts";

/** What `groupBy` and `window` leave for the `select` that follows them. */
interface Grouping {
  keys?: ApiExpression[];
  window?: GroupWindow;
  overs?: OverWindow[];
}

/** A table, and each of the steps between `groupBy` or `window` and `select`. */
export class JavaTable extends JavaObject {
  readonly engine: EngineTable;

  constructor(
    readonly tables: JavaTableEnvironment,
    readonly relation: Relation,
    readonly grouping: Grouping = {},
    /** An order is only planned together with the limit that may follow it. */
    private readonly order?: { input: Relation; clauses: string },
  ) {
    super();
    this.engine = new EngineTable(tables.context, relation);
  }

  get columns(): ApiExpression[] {
    return namesOf(this.relation).map(column);
  }

  /** In `sql`, this table is `t` and the other is `u`. */
  derived(sql: string, other?: JavaTable): JavaTable {
    if (other) this.tables.context.requireSame(other.engine.context, "join");
    return new JavaTable(
      this.tables,
      this.tables.query(sql, { t: this.relation, ...(other && { u: other.relation }) }),
    );
  }

  grouped(more: Grouping): JavaTable {
    return new JavaTable(this.tables, this.relation, { ...this.grouping, ...more });
  }

  select(items: readonly ApiExpression[]): JavaTable {
    const { keys = [], window, overs } = this.grouping;
    const scope: Scope = {
      ...this.tables.scope,
      windowProperty: (alias, property) => (alias === window?.alias ? window.sql(scope, `_${property}`) : undefined),
      overWindow: (alias) => overs?.find((each) => each.alias === alias)?.sql(scope),
    };
    // A key that is worked out is selected by its alias.
    const keyNamed = (item: ApiExpression): ApiExpression | undefined =>
      keys.find(({ facts }) => facts.names && facts.names[0] === item.facts.column);
    const names = outputNamesOf(items, scope);
    const list = items.map((item, place) =>
      item.facts.column === "*" ? "*" : `${(keyNamed(item) ?? item).sql(scope)} AS ${quoted(names[place]!)}`,
    );
    const groups = keys.map((key) => (window && key.facts.column === window.alias ? window : key).sql(scope));
    return this.derived(`SELECT ${list.join(", ")} FROM t${groups.length > 0 ? ` GROUP BY ${groups.join(", ")}` : ""}`);
  }

  /** Adds to the clauses that order and limit the rows. */
  ordered(clause: string): JavaTable {
    const { input = this.relation, clauses = "" } = clause.startsWith("ORDER") ? {} : (this.order ?? {});
    const order = { input, clauses: `${clauses} ${clause}` };
    return new JavaTable(this.tables, this.tables.query(`SELECT * FROM t${order.clauses}`, { t: input }), {}, order);
  }

  sqlOf(given: ExpressionsGiven): string {
    return expressionsOf(given)
      .map((each) => each.sql(this.tables.scope))
      .join(", ");
  }

  insertOf(path: string): Query {
    return this.tables.context.insertOf(this.relation, nameOf(path, "executeInsert"));
  }

  override toString(): string {
    return this.engine.toString();
  }
}

/** Flink numbers a list's aggregates and then its window's properties. Anything else without a name goes by its position. */
function outputNamesOf(items: readonly ApiExpression[], scope: Scope): string[] {
  const counts = items.map((item) => item.aggregateCount(scope));
  const before = (place: number): number => counts.slice(0, place).reduce((sum, count) => sum + count, 0);
  let properties = before(items.length);
  return items.map(({ facts, outputName }, place) => {
    const role = facts.role?.(scope);
    if (!role) return outputName ?? `_c${place}`;
    const number = role === "property" ? properties++ : before(place);
    return facts.names?.[0] ?? `EXPR$${number}`;
  });
}

export function startInserts(tables: JavaTableEnvironment, queries: Query[]): TableResult {
  tables.env.checkTypes();
  tables.context.submit(queries);
  return new TableResult(tables, queries);
}

type OnExpressions = (table: JavaTable, given: ExpressionsGiven) => JavaTable;

function takingExpressions(methods: Record<string, OnExpressions>): Members<JavaTable> {
  const declared = Object.entries(methods).map(([signature, apply]) =>
    inBothSpellings(signature, function (this: JavaTable, given: ExpressionsGiven) {
      return apply(this, given);
    }),
  );
  return Object.assign({}, ...declared) as Members<JavaTable>;
}

const where: OnExpressions = (table, condition) => table.derived(`SELECT * FROM t WHERE ${table.sqlOf(condition)}`);

function lateral(join: string): OnExpressions {
  return (table, call) => {
    const { names } = expressionIn(call).facts;
    const alias = names ? ` AS u(${names.map(quoted).join(", ")})` : "";
    return table.derived(`SELECT * FROM t ${join} LATERAL TABLE(${table.sqlOf(call)})${alias} ON TRUE`);
  };
}

const replacing = (
  table: JavaTable,
  others: ApiExpression[],
  nameOfOld: (each: ApiExpression) => string | undefined,
): ApiExpression[] => table.columns.map((own) => others.find((each) => nameOfOld(each) === own.outputName) ?? own);

function joins(kinds: Record<string, string>): Members<JavaTable> {
  const declared = Object.entries(kinds).map(([name, kind]) => {
    function join(this: JavaTable, other: JavaTable, condition?: ExpressionsGiven): JavaTable {
      return this.derived(
        `SELECT * FROM t ${kind} JOIN u ON ${condition === undefined ? "TRUE" : this.sqlOf(condition)}`,
        other,
      );
    }
    return { [`Table ${name}(Table)`]: join, ...inBothSpellings(`Table ${name}(Table, Expression)`, join) };
  });
  return Object.assign({}, ...declared) as Members<JavaTable>;
}

const SET_OPERATIONS = {
  union: "UNION",
  unionAll: "UNION ALL",
  minus: "EXCEPT",
  minusAll: "EXCEPT ALL",
  intersect: "INTERSECT",
  intersectAll: "INTERSECT ALL",
};

function fetch(this: JavaTable, count: number): JavaTable {
  return this.ordered(`FETCH FIRST ${count} ROWS ONLY`);
}

javaClass(`interface ${TABLE_API}.Table`, JavaTable, {
  ...takingExpressions({
    "Table select(Expression...)": (table, items) => table.select(expressionsOf(items)),
    "Table where(Expression)": where,
    "Table filter(Expression)": where,
    "Table groupBy(Expression...)": (table, keys) => table.grouped({ keys: expressionsOf(keys) }),
    "Table orderBy(Expression...)": (table, keys) => table.ordered(`ORDER BY ${table.sqlOf(keys)}`),
    "Table addColumns(Expression...)": (table, added) => table.select([...table.columns, ...expressionsOf(added)]),
    "Table addOrReplaceColumns(Expression...)"(table, given) {
      const kept = replacing(table, expressionsOf(given), ({ outputName }) => outputName);
      return table.select([
        ...kept,
        ...expressionsOf(given).filter((each) => !kept.some(({ outputName }) => outputName === each.outputName)),
      ]);
    },
    "Table renameColumns(Expression...)"(table, renamed) {
      table.select(expressionsOf(renamed));
      return table.select(replacing(table, expressionsOf(renamed), ({ facts }) => facts.column));
    },
    "Table dropColumns(Expression...)"(table, dropped) {
      const names = namesOf(table.select(expressionsOf(dropped)).relation);
      return table.select(table.columns.filter(({ outputName }) => !names.includes(outputName!)));
    },
    "Table joinLateral(Expression)": lateral("JOIN"),
    "Table leftOuterJoinLateral(Expression)": lateral("LEFT JOIN"),
  }),
  ...joins({ join: "INNER", leftOuterJoin: "LEFT", rightOuterJoin: "RIGHT", fullOuterJoin: "FULL" }),
  ...Object.fromEntries(
    Object.entries(SET_OPERATIONS).map(([name, operator]) => [
      `Table ${name}(Table)`,
      function (this: JavaTable, other: JavaTable) {
        return this.derived(`SELECT * FROM t ${operator} SELECT * FROM u`, other);
      },
    ]),
  ),
  "Table window(GroupWindow)"(window: GroupWindow) {
    return this.grouped({ window });
  },
  "Table window(OverWindow...)"({ items }: JavaArray<OverWindow>) {
    return this.grouped({ overs: items });
  },
  "Table as(String, String...)"(first: string, { items }: JavaArray<string>) {
    const names = items.length > 0 ? [first, ...items] : first.split(",").map((name) => name.trim());
    return new JavaTable(this.tables, this.engine.as(...(names as [string])).relation);
  },
  "Table distinct()"() {
    return this.derived("SELECT DISTINCT * FROM t");
  },
  "Table offset(int)"(count: number) {
    return this.ordered(`OFFSET ${count} ROWS`);
  },
  "Table fetch(int)": fetch,
  "Table limit(int)": fetch,
  "Table limit(int, int)"(offset: number, count: number) {
    return fetch.call(this.ordered(`OFFSET ${offset} ROWS`), count);
  },
  "TableResult execute()"() {
    return new TableResult(this.tables, this.relation);
  },
  "TableResult executeInsert(String)"(path: string) {
    return startInserts(this.tables, [this.insertOf(path)]);
  },
  "TablePipeline insertInto(String)"(path: string) {
    return new TablePipeline(this.tables, this.insertOf(path));
  },
  "ResolvedSchema getResolvedSchema()"() {
    return new ResolvedSchema(this.relation);
  },
  "void printSchema()"() {
    printLines(schemaText(this.relation));
  },
  "String explain()"() {
    return this.engine.explain();
  },
}).alsoKnownAs(
  ...["GroupedTable", "GroupWindowedTable", "WindowGroupedTable", "OverWindowedTable"].map(
    (name) => `${TABLE_API}.${name}`,
  ),
);

export class TablePipeline extends JavaObject {
  constructor(
    readonly tables: JavaTableEnvironment,
    readonly insert: Query,
  ) {
    super();
  }
}

javaClass(`interface ${TABLE_API}.TablePipeline`, TablePipeline, {
  "TableResult execute()"() {
    return startInserts(this.tables, [this.insert]);
  },
});
