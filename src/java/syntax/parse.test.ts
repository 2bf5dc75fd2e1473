import { beforeAll, describe, expect, test } from "vitest";
import { withCompletionMark } from "./completion.ts";
import { JavaSyntaxError, loadParser, mayDeclare, outlineJava, parseJava } from "./index.ts";

beforeAll(loadParser);

const inMain = (statements) => `class A {\n  void m() {\n    ${statements}\n  }\n}\n`;
const expressionOf = (text) => parseJava(`class A { int x = ${text}; }`)[0].types[0].members[0].initializer;
const membersOf = (text) => parseJava(text)[0].types[0].members;

/** The line of the mistake, the text that is marked, and the message. */
function mistakeIn(text) {
  try {
    parseJava(text);
  } catch (error) {
    if (!(error instanceof JavaSyntaxError)) throw error;
    return [error.span.line, text.slice(error.span.start, error.span.end), error.message];
  }
}

function bracketed(node) {
  const [operand, target] = [node.operand, node.target].map((part) => part && bracketed(part));
  if (node.kind === "binary") return `(${bracketed(node.left)} ${node.operator} ${bracketed(node.right)})`;
  if (node.kind === "increment" && !node.isPrefix) return `(${operand}${node.operator})`;
  if (operand) return `(${node.operator ?? `${node.type.name}:`}${operand})`;
  if (node.qualifier) return `${node.qualifier.name}'s ${node.kind}`;
  return target ? `${target}.${node.name}` : (node.name ?? node.kind);
}

test.each([
  ["(a.b) + c * d", "(a.b + (c * d))"],
  ["(A.this.b) - c", "(A's this.b - c)"],
  ["(int) -a * b", "((int:(-a)) * b)"],
  ["-a++", "(-(a++))"],
  ["(long) ~a-- + b", "((long:(~(a--))) + b)"],
  ["A.super::b", "A's super.b"],
  ["a < b >> c", "(a < (b >> c))"],
  ["record + module + \\u0061b", "((record + module) + ab)"],
])("%s is %s", (text, tree) => expect(bracketed(expressionOf(text))).toBe(tree));

test.each([
  ["1__0", "int", 10],
  ["0_17", "int", 15],
  ["0xFFFF_FFFF", "int", -1],
  ["0x1f", "int", 31],
  ["0b10L", "long", 2n],
  ["-2147483648", "int", -(2 ** 31)],
  ["-9223372036854775808L", "long", -(2n ** 63n)],
  ["09.5", "double", 9.5],
  ["1e1_0", "double", 1e10],
  ["0x1.8p1", "double", 3],
  ["0x1p-1074", "double", Number.MIN_VALUE],
  [".1f", "float", Math.fround(0.1)],
  ["1.0000001788139343261718749f", "float", 1 + 2 ** -23],
  ["'\\u0041'", "char", 65],
  ["'\\u005c\\u005c'", "char", 92],
  ['"\\\\u0041\\s\\400"', "string", "\\u0041  0"],
  ['"""\r\n   a  \r\n     b\\\r\n   "c"\\s\r\n\r\n  """', "string", ' a\n   b "c" \n\n'],
])("the literal %j is the %s that javac makes of it", (text, type, value) => {
  expect(expressionOf(text)).toMatchObject({ kind: "literal", type, value });
});

