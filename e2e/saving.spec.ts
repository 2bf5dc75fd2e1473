import { readFileSync } from "node:fs";
import { expect, scriptOf, test, visit } from "./playground.ts";

const FIXTURES = "src/workspace/fixtures/v1";
const EXAMPLE = "Four records, four fates";

/** Writes to the store as an earlier release did, from an address of the site where the page is not running. */
async function store(page, record) {
  await page.goto("./icon.svg");
  await page.evaluate(async ({ database, version, id, workspaces, files, views }) => {
    const values = { workspaces, views, files: files.map((file) => ({ ...file, bytes: Uint8Array.from(file.bytes) })) };
    const request = indexedDB.open(database, version);
    request.onupgradeneeded = () => Object.keys(values).forEach((name) => request.result.createObjectStore(name));
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction(Object.keys(values), "readwrite");
    for (const [name, value] of Object.entries(values)) transaction.objectStore(name).put(value, id);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    request.result.close();
  }, record);
}

async function expectTides(app) {
  await expect(app.title()).toHaveText("Tides 潮汐");
  await expect(app.page.getByRole("combobox", { name: /^Input/ })).toHaveValue("open");
  await expect(app.page.getByRole("combobox", { name: /^Watermarks/ })).toHaveValue("record");
  await expect(app.page.getByRole("slider", { name: "Playhead" })).toHaveAttribute("aria-valuetext", /^1000, /);
  await expect(app.rows("Input")).toHaveText([/Büsum/, /Büsum/]);
  await app.button("Go to the end").click();
  await expect(app.marks(/^Row/)).toHaveCount(6);
}

test("code, rows, settings and the playhead survive a reload", async ({ app, page }) => {
  await app.choose("Workspace", "New workspace");
  await app.choose("Workspace", "Rename");
  await page.getByRole("textbox", { name: "Name" }).fill("Harbour");
  await page.keyboard.press("Enter");
  await app.sendEvent("b,12000,8");
  await page.getByRole("combobox", { name: "Watermarks" }).selectOption("after each record");
  await expect(app.rows("Output")).toHaveCount(3);
  await app.settled();
  await app.button("Step back").click();
  await app.button("Step back").click();
  const playhead = page.getByRole("slider", { name: "Playhead" });
  const position = await playhead.getAttribute("aria-valuetext");
  await app.saved();

  await app.reload();
  await expect(app.title()).toHaveText("Harbour");
  await expect(playhead).toHaveAttribute("aria-valuetext", position);
  await expect(app.rows("Input").last()).toContainText("12000");
  await expect(page.getByRole("combobox", { name: "Watermarks" })).toHaveValue("record");
});

test("a changed example is kept until it is reset", async ({ app }) => {
  await app.sendEvent("c,1,1");
  await app.saved();
  await app.example("Count windows");
  await app.reload();
  await app.example(`${EXAMPLE} (edited)`);
  await expect(app.rows("Input")).toHaveCount(11);
  await app.button("Reset").click();
  await expect(app.title()).toHaveText(EXAMPLE);
  await app.reload();
  await expect(app.rows("Input")).toHaveCount(10);
});

test("a workspace can be duplicated and deleted", async ({ app }) => {
  await app.choose("Workspace", "Duplicate");
  await app.saved();
  await app.reload();
  await expect(app.title()).toHaveText(`Copy of ${EXAMPLE}`);
  await app.choose("Workspace", "Delete");
  await app.button("Delete").click();
  await expect(app.picker).not.toContainText("Copy of");
  await app.reload();
  await expect(app.picker).not.toContainText("Copy of");
});

test("a second tab follows the first, both ways", async ({ app, context }) => {
  const second = await visit(context);
  await app.sendEvent("first,1,1");
  await expect(second.rows("Input").last()).toContainText("first");
  await second.sendEvent("second,1,1");
  await expect(app.rows("Input").last()).toContainText("second");
  await expect(app.rows("Input")).toHaveCount(12);
});

