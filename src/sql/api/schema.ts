import { sqlApiMessages } from "../../messages/en/sql-api.ts";
import { CodedError } from "../../messages/message.ts";
import { DataType } from "../../types/declarations/data-types.ts";
import type { Logical } from "../../types/model/logical.ts";
import { quote } from "../../types/text/show.ts";
import type { TableDeclaration } from "../resolve/catalog.ts";
import type { ExpressionSyntax } from "../syntax/ast.ts";
import { parseExpression, parseType } from "../syntax/parse.ts";
import { ALL_CHANGES, type Changes, INSERT_ONLY } from "../table.ts";
import { checkText, identifierOf, parseString, spanOfCall } from "./sql-text.ts";

type Declared = Pick<TableDeclaration, "columns" | "primaryKeys" | "watermarks">;

/** What a table that is made from a stream has beside the stream's own fields, or in their place. */
export class Schema {
  /** @internal */
  readonly declared: Declared;

  /** @internal */
  constructor(declared: Declared) {
    this.declared = declared;
  }

  static newBuilder(): SchemaBuilder {
    return new SchemaBuilder();
  }

  /** A schema that adds nothing. */
  static derived(): Schema {
    return new SchemaBuilder().build();
  }
}

/** Types are given as `DataTypes.INT()` or as text such as `"INT"`, and expressions as SQL. */
export class SchemaBuilder {
  /** @internal */
  private readonly declared: Declared = { columns: [], primaryKeys: [], watermarks: [] };

  /** A field of the stream's records. Once one is listed, the table has only the listed fields. */
  column(name: string, dataType: DataType | string): this {
    const identifier = identifierOf(name, "column");
    const type = logicalOf(dataType, "column");
    this.declared.columns.push({ kind: "physical", name: identifier, type, span: identifier.span });
    return this;
  }

  /** A computed column, such as `"PROCTIME()"` or `"TO_TIMESTAMP_LTZ(millis, 3)"`. */
  columnByExpression(name: string, sqlExpression: string): this {
    const identifier = identifierOf(name, "columnByExpression");
    const expression = expressionOf(sqlExpression, "columnByExpression");
    this.declared.columns.push({ kind: "computed", name: identifier, expression, span: identifier.span });
    return this;
  }

  /** A stream has one key of metadata: `"rowtime"`, each record's timestamp. Without a key, the name is the key. */
  columnByMetadata(name: string, dataType: DataType | string, isVirtual?: boolean): this;
  /** A stream has one key of metadata: `"rowtime"`, each record's timestamp. */
  columnByMetadata(name: string, dataType: DataType | string, metadataKey: string, isVirtual?: boolean): this;
  columnByMetadata(name: string, dataType: DataType | string, ...options: (string | boolean | undefined)[]): this {
    const identifier = identifierOf(name, "columnByMetadata");
    this.declared.columns.push({
      kind: "metadata",
      name: identifier,
      type: logicalOf(dataType, "columnByMetadata"),
      key: options.find((option) => typeof option === "string"),
      isVirtual: options.includes(true),
      span: identifier.span,
    });
    return this;
  }

  /** Makes a column event time. `"SOURCE_WATERMARK()"` takes over the stream's watermarks, which are otherwise dropped. */
  watermark(columnName: string, sqlExpression: string): this {
    const identifier = identifierOf(columnName, "watermark");
    const { span } = identifier;
    const expression = expressionOf(sqlExpression, "watermark");
    this.declared.watermarks.push({ column: { parts: [identifier], span }, expression, span });
    return this;
  }

  primaryKey(...columnNames: [string, ...string[]]): this {
    const columns = (columnNames.length > 0 ? columnNames : [undefined]).map((name) =>
      identifierOf(name, "primaryKey"),
    );
    this.declared.primaryKeys.push({ columns, isEnforced: false, span: spanOfCall() });
    return this;
  }

  build(): Schema {
    const { columns, primaryKeys, watermarks } = this.declared;
    return new Schema({ columns: [...columns], primaryKeys: [...primaryKeys], watermarks: [...watermarks] });
  }
}

/** The kinds of row that a changelog may have. */
export class ChangelogMode {
  /** @internal */
  readonly changes: Changes;

  /** @internal */
  constructor(changes: Changes) {
    this.changes = changes;
  }

  static insertOnly(): ChangelogMode {
    return new ChangelogMode(INSERT_ONLY);
  }

  /** All kinds but `UPDATE_BEFORE`. */
  static upsert(): ChangelogMode {
    return new ChangelogMode({ ...ALL_CHANGES, updateBefore: false });
  }

  static all(): ChangelogMode {
    return new ChangelogMode(ALL_CHANGES);
  }
}

/** @internal */
export function logicalOf(dataType: unknown, caller: string): Logical {
  if (dataType instanceof DataType) return dataType.logical;
  if (typeof dataType === "string") return parseString(dataType, parseType);
  throw new CodedError(sqlApiMessages.notAType(caller, quote(dataType)));
}

function expressionOf(text: unknown, caller: string): ExpressionSyntax {
  return parseString(checkText(text, caller), parseExpression);
}
