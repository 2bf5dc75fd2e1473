import { expect, test } from "vitest";
import { translate } from "../messages/message.ts";
import { translations } from "../messages/zh/translations.ts";
import { flawsOf, HAN } from "../testing/chinese.ts";
import { run } from "../testing/run.ts";

/** A failure as the Chinese page shows it, once it has been posted there. */
async function inChinese(body, options?) {
  const { message, coded } = structuredClone((await run(body, options)).failure);
  if (coded) expect(coded.text).toBe(message);
  return coded ? translate(coded, translations) : message;
}

test.each([
  "env.fromElements(1).keyBy(() => null).sum(0).print();",
  'env.fromElements({ a: 1 }).keyBy(() => 0).sum("b").print();',
  "env.setParallelism(0);",
  "env.fromElements(1).forward().print().setParallelism(2);",
  'env.fromElements(1).map((n) => n).returns(new TypeHint("Foo<Long>")).print();',
  "env.fromElements(1).windowAll(TumblingEventTimeWindows.of(10, 20)).sum(0).print();",
  "env.fromElements(1).windowAll(TumblingEventTimeWindows.of(10)).sum(0).print();",
  'env.fromElements("01/02/2026").map((text) => toTimestamp(text)).print();',
  "env.fromElements(1).process((n, ctx) => ctx.timerService().registerEventTimeTimer(1)).print();",
  "env.getConfig().disableGenericTypes(); env.fromElements({ a: 1 }, { a: true }).print();",
  "env.fromElements(1).map(() => [() => {}]).rebalance().print();",
  "env.fromElements(1).flatMap((n, out) => { for (;;) out.collect(n); }).filter(() => false).print();",
  "env.fromElements(1).iterate();",
  "env.setRuntimeMode(Symbol());",
  "env.fromElements(1).map(class Parser {});",
  'import "fs";',
  "setTimeout(() => {});",
  "throw 5;",
])("%s fails in Chinese", async (body) => {
  const chinese = await inChinese(body);
  expect(chinese).toMatch(HAN);
  expect(flawsOf(chinese)).toEqual([]);
});

test.each([
  ["TumblingEventTimeWindows.of(0);", "窗口大小必须大于零，实际却是 0 s。"],
  [
    "env.fromElements({ a: [1.5] }).returns(Types.POJO({ a: Types.LIST(Types.INT) })).name('订单').print();",
    "订单输出的 { a: [1.5] } 不符合类型 POJO(a: List<Integer>)。字段 a[0] 应为 Integer，实际却是 1.5。该类型是 32 位整数。",
  ],
  [
    'new Watermark("A watermark. 中a");',
    'watermark 必须是整数毫秒，实际却是 "A watermark. 中a"。字符串请用 toTimestamp(…) 转换；如果内容是数字，则用 Number(…)。',
  ],
  ["f(1 2);", '语法错误：出现了意外的符号，此处应为 ","'],
  ["1 +* 2;", "语法错误：出现了意外的符号"],
  ["a \u0001 b;", "语法错误：出现了意外的字符 '\u0001'"],
  ['"a', "语法错误：字符串没有结束"],
  ["`a", "语法错误：模板字符串没有结束"],
  ["/* a", "语法错误：注释没有结束"],
  ["x = /a", "语法错误：正则表达式没有结束"],
  ["let a; let a;", "语法错误：Identifier 'a' has already been declared"],
])("%s is worded %s", async (body, chinese) => expect(await inChinese(body)).toBe(chinese));

test("a run that is too large to trace says so in Chinese", async () => {
  const chinese = await inChinese("env.fromSequence(1, 2000).print();", { trace: true, maxEvents: 1000 });
  expect(chinese).toMatch(/^运行已中止：已达到 1,000 步，/);
});

test("a file's bad row and the engine's remarks are in Chinese", async () => {
  const files = { "t.csv": "a,b\n1,2\n3,4\n5,6,7\n6,7\n" };
  expect(await inChinese('env.readCsv("t.csv").print();', { files })).toMatch(
    /^t\.csv 的文本行 4：这一行有 3 个单元格/,
  );
  const { lines } = await run('env.readCsv("t.csv", { skipBadRows: true }).print();', { files });
  expect(translate(lines.find(({ kind }) => kind === "log").coded, translations)).toMatch(/^t\.csv 的文本行 4/);
});

test.each([
  ['throw new Error("left() was called on a Right.");', "left() was called on a Right."],
  ["null.a;", "TypeError: Cannot read properties of null (reading 'a')"],
  ['try { Either.Right(1).left(); } catch (e) { e.message = "mine"; throw e; }', "mine"],
  [
    "try { Either.Right(1).left(); } catch (e) { e.coded.args.push(() => {}); throw e; }",
    "left() was called on a Right.",
  ],
])("%s keeps the script's own words", async (body, message) => expect(await inChinese(body)).toBe(message));
