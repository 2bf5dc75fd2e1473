import { sketched } from "../src/testing/scripts.ts";
import { boxOf, expect, test } from "./playground.ts";

test("the page opens on a drawn pipeline with four kinds of record", async ({ app }) => {
  await expect(app.marks("Row 1, key a, 2 s, on time")).toBeVisible();
  await expect(app.marks("Row 4, key b, 6 s, behind the watermark")).toBeVisible();
  await expect(app.marks("Row 7, key a, 8 s, late, but allowed")).toBeVisible();
  await expect(app.marks("Row 9, key b, 7 s, side output")).toBeVisible();
  await expect(app.marks("Window [0 s, 10 s) of key a, fired 2 → 3 · expired")).toBeVisible();
  await expect(app.region("Timeline")).toContainText("watermark 18.999 s");
  await expect(app.rows("Input").nth(6)).toContainText("updated a result");
  await expect(app.rows("Output")).toHaveText([
    /counts.*a.*2/,
    /counts.*b.*2/,
    /counts.*a.*3.*update/,
    /late.*b.*7000/,
  ]);
});

test("choosing a mark, a row or a result highlights the others and explains it", async ({ app }) => {
  await app.marks(/^Row 9,/).click();
  await expect(app.rows("Input").nth(8)).toHaveAttribute("aria-selected", "true");
  await expect(app.region("Why")).toContainText("the watermark was already at 15.999 s");
  await expect(app.region("Why")).toContainText("until the watermark reached 14.999 s");

  await app.rows("Output").nth(2).click();
  await expect(app.rows("Input").and(app.page.locator("[data-related=true]"))).toHaveText([/^1a/, /^3a/, /^7a/]);

  await app.rows("Input").nth(3).click();
  await expect(app.region("Why")).toContainText("behind the watermark (6.999 s)");
  await expect(app.rows("Output").and(app.page.locator("[data-related=true]"))).toHaveText([/counts.*b/]);

  await app.marks(/^Window \[10 s, 20 s\) of key b/).click();
  await expect(app.region("Why")).toContainText("reaches 19.999 s. The watermark is at 18.999 s");
});

test("marks can be reached and chosen by keyboard", async ({ app, page }) => {
  await app.marks(/^Row 1,/).focus();
  await page.keyboard.press("ArrowDown");
  await expect(
    app
      .marks("Watermark moves to −0.001 s")
      .or(app.marks(/^Row 2,/))
      .and(page.locator(":focus")),
  ).toHaveCount(1);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(app.region("Why").getByRole("heading", { name: "Row 1" })).toBeVisible();
});

test("keys that fire together can each be chosen, also where they share a mark", async ({ app, page }) => {
  await app.openScript(sketched("a@1 b@1 c@1 d@1 e@1 f@1 g@1 h@1 a@12"));
  const firing = (key) => app.marks(new RegExp(`^Firing of .* for key ${key}\\b`));
  const expectChosen = (key) => expect(app.region("Why").locator(".value")).toContainText(`key: "${key}"`);
  await expect(app.marks(/^Firing/)).toHaveCount(6);
  const keys = (await app.rows("Output").allTextContents()).map((row) => / s0(\w)/.exec(row)[1]);
  for (const key of keys) {
    await (keys.indexOf(key) < 6 ? firing(key) : app.marks(/at this mark/)).click();
    await expectChosen(key);
  }
  await firing(keys[0]).focus();
  for (const [place, key] of keys.entries()) {
    await page.keyboard.press("Enter");
    await expectChosen(key);
    if (place < 5) await page.keyboard.press("ArrowDown");
  }
});

test("the Output and Console badges count up to the playhead", async ({ app, page }) => {
  await app.run("env.fromElements(1, 2, 3).map((n) => (console.log(n), n)).print();");
  const tabs = app.region("Output").getByRole("tab");
  await expect(tabs).toHaveText(["Output 3", "Console 3"]);
  await app.button("Go to the start").click();
  await expect(tabs).toHaveText(["Output", "Console"]);
  await page.getByRole("slider", { name: "Playhead" }).fill("2");
  await expect(tabs).toHaveText(["Output 2", "Console 2"]);
});

test("downloaded results have their key, window and update", async ({ app }) => {
  const lines = (await app.downloadResults()).split("\n");
  expect(JSON.parse(lines[2])).toMatchObject({ key: "a", window: { start: 0, end: 10000 }, update: true });
  const rows = (await app.downloadResults("CSV")).split("\r\n");
  expect(rows[0]).toMatch(/"key","window.start","window.end","update"$/);
  expect(rows[3]).toMatch(/"a",0,10000,true$/);
});