test.each([
  ["int a = 1\n    a++;", 3, "1", "';' expected"],
  ["f(a, g(b);", 3, ")", "')' expected"],
  ["b = a[1;", 3, "1", "']' expected"],
  ["for (int i = 0, i < 2; i++) {}", 3, "i", "';' expected"],
  ["if a > 1) {}", 3, "if", "'(' expected"],
  ["Map<String, Long m = f();", 3, "Long", "> expected"],
  ["int a = ;", 3, ";", "illegal start of expression"],
  ["a.b().\n;", 3, ".", "<identifier> expected"],
  ["a + 1;", 3, "a + 1", "not a statement"],
  ["if (a) b();;\n    else c();", 4, "else", "'else' without 'if'"],
  ["try {}\n    a();", 3, "try", /^'try' without 'catch'/],
  ["int class = 1;", 3, "class", /class is a reserved word/],
  ["if (a) int b = 1;", 3, "int b = 1;", "variable declaration not allowed here"],
  ['f("a);', 3, '"a);', "unclosed string literal"],
  ["f('ab');", 3, "'ab'", /^unclosed character literal/],
  ['s.split("\\d");', 3, '"\\d"', /^illegal escape character.*\\\\d$/],
  ["long a = 1700000000000;", 3, "1700000000000", /write 1700000000000L/],
  ["f(1e999);", 3, "1e999", "floating-point number too large"],
  ["f(12ab);", 3, "12ab", "malformed number: 12ab"],
  ["/* a", 3, "/*", "unclosed comment"],
  ["f(“a”);", 3, "“", `illegal character: '“'. Write " in its place.`],
  ["f()；", 3, "；", /Write ; in/],
  ["f(\0);", 3, "\0", "illegal character: '\\u0000'"],
  ["List&lt;A&gt; a = b;", 3, "&lt;", /Write < in/],
  ["a();\n    ...", 4, "...", /left out/],
  ["switch (a) { case String s -> f(); }", 3, "String s", /newer than Java 17/],
  ["if (a) {\n      b();\n    c();", 7, "}", /^reached end of file while parsing. The \{ in line 3/],
  ["if (a) {\n      b();\n  }\n  public void n() {", 6, "public", /^illegal start of expression. The \{ in line 3/],
  ["if (a)\n      b();\n    }\n    c.d();", 6, "(", /^<identifier> expected. The \} in line 5/],
])("in a method, %j is a mistake", (statements, line, marked, message) => {
  const text = typeof message === "string" ? message : expect.stringMatching(message);
  expect(mistakeIn(inMain(statements))).toEqual([line, marked, text]);
});

test.each([
  ["class A {\n  System.out.println(1);\n}", 2, /inside a method/],
  ["class A {\n  B() {}\n}", 2, /return type required/],
  ["class A {\n}\n}", 3, /^class, interface, enum, or record expected/],
  ["import a.b\nclass A {}", 1, /^';' expected/],
  ["1 class A {\n2   int a;\n3   int b;\n4 }", 1, /Line numbers/],
  ["import lombok.*;\nclass A {\n  @Builder A(@Singular List<B> sheep) {}\n}", 3, /singular of sheep is not known/],
])("the file %j has a mistake", (text, line, message) => {
  expect(mistakeIn(text)).toEqual([line, expect.anything(), expect.stringMatching(message)]);
});

describe("pasted text", () => {
  const CLEAN = "package p;\nclass A {\n  int a = 1; // one\n  int b;\n}\n";
  const placesIn = (text) => membersOf(text).map(({ name, nameSpan }) => [name, text[nameSpan.start], nameSpan.line]);

  test.each([
    ["a byte order mark", `\ufeff${CLEAN}`, 0],
    ["Windows' line breaks", CLEAN.replaceAll("\n", "\r\n"), 0],
    ["lone carriage returns", CLEAN.replaceAll("\n", "\r"), 0],
    ["spaces of the web", CLEAN.replaceAll("  ", "\u00a0\u3000\u200b"), 0],
    ["a closing fence", `${CLEAN}\`\`\`\n`, 0],
    ["prose and other blocks", `Here's how:\n\`\`\`java\n${CLEAN}\`\`\`\nThen:\n\`\`\`sh\nmvn package\n\`\`\`\n`, 2],
  ])("may have %s", (_, text, shift) => {
    expect(placesIn(text)).toEqual([
      ["a", "a", 3 + shift],
      ["b", "b", 4 + shift],
    ]);
  });

  test("may be several files, each with its own package and imports", () => {
    const text = "package a;\nimport b.B;\npublic class A {}\npackage b;\npublic record B() {}\nimport c.*;\nenum C {}";
    const units = parseJava(text).map(({ packageName, imports, types }) => [
      packageName,
      imports[0]?.name,
      types[0].name,
    ]);
    expect(units).toEqual([
      ["a", "b.B", "A"],
      ["b", undefined, "B"],
      ["b", "c", "C"],
    ]);
    expect(outlineJava(text).map(({ classes }) => classes)).toEqual([["A"], ["B"], ["C"]]);
    expect(["A", "B", "c", "D"].map((name) => mayDeclare(text, name))).toEqual([true, true, false, false]);
  });

  test.each([
    "import a.B;\nvar b = B.class;\nf(b);\nstatic class C {}\nvoid f(Object o) {}",
    "void f(Object o) {}\npublic static void main(String[] args) {}\nclass C {}",
    "class C {}\nvoid f(Object o) {}\nvoid main() {}",
  ])("may lack its class: %j", (text) => {
    const members = membersOf(text).map(({ name, modifiers, parameters }) => [
      name,
      modifiers.at(-1),
      parameters.length,
    ]);
    expect(members).toEqual([
      ["f", "static", 1],
      ["main", "static", 1],
    ]);
    expect(outlineJava(text)).toEqual([{ packageName: "", classes: ["Main", "C"], hasMain: true }]);
  });
});

test.each([
  ["(".repeat(50_000), /More than 100 brackets/],
  [`a = 1${" + 1".repeat(2000)};`, /More than 500 operators/],
  [`a${".b()".repeat(600)};`, /More than 500 operators/],
  [`a = ${"!".repeat(2000)}b;`, /More than 500 operators/],
  [`${"A<".repeat(600)}A${">".repeat(600)} a;`, /More than 500 operators/],
  [`int${"[]".repeat(2000)} a;`, /More than 255/],
  [`@With class B { int ${Array.from({ length: 2000 }, (_, place) => `a${place}`)}; }`, /1,000 members/],
  [" ".repeat(300_000), /300,000 characters/],
])("input past a limit is refused (%#)", (statements, message) => {
  expect(mistakeIn(inMain(statements))[2]).toMatch(message);
});

test.each([
  ["a.‸", "a.M;"],
  ["a.ke‸y\n    b = 1;", "a.M;\n    b = 1;"],
  ["a.‸\n      .print();", "a.M\n      .print();"],
  ["f(e -> g(e.‸", "f(e -> g(e.M));"],
  ["f(e -> e.‸)\n    b();", "f(e -> e.M);\n    b();"],
  ["{ a.b‸}", "{ a.M;}"],
  ["a.‸ return b;", "a.M; return b;"],
  ["if (a.‸)", "if (a.M);"],
  ["f(A::‸);", "f(A::M);"],
  ['f("a.‸");', undefined],
  ["// a.‸", undefined],
  ["f(1.‸);", undefined],
])("for completion, %j is repaired", (statements, repaired) => {
  const text = inMain(statements);
  const marked = withCompletionMark(text.replace("‸", ""), text.indexOf("‸"));
  expect(marked?.replace("$complete$", "M")).toBe(repaired && inMain(repaired));
});