test("when two tabs change a workspace unaware of each other, both changes are kept", async ({ app, context }) => {
  await context.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => {}));
  const second = await visit(context);
  await app.sendEvent("first,1,1");
  await app.saved();
  await second.sendEvent("second,1,1");
  await expect(second.alert("Both are kept")).toBeVisible();
  await second.saved();

  await second.reload();
  await expect(second.title()).toHaveText(`Copy of ${EXAMPLE}`);
  await expect(second.rows("Input").last()).toContainText("second");
  await second.example(`${EXAMPLE} (edited)`);
  await expect(second.rows("Input").last()).toContainText("first");
});

test("a full store is reported with a download, and what was saved stays", async ({ otherProfile, baseURL }) => {
  const blank = await otherProfile.newPage();
  await blank.goto("./icon.svg");
  const devtools = await otherProfile.newCDPSession(blank);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL).origin, quotaSize: 200_000 });
  const app = await visit(otherProfile);
  await app.sendEvent("kept,1,1");
  await app.saved();

  const rows = Array.from({ length: 60_000 }, (_, row) => Math.sin(row)).join("\n");
  await app.pick("big.txt", rows);
  await app.button("Only add the file").click();
  const alert = app.alert("storage is full");
  const { bytes } = await app.downloaded(() => alert.getByRole("button", { name: "Download the workspace" }).click());
  expect(JSON.parse(bytes).files[1]).toEqual({ name: "big.txt", text: rows });
  await expect((await visit(otherProfile)).rows("Input").last()).toContainText("kept");

  await app.button("Remove big.txt").click();
  await app.saved();
  await expect(alert).toHaveCount(0);
});

test("with no store at all the page works, and says that nothing is saved", async ({ app, page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(self, name, { get: refuse });
  });
  await app.reload();
  await app.sendEvent("c,1,1");
  await expect(app.rows("Input")).toHaveCount(11);
  await expect(app.alert("store nothing").getByRole("button", { name: "Download the workspace" })).toBeVisible();
});

test("a workspace whose code hangs opens, and can be mended", { tag: "@sweep" }, async ({ app, page }) => {
  await app.retype("while (true);");
  await app.saved();
  await page.reload();
  await expect(app.failure).toContainText("endless loop");
  await app.retype("env.fromElements(41).print();");
  await expect(app.rows("Output")).toHaveText([/41$/]);
});

test("a workspace survives its worker's death", async ({ app, page }) => {
  await page.clock.install();
  await app.pick(
    "script.ts",
    scriptOf("env.fromElements(1).map((n) => { self.close(); return n; }).rebalance().print();"),
  );
  await expect(async () => {
    await page.clock.runFor(8000);
    await expect(app.failure).toContainText("no sign of life for 30 s", { timeout: 500 });
  }).toPass({ intervals: [0] });
  await app.saved();
  await page.reload();
  await expect(app.title()).toHaveText("script.ts");
});

async function tabInLongRun(context) {
  const app = await visit(context);
  await app.pick("heavy.ts", scriptOf("env.fromSequence(1, 1e12).filter((n) => n < 0).print();"));
  await expect(app.button("Cancel the run")).toBeVisible();
  return app;
}

test("a second tab that is opened during a long run runs it too", async ({ context }) => {
  await tabInLongRun(context);
  const second = await context.newPage();
  await second.goto("./");
  await expect(second.getByRole("progressbar", { name: "Running" })).toHaveAttribute("value");
  await expect(second.getByText("may have crashed the tab")).toHaveCount(0);
});

test("after its tab crashed in a run and was closed, a workspace opens paused", async ({ context }) => {
  const doomed = await tabInLongRun(context);
  const devtools = await context.newCDPSession(doomed.page);
  await Promise.race([doomed.page.waitForEvent("crash"), devtools.send("Page.crash").catch(() => {})]);
  await doomed.page.close();

  const app = await visit(context);
  await expect(app.page.getByText("may have crashed the tab")).toBeVisible();
  await app.retype("env.fromElements(41).print();");
  await app.button("Run").click();
  await expect(app.rows("Output")).toHaveText([/41$/]);
});

