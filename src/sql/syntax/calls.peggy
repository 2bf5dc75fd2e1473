// Function calls, and the functions that have a syntax of their own.

CallStart = FunctionName "("

FunctionName
  = parts:Identifier|2.., "."| {
      return parts.map(({ name }) => name).join(".").replace(/^(default_catalog\.)?default_database\./, "").toUpperCase();
    }
  / (&{ return list.isFunctionName(offset()); } / &("CAST" / "TRY_CAST")) . { return nameOf(token()).toUpperCase(); }

Call
  = &CallStart head:(SpecialCall / !SpecialName @PlainCall) nulls:NullTreatment?
    filter:("FILTER" "(" "WHERE" @Expression ")")? over:("OVER" @(Window / WindowName))? &{ return head.kind === "call" || !(nulls || filter || over); } {
      if (nulls) head.args.push(nulls);
      return filter || over || nulls ? node({ ...head, filter, over, span: span() }) : head;
    }

PlainCall
  = name:FunctionName "(" isDistinct:("DISTINCT" { return true; } / "ALL" { return null; })?
    given:(star:Star { return [{ value: star }]; } / Argument|.., ","|) nulls:NullTreatment? ")" {
      const args = [...given.map(({ value }) => value), ...(nulls ? [nulls] : [])];
      const argNames = given.some((each) => each.name) ? given.map((each) => each.name ?? undefined) : null;
      return node({ ...call(name, args, span()), isDistinct, argNames });
    }

Star = "*" { return { kind: "star", qualifier: [], span: span() }; }

NullTreatment = ("IGNORE NULLS" / "RESPECT NULLS") { return keyword(); }

Argument = name:(@Identifier "=>")? value:(TableArgument / Descriptor / !("DESCRIPTOR (") @ValueArgument) { return { name, value }; }

TableArgument = query:TableQuery keys:TablePartition? { return { kind: "table", query, partitionBy: keys ?? [], span: span() }; }

ValueArgument
  = value:Expression partitionBy:(&{ return value.kind === "subquery"; } @TablePartition)? {
      return partitionBy ? { kind: "table", query: value.query, partitionBy, span: span() } : value;
    }

TablePartition
  = "PARTITION BY" keys:(Identifiers / Identifier|1|) { return keys.map((key) => ({ kind: "name", parts: [key], span: key.span })); }

Descriptor = "DESCRIPTOR" columns:Identifiers { return { kind: "descriptor", columns, span: span() }; }

SpecialName
  = "CAST" / "TRY_CAST" / "EXTRACT" / "FLOOR" / "CEIL" / "CEILING" / "TIMESTAMPADD" / "TIMESTAMPDIFF" / "TRIM" / "SUBSTRING"
  / "POSITION" / "OVERLAY" / "JSON_EXISTS" / "JSON_VALUE" / "JSON_QUERY" / "JSON_OBJECT" / "JSON_OBJECTAGG" / "JSON_ARRAY"
  / "JSON_ARRAYAGG"

SpecialCall
  = name:(("CAST" / "TRY_CAST") { return words(); }) "(" operand:Expression "AS" type:CastType ")" {
      return { kind: "cast", operand, type, isTry: name === "TRY_CAST", span: span() };
    }
  / args:SpecialArguments { return call(token().word.replace("CEILING", "CEIL"), args.flat(Infinity).filter(Boolean), span()); }