test("of 501 keys the page says which it shows, and a picture has all or says what it leaves out", async ({
  app,
  page,
}) => {
  const keyed = (keys) =>
    app.run(`env.fromSequence(1, ${keys})
      .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((n) => n))
      .keyBy((n) => "k" + n).window(TumblingEventTimeWindows.of(10000)).sum(0).print();`);
  const picture = async (format) => (await app.downloaded(() => app.choose("Download the timeline", format))).bytes;
  await keyed(501);
  await expect(app.region("Timeline")).toContainText(/Keys 1–\d+ of 501\./);
  const whole = String(await picture("SVG"));
  expect(whole.match(/>k\d+</g)).toHaveLength(501);
  expect(whole).not.toContain("leaves out");
  const png = await picture("PNG");
  expect(png.readUInt32BE(20)).toBeGreaterThan(501 * 24);

  await page.getByRole("searchbox").fill("k50");
  await expect(app.region("Timeline")).toContainText("The search finds 3 of the 501 keys.");
  await keyed(1000);
  const part = String(await picture("SVG"));
  expect(part).toContain(`leaves out the lanes of ${1000 - part.match(/>k\d+</g).length} of the 1,000 keys`);
});

test("the run can be stepped, scrubbed and played", async ({ app, page }) => {
  const playhead = page.getByRole("slider", { name: "Playhead" });
  const records = app.marks(/^Row/);
  await app.button("Go to the start").click();
  await expect(records).toHaveCount(0);
  await expect(app.region("Output")).toContainText("No results yet");

  await app.button("Step forward").click();
  await expect(records).toHaveCount(1);
  await expect(app.region("Timeline")).toContainText("no watermark yet");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(records).toHaveCount(2);
  await app.button("Step back").click();
  await expect(records).toHaveCount(1);

  await playhead.fill("9");
  await expect(app.marks("Window [0 s, 10 s) of key a, fired 2")).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await expect(app.marks("Window [0 s, 10 s) of key a, open · 2 records")).toBeVisible();

  await app.button("Play").click();
  await expect(records).toHaveCount(6);
  await app.button("Pause").click();
  await playhead.press("End");
  await expect(records).toHaveCount(10);
  await playhead.press(" ");
  await expect(app.button("Pause")).toBeVisible();
});

test("it zooms and pans by buttons, wheel, drag and keys", async ({ app, page }) => {
  const mark = app.marks(/^Row 6,/);
  const left = async () => Math.round(await mark.getAttribute("x"));
  const gap = async () => (await left()) - Math.round(await app.marks(/^Row 5,/).getAttribute("x"));
  const [place, spacing] = [await left(), await gap()];

  await app.button("Zoom in").click();
  await expect.poll(gap).toBeGreaterThan(spacing * 1.8);
  const zoomed = await left();
  await page.mouse.move(800, 260);
  await page.mouse.down();
  await page.mouse.move(740, 260, { steps: 3 });
  await page.mouse.up();
  await expect.poll(left).toBe(zoomed - 60);
  await mark.press("Shift+ArrowLeft");
  await expect.poll(left).toBeGreaterThan(zoomed);
  await mark.press("0");
  await expect.poll(left).toBe(place);

  await mark.hover();
  await page.mouse.wheel(0, -300);
  await expect.poll(gap).toBeGreaterThan(spacing);
  await app.button("Show everything").click();
  await expect.poll(gap).toBe(spacing);
});

test("the job graph shows parallelism, partitioning and workers, and chooses the timeline", async ({ app }) => {
  await app.example("Word count from a socket");
  const graph = app.region("Job graph");
  await expect(graph.getByRole("img", { name: /^hash: \d+ bytes in \d+ segments/ })).toHaveCount(1);
  await expect(graph.getByRole("img", { name: /^rebalance/ })).toHaveCount(1);
  await graph.getByRole("button", { name: /^flatMap, parallelism 2, workers \d, \d, 3 records/ }).click();
  await expect(app.region("Timeline")).toContainText('"low tide" → "low", "tide"');
  await app.page.getByRole("combobox", { name: "Subtask" }).selectOption("subtask 1");
  await expect(app.marks(/^Row/)).toHaveCount(1);
});

test("sessions are seen to merge", async ({ app, page }) => {
  await app.example("Sessions that merge");
  const ann = app.marks(/^Window.*key ann/);
  await app.button("Go to the start").click();
  while ((await app.marks(/^Row/).count()) < 4) await page.keyboard.press("ArrowRight");
  await expect(ann).toHaveCount(2);
  while ((await app.marks(/^Row/).count()) < 5) await page.keyboard.press("ArrowRight");
  await expect(ann).toHaveAccessibleName("Window [1 s, 14 s) of key ann, open · 4 records · merged");
});

