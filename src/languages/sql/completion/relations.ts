import { SqlError } from "../../../sql/span.ts";
import { parseType } from "../../../sql/syntax/parse.ts";
import type { Logical } from "../../../types/model/logical.ts";
import { hasCaret, type Item, splitAt, takeName, textOf } from "./outline.ts";

export interface Column {
  name: string;
  /** The type is known for a declared column, and for a copy of one. */
  type?: Logical;
}

/** Tables, views and the queries of `WITH`, by name. */
export type Tables = ReadonlyMap<string, Column[]>;

/** An input of a `FROM` clause. */
export interface Input {
  name?: string;
  columns: Column[];
}

const TIME_3: Logical = { kind: "TIMESTAMP", precision: 3 };
const WINDOW_COLUMNS: Column[] = [
  { name: "window_start", type: TIME_3 },
  { name: "window_end", type: TIME_3 },
  { name: "window_time" },
];
export const WINDOW_FUNCTIONS = ["TUMBLE", "HOP", "CUMULATE", "SESSION"];
export const SET_OPERATORS = ["UNION", "INTERSECT", "EXCEPT"];
export const AFTER_FROM = ["WHERE", "GROUP", "HAVING", "WINDOW", "QUALIFY", "ORDER", "LIMIT"];
const AFTER_TYPE = ["METADATA", "PRIMARY", "CONSTRAINT", "COMMENT"];
/** The most columns that are tracked, since each `*` of a join can double their number. */
const MOST_COLUMNS = 5000;

/** The name that a `CREATE` or `DROP` statement gives to a table or view, and what follows it. */
export function declaredName(statement: readonly Item[]): [name: string | undefined, rest: Item[]] {
  const noun = statement.slice(0, 5).findIndex(({ word }) => word === "TABLE" || word === "VIEW");
  if (noun < 0) return [undefined, []];
  const exists = statement.slice(0, noun + 4).findIndex(({ word }) => word === "EXISTS");
  return takeName(statement.slice(Math.max(noun, exists) + 1));
}

/** The tables and views that exist after these statements. */
export function tablesOf(statements: readonly Item[][]): Tables {
  const tables = new Map<string, Column[]>();
  for (const statement of statements) {
    const [name, rest] = declaredName(statement);
    if (name === undefined) continue;
    if (statement[0]!.word === "DROP") tables.delete(name);
    if (statement[0]!.word === "CREATE") tables.set(name, declaredColumns(rest, tables));
  }
  return tables;
}

/** `definition` is what follows the name of a table, a view or a query of `WITH`. */
export function declaredColumns(definition: readonly Item[], tables: Tables): Column[] {
  const elements = splitAt(definition[0]?.inner ?? [], ",");
  const own = elements.flatMap(([first, ...rest]) =>
    first?.name === undefined ? [] : [{ name: first.name, type: typeOf(splitAt(rest, ...AFTER_TYPE)[0]!) }],
  );
  const origin = definition.findIndex(({ word }) => word === "LIKE" || word === "AS");
  if (origin < 0) return own;
  const rest = definition.slice(origin + 1);
  if (definition[origin]!.word === "LIKE") return [...(tables.get(takeName(rest)[0] ?? "") ?? []), ...own];
  const isRenaming = own.length > 0 && elements.every((element) => element.length === 1);
  return isRenaming ? own : [...own, ...columnsOfQuery(rest, tables)];
}

function typeOf(items: readonly Item[]): Logical | undefined {
  try {
    return items.length === 0 || items[0]!.word === "AS" ? undefined : parseType(textOf(items));
  } catch (error) {
    if (error instanceof SqlError) return undefined;
    throw error;
  }
}

/** Adds the queries of a leading `WITH`, up to the one that has the caret. */
export function withNamedQueries(query: readonly Item[], tables: Tables): Tables {
  const head = splitAt(query, "SELECT")[0]!;
  const start = head.findLastIndex(({ word }, at) => word === "WITH" && head[at + 1]?.name !== undefined);
  if (start < 0) return tables;
  const all = new Map(tables);
  for (const [first, ...definition] of splitAt(head.slice(start + 1), ",")) {
    if (hasCaret(definition)) break;
    if (first?.name !== undefined) all.set(first.name, declaredColumns(definition, all));
  }
  return all;
}

function columnsOfQuery(query: readonly Item[], outer: Tables): Column[] {
  const tables = withNamedQueries(query, outer);
  const first = splitAt(query, ...SET_OPERATORS)[0]!;
  if (first[0]?.inner) return columnsOfQuery(first[0].inner, tables);
  if (first[0]?.word === "TABLE") return tables.get(takeName(first.slice(1))[0] ?? "") ?? [];
  return selectedColumns(first, inputsOf(first, tables));
}

/** The position of a query's `FROM`, which is not that of `IS DISTINCT FROM`. */
export function findFrom(select: readonly Item[]): number {
  return select.findIndex(({ word }, at) => word === "FROM" && !isDistinctFrom(select, at));
}

function isDistinctFrom(items: readonly Item[], at: number): boolean {
  return items[at - 1]?.word === "DISTINCT" && items[at - 2]?.word !== "SELECT" && items[at - 2]?.word !== "*/";
}

