import { CARET, hasCaret, type Item, splitAt, takeName } from "./outline.ts";
import {
  AFTER_FROM,
  type Column,
  declaredColumns,
  declaredName,
  endsOperand,
  findFrom,
  type Input,
  inputsOf,
  isQuery,
  membersOf,
  pathBefore,
  selectedColumns,
  SET_OPERATORS,
  type Tables,
  WINDOW_FUNCTIONS,
  windowedColumns,
  withNamedQueries,
} from "./relations.ts";

/** What can be written at the caret. */
export type Wanted =
  | { kind: "keyword" | "type" | "newName" }
  | { kind: "table"; tables: Tables; isInput: boolean }
  | { kind: "column"; columns: Column[] }
  | { kind: "expression"; inputs: Input[] };

interface Scope {
  tables: Tables;
  inputs: Input[];
}

export function wantedIn(statement: readonly Item[], tables: Tables): Wanted {
  const position = statement.findIndex((item) => item.hasCaret);
  const before = statement.slice(0, position);
  const { inner } = statement[position]!;
  const isInQuery = before.some(({ word }) => word === "SELECT" || word === "VALUES" || word === "AS");
  if (statement[0]!.word === "CREATE" && !isInQuery) {
    const [, definition] = declaredName(statement);
    if (inner && definition[0]?.hasCaret) return wantedInTable(inner, declaredColumns(definition, tables));
    if (before.at(-1)?.word === "LIKE") return { kind: "table", tables, isInput: false };
    return { kind: /^(TABLE|VIEW|EXISTS|FUNCTION)$/.test(before.at(-1)?.word ?? "") ? "newName" : "keyword" };
  }
  const into = before.findIndex(({ word }) => word === "INTO");
  if (into >= 0 && inner && !isInQuery && !isQuery(inner) && !before.some(({ word }) => word === "WITH"))
    return { kind: "column", columns: tables.get(takeName(before.slice(into + 1))[0] ?? "") ?? [] };
  return wantedInQuery(statement, { tables, inputs: [] });
}

function wantedInTable(body: readonly Item[], columns: Column[]): Wanted {
  const element = splitAt(body, ",").find(hasCaret)!;
  const position = element.findIndex((item) => item.hasCaret);
  const words = element.slice(0, position).map(({ word }) => word);
  if (words.includes("AS"))
    return wantedAmong(element.slice(words.indexOf("AS") + 1), { tables: new Map(), inputs: [{ columns }] });
  if (words.at(-1) === "FOR" || (words.at(-1) === "KEY" && element[position]!.inner))
    return { kind: "column", columns };
  const isType = element[0]!.name !== undefined && (position === 1 || element[position]!.inner);
  return { kind: isType ? "type" : "keyword" };
}

function wantedInQuery(query: readonly Item[], outer: Scope): Wanted {
  const tables = withNamedQueries(query, outer.tables);
  const select = splitAt(query, ...SET_OPERATORS).find(hasCaret)!;
  const position = select.findIndex((item) => item.hasCaret);
  const from = findFrom(select);
  const clauses = select
    .slice(0, position)
    .filter(({ word }, at) => at === from || ["SELECT", "VALUES", "JOIN", "ON", "USING", ...AFTER_FROM].includes(word));
  const clause = clauses.at(-1)?.word;
  const { inner } = select[position]!;
  const previous = select[position - 1];

  // A comma after a join's condition starts another input.
  if (clause === "FROM" || clause === "JOIN" || (clause === "ON" && previous?.word === ",")) {
    if (inner && isQuery(inner)) return wantedInQuery(inner, { ...outer, tables });
    if (inner && !select.slice(0, position).some(({ word }) => word === "UNNEST"))
      return wantedInInput(select, { ...outer, tables });
    if (!inner && /^(FROM|JOIN|,)$/.test(previous!.word)) return { kind: "table", tables, isInput: true };
  }
  if (clause === undefined && !inner) {
    const namesTable = /^(INTO|OVERWRITE|TABLE|VIEW|EXISTS|DESCRIBE|DESC)$/.test(previous?.word ?? "");
    return namesTable ? { kind: "table", tables, isInput: false } : { kind: "keyword" };
  }
  if (clause === undefined && inner) return wantedInQuery(inner, { ...outer, tables });

  const own = inputsOf(select, tables);
  const seesAliases = clause === "ORDER" || clause === "QUALIFY";
  const inputs = [...(seesAliases ? [{ columns: selectedColumns(select, own) }] : []), ...own, ...outer.inputs];
  // Until there is a FROM clause, any table may be the one that is meant.
  if (from < 0 && clause === "SELECT") inputs.push(...Array.from(tables, ([name, columns]) => ({ name, columns })));
  return wantedAmong(select, { tables, inputs });
}

/**
 * What can be written inside the brackets of a `FROM` clause, such as those of `TABLE(TUMBLE(…))`. `columns` are its
 * table's columns.
 */
function wantedInInput(items: readonly Item[], scope: Scope, columns: Column[] = []): Wanted {
  const position = items.findIndex((item) => item.hasCaret);
  const { inner } = items[position]!;
  const previous = items[position - 1]?.word;
  if (inner && isQuery(inner)) return wantedInQuery(inner, scope);
  if (previous === "BY" || (inner && previous === "DESCRIPTOR")) return { kind: "column", columns };
  if (inner && previous === "TABLE" && inner[0] === CARET) return { kind: "table", tables: new Map(), isInput: true };
  if (inner)
    return wantedInInput(
      inner,
      scope,
      WINDOW_FUNCTIONS.includes(previous ?? "") ? windowedColumns(inner, scope.tables) : [],
    );
  return previous === "TABLE" ? { kind: "table", tables: scope.tables, isInput: false } : { kind: "keyword" };
}

/** `owner` is the word before the brackets that hold the items. */
function wantedAmong(items: readonly Item[], scope: Scope, owner = ""): Wanted {
  const position = items.findIndex((item) => item.hasCaret);
  const { inner } = items[position]!;
  const previous = items[position - 1];
  if (items[position]!.word === "<") return { kind: "type" };
  if (inner) return isQuery(inner) ? wantedInQuery(inner, scope) : wantedAmong(inner, scope, previous?.word);
  if (previous?.word === ".") return { kind: "column", columns: membersOf(pathBefore(items, position), scope.inputs) };
  if (previous?.word === "AS") return { kind: owner.endsWith("CAST") ? "type" : "newName" };
  const isStar = previous?.word === "*" && !endsOperand(items[position - 2]);
  const startsPhrase = /^(GROUP|ORDER|PARTITION|IS|LEFT|RIGHT|FULL|INNER|CROSS|OUTER|FOR|SYSTEM_TIME)$/.test(
    previous?.word ?? "",
  );
  return isStar || startsPhrase || endsOperand(previous)
    ? { kind: "keyword" }
    : { kind: "expression", inputs: scope.inputs };
}
