import { beforeAll, describe, expect, test } from "vitest";
import "../library/index.ts";
import { COMPLETION_MARK, loadParser } from "../syntax/index.ts";
import { completionsAt, diagnosticsOf } from "./editor.ts";
import { checkProgram } from "./program.ts";
import { typeText } from "./types.ts";

beforeAll(loadParser);

/** Members go before a `|||`, and the statements of `main` after it. */
function program(code) {
  const [statements, members = ""] = code.split("|||").reverse();
  return `import java.util.*; public class Main { ${members}\npublic static void main(String[] args) { ${statements} } }`;
}

const filesOf = (texts) => Object.entries(texts).map(([name, text]) => ({ name, text }));

/** A `^` in the code marks where the diagnostic starts. */
function expectDiagnostic(marked, text, severity) {
  const source = program(marked);
  const found = diagnosticsOf(filesOf({ "Main.java": source.replace("^", "") }), 0);
  expect(found.map((each) => [each.severity, each.span.start, each.message.text])).toEqual([
    [severity, source.indexOf("^"), expect.stringContaining(text)],
  ]);
}

describe("mistakes are reported once, where they are", () => {
  test.each([
    ["int total = 0; ^totl++;", "cannot find symbol: variable totl. Did you mean total?"],
    ["^helper(1);", "cannot find symbol: method helper(int)."],
    ["^evnt.key.length();", "cannot find symbol: variable evnt."],
    ["record P(int size) {} ||| new P(1).^sise();", "cannot find symbol: method sise() in P. Did you mean size?"],
    ["List<String> l = null; l.sort(Comparator.comparing(s -> s.^length()).reversed());", "Only Object is known"],
    ['int n = ^"1";', "incompatible types: String cannot be converted to int."],
    ["int n = ^1L;", "possible lossy conversion from long to int."],
    ["byte b = ^200;", "possible lossy conversion from int to byte."],
    ["Long n = ^1;", "int cannot be converted to Long."],
    ["if (^1) {}", "int cannot be converted to boolean."],
    ["List<Long> l = ^Arrays.asList(1, 2);", "List<Integer> cannot be converted to List<Long>."],
    ["Comparator<String> c = (a, b) -> ^a;", "String cannot be converted to int."],
    ["Comparator<String> c = ^a -> 1;", "Comparator<String> takes (String, String)."],
    [
      "KeyedStream<Long, String> keyed = null; KeyedProcessFunction<Tuple, Long, Byte> f = null; keyed.process(^f);",
      "KeyedProcessFunction<Tuple,Long,Byte> cannot be converted to KeyedProcessFunction<String,Long,Byte>.",
    ],
    ["Object o = ^() -> {};", "Object is not a functional interface."],
    ['Integer n = ^(Integer) "1";', "String cannot be converted to Integer."],
    ['static void f(int n) {} ||| f(^"1");', "String cannot be converted to int."],
    ["static void f(int n) {} ||| ^f(1, 2);", "no suitable method found for f(int,int). Declared: f(int)."],
    ["static class A { A(int n) {} } ||| ^new A();", "no suitable constructor found for A()."],
    ["static void f(int a, long b) {} static void f(long a, int b) {} ||| ^f(1, 1);", "reference is ambiguous"],
    ["int n; ||| ^n = 1;", "non-static variable n cannot be referenced from a static context."],
    ["void f() {} ||| ^f();", "non-static method f() cannot be referenced from a static context."],
    ["class A {} ||| ^new A();", "an enclosing instance that contains A is required."],
    ["^new Comparator<String>();", "Comparator is abstract; cannot be instantiated."],
    [
      "static class ^A implements Comparable<A> {} |||",
      "does not override abstract method compareTo(A) in Comparable.",
    ],
    ["static class A { @Override public String ^tostring() { return null; } } |||", "does not override or implement"],
    ["static class A { public int ^toString() { return 1; } } |||", "return type int is not compatible with String."],
    ["static class A extends ^B {} static class B extends A {} |||", "cyclic inheritance"],
    ["static int f(int n) { if (n > 0) return 1;\n ^} |||", "missing return statement."],
    ["static int f() { while (true) { break; } ^} |||", "missing return statement."],
    ["return; ^int n;", "unreachable statement."],
    ["^break;", "break has nothing to jump to"],
    ["int n; if (args.length > 0) n = 1; int m = ^n;", "variable n might not have been initialized."],
    ["int n; try { n = args.length; } catch (Error e) {} ^n++;", "variable n might not have been initialized."],
    ["int n = 0; Runnable r = () -> Math.abs(^n); n++;", "lambda expression must be final or effectively final"],
    ["int n = 0; new Object() { void f() { ^n = 1; } };", "inner class must be final or effectively final"],
    ["final int n = 1; ^n = 2;", "cannot assign a value to final variable n."],
    ["record P(int x) {} ||| ^new P(1).x = 2;", "cannot assign a value to final variable x."],
    ["int n; { int ^n; }", "variable n is already defined."],
    ["Thread.^sleep(1);", "unreported exception InterruptedException"],
    ["^throw new Exception();", "unreported exception Exception"],
    ['boolean b = "a" ^== 1;', "bad operand types for binary operator '==': String and int."],
    ["int n = 1; n.^toString();", "int cannot be dereferenced."],
    ["List<^int> l;", "a class or an array is required, but this is int."],
    ["^Map<String> m;", "wrong number of type arguments"],
    ['for (char c : ^"abc") {}', "for-each not applicable to String"],
    ["switch (args.length) { case 1: case ^1: }", "duplicate case label."],
    ["enum E { A, B } ||| int n = switch (^E.A) { case A -> 1; };", "does not cover all possible input values."],
    ["Object o = args; if (o instanceof String s || ^s.isEmpty()) {}", "cannot find symbol: variable s."],
  ])("%s", (code, text) => expectDiagnostic(code, text, "error"));
});

