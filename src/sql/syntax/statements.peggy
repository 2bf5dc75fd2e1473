Statement = Explain / Runnable / Create / Drop / Setting / Listing / Ignored

Runnable = "EXECUTE"? @(StatementSet / Insert / QueryStatement) / ClientStatementSet

QueryStatement = query:Query { return { kind: "query", query, span: span() }; }

Explain
  = "EXPLAIN" ("PLAN FOR" / ExplainDetail|.., ","|) statement:(Runnable / CreateTable) { return { kind: "explain", statement, span: span() }; }

ExplainDetail = "ESTIMATED_COST" / "CHANGELOG_MODE" / "JSON_EXECUTION_PLAN" / "PLAN_ADVICE"

StatementSet = "STATEMENT SET BEGIN" inserts:Inserts "END" { return { kind: "statementSet", inserts, span: span() }; }

ClientStatementSet = "BEGIN STATEMENT SET ;" inserts:Inserts "END" { return { kind: "statementSet", inserts, span: span() }; }

Inserts = (@Insert ";")+

Insert
  = head:InsertHead hints:Hints partition:("PARTITION (" @PartitionValue|1.., ","| ")")?
    columns:(&Open @Identifiers)? query:Query {
      return node({ kind: "insert", ...head, hints, partition: partition ?? [], columns, query, span: span() });
    }

InsertHead
  = "INSERT" isOverwrite:("INTO" { return false; } / "OVERWRITE" { return true; }) name:Name { return { name, isOverwrite, headSpan: span() }; }

PartitionValue = column:Identifier value:("=" @Literal)? { return node({ column, value }); }

Create = CreateTable / CreateView / CreateFunction

Temporary = word:"TEMPORARY"? { return word !== null; }

IfNotExists = phrase:"IF NOT EXISTS"? { return phrase !== null; }

Comment = "COMMENT" "<string>"

CreateTable
  = "CREATE" isTemporary:Temporary "TABLE" ifNotExists:IfNotExists name:Name elements:("(" @TableElement|1.., ","| ")")?
    Comment? Distribution? keys:("PARTITIONED BY" @Identifiers)? given:TableOptions? origin:TableOrigin? {
      const all = (part) => (elements ?? []).flatMap((element) => element[part] ?? []);
      return {
        kind: "createTable", name, isTemporary, ifNotExists,
        columns: all("column"), primaryKeys: all("primaryKey"), watermarks: all("watermark"),
        partitionedBy: keys ?? [], options: [], ...given, ...origin, span: span(),
      };
    }

TableOptions = "WITH (" given:Option|.., ","| ")" { return { options: given, optionsSpan: span() }; }

TableOrigin
  = "LIKE" name:Name merging:("(" @LikeOption* ")")? { return { like: { name, options: merging ?? [] } }; }
  / "AS" as:Query { return { as }; }

LikeOption
  = ("INCLUDING" / "EXCLUDING" / "OVERWRITING")
    feature:(("ALL" / "CONSTRAINTS" / "DISTRIBUTION" / "GENERATED" / "METADATA" / "OPTIONS" / "PARTITIONS" / "WATERMARKS") { return words(); }) {
      return { action: token().word, feature, span: span() };
    }

Distribution = "DISTRIBUTED" (Buckets / "BY" ("HASH" / "RANGE")? Identifiers Buckets?)

Buckets = "INTO" Count "BUCKETS"

TableElement
  = "WATERMARK FOR" column:Name "AS" expression:Expression { return { watermark: { column, expression, span: span() } }; }
  / PrimaryKey columns:Identifiers isEnforced:Enforcement { return { primaryKey: { columns, isEnforced, span: span() } }; }
  / name:Identifier "AS" expression:Expression Comment? { return { column: { kind: "computed", name, expression, span: span() } }; }
  / name:Identifier type:Type "METADATA" key:("FROM" @Text)? virtual:"VIRTUAL"? Comment? {
      return { column: node({ kind: "metadata", name, type, key, isVirtual: virtual !== null, span: span() }) };
    }
  / name:Identifier type:Type key:ColumnKey? Comment? {
      return { column: { kind: "physical", name, type, span: span() }, primaryKey: key && { columns: [name], ...key } };
    }

PrimaryKey = ("CONSTRAINT" Identifier)? "PRIMARY KEY"

ColumnKey = PrimaryKey isEnforced:Enforcement { return { isEnforced, span: span() }; }

Enforcement = "NOT ENFORCED" { return false; } / "ENFORCED"? { return true; }

// Flink reads OR REPLACE here, and replaces nothing.
CreateView
  = "CREATE" "OR REPLACE"? isTemporary:Temporary "VIEW" ifNotExists:IfNotExists name:Name columns:Identifiers? Comment? "AS" query:Query {
      return node({ kind: "createView", name, columns, isTemporary, ifNotExists, query, span: span() });
    }

CreateFunction
  = "CREATE" Temporary "SYSTEM"? "FUNCTION" IfNotExists name:Name "AS" className:Text
    ("LANGUAGE" ("JAVA" / "SCALA" / "PYTHON"))? ("USING" ("JAR" Text)|1.., ","|)? TableOptions? {
      return { kind: "createFunction", name, className, span: span() };
    }

Drop
  = "DROP" isTemporary:Temporary what:(("TABLE" / "VIEW") { return words(); }) phrase:"IF EXISTS"? name:Name {
      return { kind: "drop", what, name, isTemporary, ifExists: phrase !== null, span: span() };
    }

Setting
  = "SET" option:Option? { return node({ kind: "set", option, span: span() }); }
  / "RESET" key:Text? { return node({ kind: "reset", key, span: span() }); }

Listing
  = ("DESCRIBE" / "DESC") "EXTENDED"? name:Name { return { kind: "describe", name, span: span() }; }
  / "SHOW" what:(("TABLES" / "VIEWS") { return words(); }) { return { kind: "show", what, span: span() }; }

Ignored = first:IgnoredWords { return { kind: "ignored", words: first, span: span() }; }

IgnoredWords
  = @(("ADD" / "REMOVE") "JAR" { return words(); }) Text
  / "DROP" Temporary "SYSTEM"? "FUNCTION" "IF EXISTS"? Name { return "DROP FUNCTION"; }
  / "USE CATALOG" name:Identifier &{ return name.name === "default_catalog"; } { return "USE CATALOG"; }
  / "USE" name:Name &{ return /^(default_catalog,)?default_database$/.test(name.parts.map((part) => part.name).join()); } { return "USE"; }
