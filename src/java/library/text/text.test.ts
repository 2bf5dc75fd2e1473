import { expect, test } from "vitest";
import { printedJava, runJava } from "../../../testing/java.ts";

// What a plain JVM can check is in `programs/Strings.java`, and in the random texts of `flink/java`.

const program = (body, imports = []) =>
  `${imports.map((name) => `import ${name};`).join(" ")} public class Job { public static void main(String[] args) throws Exception {\n${body}\n} }`;

async function expectValues(imports, values) {
  const body = Object.keys(values).map(
    (code) =>
      `try { System.out.println(java.util.Arrays.deepToString(new Object[] {${code}})); } catch (Exception e) { System.out.println("[" + e + "]"); }`,
  );
  const printed = await printedJava(program(body.join("\n"), imports), { workers: 1 });
  expect(Object.fromEntries(Object.keys(values).map((code, place) => [code, printed[place].slice(1, -1)]))).toEqual(
    values,
  );
}

test("Commons Lang gives what its versions 3.12 and 2.6 do", () =>
  expectValues(
    ["", ".math", ".tuple", ".builder"].map((name) => `org.apache.commons.lang3${name}.*`),
    {
      'StringUtils.isBlank(null), StringUtils.isNoneEmpty("a", "")': "true, false",
      'StringUtils.isNumeric(""), org.apache.commons.lang.StringUtils.isNumeric("")': "false, true",
      'StringUtils.split(",,a, b,,Ab,", ", ", 2)': "[a, b,,Ab,]",
      'StringUtils.splitPreserveAllTokens(",a,,", \',\').length, StringUtils.splitByWholeSeparator("a,", ",").length':
        "4, 2",
      "StringUtils.join(\"a\", null, 1), StringUtils.join(new double[] {1, 2}, ';')": "a1, 1.0;2.0",
      'StringUtils.center("a", 8, "xy"), StringUtils.substring("hello", 1, -2)': "xyxaxyxy, el",
      'StringUtils.substringAfterLast("a.b.c", "."), StringUtils.substringBefore("ab", ",")': "c, ab",
      'StringUtils.abbreviate("hello", 2)': "java.lang.IllegalArgumentException: Minimum abbreviation width is 4",
      'NumberUtils.toInt(" 1"), NumberUtils.isCreatable("09"), NumberUtils.isParsable("1.")': "0, false, false",
      "ArrayUtils.toString(new Object[] {new int[] {3, 1}, null, 1.0})": "{{3,1},<null>,1.0}",
      'Pair.of("a", null), Pair.of("a", 1).equals(java.util.Map.entry("a", 1))': "(a,null), true",
      'Validate.notEmpty("", "%s is empty", "x")': "java.lang.IllegalArgumentException: x is empty",
      'new ToStringBuilder("", ToStringStyle.SHORT_PREFIX_STYLE).append("a", 1f).append("b", null)':
        "String[a=1.0,b=<null>]",
      'RandomUtils.nextInt(5, 5), RandomStringUtils.randomNumeric(9).matches("[0-9]{9}")': "5, true",
    },
  ));

test("Java's own oddities in numbers are kept", () =>
  expectValues(["java.text.DecimalFormat", "java.math.BigDecimal"], {
    "5.37710981E25f, 2e23, 1e23, 2e-3, Double.MIN_VALUE":
      "5.3771096E25, 1.9999999999999998E23, 9.999999999999999E22, 0.002, 4.9E-324",
    'new DecimalFormat("0.000").format(0.0005), new DecimalFormat("0.0").format(0.05)': "0.000, 0.1",
    'String.format("%.1g", new BigDecimal("9.5255"))': "1e+01",
  }));

test("loggers write from INFO up, and not to standard output", async () => {
  const { stdout, lines } = await runJava(
    program(String.raw`
      org.slf4j.Logger log = org.slf4j.LoggerFactory.getLogger(Job.class);
      log.debug("hidden");
      log.info("{} \\{} {} {}", 1.0, new int[] {1, 2});
      log.error("bad {}", "line", new IllegalStateException("why"));
      org.apache.log4j.Logger.getLogger("org").setLevel(org.apache.log4j.Level.ERROR);
      org.apache.log4j.Logger.getLogger("org.shop").warn("hidden");
      java.util.logging.Logger.getLogger("shop").log(java.util.logging.Level.WARNING, "{0} left", 1200);`),
    { workers: 1 },
  );
  expect(stdout).toBe("");
  expect(lines.map(({ level, text }) => [level, text])).toEqual([
    ["log", "INFO Job - 1.0 {} [1, 2] {}"],
    ["error", "ERROR Job - bad line\njava.lang.IllegalStateException: why\n\tat Job.main(Job.java:6)"],
    ["warn", "WARN shop - 1,200 left"],
  ]);
});

test("a pattern that backtracks without end on a JVM is answered", () =>
  expectValues([], { '("a".repeat(60) + "!").matches("((a+)+)+b")': "false" }));

test.each([
  [String.raw`"a".repeat(60).matches("((a+)+)+\\1b")`, "slowPattern"],
  ["new Thread(() -> {}).start()", "noThreads"],
  ['"ab".repeat(2_000_000_000)', "tooLarge"],
  ['String.format("%2000000000d", 1)', "tooLarge"],
  ["java.math.BigInteger.TEN.pow(999_999_999)", "tooLarge"],
  ['new java.math.BigDecimal("1e999999999").add(java.math.BigDecimal.ONE)', "tooLarge"],
  ['String.format(java.util.Locale.CHINA, "%tB", 0L)', "unsupportedFormat"],
  ['"a".getBytes("GBK")', "unsupportedCharset"],
  ['String.format(new java.util.Locale("ar"), "%d", 1)', "unsupportedLocale"],
])("%s is refused at its line, and Java cannot catch that", async (code, name) => {
  const { failure } = await runJava(program(`try { ${code}; } catch (Throwable e) {}`), { workers: 1 });
  expect(failure).toMatchObject({ line: 2, coded: { code: `javaText.${name}` } });
});
