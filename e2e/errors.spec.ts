import { boxOf, expect, linkTo, Playground, scriptOf, test } from "./playground.ts";

const MISSPELT_KEY = `env.fromElements({ key: "a", n: 1 })
  .keyBy((row) => row.kye)
  .sum("n")
  .print();`;
const WITH_REMARKS = `env.fromElements(1).map(() => Math.random())
  .sinkTo(tidemark.MySqlSink.of("shop", { table: "visits" }));`;

test("a failing key selector is marked on its own line", async ({ app, page }) => {
  await app.run(MISSPELT_KEY);
  await expect(app.failure).toContainText("Line 4 A key cannot be null or undefined");
  await app.monacoLoaded();
  const mark = page.locator(".editor-error-line");
  const line = page.locator(".view-line", { hasText: ".keyBy(" });
  await expect(mark).toHaveCount(1);
  await expect.poll(async () => (await boxOf(mark)).y - (await boxOf(line)).y).toBe(0);
});

test("an English page loads no Chinese, even for its dialogs", async ({ page }) => {
  const scripts = [];
  page.on("response", (response) => /\/assets\/(?!flink-export).*\.js$/.test(response.url()) && scripts.push(response));
  const app = await new Playground(page).open(linkTo({ code: scriptOf(WITH_REMARKS) }));
  await app.button("Review and write…").click();
  await expect(app.dialog).toContainText("Record 1 cannot be sent");
  await app.button("Close").click();
  await app.choose("Export", "Flink project");
  await expect(app.dialog).toContainText("Your pipeline in Java");
  expect(scripts.length).toBeGreaterThan(5);
  for (const script of scripts) expect(/\p{sc=Han}。/u.test(await script.text()), script.url()).toBe(false);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("errors of a run, a workspace, a sink and the export are Chinese", async ({ page }) => {
    const app = await new Playground(page).open(linkTo({ code: scriptOf(MISSPELT_KEY) }));
    await expect(app.alert("key 不能是 null 或 undefined").filter({ visible: true })).toContainText("代码第 4 行");

    await page.goto(linkTo({ code: "", settings: { wait: "soon" } }));
    await expect(app.alert("内容已损坏")).toContainText(
      'settings.wait 处有误：未通过类型检查：应为 number，实际却是 "soon"',
    );

    await app.open(linkTo({ code: scriptOf(WITH_REMARKS) }));
    await app.button(/写入…$/).click();
    await expect(app.dialog.getByRole("alert")).toContainText("写入表需要至少有一个字段的对象");
    await app.button("关闭").click();
    await app.choose("导出", "Flink 项目");
    await expect(app.dialog.getByRole("list", { name: "注意事项" })).toContainText("在 Java 中会给出不同的数");
  });
});
