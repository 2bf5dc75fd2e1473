Expression = head:Operand tail:(Infix Operand / Postfix)* { return applyOperators([head, tail].flat(Infinity)); }

Expressions = Expression|1.., ","|

// What binds tighter than BETWEEN, IN and LIKE.
Arithmetic = head:Operand tail:(ArithmeticInfix Operand)* { return applyOperators([head, tail].flat(Infinity)); }

Operand = Prefix* Suffixed

Prefix = ("NOT" / "+" / "-" !Number) { return { place: "prefix", name: words(), span: span() }; }

ArithmeticInfix = ("+" / "-" / "*" / "/" / "%" / "||") { return { place: "infix", name: words(), span: span() }; }

Infix
  = ArithmeticInfix
  / ("AND" / "OR" / "=" / "<>" / "<" / "<=" / ">" / ">=" / "IS" "NOT"? "DISTINCT FROM") {
      return { place: "infix", name: words(), span: span() };
    }

Postfix = operator:(IsTest / NegatableTest / Quantified) { return { place: "postfix", ...operator, span: span() }; }

IsTest
  = "IS" "NOT"? ("NULL" / "TRUE" / "FALSE" / "UNKNOWN") {
      const name = words();
      return { name: "IS", apply: (operand, whole) => call(name, [operand], whole) };
    }
  / "IS" not:"NOT"? "JSON" shape:(("VALUE" / "OBJECT" / "ARRAY" / "SCALAR") { return words(); })? {
      const word = keyword(shape ?? "VALUE");
      return { name: "IS", apply: (operand, whole) => negatedIf(not, call("IS JSON", [operand, word], whole)) };
    }

Quantified
  = written:(("=" / "<>" / "<" / "<=" / ">" / ">=") { return words(); })
    isAll:("ALL" { return true; } / ("ANY" / "SOME") { return false; }) query:Subquery {
      const opposites = { "=": "<>", "<>": "=", "<": ">=", "<=": ">", ">": "<=", ">=": "<" };
      const comparison = isAll ? opposites[written] : written;
      const test = { kind: "inQuery", query, ...(comparison !== "=" && { comparison }) };
      return { name: written, apply: (operand, whole) => negatedIf(isAll, { ...test, operand, span: whole }) };
    }

NegatableTest
  = not:"NOT"? test:(Between / In / Like) {
      return { name: test.name, apply: (operand, whole) => negatedIf(not, test.apply(operand, whole)) };
    }

Between
  = "BETWEEN" isSymmetric:("SYMMETRIC" { return true; } / "ASYMMETRIC"? { return false; }) low:Arithmetic "AND" high:Arithmetic {
      const name = isSymmetric ? "BETWEEN SYMMETRIC" : "BETWEEN";
      return { name: "BETWEEN", apply: (operand, whole) => call(name, [operand, low, high], whole) };
    }

In
  = "IN" query:Subquery { return { name: "IN", apply: (operand, whole) => ({ kind: "inQuery", operand, query, span: whole }) }; }
  / "IN" Open values:Expressions ")" { return { name: "IN", apply: (operand, whole) => call("IN", [operand, ...values], whole) }; }

Like
  = name:(("LIKE" / "SIMILAR TO") { return words(); }) pattern:Arithmetic escape:("ESCAPE" @Primary)? {
      return { name: "LIKE", apply: (operand, whole) => call(name, [operand, pattern, ...(escape ? [escape] : [])], whole) };
    }

Suffixed
  = head:Primary tail:Suffix* {
      const whole = span();
      const operand = tail.reduce((inner, { index, field, end }) => {
        const upToHere = spanOver(whole, end);
        return field ? { kind: "field", row: inner, field, span: upToHere } : call("ITEM", [inner, index], upToHere);
      }, head);
      return { operand, span: whole };
    }

Suffix
  = "[" index:Expression "]" { return { index, end: span() }; }
  / "." field:Identifier { return { field, end: span() }; }

// A bracket that does not hold a query.
Open = !{ return list.opensQuery(offset()); } "("