test("function calls tell incremental aggregation from a full-window function", async ({ app, page }) => {
  await app.example("Sessions that merge");
  await page.getByRole("checkbox", { name: "Function calls" }).check();
  await expect(app.region("Timeline")).toContainText("createAccumulator → 0, add → 1");
  await expect(app.region("Timeline")).toContainText("getResult → 4");

  await app.run(
    "env.fromElements(1, 2).countWindowAll(2).apply((window, all, out) => out.collect(all.length)).print();",
  );
  await expect(app.region("Timeline").getByText("apply", { exact: true })).toHaveCount(1);
  await expect(app.region("Timeline")).not.toContainText("add →");
});

test("timers, matches, count windows and idle inputs are drawn", async ({ app }) => {
  await app.example("Timers and state");
  await expect(app.marks("Timer for 6 s, key lathe, deleted")).toBeVisible();
  await expect(app.marks("Timer for 17 s, key lathe, pending")).toBeVisible();
  await app.marks("Timer for 7 s, key press, fired").click();
  await expect(app.region("Why")).toContainText("press is silent");

  await app.example("Interval join");
  await app.marks(/^Row 1 of orders/).click();
  await expect(app.region("Why").getByRole("list", { name: "Partners" })).toContainText("Row 1 of payments");

  await app.example("Count windows");
  await expect(app.marks(/^Window global of key a/)).toHaveText([/fired 7/, /fired 20/, /open · 2 records/]);

  await app.example("A partition goes quiet");
  await expect(app.region("Timeline")).toContainText("partition 1 of sales, idle");
});

test("the input can be ended, and the clock left to run", async ({ app, page }) => {
  await page.getByRole("combobox", { name: "Input" }).selectOption("ends");
  await expect(app.rows("Output")).toHaveCount(7);
  await expect(app.region("Timeline")).toContainText("input ended");

  await app.run(
    "env.fromData([4], { bounded: false }).windowAll(TumblingProcessingTimeWindows.of(5000)).sum(0).print();",
  );
  await expect(app.region("Output")).toContainText("no results");
  await app.button("Wait 10 s").click();
  await expect(app.rows("Output")).toHaveText([/^4.999 s4/]);
  await app.button("Undo the wait of 10 s").click();
  await expect(app.rows("Output")).toHaveCount(0);
});

test("watermarks can follow each record", async ({ app, page }) => {
  await app.run(`env.fromData([15, 1], { arrival: () => 0 })
    .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((n) => n))
    .windowAll(TumblingEventTimeWindows.of(10)).sum(0).print();`);
  await expect(app.marks(/^Row 2,.*on time/)).toBeVisible();
  await page.getByRole("combobox", { name: "Watermarks" }).selectOption("after each record");
  await expect(app.marks(/^Row 2,.*dropped/)).toBeVisible();
});

test("a dense run is drawn on a canvas, where a click still finds a record", async ({ app, page }) => {
  await app.run(`env.fromSequence(0, 19999)
    .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((n) => n * 100 - (n % 97) * 2000))
    .keyBy((n) => n % 5).window(TumblingEventTimeWindows.of(20000)).sum(0).print();`);
  await app.button("Timeline").click();
  const canvas = page.getByRole("img", { name: /^Records:/ });
  const { width, height } = await boxOf(canvas);
  await canvas.click({ position: { x: (width + 78) / 2, y: (height - 30) / 2 } });
  await expect(app.region("Why").getByRole("heading", { name: /^Row (9|10)\d{3}$/ })).toBeVisible();
  await expect(page.getByRole("grid", { name: "Input" }).getByRole("row", { selected: true })).toBeVisible();
});

test("in every example, labels keep clear of each other", { tag: "@sweep" }, async ({ app, page }) => {
  await page.getByRole("checkbox", { name: "Function calls" }).check();
  for (const label of await page.getByRole("combobox", { name: "Pipeline" }).getByRole("option").allTextContents()) {
    await app.example(label);
    await expect(app.failure).toHaveCount(0);
    const boxes = await app
      .region("Timeline")
      .locator("text")
      .evaluateAll((texts) =>
        texts.map((text) => ({ text: text.textContent, ...text.getBoundingClientRect().toJSON() })),
      );
    const overlap = (a, b) => a.left < b.right && b.left < a.right && Math.abs(a.top - b.top) < 10;
    expect(boxes.length).toBeGreaterThan(10);
    expect(
      boxes.flatMap((a, index) =>
        boxes
          .slice(0, index)
          .filter((b) => overlap(a, b))
          .map((b) => `${label}: ${a.text} / ${b.text}`),
      ),
    ).toEqual([]);
  }
});

test("the theme follows the system until it is switched", async ({ app, page }) => {
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(20, 24, 31)");
  await app.button("Switch to the light theme").click();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});