test.each([
  "int n; if (args.length > 0 && (n = 1) > 0) n++;",
  "int n; while (true) { n = 1; break; } n++;",
  "int n; out: try { break out; } finally { n = 1; } n++;",
  "int n; switch (args.length) { case 0 -> n = 1; default -> throw new Error(); } Runnable r = () -> Math.abs(n);",
  "static int f() { for (;;) {} } static int g() { try { return 1; } finally { } } |||",
  "Object o = args; if (!(o instanceof String s)) return; s.length();",
  "static final int A = B.C + 1; interface B { int C = 'a'; } ||| switch (args.length) { case A: } byte b = A;",
  "try { Thread.sleep(1); } catch (RuntimeException | InterruptedException e) { e.getMessage(); }",
  "@lombok.SneakyThrows static void f() { Thread.sleep(1); } |||",
  "DataStream<Tuple2<String, Duration>> stream; Collector<Long> out = null; out.collect(1L);",
])("accepts %s", (code) => {
  expect(diagnosticsOf(filesOf({ "Main.java": program(code) }), 0)).toEqual([]);
});

describe("what is absent is no mistake, and causes none", () => {
  test.each([
    ["for (int n : ^Events.all()) if (n > 1) n++;", "cannot find symbol: class Events. Add the file"],
    ["^Event e = null; switch (e.kind) { case A: e.next().size += 1; }", "class Event."],
    ["static class A extends ^Base { int f() { return size + g(); } } ||| Runnable r = new A();", "class Base."],
    ["static class A implements Comparable<A> { public int compareTo(^Other o) { return 0; } } |||", "class Other."],
    ["Arrays.stream(Objects.requireNonNull(^Shop.all())).map(each -> each.name());", "class Shop."],
    ["new java.net.^Proxy(1);", "The class java.net.Proxy is not supported here."],
    ['int n = "a".^lenght();', "String.lenght() does not exist, or is not supported here. Did you mean length?"],
    ['"a".^charAt(1, 2);', "String.charAt(int,int) does not exist, or is not supported here. These are: charAt(int)."],
    [
      "new RichMapFunction<Long, Long>() { public Long map(Long n) { return n; } @Override public void ^clsoe() {} };",
      "so it would never be called. Did you mean close()?",
    ],
  ])("%s", (code, text) => expectDiagnostic(code, text, "warning"));
});

describe("files", () => {
  const main = (body = "") => `public static void main(String[] args) { ${body} }`;
  const classesOf = (texts) => checkProgram(filesOf(texts)).classes.map(({ symbol }) => symbol.binaryName);

  test("only the classes that the main class needs are checked", () => {
    const texts = { "Job.java": `class Job { ${main("new Used();")} }`, "Used.java": "class Used {}" };
    expect(classesOf({ ...texts, "Broken.java": "class Broken { int" })).toEqual(["Job", "Used"]);
  });

  test("an error names its file and its line there", () => {
    const texts = {
      "Job.java": `class Job { ${main("new A().n++;")} }`,
      "A.java": "class A {\n private int n = 1L; }",
    };
    expect(() => classesOf(texts)).toThrow("n has private access in A.");
    texts["Job.java"] = `class Job { ${main("new A();")} }`;
    expect(() => classesOf(texts)).toThrow(
      expect.objectContaining({ file: 1, span: expect.objectContaining({ line: 2, column: 18 }) }),
    );
  });

  test("the main class is the one that the file is named after, or is in another file", () => {
    const owner = (texts) => checkProgram(filesOf(texts)).main.owner.name;
    expect(owner({ "Job.java": `class Other { ${main()} } class Job { ${main()} }` })).toBe("Job");
    expect(owner({ "A.java": "class A {}", "B.java": `class B { static class C { ${main()} } }` })).toBe("B.C");
    expect(() => owner({ "A.java": "class A {}" })).toThrow("No class has a main method.");
  });

  test("a pasted class is found whatever its package, but one in a folder only in its own", () => {
    const job = `package a; import b.Event; class Job { ${main("new Event();")} }`;
    expect(classesOf({ "Job.java": job, "Event.java": "class Event {}" })).toEqual(["a.Job", "Event"]);
    expect(classesOf({ "a/Job.java": job, "c/Event.java": "package c; class Event {}" })).toEqual(["a.Job"]);
  });

  test("of two modules' classes with one name, the nearer is meant", () => {
    const texts = {
      "two/Job.java": `class Job { ${main("new Order();")} }`,
      "one/Order.java": "class Order { class One {} }",
      "two/Order.java": "class Order { class Two {} }",
    };
    expect(classesOf(texts)).toEqual(["Job", "Order", "Order$Two"]);
  });
});

