// Names, strings, options and hints.

Identifier "<name>"
  = &{ return list.isName(offset()); } . {
      return { name: nameOf(token()), isQuoted: token().kind === "quoted", span: span() };
    }

Identifiers = "(" @Identifier|1.., ","| ")"

Name = parts:Identifier|1.., "."| { return { parts, span: span() }; }

Word "<word>" = &{ return token()?.kind === "word"; } . { return words(); }

StringToken = "<string>" { return token(); }

Text = text:StringToken { return stringValue(text); }

Count = "<integer>" { return { value: Number(token().text), span: span() }; }

Precision = "(" @Count ")"

OptionText = "<string>" { return { text: stringValue(token()), span: span() }; }

Option = key:OptionText "=" value:OptionText { return { key: key.text, value: value.text, keySpan: key.span, valueSpan: value.span }; }

Hints = hints:("/*+" @Hint|1.., ","| "*/")? { return hints ?? []; }

Hint
  = name:Identifier given:("(" @HintArgument|.., ","| ")")? {
      return { name: name.name.toUpperCase(), options: (given ?? []).filter((each) => "key" in each), span: span() };
    }

HintArgument
  = Option
  / key:Identifier "=" value:OptionText { return { key: key.name, value: value.text, keySpan: key.span, valueSpan: value.span }; }
  / Identifier
  / Literal
