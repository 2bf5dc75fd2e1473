import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import type { AggregateDefinition } from "../aggregates/definition.ts";
import type { Expression } from "../expressions/expression.ts";
import { type Span, SqlError } from "../span.ts";
import type { CreateTableSyntax, Name } from "../syntax/ast.ts";
import type { TableDefinition } from "../table.ts";
import { DEEPEST_VIEW } from "./limits.ts";
import type { Relation } from "./relation.ts";
import { spell } from "./scope.ts";
import { suggestName } from "./suggestions.ts";

/** The only catalog and the only database. */
export const DEFAULT_PATH: readonly string[] = ["default_catalog", "default_database"];

/** What a `CREATE TABLE` says about its table, with any `LIKE` merged in. */
export type TableDeclaration = Pick<
  CreateTableSyntax,
  "columns" | "primaryKeys" | "watermarks" | "partitionedBy" | "options" | "span"
>;

export type CatalogEntry =
  | { kind: "table"; table: TableDefinition; declaration: TableDeclaration }
  /** As in Flink, a view reads whatever its tables' names mean at the time of its use. */
  | { kind: "view"; resolve(): Relation; span: Span };

export type DeclaredFunction = { className: string } | RegisteredFunction;

/** A system function wins over a built-in one of the same name. */
export type RegisteredFunction = { isSystem: boolean } &
  /** A table function gives its rows as an array. */
  (
    | { kind: "scalar" | "table"; call(operands: Expression[], span: Span): Expression }
    | { kind: "aggregate"; define(operands: Expression[], span: Span): AggregateDefinition }
  );

/** The last part of a name, once the others are known to be the default catalog and database. */
export function localName({ parts, span }: Name): string {
  const path = parts.slice(0, -1);
  if (path.some(({ name }, place) => name !== DEFAULT_PATH.at(place - path.length))) {
    throw new SqlError(sqlNameMessages.otherCatalog(spell(path), parts.at(-1)!.name), span);
  }
  return parts.at(-1)!.name;
}

/** A session's tables, views and functions. A temporary table or view hides a permanent one of the same name. */
export class Catalog {
  private readonly permanent = new Map<string, CatalogEntry>();
  private readonly temporary = new Map<string, CatalogEntry>();
  private readonly functions = new Map<string, DeclaredFunction>();
  /** Each view's relation, for as long as no name changes its meaning. */
  private readonly expanded = new Map<CatalogEntry, Relation>();
  private readonly expanding = new Set<CatalogEntry>();

  entries(): Map<string, CatalogEntry> {
    return new Map([...this.permanent, ...this.temporary]);
  }

  find(name: string, isTemporary?: boolean): CatalogEntry | undefined {
    if (isTemporary === undefined) return this.temporary.get(name) ?? this.permanent.get(name);
    return (isTemporary ? this.temporary : this.permanent).get(name);
  }

  /** `others` are further names that could have been meant. */
  get(name: Name, others: readonly string[] = []): CatalogEntry {
    const local = localName(name);
    const entry = this.find(local);
    if (entry) return entry;
    const known = [...others, ...this.entries().keys()];
    const advice = known.length > 0 ? suggestName(local, known) : sqlNameMessages.createItFirst();
    throw new SqlError(sqlNameMessages.unknownTable(local, advice), name.span);
  }

  /** A view comes with the relation that it was checked by. */
  add(name: string, entry: CatalogEntry, isTemporary: boolean, relation?: Relation): void {
    if (this.find(name)) this.expanded.clear();
    else if (relation) this.expanded.set(entry, relation);
    (isTemporary ? this.temporary : this.permanent).set(name, entry);
  }

  remove(name: string, isTemporary: boolean): void {
    (isTemporary ? this.temporary : this.permanent).delete(name);
    this.expanded.clear();
  }

  expand(view: Extract<CatalogEntry, { kind: "view" }>): Relation {
    const { span } = view;
    if (this.expanded.has(view)) return this.expanded.get(view)!;
    if (this.expanding.has(view)) throw new SqlError(sqlNameMessages.circularView(), span);
    if (this.expanding.size >= DEEPEST_VIEW) throw new SqlError(sqlNameMessages.viewsTooDeep(DEEPEST_VIEW), span);
    this.expanding.add(view);
    try {
      this.expanded.set(view, view.resolve());
    } finally {
      this.expanding.delete(view);
    }
    return this.expanded.get(view)!;
  }

  addFunction(name: string, declared: DeclaredFunction): void {
    this.functions.set(name.toUpperCase(), declared);
  }

  findFunction(name: string, isBuiltIn: boolean): DeclaredFunction | undefined {
    const declared = this.functions.get(name.toUpperCase());
    return !isBuiltIn || (declared && "isSystem" in declared && declared.isSystem) ? declared : undefined;
  }

  /** The user's own function of that name and kind. */
  findRegistered<Kind extends RegisteredFunction["kind"]>(
    name: string,
    kind: Kind,
    isBuiltIn = false,
  ): (RegisteredFunction & { kind: Kind }) | undefined {
    const declared = this.findFunction(name, isBuiltIn);
    return declared && "kind" in declared && declared.kind === kind
      ? (declared as RegisteredFunction & { kind: Kind })
      : undefined;
  }

  functionNames(): string[] {
    return [...this.functions.keys()];
  }
}