test("a lambda in a Flink chain has the erased types that javac gives it", () => {
  const code = `DataStream<String> lines = null;
    lines.map(line -> Tuple2.of(line, 1L)).keyBy(pair -> pair.f1 / 2).reduce((a, b) -> a).flatMap((pair, out) -> {});`;
  const { classes } = checkProgram(filesOf({ "Main.java": program(code) }));
  const signatures = [];
  for (let call = classes[0].methods[0].body[1].expression; call.kind === "call"; call = call.target) {
    const [{ erasedParameters, erasedResult }] = call.args;
    signatures.unshift(`${erasedParameters.map(typeText)} → ${typeText(erasedResult)}`);
  }
  expect(signatures).toEqual(["String → Tuple2", "Tuple2 → Long", "Tuple2,Tuple2 → Tuple2", "Tuple2,Collector → void"]);
});

test("hundreds of generic arguments are not too many", () => {
  const items = Array.from({ length: 400 }, (_, n) => `new Tuple2<>("a", ${n}L)`);
  const { classes } = checkProgram(filesOf({ "Main.java": program(`var all = List.of(${items});`) }));
  expect(typeText(classes[0].methods[0].body[0].local.type)).toBe("List<Tuple2<String,Long>>");
});

describe("types that double again and again give a placed error", () => {
  const repeat = (each) => Array.from({ length: 40 }, (_, n) => each(n)).join(" ");
  const pair = "static class P<A, B> { P<P<A, B>, P<A, B>> next; } static <T> P<T, T> twice(T t) { return null; }";
  test.each([
    ["variables", `${pair} ||| var v0 = 1; ${repeat((n) => `var v${n + 1} = twice(v${n});`)}`],
    ["calls", `${pair} ||| Object o = ${repeat(() => "twice(")} 1 ${repeat(() => ")")};`],
    ["fields", `${pair} ||| Object o = twice(1)${repeat(() => ".next")};`],
    ["supertypes", `${pair} class C0<T> {} ${repeat((n) => `class C${n + 1}<T> extends C${n}<P<T, T>> {}`)} |||`],
  ])("%s", (_, code) => {
    expect(() => checkProgram(filesOf({ "Main.java": program(code) }))).toThrow("too large or too deeply nested");
  });
});

test("completion gives the members of a value with its type arguments, or what is in scope", () => {
  const at = (code) =>
    completionsAt(filesOf({ "Main.java": program(code.replace("^", COMPLETION_MARK)) }), 0).map(
      (each) => each.signature,
    );
  const members = at('List.of(Map.of("a", 1L)).forEach(map -> map.^());');
  expect(members).toContain("Long get(Object)");
  expect(members.filter((signature) => signature.includes(" of("))).toEqual([]);
  expect(at("int n = Integer.^;")).toContain("int MAX_VALUE");
  expect(at("static int limit; ||| long before; Object o = ^; long after;").slice(0, 4)).toEqual([
    "Object o",
    "long before",
    "String[] args",
    "int limit",
  ]);
});

test.each([
  ["totl++;", "cannot find symbol: variable totl. Did you mean total?"],
  ["Mth.abs(total);", "Mth"],
  ["Object type = NO_SUCH_TYPE;", "The field Types.NO_SUCH_TYPE does not exist, or is not supported here."],
])("a static import of all of a library's class is blamed only for a constant: %s", (statement, message) => {
  const source = `import static org.apache.flink.api.common.typeinfo.Types.*; ${program(`int total = 0; ${statement}`)}`;
  const [{ message: found }] = diagnosticsOf(filesOf({ "Main.java": source }), 0);
  expect(found.text).toContain(message);
  expect(found.text.includes("Types")).toBe(message.includes("Types"));
});
