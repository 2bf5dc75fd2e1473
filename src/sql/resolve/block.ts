import { logicalName } from "../../types/model/logical.ts";
import type { Expression } from "../expressions/expression.ts";
import type { ExpressionSyntax } from "../syntax/ast.ts";
import type { Catalog } from "./catalog.ts";
import type { Configuration } from "./configuration.ts";
import type { Relation } from "./relation.ts";
import { type ColumnPath, findColumn, type Scope } from "./scope.ts";
import { findAll, partsOf } from "./syntax-tree.ts";

export type NameSyntax = Extract<ExpressionSyntax, { kind: "name" }>;

export interface ResolvedQuery {
  /** The query's own columns. Those of a correlated subquery are followed by what its `correlation` reads. */
  relation: Relation;
  /** The column names as the query gives them, so two may be the same. */
  names: string[];
  /** What ties a subquery's rows to the outer row. See `correlation.ts` for how these refer to columns. */
  correlation?: Expression[];
  /** Whether the query only aggregates all of its rows, so that in SQL it gives one row even if it reads none. */
  isSummary?: boolean;
}

/** What a query can see beyond its own `FROM`. */
export interface QueryContext {
  catalog: Catalog;
  configuration: Configuration;
  /** The queries of the `WITH` clauses around it. */
  views: ReadonlyMap<string, ResolvedQuery>;
  /** The enclosing query, if this is a subquery. */
  outer?: Block;
}

/** One `SELECT` while it is resolved. Each clause puts its relation on top of those before. */
export class Block {
  /** The columns of `relation` that hold group keys and the results of aggregates and windows, by their identities. */
  readonly computed = new Map<number, number>();
  /** Whether `relation` has groups, so that the columns of `scope` are out of reach. */
  isGrouped = false;
  /** The aliases of the select list. */
  aliases: readonly string[] = [];
  /**
   * The values that the outer query needs from each row of a correlated subquery. Rows that differ in them are kept
   * apart.
   */
  correlated: Expression[] = [];
  /** The outer query's columns whose values `correlated` holds, in that order. Any clause after `WHERE` can read those. */
  outerColumns: readonly number[] = [];

  private readonly paths = new Map<NameSyntax, ColumnPath | undefined>();
  private seeingMerged = new Set<ExpressionSyntax>();
  private readonly identities = new Map<ExpressionSyntax, number>();
  private readonly descriptions = new Map<string, number>();

  constructor(
    readonly context: QueryContext,
    public relation: Relation,
    readonly scope: Scope,
  ) {}

  find(name: NameSyntax): ColumnPath | undefined {
    if (!this.paths.has(name)) this.paths.set(name, findColumn(this.scope, name.parts, this.seeingMerged.has(name)));
    return this.paths.get(name);
  }

  /** In Flink, only the select list can name a column of `USING` without its table, and none can after `NATURAL`. */
  showMergedColumns(items: readonly ExpressionSyntax[]): void {
    if (this.scope.some(({ madeBy }) => madeBy === "using"))
      this.seeingMerged = new Set(findAll(items, ({ kind }) => kind === "name"));
  }

  /** Fixes what a name refers to, for the names that `*` expands to. */
  bind(name: NameSyntax, path: ColumnPath): void {
    this.paths.set(name, path);
  }

  /** A number that is equal for expressions that are written alike, however their columns are qualified. */
  identify(syntax: ExpressionSyntax): number {
    let identity = this.identities.get(syntax);
    if (identity === undefined) {
      const path = syntax.kind === "name" ? this.find(syntax) : undefined;
      const parts = partsOf(syntax).map((part) => this.identify(part));
      identity = path ? this.identifyPath(path) : this.intern([describe(syntax), parts]);
      this.identities.set(syntax, identity);
    }
    return identity;
  }

  identifyPath({ column, fields }: ColumnPath): number {
    return this.intern([column.index, fields]);
  }

  private intern(description: unknown[]): number {
    const text = JSON.stringify(description);
    if (!this.descriptions.has(text)) this.descriptions.set(text, this.descriptions.size);
    return this.descriptions.get(text)!;
  }
}

/** What distinguishes an expression, apart from its subexpressions. */
function describe(syntax: ExpressionSyntax): unknown {
  switch (syntax.kind) {
    case "call":
      return [syntax.name, syntax.isDistinct ?? false, syntax.args.length, syntax.over?.span.start];
    case "cast":
      return [syntax.kind, logicalName(syntax.type), syntax.isTry];
    case "field":
      return [syntax.kind, syntax.field.name];
    case "name":
      return [syntax.kind, syntax.parts.map(({ name }) => name)];
    case "subquery":
    case "exists":
    case "inQuery":
    case "table":
    case "descriptor":
      return [syntax.kind, syntax.span.start];
    default:
      return { ...syntax, span: undefined };
  }
}
