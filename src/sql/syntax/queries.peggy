Query
  = "WITH" views:NamedQuery|1.., ","| query:OrderedQuery { return { kind: "with", views, query, span: span() }; }
  / OrderedQuery

NamedQuery = name:Identifier columns:Identifiers? "AS" "(" query:Query ")" { return node({ name, columns, query }); }

OrderedQuery
  = query:Union ordering:Ordering? { return ordering ? { kind: "ordered", query, ...ordering, span: span() } : query; }

Ordering
  = order:OrderBy? bounds:(Limit Offset? / Offset (Limit / Fetch)? / Fetch|1|)? &{ return order || bounds; } {
      return Object.assign({ orderBy: order ?? [], clause: span() }, ...(bounds ?? []));
    }

Limit = "LIMIT" count:Count { return { limit: count.value }; } / "LIMIT ALL" { return {}; }

Offset = "OFFSET" count:Count ("ROW" / "ROWS")? { return { offset: count.value }; }

Fetch = "FETCH" ("FIRST" / "NEXT") count:Count ("ROW" / "ROWS") "ONLY" { return { limit: count.value }; }

OrderBy = "ORDER BY" @OrderItem|1.., ","|

OrderItem
  = expression:Expression isDescending:("DESC" { return true; } / "ASC"? { return false; })
    nulls:("NULLS" @(("FIRST" / "LAST") { return words().toLowerCase(); }))? {
      return node({ expression, isDescending, nulls, span: span() });
    }

Union
  = head:Intersection tail:(&("UNION" / "EXCEPT") @SetOperator @Intersection @End)* {
      return tail.reduce((left, [operator, right, end]) => ({ ...operator, left, right, span: spanOver(span(), end) }), head);
    }

Intersection
  = head:QueryTerm tail:(&"INTERSECT" @SetOperator @QueryTerm @End)* {
      return tail.reduce((left, [operator, right, end]) => ({ ...operator, left, right, span: spanOver(span(), end) }), head);
    }

SetOperator
  = . isAll:("ALL" { return true; } / "DISTINCT"? { return false; }) {
      return { kind: "set", operator: token().word, isAll, operatorSpan: span() };
    }

// The span of the token before.
End = &{ return true; } { return span(); }

QueryTerm = Select / Values / TableQuery / "(" @Query ")"

TableQuery = "TABLE" name:Name { return { kind: "table", name, span: span() }; }

Values
  = "VALUES" rows:Expressions {
      return { kind: "values", rows: rows.map((row) => (row.kind === "call" && row.name === "ROW" && row.args.length > 0 ? row.args : [row])), span: span() };
    }

Select = head:SelectList clauses:Clauses? { return node({ kind: "select", ...head, windows: [], ...clauses, span: span() }); }

SelectList
  = "SELECT" hints:Hints isDistinct:("DISTINCT" { return true; } / "ALL"? { return false; }) items:SelectItem|1.., ","| {
      return { hints, isDistinct, items, itemsSpan: span() };
    }

SelectItem
  = qualifier:(@Identifier ".")* "*" { return { expression: { kind: "star", qualifier, span: span() }, span: span() }; }
  / expression:Expression alias:("AS"? @Identifier)? { return node({ expression, alias, span: span() }); }

Clauses
  = "FROM" from:From where:Where? groupBy:GroupBy? having:Having? windows:("WINDOW" @NamedWindow|1.., ","|)? qualify:Qualify? {
      return { from, where, groupBy, having, windows: windows ?? [], qualify };
    }

Where = "WHERE" condition:Expression { return { condition, span: span() }; }

Having = "HAVING" condition:Expression { return { condition, span: span() }; }

Qualify = "QUALIFY" condition:Expression { return { condition, span: span() }; }

NamedWindow = name:Identifier "AS" window:Window { return { name, window }; }

GroupBy = "GROUP BY" "ALL"? items:Grouping|1.., ","| { return { items, span: span() }; }

Grouping
  = "GROUPING SETS (" items:Grouping|1.., ","| ")" { return { kind: "sets", items, span: span() }; }
  / ("ROLLUP" / "CUBE") "(" items:GroupingKeys|1.., ","| ")" { return { kind: token().word.toLowerCase(), items, span: span() }; }
  / "( )" { return { kind: "expressions", expressions: [], span: span() }; }
  / GroupingKeys

GroupingKeys
  = key:Expression { return { kind: "expressions", expressions: key.kind === "call" && key.name === "ROW" ? key.args : [key], span: span() }; }

From = head:FromItem joins:Join* { return joins.reduce((left, join) => ({ ...join, left }), head); }

Join
  = ("," / "CROSS JOIN") right:FromItem { return { kind: "join", type: "cross", right, isNatural: false, span: span() }; }
  / natural:"NATURAL"? type:JoinType "JOIN" right:FromItem
    condition:("ON" on:Expression { return { on }; } / "USING" using:Identifiers { return { using }; })? {
      return { kind: "join", type, right, isNatural: natural !== null, ...condition, span: span() };
    }

JoinType = ("LEFT" / "RIGHT" / "FULL") "OUTER"? { return token().word.toLowerCase(); } / "INNER"? { return "inner"; }

FromItem
  = Open @join:From &{ return join.kind === "join"; } ")"
  / input:Input alias:Alias? { return node({ ...input, alias, span: span() }); }

Alias = "AS"? name:Identifier columns:Identifiers? { return node({ name, columns }); }

Input
  = lateral:"LATERAL"? query:Subquery { return { kind: "query", query, isLateral: lateral !== null }; }
  / "LATERAL"? "UNNEST (" operands:Expressions ")" ordinality:"WITH ORDINALITY"? {
      return { kind: "unnest", operands, withOrdinality: ordinality !== null };
    }
  / lateral:"LATERAL"? "TABLE (" invoked:PlainCall ")" { return { kind: "function", call: invoked, isLateral: lateral !== null }; }
  / &(Name "(") invoked:PlainCall { return { kind: "function", call: invoked, isLateral: false }; }
  / name:Name !"(" hints:Hints asOf:("FOR SYSTEM_TIME AS OF" @Expression)? { return { kind: "table", name, hints, asOf }; }
