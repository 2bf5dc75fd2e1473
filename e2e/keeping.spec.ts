// Ordinary slips, after which nothing may be lost and there is always a way forward.
import { expect, test, visit } from "./playground.ts";

const EXAMPLE = "Four records, four fates";
const FIRST_EXPORT = "user,time\nann,2024-05-03 10:00:00\nbob,2024-05-03 10:00:05\n";
const SECOND_EXPORT = "user,time\nzoe,2024-06-01 08:00:00\n";

test("a file with a name that is taken replaces nothing until the user says so", async ({ app }) => {
  await app.drop("export.csv", FIRST_EXPORT);
  await app.createPipeline();
  await app.sendEvent("typed,2024-05-03 10:00:09");
  await app.saved();
  const old = [/ann/, /bob/, /typed/];

  await app.drop("export.csv", SECOND_EXPORT);
  await expect(app.dialog).toContainText("“export” already has a different file named export.csv");
  await app.reload();
  await expect(app.rows("Input")).toHaveText(old);

  await app.drop("export.csv", SECOND_EXPORT);
  await app.button("With this code").click();
  await expect(app.rows("Input")).toHaveText([/zoe/]);
  await app.example("export");
  await expect(app.rows("Input")).toHaveText(old);

  await app.drop("export.csv", SECOND_EXPORT);
  await app.button("Replace export.csv").click();
  await expect(app.rows("Input")).toHaveText([/zoe/]);
  await app.button("Undo").click();
  await expect(app.rows("Input")).toHaveText(old);
});

test("one's own clicks.csv gets its preview and a workspace, and the example stays", async ({ app }) => {
  await app.drop("clicks.csv", FIRST_EXPORT);
  await expect(app.dialog.getByRole("cell", { name: "ann" })).toBeVisible();
  await app.createPipeline();
  await expect(app.rows("Input")).toHaveText([/ann/, /bob/]);
  await app.example(EXAMPLE);
  await expect(app.rows("Input")).toHaveCount(10);
});

test("a mistyped event is a bad row, which can be mended after a reload too", async ({ app, page }) => {
  await app.sendEvent("a,22ooo,1");
  const bad = app.rows("Input").filter({ hasText: "bad row" });
  await expect(bad).toHaveText([/^11a22ooo/]);
  await expect(app.region("Input")).toContainText("The run failed at row 11, which is line 12 of the file.");
  await app.saved();
  await app.reload();
  await expect(app.region("Output")).toContainText("no results until the pipeline runs");
  await bad.getByText("22ooo").dblclick();
  await page.getByRole("textbox", { name: "ts of row 11" }).fill("22000");
  await page.keyboard.press("Enter");
  await expect(app.marks("Row 11, key a, 22 s, on time")).toBeVisible();

  await app.sendEvent("only one cell");
  await expect(app.region("Input")).toContainText("Row 12: this row has 1 cell");
  await bad.getByText("only one cell").dblclick();
  await page.keyboard.type("a,40000,1");
  await page.keyboard.press("Enter");
  await expect(app.marks("Row 12, key a, 40 s, on time")).toBeVisible();
});

