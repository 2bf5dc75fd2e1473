import { defineMessages } from "../message.ts";
import { number } from "./grammar.ts";

/** Where javac has words for a mistake, they come first, since people search for them. */
export const javaSyntaxMessages = defineMessages("javaSyntax", {
  tooLong: (most: number) =>
    `A Java file may have ${number(most)} characters at most. Put long lists of rows in a file.`,
  tooDeep: (most: number) => `More than ${most} brackets are open here. Move the inner part into a method.`,
  chainTooLong: (most: number) =>
    `More than ${most} operators, calls or statements are chained or nested here. Split them up with variables or methods.`,

  illegalCharacter: (character: string) => `illegal character: '${character}'`,
  lookalike: (found: string, meant: string) => `illegal character: '${found}'. Write ${meant} in its place.`,
  unclosedString: () => "unclosed string literal",
  unclosedCharacter: () => "unclosed character literal. A string stands in double quotes.",
  emptyCharacter: () => "empty character literal",
  unclosedTextBlock: () => "unclosed text block",
  textBlockOpening: () => "illegal text block open delimiter sequence, missing line terminator",
  unclosedComment: () => "unclosed comment",
  illegalEscape: (escape: string) => `illegal escape character. For a backslash, write two: \\${escape}`,
  illegalUnicodeEscape: () => "illegal unicode escape. For a backslash, write two: \\\\u",
  malformedNumber: (text: string) => `malformed number: ${text}`,
  integerTooLarge: () => "integer number too large",
  needsLongSuffix: (text: string) => `integer number too large. For a long, write ${text}L.`,
  floatTooLarge: () => "floating-point number too large",
  floatTooSmall: () => "floating-point number too small",

  expected: (symbol: string) => `${symbol} expected`,
  illegalExpression: () => "illegal start of expression",
  illegalType: () => "illegal start of type",
  typeExpected: () => "class, interface, enum, or record expected",
  endsEarly: () => "reached end of file while parsing",
  notAStatement: () => "not a statement",
  without: (word: string, missing: string) => `'${word}' without '${missing}'`,
  orphaned: (word: string) => `orphaned ${word}`,
  loneTry: () => "'try' without 'catch', 'finally' or resource declarations",
  noReturnType: () => "invalid method declaration; return type required",
  declarationNotAllowed: () => "variable declaration not allowed here",
  repeatedModifier: () => "repeated modifier",
  varargsNotLast: () => "varargs parameter must be the last parameter",
  mixedCases: () => "different case kinds used in the switch",
  reservedWord: (word: string) => `<identifier> expected. ${word} is a reserved word, so choose another name.`,
  unclosedBrace: (problem: string, line: number) => `${problem}. The { in line ${line} seems to lack its }.`,
  extraBrace: (problem: string, line: number) => `${problem}. The } in line ${line} seems to be one too many.`,
  outsideMethod: (problem: string) => `${problem}. A statement must stand inside a method.`,
  ellipsis: () => "These dots stand for code that was left out. Write that code, or remove them.",
  htmlEntity: (found: string, meant: string) =>
    `${found} was copied from a web page's source. Write ${meant} in its place.`,
  lineNumbers: () => "Line numbers were copied along with the code. Remove them.",
  modules: () => "A module declaration is not needed here. Remove it.",
  patterns: () => "Patterns for records and in a switch are newer than Java 17. Use if with instanceof instead.",

  lombokUnsupported: (name: string) => `Lombok's ${name} is not supported. Write out the code that it stands for.`,
  lombokTooLarge: (most: number) =>
    `With what Lombok adds, this class has more than ${number(most)} members. Split it up.`,
  lombokSingularType: (type: string) => `@Singular does not work on ${type} here. Use a List, a Set or a Map.`,
  lombokSingularName: (name: string) => `The singular of ${name} is not known. Give it, as in @Singular("item").`,
  lombokDefault: () => "@Builder.Default requires an initializing expression (' = something;').",
});