test("a downloaded workspace opens in another browser", async ({ app, otherProfile }) => {
  await app.sendEvent("c,30000,1");
  await app.settled();
  const { name, bytes } = await app.downloaded(() => app.choose("Workspace", "Download the workspace"));
  expect(name).toBe(`${EXAMPLE}.tidemark`);
  const other = await visit(otherProfile);
  await other.openScript(bytes, name);
  expect(await other.downloadResults()).toBe(await app.downloadResults());
});

test("a newer or damaged file is refused by name, and changes nothing", async ({ app }) => {
  const text = readFileSync(`${FIXTURES}/tides.tidemark`, "utf8");
  await app.pick("new.tidemark", text.replace('"version": 1', '"version": 7'));
  await expect(app.alert("new.tidemark could not be opened: it was made by a newer Tidemark")).toBeVisible();
  await app.pick("cut.tidemark", text.slice(0, 300));
  await expect(app.alert("cut.tidemark could not be opened: it is damaged")).toBeVisible();
  await expect(app.picker).not.toContainText("Tides");
  await expect(app.title()).toHaveText(EXAMPLE);
});

test.describe("version 1 opens whole", () => {
  const stored = JSON.parse(readFileSync(`${FIXTURES}/stored.json`, "utf8"));

  test("as a file", async ({ app }) => {
    await app.openScript(readFileSync(`${FIXTURES}/tides.tidemark`), "tides.tidemark");
    await expectTides(app);
  });

  test("as a link", async ({ context }) => {
    await expectTides(await visit(context, `./${readFileSync(`${FIXTURES}/link.txt`, "utf8").trim()}`));
  });

  test("as a stored record", async ({ page, context }) => {
    await store(page, stored);
    const app = await visit(context);
    await app.example("Tides 潮汐");
    await expectTides(app);
  });

  test("and a newer record is listed, and is not written over", async ({ page, context }) => {
    const workspaces = { revision: "r", workspace: { ...stored.workspaces.workspace, version: 7 } };
    await store(page, { ...stored, id: "lateness", workspaces });
    const app = await visit(context);
    await expect(app.alert("made by a newer Tidemark")).toBeVisible();
    await app.sendEvent("c,1,1");
    await expect(app.title()).toHaveText(`Copy of ${EXAMPLE}`);
    await app.example(`${EXAMPLE} (edited)`);
    await expect(app.alert("made by a newer Tidemark")).toBeVisible();
  });
});

test("version 2 opens whole as a stored record", { tag: "@sweep" }, async ({ page, context }) => {
  await store(page, JSON.parse(readFileSync("src/workspace/fixtures/v2/stored.json", "utf8")));
  const app = await visit(context);
  await app.example("Tides in SQL 潮汐");
  await expect(app.rows("Output")).toHaveText([/厦门7$/, /Büsum8$/]);
  await app.language.selectOption("TypeScript");
  await expect(app.rows("Output")).toHaveText([/Kiel 3000$/]);
});

test("version 3 opens whole as a stored record", { tag: "@sweep" }, async ({ page, context }) => {
  await store(page, JSON.parse(readFileSync("src/workspace/fixtures/v3/stored.json", "utf8")));
  const app = await visit(context);
  await app.example("Tides in Java 潮汐");
  await expect(app.rows("Output")).toHaveText([/^0厦门: 4 m above zero$/, /^1000Büsum: 8 m above zero$/]);
  await app.language.selectOption("SQL");
  await expect(app.editor).toHaveValue("SELECT 1;\n");
});

test("version 4 opens whole as a stored record", { tag: "@sweep" }, async ({ page, context }) => {
  await store(page, JSON.parse(readFileSync("src/workspace/fixtures/v4/stored.json", "utf8")));
  const app = await visit(context);
  await app.example("Tides with a failure 潮汐");
  await expect(app.marks(/^(Failed at 1.5 s|Savepoint at 2.7 s · resumed at parallelism 2)/)).toHaveCount(2);
  await expect(app.rows("Output")).toHaveCount(4);
});