SpecialArguments
  = "EXTRACT (" @TimeUnit "FROM" @Expression ")"
  / ("FLOOR" / "CEIL" / "CEILING") "(" @Expression @("TO" @TimeUnit)? ")"
  / ("TIMESTAMPADD" / "TIMESTAMPDIFF") "(" @TimeUnit "," @Expression "," @Expression ")"
  / "TRIM (" args:TrimArguments ")" { return args; }
  / "SUBSTRING (" @Expression ("FROM" / ",") @Expression @(("FOR" / ",") @Expression)? ")"
  / "POSITION (" @Arithmetic "IN" @Expression @("FROM" @Expression)? ")"
  / "OVERLAY (" @Expression "PLACING" @Expression "FROM" @Expression @("FOR" @Expression)? ")"
  / "JSON_EXISTS (" @Expression "," @Expression @ExistsBehavior? ")"
  / "JSON_VALUE (" @Expression "," @Expression @Returning? @ValueBehavior* ")"
  / "JSON_QUERY (" @Expression "," @Expression @Returning? @Wrapper? @QueryBehavior* ")"
  / "JSON_OBJECT (" @(!OnNull @JsonMember)|.., ","| @OnNull? ")"
  / "JSON_OBJECTAGG (" @JsonMember @OnNull? ")"
  / "JSON_ARRAY (" @(!OnNull @Expression)|.., ","| @OnNull? ")"
  / "JSON_ARRAYAGG (" @Expression @OnNull? ")"

TimeUnit "<unit>" = word:Word { return keyword(word.replace(/^SQL_TSI_/, "")); }

TrimArguments
  = side:(("BOTH" / "LEADING" / "TRAILING") { return keyword(); })? first:Expression? second:("FROM" @Expression)?
    &{ return first || (side && second); } {
      const space = { kind: "string", value: " ", span: span() };
      return [side ?? keyword("BOTH"), (second && first) ?? space, second ?? first];
    }

JsonMember = ("KEY" !("VALUE" / ":"))? @Expression ("VALUE" / ":") @Expression

OnNull = ("NULL" / "ABSENT") "ON NULL" { return keyword(); }

Returning
  = "RETURNING" type:CastType {
      return [keyword("RETURNING"), { kind: "cast", operand: { kind: "null", span: span() }, type, isTry: false, span: span() }];
    }

ExistsBehavior = ("TRUE" / "FALSE" / "UNKNOWN" / "ERROR") "ON ERROR" { return keyword(); }

OnFailure = "ON" ("EMPTY" / "ERROR") { return words(); }

ValueBehavior
  = ("NULL" / "ERROR") OnFailure { return keyword(); }
  / "DEFAULT" value:Expression when:OnFailure { return [keyword(`DEFAULT ${when}`), value]; }

QueryBehavior = ("NULL" / "ERROR" / "EMPTY" ("ARRAY" / "OBJECT")) OnFailure { return keyword(); }

Wrapper
  = "WITHOUT" "ARRAY"? "WRAPPER" { return keyword("WITHOUT ARRAY WRAPPER"); }
  / "WITH CONDITIONAL" "ARRAY"? "WRAPPER" { return keyword("WITH CONDITIONAL ARRAY WRAPPER"); }
  / "WITH" "UNCONDITIONAL"? "ARRAY"? "WRAPPER" { return keyword("WITH UNCONDITIONAL ARRAY WRAPPER"); }

WindowName = base:Identifier { return { base, partitionBy: [], orderBy: [], span: span() }; }

Window
  = "(" base:Identifier? keys:("PARTITION BY" @Expressions)? order:OrderBy? frame:Frame? ")" {
      return node({ base, partitionBy: keys ?? [], orderBy: order ?? [], frame, span: span() });
    }

Frame
  = ("ROWS" / "RANGE") bounds:("BETWEEN" @FrameBound "AND" @FrameBound / FrameBound|1|) {
      return node({ unit: token().word, start: bounds[0], end: bounds[1], span: span() });
    }

FrameBound
  = "UNBOUNDED PRECEDING" { return { kind: "unboundedPreceding", span: span() }; }
  / "UNBOUNDED FOLLOWING" { return { kind: "unboundedFollowing", span: span() }; }
  / "CURRENT ROW" { return { kind: "currentRow", span: span() }; }
  / size:Arithmetic kind:(("PRECEDING" / "FOLLOWING") { return words().toLowerCase(); }) { return { kind, offset: size, span: span() }; }