/** The items of a select list that have a name. */
export function selectedColumns(select: readonly Item[], inputs: readonly Input[]): Column[] {
  const from = findFrom(select);
  const head = from < 0 ? select : select.slice(0, from);
  const list = head.slice(head.findLastIndex(({ word }) => word === "SELECT" || word === "*/") + 1);
  const columns: Column[] = [];
  for (const item of splitAt(/^(DISTINCT|ALL)$/.test(list[0]?.word ?? "") ? list.slice(1) : list, ",")) {
    const name = item.at(-1)?.name;
    const value = item.at(-2)?.word === "AS" ? item.slice(0, -2) : item;
    const isPath = value.every(({ word }, at) => (at % 2 === 1) === (word === "."));
    const visible = isPath ? membersOf(pathBefore(value, value.length - 1), inputs) : [];
    if (item.at(-1)?.word === "*") columns.push(...visible);
    else if (name !== undefined && (isPath || endsOperand(item.at(-2)) || value !== item))
      columns.push({ name, type: visible.find((column) => column.name === value.at(-1)?.name)?.type });
    if (columns.length > MOST_COLUMNS) break;
  }
  return columns.slice(0, MOST_COLUMNS);
}

/** Whether an operator, an alias or a keyword comes next, and not a value. */
export function endsOperand(item: Item | undefined): boolean {
  if (!item) return false;
  const isLiteral = item.word === "" || /^(END|NULL|TRUE|FALSE|YEAR|MONTH|DAY|HOUR|MINUTE|SECOND)$/.test(item.word);
  return isLiteral || item.name !== undefined || item.inner !== undefined;
}

/** The names in `a.b.` before a position. An index, as in `a[1].`, is undefined. */
export function pathBefore(items: readonly Item[], position: number): (string | undefined)[] {
  const path = [];
  for (let at = position - 1; items[at]?.word === "."; at -= 2) {
    while (items[at - 1]?.word === "[") {
      path.push(undefined);
      at--;
    }
    path.push(items[at - 1]?.name ?? "");
  }
  return path.reverse();
}

/** What can follow a path: the columns of an input or the fields of a row. After no path, it is all columns. */
export function membersOf(path: readonly (string | undefined)[], inputs: readonly Input[]): Column[] {
  const input = path.length > 0 ? inputs.find(({ name }) => name === path[0]) : undefined;
  let members = input?.columns ?? inputs.flatMap(({ columns }) => columns);
  let type: Logical | undefined;
  for (const step of path.slice(input ? 1 : 0)) {
    type = step === undefined ? elementOf(type) : members.find(({ name }) => name === step)?.type;
    members = fieldsOf(type);
  }
  return members;
}

function elementOf(type: Logical | undefined): Logical | undefined {
  return type?.kind === "ARRAY" ? type.element : type?.kind === "MAP" ? type.value : undefined;
}

function fieldsOf(type: Logical | undefined): Column[] {
  return type?.kind === "ROW" ? type.names.map((name, position) => ({ name, type: type.fields[position] })) : [];
}

export function inputsOf(select: readonly Item[], tables: Tables): Input[] {
  const from = findFrom(select);
  return from < 0 ? [] : joinedInputs(splitAt(select.slice(from + 1), ...AFTER_FROM)[0]!, tables);
}

function joinedInputs(from: readonly Item[], tables: Tables): Input[] {
  return splitAt(from, ",", "JOIN").flatMap((part) => {
    const items = splitAt(part, "ON", "USING", "LEFT", "RIGHT", "FULL", "INNER", "CROSS", "NATURAL")[0]!;
    const [first] = items;
    if (first?.inner?.some(({ word }) => word === "JOIN") && !isQuery(first.inner))
      return joinedInputs(first.inner, tables);
    return [inputOf(first?.word === "LATERAL" ? items.slice(1) : items, tables)];
  });
}

export function isQuery(items: readonly Item[]): boolean {
  return items[0]?.word === "WITH" || items.some(({ word }) => word === "SELECT");
}

function inputOf(items: readonly Item[], tables: Tables): Input {
  const [first, second] = items;
  if (first?.inner) return aliased({ columns: columnsOfQuery(first.inner, tables) }, items.slice(1));
  if (second?.inner) {
    const [name, given] = first!.word === "TABLE" ? second.inner : items;
    const columns = WINDOW_FUNCTIONS.includes(name?.word ?? "")
      ? [...windowedColumns(given?.inner ?? [], tables), ...WINDOW_COLUMNS]
      : [];
    return aliased({ columns }, items.slice(2));
  }
  const [name, rest] = takeName(items);
  return aliased({ name, columns: tables.get(name ?? "") ?? [] }, rest);
}

/** The columns of the table among a window function's arguments. */
export function windowedColumns(given: readonly Item[], tables: Tables): Column[] {
  const table = given.findIndex(({ word, inner }) => word === "TABLE" || (inner && isQuery(inner)));
  return table < 0 ? [] : columnsOfQuery(given.slice(table), tables);
}

/** `rest` may have a hint and `FOR SYSTEM_TIME` before the alias. */
function aliased(input: Input, rest: readonly Item[]): Input {
  const listed = rest.at(-1)?.inner;
  const position = rest.length - (listed ? 2 : 1);
  const name = rest[position]?.name;
  if (name === undefined || [".", "OF", "WITH"].includes(rest[position - 1]?.word ?? "")) return input;
  return {
    name,
    columns: listed?.flatMap((item) => (item.name === undefined ? [] : [{ name: item.name }])) ?? input.columns,
  };
}
