import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { devices } from "@playwright/test";
import sirv from "sirv";
import { expect, linkTo, Playground, scriptOf, test, visit } from "./playground.ts";

const EXAMPLE = "Four records, four fates";

test("a link restores everything in another browser, and says that it holds the data", async ({
  app,
  page,
  context,
  otherProfile,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.sendEvent("潮,30000,1");
  await page.getByRole("combobox", { name: "Time" }).selectOption("epoch ms");
  await app.settled();
  await app.button("Step back").click();
  await app.button("Share").click();
  await expect(app.dialog).toContainText("all the data, with clicks.csv");
  await app.button("Copy link").click();
  await expect(app.dialog).toContainText("Copied");
  await app.button("Close").click();

  const other = await visit(otherProfile, await page.evaluate(() => navigator.clipboard.readText()));
  const position = (each) => each.page.getByRole("slider", { name: "Playhead" }).getAttribute("aria-valuetext");
  expect(await position(other)).toBe(await position(app));
  await expect(other.rows("Input").last()).toContainText("潮");
  expect(await other.downloadResults()).toBe(await app.downloadResults());
});

test("a link never replaces the visitor's work, and is stored once it is changed or kept", async ({ app, page }) => {
  const link = await app.shareLink();
  await app.sendEvent("mine,1,1");
  await app.saved();

  await page.goto(link);
  await expect(app.title()).toHaveText(EXAMPLE);
  await app.reload();
  await expect(app.rows("Input")).toHaveCount(10);
  await expect(app.picker.getByRole("option", { name: EXAMPLE })).toHaveCount(2);
  await app.button("Keep").click();
  await expect(page).not.toHaveURL(/#/);
  await app.sendEvent("theirs,1,1");
  await app.saved();

  await app.reload();
  await expect(app.rows("Input").last()).toContainText("theirs");
  await app.example(`${EXAMPLE} (edited)`);
  await expect(app.rows("Input").last()).toContainText("mine");
});

test("a long link comes with a warning, and in place of one too long there is the file", async ({ app }) => {
  const shareRows = async (count) => {
    await app.pick(
      "clicks.csv",
      `user,ts,n\n${Array.from({ length: count }, (_, row) => `a,1,${Math.sin(row)}`).join("\n")}`,
    );
    await app.button("Replace clicks.csv").click();
    await app.settled();
    await app.button("Share").click();
  };
  await shareRows(1000);
  await expect(app.dialog).toContainText("cut such links short");
  await app.button("Close").click();
  await shareRows(20_000);
  await expect(app.dialog).toContainText("too much data for a link");
  await expect(app.button("Copy link")).toHaveCount(0);
  expect((await app.downloaded(() => app.button("Download the workspace").click())).name).toMatch(/\.tidemark$/);
});

for (const [what, link, message] of [
  ["is cut short", linkTo({ code: "a".repeat(99) }).slice(0, -9), "cut short"],
  ["is newer", linkTo({ code: "", version: 5 }), "made by a newer Tidemark"],
  ["inflates past the limit", `./#workspace=${gzipSync(Buffer.alloc(2 ** 27)).toString("base64url")}`, "the 8 MiB"],
]) {
  test(`a link that ${what} is refused, and the page still works`, async ({ context }) => {
    const app = await visit(context, link);
    await expect(app.alert("The link could not be opened")).toContainText(message);
    await expect(app.rows("Output")).toHaveCount(4);
  });
}

test("a link is usable on a phone", async ({ app, browser }) => {
  const phone = await browser.newContext(devices["Pixel 7"]);
  const other = await visit(phone, await app.shareLink());
  await expect(other.region("Timeline")).toBeInViewport({ ratio: 0.9 });
  expect(await other.page.evaluate(() => document.documentElement.scrollWidth)).toBe(devices["Pixel 7"].viewport.width);
  await other.marks(/^Row 9,/).tap();
  await expect(other.region("Why")).toContainText("too late");
  await phone.close();
});

test("an embed shows the chosen panes, keeps its code locked, and stores nothing", async ({
  app,
  page,
  otherProfile,
}) => {
  await app.button("Share").click();
  await app.dialog.getByRole("checkbox", { name: "Code", exact: true }).check();
  await app.dialog.getByRole("checkbox", { name: "Input" }).check();
  const blog = await otherProfile.newPage();
  await blog.goto("./licenses/monaco-editor.txt");
  await blog.setContent(await page.getByRole("textbox", { name: "HTML to embed" }).inputValue());
  const embed = new Playground(blog.frameLocator("iframe"));

  await expect(embed.marks(/^Row/)).toHaveCount(10);
  for (const name of ["Output", "Job graph"]) await expect(embed.region(name)).toHaveCount(0);
  await embed.monacoLoaded();
  await embed.editor.press("x");
  await expect(embed.region("Code")).toContainText("Locked");
  await expect(embed.button("Reset").or(embed.alert("locked"))).toHaveCount(0);
  await embed.sendEvent("c,30000,1");
  await expect(embed.marks(/^Row/)).toHaveCount(11);
  expect(await blog.evaluate(async () => [await indexedDB.databases(), localStorage.length])).toEqual([[], 0]);

  const [tab] = await Promise.all([
    otherProfile.waitForEvent("page"),
    embed.page.getByRole("link", { name: "Open in Tidemark" }).click(),
  ]);
  await expect(new Playground(tab).rows("Input")).toHaveCount(11);
});

test("a fix cannot change locked code, and unlocked code can be edited", async ({ context }) => {
  const code = scriptOf(`env.fromElements(9000, 1000)
    .assignTimestampsAndWatermarks(WatermarkStrategy.forBoundedOutOfOrderness(0).withTimestampAssigner((n) => n))
    .windowAll(TumblingEventTimeWindows.of(5000)).sum(0).print();`);
  const locked = await visit(context, linkTo({ code }, "embed=why&locked&"));
  await locked.button(/^Try an out-of-orderness/).click();
  await expect(locked.alert("The code is locked")).toBeVisible();

  const open = await visit(context, linkTo({ code }, "embed=code,output&"));
  await open.retype("env.fromElements(41).print();");
  await expect(open.rows("Output")).toHaveText([/41$/]);
});

test("the timeline is exported as SVG and PNG, and results as CSV", async ({ app, page }) => {
  const svg = String((await app.downloaded(() => app.choose("Download the timeline", "SVG"))).bytes);
  expect(svg).toMatch(/tumbling windows of 10 s[^]*watermark 18\.999 s[^]*allowed lateness/);
  expect(svg).not.toContain("var(");

  const { bytes } = await app.downloaded(() => app.choose("Download the timeline", "PNG"));
  const image = await page.evaluate(
    async (png) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(png)]));
      const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      pen.drawImage(bitmap, 0, 0);
      const pixels = new Uint32Array(pen.getImageData(0, 0, bitmap.width, bitmap.height).data.buffer);
      return { width: bitmap.width, hasWatermark: pixels.includes(0xff0c49c8) };
    },
    [...bytes],
  );
  expect(image).toEqual({ width: 2 * Number(/width="(\d+)"/.exec(svg)[1]), hasWatermark: true });

  await app.run('env.fromElements({ name: "=1+1", n: -2 }).print();');
  expect(await app.downloadResults("CSV")).toContain(`"value.name","value.n"\r\n,0,,,"'=1+1",-2\r\n`);
});