test("a socket's lines can be reached when they, or the code, fail the run", async ({ app }) => {
  await app.run('env.socketTextStream("localhost", 9999).map((line) => JSON.parse(line)).print();');
  await app.sendEvent("{oops");
  await expect(app.rows("Input")).toHaveText([/{oops.*bad row/]);
  await app.editor.fill("const = ;");
  await app.saved();
  await app.reload();
  await app.rows("Input").first().click();
  await app.button(/^Delete the row/).click();
  await expect(app.rows("Input")).toHaveCount(0);
});

test("rows that are deleted while the code is broken go from the table at once", async ({ app, page }) => {
  const code = await app.editor.inputValue();
  await app.editor.fill(`${code} const = ;`);
  await expect(app.failure).toContainText("Syntax error");
  await app.rows("Input").nth(1).click();
  for (const left of [9, 8, 7]) {
    await page.keyboard.press("Delete");
    await expect(app.rows("Input")).toHaveCount(left);
  }
  await expect(app.rows("Input").nth(1)).toContainText("13000");
  await app.editor.fill(code);
  await expect(app.marks(/^Row/)).toHaveCount(7);
});

test("an open cell is kept on leaving, and never lands on another row", async ({ app, page, context }) => {
  const second = await visit(context);
  await app.rows("Input").getByText("13000").dblclick();
  await second.rows("Input").first().click();
  await second.button(/^Delete the row/).click();
  await expect(app.rows("Input")).toHaveCount(9);
  await expect(page.getByRole("textbox", { name: /of row/ })).toHaveCount(0);

  await app.rows("Input").getByText("13000").dblclick();
  await page.keyboard.type("13555");
  page.on("dialog", (dialog) => dialog.dismiss());
  await page.close({ runBeforeUnload: true });
  await expect(second.rows("Input").nth(3)).toContainText("a13555");
});

test("Reset offers to bring the work back", async ({ app }) => {
  await app.sendEvent("c,30000,1");
  await app.button("Reset").click();
  await expect(app.rows("Input")).toHaveCount(10);
  await app.button("Bring my work back").click();
  await expect(app.rows("Input")).toHaveCount(11);
  await expect(app.button("Bring my work back")).toHaveCount(0);
});

test("Ctrl+Z stays in the workspace or the lesson that is shown", async ({ app, page }) => {
  await app.sendEvent("c,30000,1");
  await app.example("Count windows");
  await app.picker.press("ControlOrMeta+z");
  await expect(app.title()).toHaveText("Count windows");
  await page.goto("./#lesson=tumbling");
  await app.button("Next").press("ControlOrMeta+z");
  await expect(app.button("Undo")).toBeDisabled();

  await app.example(`${EXAMPLE} (edited)`);
  await expect(app.rows("Input")).toHaveCount(11);
  await app.picker.press("ControlOrMeta+z");
  await expect(app.rows("Input")).toHaveCount(10);
});

test("a second tab takes back nothing of the first's, and follows its list", async ({ app, page, context }) => {
  const second = await visit(context);
  await second.sendEvent("second,1,1");
  await expect(app.rows("Input")).toHaveCount(11);
  await app.sendEvent("first,1,1");
  await expect(second.rows("Input")).toHaveCount(12);
  await expect(second.button("Undo")).toBeDisabled();

  await second.button("Reset").click();
  await expect(app.alert("was reset in another tab")).toBeVisible();
  await expect(app.rows("Input").last()).toContainText("first");

  await app.choose("Workspace", "Rename");
  await page.getByRole("textbox", { name: "Name" }).fill("Harbour");
  await page.keyboard.press("Enter");
  await second.example("Harbour");
  await app.choose("Workspace", "Delete");
  await app.button("Delete").click();
  await expect(second.alert("Harbour was deleted in another tab.")).toBeVisible();
  await expect(second.picker).not.toContainText("Harbour");
});

test("after a new version has taken the old files away, the page stays and offers a reload", async ({ context }) => {
  const app = await visit(context);
  await app.sendEvent("c,30000,1");
  await app.settled();
  await app.page.route("**/assets/*", (route) => route.fulfill({ status: 404 }));
  for (const name of ["Share", "Course", "Export"]) {
    await app.button(name).click();
    await expect(app.alert("Tidemark may have been updated")).toBeVisible();
    await expect(app.marks(/^Row/)).toHaveCount(11);
    await app.page.keyboard.press("Escape");
  }

  await app.page.unroute("**/assets/*");
  await Promise.all([app.page.waitForEvent("load"), app.button("Reload").click()]);
  await expect(app.marks(/^Row/)).toHaveCount(11);
  expect(await app.shareLink()).toContain("#workspace=");
});

test("an error in drawing takes down only its pane, and at worst leaves a download", async ({ context }) => {
  const app = await visit(context);
  await app.page.evaluate(() => {
    const create = document.createElementNS.bind(document);
    document.createElementNS = (namespace, tag) => {
      if (self.failing?.test(tag)) throw new Error(`No ${tag} can be drawn.`);
      return create(namespace, tag);
    };
  });
  const failOn = (tags) => app.page.evaluate((pattern) => (self.failing = pattern), tags);

  await failOn(/^text$/);
  await app.sendEvent("c,30000,1");
  await expect(app.page.getByText("This part of the page could not be drawn")).toBeVisible();
  await failOn(undefined);
  await app.sendEvent("d,31000,1");
  await expect(app.marks(/^Row/)).toHaveCount(12);

  await failOn(/./);
  await app.editor.fill("// my last line");
  const button = app.alert("The page could not be drawn").getByRole("button", { name: "Download the workspace" });
  expect(JSON.parse((await app.downloaded(() => button.click())).bytes).code[0].text).toBe("// my last line");
});

test("the theme outlasts a reload", async ({ app }) => {
  await app.button(/dark/i).click();
  await app.reload();
  await expect(app.page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a link's error goes when a later link opens", async ({ app, page }) => {
  const link = await app.shareLink();
  await page.goto(link.slice(0, -20));
  await expect(app.alert("cut short")).toBeVisible();
  await page.goto(link);
  await expect(app.button("Keep")).toBeVisible();
  await expect(app.alert("cut short")).toHaveCount(0);
});