Subquery = &{ return list.opensQuery(offset()); } "(" @Query ")"

Primary
  = Literal
  / ComputedInterval
  / Case
  / "EXISTS" "(" query:Query ")" { return { kind: "exists", query, span: span() }; }
  / "ARRAY" "[" args:Expressions "]" { return call("ARRAY", args, span()); }
  / "MAP" "[" args:Expressions "]" { return call("MAP", args, span()); }
  / query:Subquery { return { kind: "subquery", query, span: span() }; }
  / Bracketed
  / Call
  / ("CURRENT_DATE" / "CURRENT_TIME" / "CURRENT_TIMESTAMP" / "LOCALTIME" / "LOCALTIMESTAMP") { return call(words(), [], span()); }
  / !("MAP [" / CallStart) name:Name { return { kind: "name", ...name }; }

// INTERVAL a MINUTE is a times one minute.
ComputedInterval
  = "INTERVAL" minus:("-" / "+" { return null; })? count:IntervalCount qualifier:IntervalQualifier &{ return !qualifier.to; } {
      const unit = { kind: "interval", text: minus ? "-1" : "1", ...qualifier, span: span() };
      return call("*", [count, unit], span());
    }

IntervalCount
  = "(" @Expression ")"
  / "<integer>" { return { kind: "number", text: token().text, span: span() }; }
  / name:Name { return { kind: "name", ...name }; }

Bracketed
  = Open args:Expressions ")" other:(&{ return args.length === 2; } "OVERLAPS" "(" @Expression|2, ","| ")")?
    qualifier:(&{ return args.length === 1 && args[0].name === "-" && args[0].args.length === 2; } @IntervalQualifier)? {
      if (qualifier) return call("-", [...args[0].args, keyword(qualifier.to ?? qualifier.from)], span());
      if (other) return call("OVERLAPS", [...args, ...other], span());
      return args.length === 1 ? args[0] : call("ROW", args, span());
    }

Case
  = "CASE" operand:Expression? branches:("WHEN" @When "THEN" @Expression)+ otherwise:("ELSE" @Expression)? "END" {
      const conditionOf = ({ values, span: where }) => {
        if (!operand) return values.length === 1 ? values[0] : call("ROW", values, where);
        return call(values.length === 1 ? "=" : "IN", [operand, ...values], where);
      };
      const args = branches.flatMap(([when, then]) => [conditionOf(when), then]);
      return call("CASE", [...args, otherwise ?? { kind: "null", span: span() }], span());
    }

When = values:Expressions { return { values, span: span() }; }

Number = ("<integer>" / "<number>") { return token().text; }

Literal
  = minus:"-"? text:Number { return { kind: "number", text: minus ? `-${text}` : text, span: span() }; }
  / StringLiteral
  / "<bytes>" { return { kind: "bytes", hex: hexDigits(token()), span: span() }; }
  / ("TRUE" / "FALSE") { return { kind: "boolean", value: words() === "TRUE", span: span() }; }
  / "NULL" { return { kind: "null", span: span() }; }
  / "UNKNOWN" { return { kind: "cast", operand: { kind: "null", span: span() }, type: { kind: "BOOLEAN" }, isTry: false, span: span() }; }
  / type:DateTimeKind text:Text { return { kind: "datetime", type, text, span: span() }; }
  / "INTERVAL" sign:(("-" / "+") { return words(); })? text:Text qualifier:IntervalQualifier {
      return { kind: "interval", text: (sign ?? "") + text, ...qualifier, span: span() };
    }

DateTimeKind
  = "TIMESTAMP WITH LOCAL TIME ZONE" { return "TIMESTAMP_LTZ"; }
  / ("DATE" / "TIME" / "TIMESTAMP") { return words(); }

// A string goes on in another that starts on a later line.
StringLiteral
  = parts:StringToken|1.., &{ return token()?.line > list.tokens[offset() - 1].line; }| escape:("UESCAPE" @Text)? {
      return { kind: "string", value: parts.map((part) => stringValue(part, escape || undefined)).join(""), span: span() };
    }