test("markup in names, keys, values and errors stays text, in an exported SVG too", async ({ app, page }) => {
  const markup = '<img src=x onerror="alert(1)">';
  const code = scriptOf(`env.readJsonLines(${JSON.stringify(markup)})
    .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner(() => 1))
    .keyBy((row) => row.k).window(TumblingEventTimeWindows.of(5)).reduce((a) => a).name("</text><script>").print();`);
  const text = [{ k: "<b>\u0001", [markup]: markup }].map((row) => JSON.stringify(row)).join("\n");
  const injected = page.locator("img[src=x], main script, b:text-is('\u0001')");
  await page.goto(linkTo({ name: markup, code, files: [{ name: markup, text }] }));
  await expect(app.title()).toHaveText(markup);
  await expect(page.getByRole("tab", { name: markup })).toBeVisible();
  await app.rows("Output").filter({ hasText: markup }).click();
  await expect(app.region("Why")).toContainText("<img src=x");
  await expect(injected).toHaveCount(0);

  const svg = String((await app.downloaded(() => app.choose("Download the timeline", "SVG"))).bytes);
  const parsed = await page.evaluate((source) => {
    const { documentElement: root } = new DOMParser().parseFromString(source, "image/svg+xml");
    return {
      tags: [...new Set([...root.querySelectorAll("*")].map(({ tagName }) => tagName))].sort(),
      text: root.textContent,
    };
  }, svg);
  expect(parsed).toEqual({
    tags: ["path", "rect", "style", "svg", "text"],
    text: expect.stringMatching(/<\/text><script>.*<b>/),
  });

  await app.button("Share").click();
  await expect(page.getByRole("textbox", { name: "HTML to embed" })).toHaveValue(/^<iframe title="[^"]*&quot;alert/);
  await app.button("Close").click();
  await app.pick(`${markup}.csv`, `${markup},time\n${markup},2024-05-03\nb,${markup}`.replaceAll('"', "'"));
  await expect(app.dialog.getByRole("alert")).toContainText("<img src=x");
  await expect(injected).toHaveCount(0);
  await app.button("Cancel").click();
  await app.retype(`throw new Error(${JSON.stringify(markup)});`);
  await expect(app.failure).toContainText(markup);
  await expect(injected).toHaveCount(0);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test(
    "after one visit, the page, its editor and its preview work with the server gone",
    { tag: "@sweep" },
    async ({ page }) => {
      const server = createServer(sirv("dist/site", { dev: true }));
      await once(server.listen(0, "127.0.0.1"), "listening");
      const address = `http://127.0.0.1:${server.address().port}/`;
      await page.goto(address);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      server.close();
      server.closeAllConnections();
      await page.goto("about:blank");

      const app = new Playground(page);
      await page.goto(address + linkTo({ code: scriptOf("env.fromElements(41).print();") }).slice(2));
      await expect(app.rows("Output")).toHaveText([/41$/]);
      await app.retype('const n: number = "text";');
      await expect(app.button(/^Type error on line 3/)).toBeVisible({ timeout: 40_000 });
      await app.pick("t.csv", "time\n2024-05-03");
      await app.createPipeline();
      await expect(app.marks(/^Row/)).toHaveCount(1);
      await app.choose("Export", "Flink project");
      await expect(app.dialog.getByRole("alert")).toContainText("It is not kept for use offline");
      await page.keyboard.press("Escape");
      await app.example("Temporal join");
      await expect(app.rows("Output").first()).toContainText("EUR");
      await app.example("Windows over a socket, in two files");
      await expect(app.rows("Output").first()).toContainText("kiel: 55 cm");
    },
  );
});
