import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import { canAssign } from "../expressions/typing.ts";
import { typeName } from "../expressions/types.ts";
import { type Span, SqlError } from "../span.ts";
import type { ColumnSyntax, CreateTableSyntax, LikeOption } from "../syntax/ast.ts";
import type { Column } from "../table.ts";
import type { CatalogEntry, TableDeclaration } from "./catalog.ts";
import { refuseRepeats } from "./from.ts";

// Tables that take their columns from another table, with LIKE, or from a query, with AS.

type Feature = LikeOption["feature"];

const OVERWRITABLE: readonly Feature[] = ["GENERATED", "METADATA", "OPTIONS", "WATERMARKS"];
const FEATURE_OF_COLUMN = { computed: "GENERATED", metadata: "METADATA" } as const;

/** What `LIKE` does with each feature of the other table. */
function actionsOf(options: readonly LikeOption[]): (feature: Feature) => LikeOption["action"] {
  refuseRepeats(options.map(({ feature, span }) => ({ name: feature, span })));
  const wrong = options.find(({ action, feature }) => action === "OVERWRITING" && !OVERWRITABLE.includes(feature));
  if (wrong) throw new SqlError(sqlNameMessages.cannotOverwrite(wrong.feature), wrong.span);
  const actions = new Map(options.map(({ feature, action }) => [feature, action]));
  return (feature) =>
    actions.get(feature) ?? actions.get("ALL") ?? (feature === "OPTIONS" ? "OVERWRITING" : "INCLUDING");
}

export function mergeLike(
  own: CreateTableSyntax,
  { table, declaration: base }: Extract<CatalogEntry, { kind: "table" }>,
): TableDeclaration {
  const actionOf = actionsOf(own.like!.options);

  /** The base's parts and then the new table's. One that overwrites another takes its place. */
  function merge<Part>(
    feature: Feature,
    inherited: readonly Part[],
    added: readonly Part[],
    keyOf: (part: Part) => string,
    spanOf: (part: Part) => Span,
  ): Part[] {
    const action = actionOf(feature);
    const kept = action === "EXCLUDING" ? [] : inherited;
    const keys = new Set(kept.map(keyOf));
    const clash = added.find((part) => keys.has(keyOf(part)));
    if (clash && action === "INCLUDING") throw inheritedError(keyOf(clash), feature, spanOf(clash));
    return [...kept.filter((part) => !added.some((other) => keyOf(other) === keyOf(part))), ...added];
  }

  refuseRepeats(own.columns.map(({ name }) => name));
  // The columns of a key stay NOT NULL even if the key is left out.
  const columns = base.columns
    .map((column, position) =>
      column.kind === "physical" ? { ...column, type: table.columns[position]!.type } : column,
    )
    .filter(({ kind }) => kind === "physical" || actionOf(FEATURE_OF_COLUMN[kind]) !== "EXCLUDING");
  for (const column of own.columns) {
    const position = columns.findIndex(({ name }) => name.name === column.name.name);
    if (position >= 0 && (column.kind === "physical" || column.kind !== columns[position]!.kind)) {
      throw new SqlError(sqlNameMessages.inheritedColumn(column.name.name, table.name), column.name.span);
    }
    const feature = column.kind === "physical" ? undefined : FEATURE_OF_COLUMN[column.kind];
    if (position >= 0 && actionOf(feature!) === "INCLUDING")
      throw inheritedError(column.name.name, feature!, column.name.span);
    columns[position >= 0 ? position : columns.length] = column;
  }

  const spanOf = ({ span }: { span: Span }): Span => span;
  return {
    columns,
    primaryKeys: merge("CONSTRAINTS", base.primaryKeys, own.primaryKeys, () => "PRIMARY KEY", spanOf),
    watermarks: merge("WATERMARKS", base.watermarks, own.watermarks, () => "WATERMARK", spanOf),
    partitionedBy: merge("PARTITIONS", base.partitionedBy, own.partitionedBy, () => "PARTITIONED BY", spanOf),
    options: merge(
      "OPTIONS",
      base.options,
      own.options,
      ({ key }) => `'${key}'`,
      ({ keySpan }) => keySpan,
    ),
    span: own.span,
  };
}

function inheritedError(what: string, feature: Feature, span: Span): SqlError {
  const action = OVERWRITABLE.includes(feature) ? "OVERWRITING" : "EXCLUDING";
  return new SqlError(sqlNameMessages.inherited(what, `${action} ${feature}`), span);
}

/** The columns of `CREATE TABLE … AS`: first those that it adds, and then the query's, which it may give other types. */
export function mergeQueryColumns(own: CreateTableSyntax, selected: readonly Column[]): TableDeclaration {
  const { span } = own.as!;
  refuseRepeats(own.columns.map(({ name }) => name));
  const fromQuery = selected.map(({ name, type }): ColumnSyntax => {
    const declared = own.columns.find((column) => column.name.name === name);
    if (!declared) return { kind: "physical", name: { name, isQuoted: true, span }, type, span };
    if (declared.kind === "computed" || (declared.kind === "metadata" && declared.isVirtual)) {
      throw new SqlError(sqlNameMessages.notWritable(name), declared.span);
    }
    if (canAssign(type, declared.type)) return declared;
    throw new SqlError(
      sqlNameMessages.wrongColumnType(name, typeName(declared.type), name, typeName(type)),
      declared.span,
    );
  });
  return { ...own, columns: [...own.columns.filter((column) => !fromQuery.includes(column)), ...fromQuery] };
}
